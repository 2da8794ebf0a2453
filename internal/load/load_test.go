package load

import (
	"bytes"
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/scene"
)

type object = gltftest.Object

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a default, which the command line overrides
	os.Exit(m.Run())
}

func mustLoad(t *testing.T, path string) *Source {
	t.Helper()
	source, err := File(path)
	if err != nil {
		t.Fatal(err)
	}
	checkInvariants(t, source.Scene)
	return source
}

func build(t rapid.TB, b *gltftest.Builder) *Source {
	t.Helper()
	source, err := parse("made.glb", b.GLB())
	if err != nil {
		t.Fatal(err)
	}
	checkInvariants(t, source.Scene)
	return source
}

// checkInvariants holds a scene to what package scene promises.
func checkInvariants(t rapid.TB, s *scene.Scene) {
	t.Helper()
	for _, instance := range s.Instances {
		if !inRange(&instance.WorldFromObject) || len(s.Meshes[instance.Mesh].Parts) == 0 {
			t.Fatalf("bad instance %+v", instance)
		}
		for _, part := range s.Meshes[instance.Mesh].Parts {
			vertices := len(part.Positions)
			sound := part.Material < len(s.Materials) && len(part.Triangles) > 0 &&
				soundArray(part.Positions, vertices) && soundArray(part.Normals, vertices) && soundArray(part.Colors, vertices)
			for _, set := range part.UVs {
				sound = sound && soundArray(set, vertices)
			}
			for _, triangle := range part.Triangles {
				sound = sound && int(slices.Max(triangle[:])) < vertices
			}
			if !sound {
				t.Fatalf("%s has a bad part", instance.Name)
			}
		}
	}
}

func soundArray[V [2]float32 | [3]float32 | [4]float32](array []V, vertices int) bool {
	for _, v := range array {
		for c := range len(v) {
			if !finite(v[c]) {
				return false
			}
		}
	}
	return array == nil || len(array) == vertices
}

func near(a, b [3]float64, tolerance float64) bool {
	return math.Abs(a[0]-b[0])+math.Abs(a[1]-b[1])+math.Abs(a[2]-b[2]) <= tolerance
}

func quad() *gltftest.Builder {
	b := gltftest.New()
	b.Show(b.Quad(0))
	return b
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	b := quad()
	for name, c := range map[string]struct {
		data       []byte
		bufferFile string
	}{
		"a GLB named .gltf":     {data: b.GLB()},
		"bytes after a GLB":     {data: append(b.GLB(), "junk"...)},
		"a byte-order mark":     {data: append([]byte("\xef\xbb\xbf\r\n"), b.Embedded()...)},
		"CRLF":                  {data: bytes.ReplaceAll(b.Embedded(), []byte("\n"), []byte("\r\n"))},
		"a count with a point":  {data: bytes.ReplaceAll(b.Embedded(), []byte(`"count": 4`), []byte(`"count": 4.0`))},
		"escaped slashes":       {data: bytes.ReplaceAll(b.Embedded(), []byte("/"), []byte(`\/`))},
		"percent-encoded":       {b.Text("a%20b%E2%9D%A4.bin"), "a b❤.bin"},
		"raw spaces":            {b.Text("a b❤.bin"), "a b❤.bin"},
		"a bare percent sign":   {b.Text("100%.bin"), "100%.bin"},
		"a literal escape":      {b.Text("a%20b.bin"), "a%20b.bin"},
		"a plus and a hash":     {b.Text("a+b#1.bin"), "a+b#1.bin"},
		"a path with backslash": {b.Text(`.\a.bin`), "a.bin"},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			files := []string{gltftest.Save(t, folder, "scene.gltf", c.data)}
			if c.bufferFile != "" {
				files = append(files, gltftest.Save(t, folder, c.bufferFile, b.Data))
			}
			source := mustLoad(t, files[0])
			if got := source.Scene.Meshes[0].Parts[0].Positions[2]; got != [3]float32{1, 1, 0} {
				t.Errorf("the third vertex is %v", got)
			}
			if !slices.Equal(source.Files, files) || source.Warnings != nil {
				t.Errorf("files %q, warnings %q", source.Files, source.Warnings)
			}
		})
	}
}

func wantError(t *testing.T, path, want string) {
	t.Helper()
	_, err := File(path)
	if err == nil || !strings.HasPrefix(err.Error(), path+": ") || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v, want one line that names the file and says %q", err, want)
	}
}

