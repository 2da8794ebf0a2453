package load

import (
	"cmp"
	"math"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

var (
	punctualKinds = map[string]scene.LightKind{"point": scene.Point, "spot": scene.Spot, "directional": scene.Sun}
	areaKinds     = map[string]scene.LightKind{"rect": scene.Rectangle, "disk": scene.Disc}
)

// addLights adds those that a node has, of any extension.
func (l *loader) addLights(index int, worldFromNode *scene.Transform) {
	node := &l.doc.Nodes[index]
	add := func(light scene.Light, name string, color [3]float64, intensity float64) {
		light.Name = nameOr(cmp.Or(node.Name, name), "node", index)
		for c := range color {
			light.Color[c], light.Intensity[c] = clamp(color[c], math.MaxFloat32), clamp(color[c]*intensity, math.MaxFloat32)
		}
		l.placeLight(light, worldFromNode)
	}
	kindOf := func(kinds map[string]scene.LightKind, name, kind string) (scene.LightKind, bool) {
		found, known := kinds[kind]
		if !known {
			l.warn("the light %.80q has the unknown type %.40q and is left out", nameOr(cmp.Or(node.Name, name), "node", index), kind)
		}
		return found, known
	}
	if node.Light != gltf.None {
		source := &l.doc.Lights[node.Light]
		if kind, known := kindOf(punctualKinds, source.Name, source.Type); known {
			add(punctualLight(kind, source), source.Name, source.Color, source.Intensity)
		}
	}
	if node.AreaLight != gltf.None {
		source := &l.doc.AreaLights[node.AreaLight]
		if kind, known := kindOf(areaKinds, source.Name, source.Type); known {
			add(areaLight(kind, source, worldFromNode), source.Name, source.Color, source.Intensity)
		}
	}
	if use := node.IES; use.Profile != gltf.None {
		profile := l.profiles[use.Profile]
		for c := range use.Color {
			use.Color[c] = min(use.Color[c], 1)
		}
		add(scene.Light{Profile: profile}, l.doc.Profiles[use.Profile].Name, use.Color, use.Multiplier*float64(profile.Peak))
	}
}

func punctualLight(kind scene.LightKind, source *gltf.Light) scene.Light {
	light := scene.Light{Kind: kind, Punctual: true}
	if kind != scene.Sun {
		light.Range = clamp(source.Range, math.MaxFloat32)
	}
	if kind == scene.Spot {
		light.OuterCone = clamp(source.OuterCone, math.Pi)
		light.InnerCone = clamp(source.InnerCone, float64(light.OuterCone))
	}
	return light
}

// areaLight takes the largest of the node's scales, as the extension has it.
func areaLight(kind scene.LightKind, source *gltf.AreaLight, worldFromNode *scene.Transform) scene.Light {
	const largest = 1e9
	var size float64
	for _, axis := range [3][3]float32{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}} {
		size = max(size, source.Size*scene.VecOf(worldFromNode.Vector(axis)).Length())
	}
	if kind == scene.Disc {
		return scene.Light{Kind: kind, Radius: clamp(size/2, largest)}
	}
	return scene.Light{Kind: kind, Width: clamp(size*source.Aspect, largest), Height: clamp(size, largest)}
}

func (l *loader) placeLight(light scene.Light, worldFromNode *scene.Transform) {
	var aimed bool
	light.Position = worldFromNode.Point([3]float32{})
	light.Across, _ = unit(worldFromNode.Vector([3]float32{1, 0, 0}))
	if light.Direction, aimed = unit(worldFromNode.Vector([3]float32{0, 0, -1})); !aimed {
		if light.Kind != scene.Point || light.Profile != nil {
			l.warn("the light %.80q is scaled to nothing, so it has no direction and is left out", light.Name)
			return
		}
		light.Direction = [3]float64{0, 0, -1}
	}
	l.Scene.Lights = append(l.Scene.Lights, light)
}

// unit normalises a vector, unless it has no direction.
func unit(v [3]float64) ([3]float64, bool) {
	length := math.Sqrt(v[0]*v[0] + v[1]*v[1] + v[2]*v[2])
	if !(length > 0) {
		return [3]float64{}, false
	}
	return [3]float64{v[0] / length, v[1] / length, v[2] / length}, true
}

// clamp limits x to 0..limit.
func clamp(x, limit float64) float32 { return float32(min(max(x, 0), limit)) }
