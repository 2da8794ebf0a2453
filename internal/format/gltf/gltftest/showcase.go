package gltftest

// Showcase returns a valid file that has a little of everything: a skin, a morph target, an animation, a strip, lines,
// instances, a second scene, textures, variants, a light, extras and an extension that no one knows.
func Showcase() *Builder {
	b := New()
	b.Root["extensionsUsed"] = []string{"KHR_lights_punctual", "KHR_materials_variants", "KHR_texture_transform", "ACME_paths"}
	b.Root["extras"] = Object{"id": uint64(18446744073709551615), "note": "a \"quoted\" } ] \\ ❤"}
	painted := b.Add("materials", Object{"name": "painted", "pbrMetallicRoughness": Object{"baseColorTexture": Object{
		"index": b.Texture(), "extensions": Object{"KHR_texture_transform": Object{"scale": []int{2, 2}}},
	}}})
	plain := b.Add("materials", Object{"name": "plain", "extras": Object{"tag": 7}})

	wall := b.Quad(1)
	wall["material"] = painted
	wall["extensions"] = Object{"KHR_materials_variants": Object{"mappings": []Object{{"material": plain, "variants": []int{0}}}}}
	lines := Object{"mode": 1, "material": painted, "attributes": wall["attributes"]}
	walls := b.Mesh(lines, wall)

	strip := Object{"mode": 5, "attributes": Object{
		"POSITION": Accessor[float32](b, Sparse, 3, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1),
		"COLOR_0":  b.Normalize(Accessor[uint8](b, Strided, 3, 255, 0, 0, 0, 255, 0, 0, 0, 255, 9, 9, 9)),
	}, "targets": []Object{{"POSITION": Accessor[float32](b, Unbacked, 3, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0, 4)}}}

	limb := b.Quad(0)
	limb["material"] = plain
	limb["attributes"].(Object)["JOINTS_0"] = Accessor(b, Packed, 4, make([]uint8, 16)...)
	limb["attributes"].(Object)["WEIGHTS_0"] = b.Floats(4, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)

	joint := b.Add("nodes", Object{"translation": []float64{0.1234567890123456, 0, 9}})
	skin := b.Add("skins", Object{"joints": []int{joint}, "inverseBindMatrices": b.Floats(16, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)})
	camera := b.Add("cameras", Object{"type": "perspective", "perspective": Object{"yfov": 1, "znear": 0.1}})
	b.Add("scenes", Object{"nodes": []int{
		joint,
		b.Add("nodes", Object{"mesh": walls, "name": "wall"}),
		b.Add("nodes", Object{"mesh": walls, "translation": []int{3, 0, 0}, "scale": []int{-1, 1, 1}}),
		b.Add("nodes", Object{"mesh": b.Mesh(strip), "weights": []float64{0.5}}),
		b.Add("nodes", Object{"mesh": b.Mesh(limb), "skin": skin}),
		b.Add("nodes", Object{"camera": camera, "extensions": Object{"KHR_lights_punctual": Object{"light": 0}}}),
	}})
	b.Add("scenes", Object{"nodes": []int{b.Add("nodes", Object{"mesh": walls, "name": "elsewhere"})}})
	b.Add("animations", Object{
		"samplers": []Object{{"input": b.Floats(1, 0, 1), "output": b.Floats(3, 0, 0, 0, 0, 1, 0)}},
		"channels": []Object{{"sampler": 0, "target": Object{"node": joint, "path": "translation"}}},
	})
	b.Root["extensions"] = Object{
		"KHR_lights_punctual":    Object{"lights": []Object{{"type": "point"}}},
		"KHR_materials_variants": Object{"variants": []Object{{"name": "bare"}}},
		"ACME_paths":             Object{"corners": limb["attributes"].(Object)["POSITION"]},
	}
	return b
}
