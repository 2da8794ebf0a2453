package kiln_test

import (
	"bytes"
	"context"
	"errors"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/load"
)

// unwrapJob ends a stage.
func unwrapJob(s *stage) kiln.Job {
	return kiln.Job{Scene: s.save().Scene, Output: filepath.Join(s.tb.TempDir(), "out.glb"), Size: 64}
}

func unwrap(tb testing.TB, job kiln.Job) *kiln.Unwrapped {
	tb.Helper()
	result, err := kiln.Unwrap(tb.Context(), job, nil)
	must(tb, err)
	return result
}

func postered(s *stage) object {
	return object{"pbrMetallicRoughness": object{"baseColorTexture": s.stripes(color.NRGBA{R: 255, A: 255})}}
}

func TestDensityIsTheMedianByAreaInTheWorld(t *testing.T) {
	s := newStage(t)
	s.job.UV, s.job.Size, s.job.Sky, s.job.Samples, s.scale = "keep", keptSize, "1", 1, 2
	s.add(black(), level(vec{}, 3.5, 3.5), level(vec{5, 0, 0}, 1, 1), level(vec{8, 0, 0}, 1, 1))
	if got, want := bake(t, s.save()).Density, quadTexels/(3.5*2); math.Abs(got/want-1) > 0.005 {
		t.Errorf("the density is %g, want %g", got, want)
	}
}

func TestTextureUVsGoOnlyWhereNoTextureBreaks(t *testing.T) {
	s := newStage(t)
	s.add(postered(s), level(vec{}, 50, 50))["name"] = "poster"
	s.add(black(), level(vec{0, 1, 0}, 1, 1))["name"] = "scan"
	job := unwrapJob(s)
	job.Texcoord, job.TexelScale = "0", []string{"poster=2"}
	result := unwrap(t, job)
	if len(result.Instances) != 1 || result.Instances[0].Name != "scan" || result.Instances[0].Node != 1 || result.Density < 50 {
		t.Errorf("the scan does not have the page to itself: %+v", result.Atlas)
	}
	job.Texcoord = "both"
	for _, warnings := range [][]string{result.Warnings, unwrap(t, job).Warnings} {
		if len(warnings) != 1 || !strings.HasSuffix(warnings[0], `: "poster"`) {
			t.Errorf("the warnings are %q", warnings)
		}
	}
}

func TestTextureUVsAreRefusedWhenAllIsTextured(t *testing.T) {
	s := newStage(t)
	s.add(postered(s), ground)["name"] = "poster"
	job := unwrapJob(s)
	job.Texcoord = "0"
	_, err := kiln.Unwrap(t.Context(), job, nil)
	if left, _ := os.ReadDir(filepath.Dir(job.Output)); err == nil || !strings.Contains(err.Error(), `"poster"`) || len(left) > 0 {
		t.Errorf("got %v, and the files %v", err, left)
	}
}

func TestKeepRefusesLightmapUVsInALaterSet(t *testing.T) {
	s := newStage(t)
	s.job.UV = "keep" // which gives it a second set
	s.add(object{"occlusionTexture": with(s.stripes(color.NRGBA{A: 255}), "texCoord", 1)}, ground)["name"] = "lawn"
	job := unwrapJob(s)
	job.UV = "new"
	_, err := kiln.Bake(t.Context(), kiln.Job{Scene: unwrap(t, job).File, Output: t.TempDir(), UV: "keep"}, nil)
	if err == nil || !strings.Contains(err.Error(), `is for a texture in "lawn"`) {
		t.Errorf("got %v", err)
	}
}

func TestAnUnwrappedSceneBakesToTheSameLight(t *testing.T) {
	job := porch(t)
	want := bake(t, job).over(ground)
	unwrapped := unwrap(t, kiln.Job{Scene: job.Scene, Output: filepath.Join(t.TempDir(), "out.glb"), Size: job.Size})
	job.Scene, job.Size, job.UV = unwrapped.File, 0, "keep"
	b := bake(t, job)
	if got := b.over(ground); !within(got, want, 0.03) || b.Density != unwrapped.Density || len(b.Warnings) > 0 {
		t.Errorf("the ground reads %.3g, want %.3g; the density went from %g to %g; the warnings are %q", got, want, unwrapped.Density, b.Density, b.Warnings)
	}
}

