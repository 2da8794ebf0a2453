package kiln_test

// What a bake makes wins, what it does not touch stays, and nothing goes without a word.

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
)

func withLayers(job kiln.Job, layers ...kiln.Job) kiln.Job {
	job.Layers = layers
	return job
}

func atVertices(job kiln.Job, sky string, targets ...string) kiln.Job {
	job.At, job.Size, job.Sky, job.Targets = "vertices", 0, sky, targets
	return job
}

func TestANewLayerIsShownInPlaceOfAKeptOne(t *testing.T) {
	job := usualRooms.job(t, t.TempDir())
	bake(t, job)
	job.Sky = "0.21"
	named := withLayers(job, kiln.Job{Name: "light"})
	b := bake(t, named)
	named.Output = t.TempDir()
	if b.expectListed("light_lightmap_0.exr lightmap_0.exr scene.glb", "gives way"); !bytes.Equal(b.shownLight(), bake(t, named).shownLight()) {
		t.Error("scene.glb does not show the new lightmap")
	}
	must(t, os.Remove(filepath.Join(job.Output, "lightmap_0.exr")))
	named.Output = job.Output
	bake(t, named).expectListed("light_lightmap_0.exr scene.glb", "")

	fewer := withLayers(job, kiln.Job{Name: "floor", Targets: []string{"floor"}})
	b = bake(t, fewer)
	fewer.Output = t.TempDir()
	if b.expectListed("floor_lightmap_0.exr scene.glb", "layer light is stale"); !bytes.Equal(b.shownLight(), bake(t, fewer).shownLight()) {
		t.Error("scene.glb does not show the lightmap of fewer objects")
	}
}

func TestALightmapThatCannotBeShownIsToldOf(t *testing.T) {
	job := withLayers(usualRooms.job(t, ""), kiln.Job{Name: "a", Targets: []string{"floor", "wall"}}, kiln.Job{Name: "b", Targets: []string{"wall", "chair"}})
	bake(t, job).expectListed("a_lightmap_0.exr b_lightmap_0.exr scene.glb", "layer b: scene.glb does not show")
}

func TestALaterLayerTakesAnAttributeForGood(t *testing.T) {
	job := usualRooms.job(t, t.TempDir())
	bake(t, withLayers(atVertices(job, "0"), kiln.Job{Name: "night"}))
	day := bake(t, withLayers(atVertices(job, "5"), kiln.Job{Name: "day"}))
	day.expectListed("scene.glb", "of layer night loses _LIGHTMAP")
	_, want := day.cornerValues("_LIGHTMAP")
	other := atVertices(job, "")
	other.Maps = []string{"albedo"}
	b := bake(t, other)
	if _, got := b.cornerValues("_LIGHTMAP"); !slices.Equal(got, want) || len(b.Layers) != 2 || b.Layers[1].Name != "day" {
		t.Errorf("the light is not the day's, in %+v", b.Layers)
	}
	must(t, os.Remove(filepath.Join(job.Output, "scene.glb")))
	if b = bake(t, other); len(b.Layers) != 1 {
		t.Errorf("without scene.glb, it keeps %+v", b.Layers)
	}
}

func TestOtherTargetsKeepTheirValuesAtVertices(t *testing.T) {
	const onChair = 36 // the last corners
	job := usualRooms.job(t, t.TempDir())
	values := func(job kiln.Job) (*baked, []float64, []float64) {
		b := bake(t, job)
		b.expectListed("scene.glb", "")
		_, all := b.cornerValues("_LIGHTMAP")
		return b, all[:len(all)-onChair], all[len(all)-onChair:]
	}
	first := atVertices(job, "0.2")
	first.VertexColor = "lightmap"
	_, rest, dim := values(first)
	b, kept, bright := values(atVertices(job, "9", "chair"))
	if !slices.Equal(kept, rest) || slices.Equal(bright, dim) || !slices.Equal(b.Layers[1].Attributes[0].Except, []string{"chair"}) {
		t.Fatalf("the chair or the rest is wrong, in %+v", b.Layers)
	}
	if _, colors := b.cornerValues("COLOR_0"); len(colors) != len(rest) {
		t.Errorf("%d corners have a colour, want %d", len(colors), len(rest))
	}
	part := kiln.Job{Scene: job.Scene, Output: job.Output, At: "vertices", Sky: "0.2", Samples: 4, Seed: 1, Only: []string{"wall"}}
	if b, changed, still := values(part); len(changed) != len(rest) || slices.Equal(changed, rest) || !slices.Equal(still, bright) || len(b.Layers) != 2 {
		t.Errorf("a part went astray, in %+v", b.Layers)
	}
	values(atVertices(job, "1", "floor"))
	if b, _, still := values(atVertices(job, "1", "wall")); !slices.Equal(still, bright) || len(b.Layers) != 3 {
		t.Errorf("it lists %+v", b.Layers)
	}
}

