package export

import (
	"encoding/json"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/outside"
)

type fault struct{ Code, Message, Pointer string }

// validate returns the Khronos validator's errors for each file.
func validate(t *testing.T, paths []string) [][]fault {
	t.Helper()
	const folder = "testdata/validator"
	if _, err := os.Stat(filepath.Join(folder, "node_modules", "gltf-validator")); err != nil {
		outside.Missing(t, "gltf-validator (npm ci in internal/export/"+folder+")")
	}
	output := outside.Run(t, "node", append([]string{filepath.Join(folder, "validate.js")}, paths...)...)
	var faults [][]fault
	if err := json.Unmarshal([]byte(output), &faults); err != nil || len(faults) != len(paths) {
		t.Fatalf("the validator printed %s (%v)", output, err)
	}
	return faults
}

func TestTheValidatorSeesAPlantedFault(t *testing.T) {
	b := gltftest.Showcase()
	b.At("accessors", 0)["max"] = []int{9, 9, 9}
	if faults := validate(t, []string{gltftest.Save(t, t.TempDir(), "bad.glb", b.GLB())}); len(faults[0]) == 0 {
		t.Error("wrong bounds passed")
	}
}

// randomScenes draws valid files in which meshes, materials and accessors are shared in many ways.
var randomScenes = rapid.Custom(func(t *rapid.T) *gltftest.Builder {
	b := gltftest.New()
	b.Root["extensionsUsed"], b.Root["extensionsRequired"] = []string{"KHR_mesh_quantization"}, []string{"KHR_mesh_quantization"}
	texture := b.Texture()
	for set := range 3 {
		b.Add("materials", properties{"pbrMetallicRoughness": properties{"baseColorTexture": properties{"index": texture, "texCoord": set}}})
	}
	pool := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) properties { return randomPrimitive(t, b) }), 1, 4).Draw(t, "primitives")
	for range rapid.IntRange(1, 3).Draw(t, "meshes") {
		mesh := b.Mesh(rapid.SliceOfN(rapid.SampledFrom(pool), 1, 3).Draw(t, "parts")...)
		b.At("meshes", mesh)["weights"] = []float64{0.5}
		for range rapid.IntRange(1, 3).Draw(t, "instances") {
			b.Add("nodes", properties{"mesh": mesh})
		}
	}
	return b
})

func randomPrimitive(t *rapid.T, b *gltftest.Builder) properties {
	const vertices = 6
	form := func() gltftest.Form { return gltftest.Form(rapid.IntRange(0, 3).Draw(t, "form")) }
	floats := func(width int) int {
		values := rapid.SliceOfN(rapid.Float32Range(0, 1), width*vertices, width*vertices).Draw(t, "values")
		return gltftest.Accessor(b, form(), width, values...)
	}
	attributes, target := properties{"POSITION": floats(3), "_WEAR": floats(1)}, properties{"POSITION": floats(3)}
	if rapid.Bool().Draw(t, "quantised") {
		values := rapid.SliceOfN(rapid.Int16Range(-99, 99), 3*vertices, 3*vertices).Draw(t, "values")
		attributes["POSITION"] = b.Normalize(gltftest.Accessor(b, gltftest.Strided, 3, values...))
	}
	primitive := properties{"attributes": attributes, "mode": rapid.SampledFrom([]int{4, 5, 6, 1}).Draw(t, "mode")}
	sets := rapid.IntRange(0, 3).Draw(t, "sets")
	for set := range sets {
		attributes["TEXCOORD_"+strconv.Itoa(set)] = floats(2)
	}
	if sets > 1 && rapid.Bool().Draw(t, "morphs UVs") {
		target = properties{"TEXCOORD_1": floats(2)}
	}
	primitive["targets"] = []properties{target}
	if material := rapid.IntRange(-1, sets-1).Draw(t, "material"); material >= 0 {
		primitive["material"] = material
	}
	if rapid.Bool().Draw(t, "indexed") {
		indices := rapid.SliceOfN(rapid.Uint8Range(0, vertices-1), 6, 6).Draw(t, "indices")
		primitive["indices"] = gltftest.Accessor(b, rapid.SampledFrom([]gltftest.Form{gltftest.Packed, gltftest.Sparse}).Draw(t, "form"), 1, indices...)
	}
	return primitive
}

var randomPlans = rapid.Custom(func(t *rapid.T) plan {
	return plan{rapid.IntRange(1, 3).Draw(t, "pages"), rapid.Bool().Draw(t, "split"), rapid.Bool().Draw(t, "keep")}
})

func TestGeneratedScenesBakeTwiceAndStayValid(t *testing.T) {
	var paths []string
	for seed := range 60 {
		b := randomScenes.Example(seed)
		if seed < 6 {
			b = gltftest.Showcase()
		}
		source := loadBytes(t, b.GLB())
		for round := range 2 {
			source = bake(t, source, randomPlans.Example(2*seed+round))
			paths = append(paths, source.Files[0])
		}
	}
	for i, faults := range validate(t, paths) {
		if len(faults) > 0 {
			t.Errorf("seed %d, round %d: %+v", i/2, i%2, faults)
		}
	}
}

func TestSamplesGainNoErrors(t *testing.T) {
	var paths []string // each input, then its output
	visit := func(path string, _ fs.DirEntry, err error) error {
		if extension := filepath.Ext(path); extension != ".glb" && extension != ".gltf" {
			return err
		}
		source, err := load.File(path)
		switch {
		case err == nil:
			// Splitting every corner of a large scene would only slow the validator down.
			small := source.Document.Buffers[0].Length < 1<<20
			paths = append(paths, path, bake(t, source, plan{pages: 2, split: small}).Files[0])
		case strings.Contains(err.Error(), "is needed but not supported"):
			t.Log(err)
		default:
			t.Error(err)
		}
		return nil
	}
	for _, folder := range []string{"data", "bench"} {
		if err := filepath.WalkDir(outside.Shared(t, folder), visit); err != nil {
			t.Fatal(err)
		}
	}
	faults := validate(t, paths)
	for i := 0; i < len(paths); i += 2 {
		for _, found := range faults[i+1] {
			if !slices.ContainsFunc(faults[i], func(old fault) bool { return old.Code == found.Code }) {
				t.Errorf("%s: %+v", paths[i], found)
				break
			}
		}
	}
}

func BenchmarkGLB(b *testing.B) {
	for _, name := range []string{"level.glb", "staircase.glb"} {
		for _, p := range []plan{{pages: 1, keep: true}, {pages: 1}, {pages: 1, split: true}} {
			b.Run(name+"/keep="+strconv.FormatBool(p.keep)+"/split="+strconv.FormatBool(p.split), func(b *testing.B) {
				source := mustLoad(b, outside.Shared(b, "bench/"+name))
				layout, lightmaps := p.layout(source.Scene), p.lightmaps()
				b.ReportAllocs()
				for b.Loop() {
					if err := GLB(io.Discard, source, layout, lightmaps, nil); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
