package kiln_test

// Baking a file that Kiln wrote.

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/load"
)

// unwrappedYard has collapsed charts, a buried box and, at a density, objects on several pages.
func unwrappedYard(tb testing.TB, job kiln.Job) *kiln.Unwrapped {
	s := newStage(tb)
	s.add(black(), block(vec{}, vec{2, 2, 2})...)["name"] = "crate"
	s.add(black(), block(vec{0.2, 0.2, 0.2}, vec{1.8, 1.8, 1.8})...)["name"] = "contents"
	s.add(black(), block(vec{3, 0, 0}, vec{3.002, 2, 0.002})...)["name"] = "wire"
	job.Scene, job.Output = s.save().Scene, filepath.Join(tb.TempDir(), "out.glb")
	return unwrap(tb, job)
}

func rebake(tb testing.TB, scene string, job kiln.Job) *baked {
	tb.Helper()
	job.Scene, job.Sky, job.Samples = scene, "1", 2
	return bake(tb, job)
}

func (b *baked) keptWhole() bool {
	return !slices.ContainsFunc(b.Instances, func(i kiln.Instance) bool { return !i.KeptUV || i.ScaleOffset != [4]float32{1, 1, 0, 0} })
}

// edited returns a copy of a GLB file in which one value of the JSON has been changed.
func edited(tb testing.TB, path string, edit func(root gltf.Value) gltf.Value) string {
	source, err := load.File(path)
	must(tb, err)
	data, err := os.ReadFile(path)
	must(tb, err)
	root := source.Document.Root.Value()
	length, _ := root.Get("buffers").Elements()[0].Get("byteLength").Whole()
	var file bytes.Buffer
	var chunk gltf.Chunk
	chunk.Add(gltf.InMemory(data[len(data)-(length+3)/4*4:][:length]).Piece())
	must(tb, gltf.WriteGLB(&file, edit(root), &chunk))
	return gltftest.Save(tb, tb.TempDir(), "edited.glb", file.Bytes())
}

func replacing(from, to string) func(gltf.Value) gltf.Value {
	return func(root gltf.Value) gltf.Value { return gltf.Value(strings.ReplaceAll(string(root), from, to)) }
}

func TestKilnsOwnAtlasIsKeptWholeBakeAfterBake(t *testing.T) {
	for _, job := range []kiln.Job{{Size: 64}, {Size: 64, Density: 24}, {Size: 128, Mips: 2, TexelScale: []string{"wire=2"}}} {
		unwrapped := unwrappedYard(t, job)
		kept := rebake(t, unwrapped.File, kiln.Job{UV: "keep"})
		again := filepath.Join(kept.Settings.Output, "scene.glb")
		job.Mips = 0
		for i, b := range []*baked{
			kept, rebake(t, unwrapped.File, kiln.Job{}), rebake(t, unwrapped.File, job), rebake(t, again, kiln.Job{}), rebake(t, again, kiln.Job{UV: "keep"}),
		} {
			if !b.keptWhole() || b.Pages != unwrapped.Pages || b.Settings.Size != job.Size || b.Density != unwrapped.Density ||
				!reflect.DeepEqual(b.Instances[0].Pages, unwrapped.Instances[0].Pages) || len(b.Warnings) > 0 {
				t.Fatalf("bake %d of %+v has %+v, and the warnings %q", i, unwrapped.Atlas, b.Atlas, b.Warnings)
			}
			if !slices.Equal(b.surfaces(), kept.surfaces()) {
				t.Errorf("bake %d at a density of %g gives other triangles or UVs", i, job.Density)
			}
			for _, file := range kept.Files {
				if file.Image != nil && !bytes.Equal(b.file(file.Name), kept.file(file.Name)) {
					t.Errorf("bake %d at a density of %g gives another %s", i, job.Density, file.Name)
				}
			}
		}
	}
}