func TestOtherTargetsAtTexelsAreReplacedWithAWarning(t *testing.T) {
	job := usualRooms.job(t, t.TempDir())
	job.Targets = []string{"floor"}
	bake(t, job)
	job.Targets = []string{"chair"}
	bake(t, job).expectListed("lightmap_0.exr scene.glb", `lost for "floor"; to keep both`)
	job.Targets = []string{"ch*", "floor"}
	bake(t, job).expectListed("lightmap_0.exr scene.glb", "")
}

func TestLayersThatAreNotPickedKeepTheirAtlasUnderAnyFlag(t *testing.T) {
	const all = "dirt_ao_0.png prop_ao_0.png scene.glb world_lightmap_0.exr"
	job := withLayers(usualRooms.job(t, t.TempDir()),
		kiln.Job{Name: "world", Targets: []string{"floor", "wall"}}, kiln.Job{Name: "dirt", Targets: []string{"floor"}, Maps: []string{"ao"}},
		kiln.Job{Name: "prop", Targets: []string{"chair"}, Maps: []string{"ao"}}, kiln.Job{Name: "tint", At: "vertices", Maps: []string{"ao"}})
	whole := bake(t, job)
	floor, shown := whole.surfaces()[:16], whole.shownLight()
	for _, step := range []struct {
		layer, flag, warning string
		from                 kiln.Job
	}{
		{"prop", "size", "", kiln.Job{Size: 128}},
		{"tint", "", "", kiln.Job{}},
		{"prop", "density", "", kiln.Job{Density: 5}},
		{"prop", "target", "", kiln.Job{Targets: []string{"chair"}}},
		{"dirt", "size", "other Atlas options", kiln.Job{Size: 20}},
	} {
		again := job
		step.from.Layer = []string{step.layer}
		again.Override(step.from, "layer", step.flag)
		b := bake(t, again)
		if b.expectListed(all, step.warning); !sameAtlas(b.surfaces()[:16], floor) || !bytes.Equal(b.shownLight(), shown) {
			t.Errorf("%+v has cost the world its atlas", step)
		}
	}
}

func TestAPartNamesWhatAMoveHasLaidOpen(t *testing.T) {
	yard := func(crateAt float64, output string) kiln.Job {
		s := newStage(t)
		for i := range 4 {
			s.add(matte(grey(0.5)), level(vec{2 * float64(i), 0, 0}, 2, 2))["name"] = fmt.Sprint("tile", i)
		}
		crate := s.add(matte(grey(0.5)), block(vec{-1.2, 0, -1.2}, vec{1.2, 1, 1.2})...)
		crate["name"], crate["translation"] = "crate", vec{crateAt, 0, 0}
		job := s.save()
		job.Output, job.Sky, job.Size, job.Samples = output, "1", 64, 2
		return job
	}
	folder := t.TempDir()
	bake(t, yard(2, folder))
	for _, step := range []struct {
		crateAt         float64
		region, warning string
	}{{2.1, "-9,-9,-9,9,9,9", ""}, {5, "3.5,0.5,-9,9,9,9", ""}, {5, "-9,-9,-9,9,9,9", `some of "tile1" was buried`}} {
		part := yard(step.crateAt, folder)
		part.Region = step.region
		bake(t, part).expectListed("lightmap_0.exr scene.glb", step.warning)
	}
}

func TestASecondBakeIntoABusyFolderIsRefused(t *testing.T) {
	job := usualRooms.job(t, filepath.Join(t.TempDir(), "new"))
	var second error
	_, err := kiln.Bake(t.Context(), job, func(p kiln.Progress) {
		if p.Stage == "load" {
			_, second = kiln.Bake(t.Context(), job, nil)
		}
	})
	must(t, err)
	if second == nil || !strings.Contains(second.Error(), "another bake is writing") || len(contents(t, job.Output)) != 4 {
		t.Errorf("got %v, and %q", second, slices.Sorted(maps.Keys(contents(t, job.Output))))
	}
	bake(t, job)
}