func TestWrongFilesGetOneClearLine(t *testing.T) {
	folder, b := t.TempDir(), quad()
	wantError(t, folder, "folder")
	wantError(t, filepath.Join(folder, "absent.glb"), "does not exist")
	gltftest.Save(t, folder, "short.bin", b.Data[:8])
	for name, c := range map[string]struct{ data, want string }{
		"empty.glb":     {"", "empty"},
		"picture.glb":   {string(gltftest.PNG(1)), "image/png"},
		"model.FBX":     {"Kaydara FBX Binary", "export the scene as glTF"},
		"model.obj":     {"v 0 0 0", "export the scene as glTF"},
		"model.blend":   {"BLENDER-v400", "File > Export"},
		"pointer.glb":   {"version https://git-lfs.github.com/spec/v1", "git lfs pull"},
		"notes.txt":     {"hello", "not a glTF"},
		"wide.gltf":     {"\xff\xfe{\x00", "UTF-16"},
		"package.json":  {`{"name":"x"}`, "not glTF"},
		"old.gltf":      {`{"asset":{"version":"1.0"},"nodes":{}}`, `version "1.0"`},
		"old.glb":       {"glTF\x01\x00\x00\x00\x0c\x00\x00\x00", "GLB version 1"},
		"comma.gltf":    {"{\n \"a\": [1,],\n}", "line 2, column 10"},
		"cut.glb":       {string(b.GLB()[:100]), "cut short: it has 100 of"},
		"no-bin.gltf":   {string(b.Text("gone.bin")), `buffer 0 ("gone.bin"): file does not exist`},
		"cut-bin.gltf":  {string(b.Text("short.bin")), "8 of its 60 bytes"},
		"remote.gltf":   {string(b.Text("https://example.invalid/a.bin")), "local files"},
		"base64.gltf":   {string(b.Text("data:;base64,!!")), "damaged"},
		"no-chunk.gltf": {string(b.Text("")), "no URI"},
	} {
		t.Run(name, func(t *testing.T) { wantError(t, gltftest.Save(t, folder, name, []byte(c.data)), c.want) })
	}
}

func TestFaultsInsideAFileAreLocated(t *testing.T) {
	set := func(list string, index int, key string, value any) func(*gltftest.Builder) {
		return func(b *gltftest.Builder) { b.At(list, index)[key] = value }
	}
	show := func(attribute string, width int, values ...float32) func(*gltftest.Builder) {
		return func(b *gltftest.Builder) {
			primitive := b.Quad(0)
			primitive["attributes"].(object)[attribute] = b.Floats(width, values...)
			b.Show(primitive)
		}
	}
	for want, spoil := range map[string]func(*gltftest.Builder){
		"accessor 0 runs past the end of buffer view 0": set("accessors", 0, "count", 1<<40),
		"buffer view 1 runs past the end of buffer 0":   set("bufferViews", 1, "byteLength", 99),
		"accessor 0 has elements wider than the stride": set("bufferViews", 0, "byteStride", 4),
		"accessor 1 has count -1 where a whole number":  set("accessors", 1, "count", -1),
		"accessor 1 has no count":                       set("accessors", 1, "count", nil),
		"holds index 3, but there are 3 vertices":       set("accessors", 0, "count", 3),
		"does not hold unsigned integers":               set("accessors", 1, "componentType", 5122),
		"node 0 refers to mesh 7, but the file has 1":   set("nodes", 0, "mesh", 7),
		"node 0 has scale [2 values]":                   set("nodes", 0, "scale", []int{1, 1}),
		"node 0 is its own ancestor":                    set("nodes", 0, "children", []int{0}),
		"EXT_mesh_gpu_instancing":                       set("nodes", 0, "extensions", object{"EXT_mesh_gpu_instancing": object{"attributes": object{}}}),
		"has 1 elements for 4 vertices":                 show("_WEAR", 1, 0),
		"has 2 components where 3 belong":               show("NORMAL", 2, make([]float32, 8)...),
		"a position that is NaN":                        show("POSITION", 3, append(make([]float32, 11), float32(math.NaN()))...),
		"KHR_draco_mesh_compression": func(b *gltftest.Builder) {
			b.Root["extensionsRequired"] = []string{"KHR_draco_mesh_compression"}
		},
		"node 0 is a child of both node 1 and node 2": func(b *gltftest.Builder) {
			b.Add("nodes", object{"children": []int{0}})
			b.Add("nodes", object{"children": []int{0}})
		},
		"node 0 has a transform too large": func(b *gltftest.Builder) {
			b.At("nodes", 0)["scale"] = []float64{1e30, 1, 1}
			b.Add("nodes", object{"children": []int{0}, "scale": []float64{1e30, 1, 1}})
		},
		"claims 4000000000 elements with no buffer view": func(b *gltftest.Builder) {
			b.Add("accessors", object{"componentType": 5126, "type": "VEC3", "count": 4e9})
		},
		"the geometry expands to more than": func(b *gltftest.Builder) {
			matrices := b.Add("accessors", object{"componentType": 5126, "type": "MAT4", "count": 1 << 24})
			b.At("nodes", 0)["skin"] = b.Add("skins", object{"joints": []int{0}, "inverseBindMatrices": matrices})
		},
		"has a sparse index past its last element": func(b *gltftest.Builder) {
			b.At("accessors", gltftest.Accessor[float32](b, gltftest.Unbacked, 1, 1, 2))["count"] = 1
		},
	} {
		t.Run(want, func(t *testing.T) {
			b := quad()
			spoil(b)
			wantError(t, gltftest.Save(t, t.TempDir(), "level.glb", b.GLB()), want)
		})
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	for _, data := range [][]byte{quad().GLB(), quad().Embedded()} {
		for length := range data {
			if _, err := parse("cut", data[:length]); err == nil {
				t.Fatalf("%d of %d bytes loaded", length, len(data))
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(quad().GLB())
	f.Add(gltftest.Showcase().GLB())
	f.Add(gltftest.Showcase().Embedded())
	path := filepath.Join(f.TempDir(), "fuzzed.gltf")
	f.Fuzz(func(t *testing.T, data []byte) {
		if source, err := parse(path, data); err == nil {
			checkInvariants(t, source.Scene)
		} else if strings.Contains(err.Error(), "\n") {
			t.Errorf("the error has several lines: %q", err)
		}
	})
}