func TestAnObjectOnSeveralPagesListsThem(t *testing.T) {
	s := newStage(t)
	s.add(black(), block(vec{}, vec{1, 1, 1})...)
	job := unwrapJob(s)
	job.Density = 48 // a page holds one face
	result := unwrap(t, job)
	if box := result.Instances[0]; result.Pages < 2 || len(box.Pages) != result.Pages || box.Page != box.Pages[0] || math.Abs(result.Density-48) > 2 {
		t.Errorf("got %+v", result.Atlas)
	}
}

func TestUnwrappingGivesTheSameBytesOnAnyThreads(t *testing.T) {
	job := kiln.Job{Scene: "examples/courtyard.glb", Output: filepath.Join(t.TempDir(), "out.glb"), Size: 256}
	var files [2][]byte
	for i := range files {
		job.Threads = 1 + 3*i
		var err error
		files[i], err = os.ReadFile(unwrap(t, job).File)
		must(t, err)
	}
	if !bytes.Equal(files[0], files[1]) {
		t.Error("the files differ")
	}
}

func TestACancelledUnwrapWritesNothing(t *testing.T) {
	for _, stage := range []string{"load", "unwrap", "write"} {
		job := kiln.Job{Scene: porch(t).Scene, Output: filepath.Join(t.TempDir(), "out.glb"), Size: 64}
		ctx, cancel := context.WithCancel(t.Context())
		_, err := kiln.Unwrap(ctx, job, func(p kiln.Progress) {
			if p.Stage == stage {
				cancel()
			}
		})
		cancel()
		if left, _ := os.ReadDir(filepath.Dir(job.Output)); !errors.Is(err, context.Canceled) || len(left) > 0 {
			t.Errorf("in %s: got %v, and the files %v", stage, err, left)
		}
	}
}

// firstSet returns, for each triangle of a file, its area in TEXCOORD_0.
func firstSet(tb testing.TB, path string) (source *load.Source, areas []float64) {
	source, err := load.File(path)
	must(tb, err)
	for i, instance := range source.Scene.Instances {
		doc := source.Document
		elements := doc.Elements(doc.Meshes[doc.Nodes[source.Nodes[i]].Mesh].Primitives[0].Attributes.Find("TEXCOORD_0"))
		uvs := gltf.Group[[2]float32](elements.Floats())
		for _, t := range source.Scene.Meshes[instance.Mesh].Parts[0].Triangles {
			a, b, c := uvs[t[0]], uvs[t[1]], uvs[t[2]]
			areas = append(areas, math.Abs(float64((b[0]-a[0])*(c[1]-a[1])-(b[1]-a[1])*(c[0]-a[0])))/2)
		}
	}
	return source, areas
}

func TestTextureUVsNeitherCollapseNorShrink(t *testing.T) {
	for _, texcoord := range []string{"1", "0", "both"} {
		s := newStage(t)
		s.add(black(), block(vec{}, vec{2, 2, 2})...)
		s.add(black(), block(vec{0.2, 0.2, 0.2}, vec{1.8, 1.8, 1.8})...)
		s.add(black(), level(vec{5, 0, 0}, 0.002, 2))
		for _, mesh := range s.Root["meshes"].([]object) {
			delete(mesh["primitives"].([]object)[0]["attributes"].(object), "TEXCOORD_0") // so that set 1 fills it too
		}
		job := unwrapJob(s)
		job.Texcoord = texcoord
		_, areas := firstSet(t, unwrap(t, job).File)
		if forTextures := texcoord != "1"; (slices.Min(areas) > 0) != forTextures || (areas[12] > areas[0]/2) != forTextures {
			t.Errorf("with --texcoord %s the areas are %v", texcoord, areas)
		}
	}
}

func TestTextureUVsAloneCutNothingAndKeepMeshesShared(t *testing.T) {
	s := newStage(t)
	s.add(black(), level(vec{}, 8, 8))
	wall := s.add(black(), block(vec{-5, -1, 0}, vec{5, 2, 0.01})...)
	s.Add("nodes", object{"name": "copy", "mesh": wall["mesh"], "translation": vec{0, 0, 2}, "scale": grey(1.5)})
	job := unwrapJob(s)
	job.Texcoord = "0"
	result := unwrap(t, job)
	source, areas := firstSet(t, result.File)
	if len(source.Document.Meshes) != 2 || len(areas) != 2+12+12 || len(result.Instances) != 3 || result.Instances[2].Name != "copy" {
		t.Errorf("there are %d meshes and %d triangles, and the atlas is %+v", len(source.Document.Meshes), len(areas), result.Atlas)
	}
}