func TestAPartFollowsTheLightThatItLeavesOut(t *testing.T) {
	job := usualRooms.job(t, t.TempDir())
	job.Sky, job.Sun, job.Units, job.Bounces, job.Materials, job.Samples = "", "90,60", "blender", new(1), "full", 32
	job.Occluders, job.Maps, job.Lights = []string{"!chair"}, []string{"lightmap", "ao"}, []kiln.Light{{Type: "ambient", Intensity: new(2.0)}}
	light := func(b *baked) (sum float64) {
		for _, value := range b.image("lightmap_0.exr").Values {
			sum += float64(value)
		}
		return sum
	}
	want := light(bake(t, job))
	part := kiln.Job{Scene: job.Scene, Output: job.Output, Samples: 32, Only: []string{"floor"}}
	b := bake(t, part)
	if b.expectListed("ao_0.png lightmap_0.exr scene.glb", ""); math.Abs(light(b)-want) > 0.02*want || b.Settings.Units != "blender" || b.Settings.Materials != "full" {
		t.Errorf("the light was %g and is %g, with %+v", want, light(b), b.Settings)
	}
	part.Samples, part.Maps = 1, []string{"ao"}
	bake(t, part).expectListed("ao_0.png lightmap_0.exr scene.glb", "")
	part.Maps, part.Sky, part.Units = nil, "1", "gltf"
	bake(t, part).expectListed("ao_0.png lightmap_0.exr scene.glb", "differs from the earlier bake in units, sky, sun,")
}

func TestAPartOfAJobWithLayersFollowsNoLight(t *testing.T) {
	job := withLayers(usualRooms.job(t, t.TempDir()), kiln.Job{Name: "light"})
	job.Lights = []kiln.Light{{Type: "ambient", Intensity: new(2.0)}}
	bake(t, job)
	job.Sky, job.Lights, job.Only = "", nil, []string{"floor"}
	bake(t, job).expectListed("light_lightmap_0.exr scene.glb", "in sky, [[light]], so")
	if _, err := kiln.Bake(t.Context(), withLayers(job), nil); err == nil || !strings.Contains(err.Error(), "name their job file") {
		t.Errorf("got %v", err)
	}
}

func TestAPartFindsItsPointsFromAnotherFolder(t *testing.T) {
	scene, top := usualRooms.job(t, "").Scene, t.TempDir()
	t.Chdir(top)
	must(t, os.WriteFile("p.csv", []byte("-2,1,0\n2,1,0\n"), 0o666))
	bake(t, kiln.Job{Scene: scene, Output: "out", At: "probes", ProbeOptions: kiln.ProbeOptions{Points: "p.csv"}, Samples: 4})
	for _, here := range []string{filepath.Join(top, "out"), t.TempDir()} {
		t.Chdir(here)
		if b := bake(t, kiln.Job{Scene: scene, Output: filepath.Join(top, "out"), At: "probes", Samples: 4, Region: westRoom}); b.Layers[0].Part != 1 {
			t.Errorf("got %+v", b.Layers)
		}
	}
}

func TestADimmerPartNarrowsAnIntegerFormat(t *testing.T) {
	job, dim := usualRooms.job(t, t.TempDir()), twoRooms{chairAt: -3, chairHeight: 0.8, candela: 0.05}.job(t, "")
	job.Format, job.Sky, dim.Format, dim.Sky = "png", "0", "png", "0"
	bake(t, job)
	want := bake(t, dim).Files[0].Scale
	dim.Output, dim.Region = job.Output, "-9,-9,-9,9,9,9"
	if got := bake(t, dim).Files[0].Scale; got > 1.2*want {
		t.Errorf("the scale is %g, and %g in a whole bake", got, want)
	}
}

func TestFilesThatCouldNotBeWrittenAreRefusedBeforeTracing(t *testing.T) {
	for want, wrong := range map[string]kiln.Job{
		"bake.json is a result":                   {Size: 16, Pattern: "bake.json/{map}"},
		"Scene.glb is a result":                   {Size: 16, Pattern: "Scene.glb/deep/{map}"},
		"65535 a side at most; use --format ktx2": {At: "probes", Format: "tga", ProbeOptions: kiln.ProbeOptions{Grid: 1, Bounds: "0,0,0,0,110,110"}, Maps: []string{"ambient-cube"}},
	} {
		wrong.Scene, wrong.Output = usualRooms.job(t, "").Scene, filepath.Join(t.TempDir(), "new")
		_, err := kiln.Bake(t.Context(), wrong, func(p kiln.Progress) {
			if p.Stage != "load" && p.Stage != "prepare" {
				t.Errorf("%s: it came to %s", want, p.Stage)
			}
		})
		if _, missing := os.Stat(wrong.Output); err == nil || !strings.Contains(err.Error(), want) || missing == nil {
			t.Errorf("got %v, want %q and no folder", err, want)
		}
	}
}