func TestAskingForAnotherAtlasLaysItOutAgain(t *testing.T) {
	file := unwrappedYard(t, kiln.Job{Size: 64, Mips: 2}).File
	for _, job := range []kiln.Job{{Size: 96}, {Density: 3}, {TexelScale: []string{"wire=2"}}, {Mips: 3, Size: 64}, {UV: "new", Size: 64}} {
		if b := rebake(t, file, job); b.keptWhole() {
			t.Errorf("%+v kept the atlas", job)
		}
	}
	if b := rebake(t, file, kiln.Job{Mips: 1}); !b.keptWhole() {
		t.Error("fewer mips did not keep the atlas")
	}
}

func TestAnEditedAtlasIsNotTrusted(t *testing.T) {
	file := unwrappedYard(t, kiln.Job{Size: 64, Density: 24}).File
	for name, edit := range map[string]func(gltf.Value) gltf.Value{
		"duplicated": func(root gltf.Value) gltf.Value {
			nodes := append(root.Get("nodes").Elements(), `{"mesh":0,"translation":[0,5,0]}`)
			return root.With(gltf.Array(nodes...), "nodes").With("", "scenes").With("", "scene")
		},
		"without UVs": replacing("TEXCOORD_1", "_OTHER"),
		"piled up":    replacing(`"lightmapPage":1`, `"lightmapPage":0`),
		"bad page":    replacing(`"lightmapPage":1`, `"lightmapPage":-1`),
		"moved":       replacing(`"name":"contents"`, `"name":"contents","translation":[0,5,0]`),
	} {
		b := rebake(t, edited(t, file, edit), kiln.Job{Size: 64})
		if b.keptWhole() || b.Pages != 1 || len(b.Warnings) == 0 || !strings.Contains(b.Warnings[0], "has been edited") {
			t.Errorf("%s: got %+v, and the warnings %q", name, b.Atlas, b.Warnings)
		}
	}
	if !rebake(t, edited(t, file, replacing("[0,0,0,1]", "[1,0,0,1]")), kiln.Job{}).keptWhole() {
		t.Error("a new colour cost the atlas")
	}
}

func TestUVsTakenOnTrustAreTestedByTheNextBake(t *testing.T) {
	file := edited(t, unwrappedYard(t, kiln.Job{Size: 64, Density: 24}).File, replacing(`"lightmapPage":1`, `"lightmapPage":0`))
	kept := rebake(t, file, kiln.Job{UV: "keep"})
	if warnings := strings.Join(kept.Warnings, "\n"); !strings.Contains(warnings, "overlap") || !strings.Contains(warnings, "nothing lies on 1 of") {
		t.Errorf("the warnings are %q", warnings)
	}
	if rebake(t, filepath.Join(kept.Settings.Output, "scene.glb"), kiln.Job{Size: 64}).keptWhole() {
		t.Error("the overlapping atlas was kept")
	}
}

func TestKeepRefusesBadRecordedNumbers(t *testing.T) {
	file := unwrappedYard(t, kiln.Job{Size: 64, Density: 24}).File
	for key, was := range map[string]int{"lightmapPage": 1, "lightmapSize": 64} {
		for _, value := range []string{"-1", "5.5", `"1"`, "65537", "1e300"} {
			scene := edited(t, file, replacing(fmt.Sprintf("%q:%d", key, was), fmt.Sprintf("%q:%s", key, value)))
			_, err := kiln.Bake(t.Context(), kiln.Job{Scene: scene, Output: t.TempDir(), UV: "keep"}, nil)
			if err == nil || !strings.Contains(err.Error(), key+" is `"+value) {
				t.Errorf("%s of %s: got %v", key, value, err)
			}
		}
	}
	if _, err := kiln.Bake(t.Context(), kiln.Job{Scene: file, Output: t.TempDir(), UV: "keep", Size: 16384}, nil); err == nil || !strings.Contains(err.Error(), "the most is 2") {
		t.Errorf("got %v", err)
	}
}
