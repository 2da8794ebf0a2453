package load

import (
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/scene"
)

func showMaterial(b *gltftest.Builder, material object) {
	primitive := b.Quad(3)
	primitive["material"] = b.Add("materials", material)
	b.Show(primitive)
}

func TestMaterialsAndTheirTextures(t *testing.T) {
	b := gltftest.New()
	bumps, texture := b.Texture(), b.Texture()
	b.At("textures", texture)["sampler"] = b.Add("samplers", object{"magFilter": 9728, "wrapS": 33071, "wrapT": 33648})
	showMaterial(b, object{
		"name": "glass", "doubleSided": true, "alphaMode": "MASK", "alphaCutoff": 0.25,
		"normalTexture":  object{"index": bumps, "scale": 0.5},
		"emissiveFactor": []float64{1, 0.5, 0},
		"emissiveTexture": object{"index": texture, "extensions": object{"KHR_texture_transform": object{
			"texCoord": 2, "offset": []int{5, 6}, "scale": []int{2, 3}, "rotation": math.Pi / 6,
		}}},
		"pbrMetallicRoughness": object{"baseColorFactor": []float64{0.5, 2, 0, 0.75}, "metallicFactor": 0.25, "roughnessFactor": 7},
		"extensions": object{
			"KHR_materials_emissive_strength": object{"emissiveStrength": 100},
			"KHR_materials_transmission":      object{"transmissionFactor": 0.5},
			"KHR_materials_specular":          object{"specularFactor": 0.5, "specularColorFactor": []int{2, 1, 0}},
			"KHR_materials_ior":               object{"ior": 1.25},
			"KHR_materials_volume":            object{"thicknessFactor": 3, "attenuationDistance": 4, "attenuationColor": []int{1, 0, 1}},
		},
	})
	b.Show(b.Quad(0), b.Quad(0))
	s := build(t, b).Scene
	cos := math.Sqrt(3) / 2
	want := []scene.Material{{
		Name: "glass", BaseColor: [4]float32{0.5, 1, 0, 0.75}, Emission: [3]float32{100, 50, 0}, Transmission: 0.5,
		AlphaMode: scene.Mask, AlphaCutoff: 0.25, DoubleSided: true,
		EmissionTexture: &scene.Texture{
			Set: 2, ImageFromUV: [2][3]float32{{float32(2 * cos), 1.5, 5}, {-1, float32(3 * cos), 6}},
			WrapU: scene.Clamp, WrapV: scene.Mirror, Nearest: true,
		},
		Metallic: 0.25, Roughness: 1, Specular: 0.5, SpecularColor: [3]float32{2, 1, 0}, IOR: 1.25,
		Thickness: 3, AttenuationDistance: 4, AttenuationColor: [3]float32{1, 0, 1},
		NormalScale: 0.5, NormalTexture: &scene.Texture{Image: 1, ImageFromUV: [2][3]float32{{1, 0, 0}, {0, 1, 0}}},
	}, {
		Name: "default", BaseColor: [4]float32{1, 1, 1, 1}, AlphaCutoff: 0.5,
		Metallic: 1, Roughness: 1, Specular: 1, SpecularColor: [3]float32{1, 1, 1}, IOR: 1.5,
	}}
	if !reflect.DeepEqual(s.Materials, want) {
		t.Errorf("got %+v with %+v", s.Materials, s.Materials[0].EmissionTexture)
	}
	if len(s.Images) != 2 || s.Meshes[0].Parts[0].UVSet(2) == nil || s.Meshes[1].Parts[1].Material != 1 {
		t.Errorf("%d images, meshes %+v", len(s.Images), s.Meshes)
	}
}

func TestUnusableImagesAreNamedAndDropped(t *testing.T) {
	b, folder := gltftest.New(), t.TempDir()
	contents := map[string]string{"notes.png": "not a picture", "basis.ktx2": "\xabKTX 20\xbb\r\n", "fine.webp": "RIFF0000WEBPVP8L"}
	for name, content := range contents {
		gltftest.Save(t, folder, name, []byte(content))
	}
	for i, uri := range []string{"gone.png", "notes.png", "basis.ktx2", "fine.webp"} {
		texture := object{"source": b.Add("images", object{"uri": uri})}
		if extension := []string{2: "KHR_texture_basisu", 3: "EXT_texture_webp"}[i]; extension != "" {
			texture = object{"extensions": object{extension: texture}}
		}
		showMaterial(b, object{"pbrMetallicRoughness": object{"baseColorTexture": object{"index": b.Add("textures", texture)}}})
	}
	source := mustLoad(t, gltftest.Save(t, folder, "scene.glb", b.GLB()))
	if len(source.Warnings) != 3 || len(source.Scene.Images) != 1 || source.Scene.Materials[3].BaseColorTexture == nil {
		t.Fatalf("warnings %q, images %v", source.Warnings, source.Scene.Images)
	}
	for i, name := range []string{"gone.png", "notes.png", "basis.ktx2"} {
		if !strings.Contains(source.Warnings[i], name) || source.Scene.Materials[i].BaseColorTexture != nil {
			t.Errorf("%s: warning %q", name, source.Warnings[i])
		}
	}
	for name := range contents {
		if !slices.Contains(source.Files, filepath.Join(folder, name)) {
			t.Errorf("%s is not among %q", name, source.Files)
		}
	}
}

func TestARequiredShadingExtensionIsOnlyAWarning(t *testing.T) {
	b := quad()
	b.Root["extensionsRequired"] = []string{"KHR_mesh_quantization", "KHR_materials_sheen"}
	if warnings := build(t, b).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "KHR_materials_sheen") {
		t.Errorf("got %q", warnings)
	}
}

func TestScaleChangesNeitherRangeNorIntensity(t *testing.T) {
	b := gltftest.New()
	b.Root["extensions"] = object{"KHR_lights_punctual": object{"lights": []object{
		{"type": "spot", "name": "beam", "color": []float64{1, 0.5, 0}, "intensity": 8, "range": 5, "spot": object{"innerConeAngle": 0.25}},
		{"type": "directional"},
		{"type": "laser"},
	}}}
	for light := range 3 {
		b.Add("nodes", object{
			"translation": []int{1, 2, 3}, "scale": []int{10, 10, 10}, "rotation": []int{-1, 0, 0, 1},
			"extensions": object{"KHR_lights_punctual": object{"light": light}},
		})
	}
	source := build(t, b)
	at, down, right := [3]float64{1, 2, 3}, [3]float64{0, -1, 0}, [3]float64{1, 0, 0}
	want := []scene.Light{
		{Name: "beam", Kind: scene.Spot, Position: at, Direction: down, Across: right, Punctual: true, Color: [3]float32{1, 0.5, 0}, Intensity: [3]float32{8, 4, 0}, Range: 5, InnerCone: 0.25, OuterCone: math.Pi / 4},
		{Name: "node 1", Kind: scene.Sun, Position: at, Direction: down, Across: right, Punctual: true, Color: [3]float32{1, 1, 1}, Intensity: [3]float32{1, 1, 1}},
	}
	if !slices.Equal(source.Scene.Lights, want) || len(source.Warnings) != 1 {
		t.Errorf("got %+v and %q", source.Scene.Lights, source.Warnings)
	}
}
