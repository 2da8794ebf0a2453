package kiln_test

// Writing the tests' scenes as glTF.

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/exr"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

type object = gltftest.Object

// stage is a scene in the making, with the job that will bake it.
type stage struct {
	*gltftest.Builder
	tb  testing.TB
	job kiln.Job
	// The whole scene is scaled and then moved.
	scale  float64
	offset vec

	lights []object
	quads  int
}

func newStage(tb testing.TB) *stage {
	return &stage{Builder: gltftest.New(), tb: tb, job: kiln.Job{Size: 96, Samples: 16}, scale: 1}
}

func matte(albedo vec) object {
	return object{"pbrMetallicRoughness": object{"baseColorFactor": append(albedo[:], 1)}}
}

func black() object { return matte(vec{}) }

func glowing(albedo, radiance vec) object {
	strength := max(radiance[0], radiance[1], radiance[2])
	material := with(matte(albedo), "emissiveFactor", radiance.scale(1/strength))
	return with(material, "extensions", object{"KHR_materials_emissive_strength": object{"emissiveStrength": strength}})
}

func with(o object, key string, value any) object {
	o[key] = value
	return o
}

// stripes adds an unfiltered texture of one row, and returns a reference to it.
func (s *stage) stripes(colors ...color.NRGBA) object {
	row := image.NewNRGBA(image.Rect(0, 0, len(colors), 1))
	for x, c := range colors {
		row.SetNRGBA(x, 0, c)
	}
	var file bytes.Buffer
	must(s.tb, png.Encode(&file, row))
	const nearest = 9728
	return object{"index": s.Add("textures", object{
		"source":  s.Add("images", object{"bufferView": s.View(file.Bytes()), "mimeType": "image/png"}),
		"sampler": s.Add("samplers", object{"magFilter": nearest, "minFilter": nearest}),
	})}
}

func linear(c color.NRGBA) vec {
	return vec{linearFromSRGB(float64(c.R) / 255), linearFromSRGB(float64(c.G) / 255), linearFromSRGB(float64(c.B) / 255)}
}

// With UV set to keep, every quad gets a square of the page that is quadTexels wide, whatever its size in the world.
const (
	quadsAcross = 4
	quadTexels  = 28
	keptSize    = quadsAcross * (quadTexels + 4)
)

// primitive lays textures once over each quad, along its u and v.
func (s *stage) primitive(material object, quads ...quad) object {
	var positions, uvs, lightmapUVs []float32
	var indices []uint32
	for i, q := range quads {
		for j, uv := range [4][2]float32{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
			positions, uvs = append(positions, q.corners()[j].float32s()...), append(uvs, uv[:]...)
			for axis, place := range [2]int{s.quads % quadsAcross, s.quads / quadsAcross} {
				lightmapUVs = append(lightmapUVs, float32(place)/quadsAcross+(2+uv[axis]*quadTexels)/keptSize)
			}
		}
		first := uint32(4 * i)
		indices = append(indices, first, first+1, first+2, first, first+2, first+3)
		s.quads++
	}
	attributes := object{"POSITION": s.Floats(3, positions...), "TEXCOORD_0": s.Floats(2, uvs...)}
	if s.job.UV == "keep" {
		attributes["TEXCOORD_1"] = s.Floats(2, lightmapUVs...)
	}
	return object{"attributes": attributes, "indices": gltftest.Accessor(s.Builder, gltftest.Packed, 1, indices...), "material": s.Add("materials", material)}
}

// add places quads, and returns their node.
func (s *stage) add(material object, quads ...quad) object {
	return s.Show(s.primitive(material, quads...))
}

// addWith is add with one more attribute, which is a function of position.
func (s *stage) addWith(attribute string, value func(vec) vec, material object, quads ...quad) object {
	var values []float32
	for _, q := range quads {
		for _, corner := range q.corners() {
			values = append(values, value(corner).float32s()...)
		}
	}
	primitive := s.primitive(material, quads...)
	primitive["attributes"].(object)[attribute] = s.Floats(3, values...)
	return s.Show(primitive)
}

// light adds one that shines along a direction, and returns it for editing.
func (s *stage) light(kind string, intensity, position, direction vec) object {
	strength := max(intensity[0], intensity[1], intensity[2])
	s.lights = append(s.lights, object{"type": kind, "intensity": strength, "color": intensity.scale(1 / strength)})
	// A light shines along its -Z, and half a turn about the bisector takes that to the direction.
	axis := direction.unit().add(vec{0, 0, -1}).unit()
	s.Add("nodes", object{
		"translation": position, "rotation": append(axis[:], 0),
		"extensions": object{"KHR_lights_punctual": object{"light": len(s.lights) - 1}},
	})
	return s.lights[len(s.lights)-1]
}

func (s *stage) lamp(candela, position vec) { s.light("point", candela, position, down) }
func (s *stage) sun(lux, toward vec)        { s.light("directional", lux, vec{}, toward.scale(-1)) }

func (s *stage) skyImage(width, height int, radiance func(x, y int) vec) {
	sky := pixels.New(width, height, 3)
	for i := range width * height {
		copy(sky.At(i%width, i/width), radiance(i%width, i/width).float32s())
	}
	var file bytes.Buffer
	must(s.tb, exr.Write(&file, []exr.Layer{{Rows: sky.Rows(), Float: exr.NeedsFloat(sky, 1)}}, 1))
	s.job.Sky = gltftest.Save(s.tb, s.tb.TempDir(), "sky.exr", file.Bytes())
}

// save ends the scene, and returns the job for it.
func (s *stage) save() kiln.Job {
	children := make([]int, len(s.Root["nodes"].([]object)))
	for i := range children {
		children[i] = i
	}
	root := s.Add("nodes", object{"children": children, "scale": grey(s.scale), "translation": s.offset})
	s.Root["scene"] = s.Add("scenes", object{"nodes": []int{root}})
	if s.lights != nil {
		s.Root["extensions"] = object{"KHR_lights_punctual": object{"lights": s.lights}}
	}
	s.Root["extensionsUsed"] = []string{"KHR_lights_punctual", "KHR_materials_emissive_strength", "KHR_materials_transmission", "KHR_texture_transform"}
	s.job.Scene = gltftest.Save(s.tb, s.tb.TempDir(), "stage.glb", s.GLB())
	return s.job
}

// porch returns the job for a small scene that has every source of light, and bounces.
func porch(tb testing.TB) kiln.Job {
	s := newStage(tb)
	s.add(matte(vec{0.7, 0.6, 0.5}), ground)
	s.add(matte(vec{0.3, 0.6, 0.8}), block(vec{-1.5, 0, -1}, vec{-0.5, 1.5, 1})...)
	s.add(with(gauze(0.5), "doubleSided", true), level(vec{0.4, 1.5, 0}, 1.8, 2))
	s.add(glowing(vec{}, grey(3)), level(vec{0.3, 1.2, 0}, 0.5, 0.5).flipped())
	s.lamp(vec{1, 0.8, 0.5}, vec{1, 1, 1.2})
	s.sun(grey(2), vec{1, 2, 0.5})
	s.skyImage(8, 4, func(x, y int) vec {
		if x == 5 && y == 1 {
			return grey(4)
		}
		return vec{0.2, 0.3, 0.5}
	})
	return s.save()
}

func gauze(alpha float64) object {
	return object{"alphaMode": "BLEND", "pbrMetallicRoughness": object{"baseColorFactor": []float64{0, 0, 0, alpha}}}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
