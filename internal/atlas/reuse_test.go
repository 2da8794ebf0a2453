package atlas

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

func TestKeepUsesTheScenesOwnArrays(t *testing.T) {
	s := sceneOf(withUVs(floor(0, 1, 0, 1), 0, 1, 0, 1))
	layout, err := Build(t.Context(), s, Options{Mode: Keep})
	if err != nil {
		t.Fatal(err)
	}
	placement := layout.Instances[0]
	if &placement.UVs[0][0] != &s.Meshes[0].Parts[0].UVs[scene.LightmapSet][0] || !placement.Kept || placement.ScaleOffset != unmoved ||
		layout.Meshes[0][0].Sources != nil || layout.Size != 1024 || len(layout.Warnings) > 0 {
		t.Errorf("got %+v", layout)
	}
}

func TestKeepWarnsByName(t *testing.T) {
	square := floor(0, 1, 0, 1)
	s := add(&scene.Scene{}, "bare", []scene.Part{square})
	add(s, "twins", []scene.Part{withUVs(square, 0, 1, 0, 1)}, scene.Identity(), scene.Identity(), scene.Identity())
	add(s, "astray", []scene.Part{withUVs(square, 0, 2, 0, 1)})
	layout, err := Build(t.Context(), s, Options{Mode: Keep})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{`"bare" has no TEXCOORD_1`, `"twins" shares`, `"astray" has TEXCOORD_1 outside`}
	if !slices.EqualFunc(layout.Warnings, want, strings.Contains) || layout.Instances[0].UVs[0] != nil {
		t.Errorf("got %q", layout.Warnings)
	}
}

func TestKeepWithNothingToKeepFails(t *testing.T) {
	if _, err := Build(t.Context(), sceneOf(cube()), Options{Mode: Keep}); err == nil || !strings.Contains(err.Error(), "no TEXCOORD_1") {
		t.Errorf("got %v", err)
	}
}

func TestAutoKeepsOnlySoundUVs(t *testing.T) {
	left, right := floor(0, 1, 0, 2), floor(2, 3, 0, 2)
	folded := withUVs(left, 0, 1, 0, 1)
	folded.UVs[scene.LightmapSet][1] = [2]float32{0, 1}
	near := []scene.Part{withUVs(left, 0, 0.495, 0, 1), withUVs(right, 0.505, 1, 0, 1)}
	for _, c := range []struct {
		name  string
		parts []scene.Part
		size  int
		kept  bool
	}{
		{"near charts on a large page", near, 512, true},
		{"near charts on a small page", near, 32, false},
		{"a part without UVs", []scene.Part{withUVs(left, 0, 0.4, 0, 1), right}, 64, false},
		{"outside 0..1", []scene.Part{withUVs(left, 0, 1.5, 0, 1)}, 64, false},
		{"charts that overlap", []scene.Part{withUVs(left, 0, 0.6, 0, 1), withUVs(right, 0.4, 1, 0, 1)}, 64, false},
		{"a chart folded onto itself", []scene.Part{folded}, 64, false},
		{"a collapsed chart", []scene.Part{withUVs(left, 0, 0.6, 0, 1), withUVs(right, 0.9, 0.9, 0, 1)}, 64, false},
		{"charts strewn thinly", []scene.Part{withUVs(left, 0, 0.1, 0, 0.2), withUVs(right, 0.9, 1, 0.8, 1)}, 64, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := build(t, sceneOf(c.parts...), Options{Size: c.size}).Instances[0].Kept; got != c.kept {
				t.Errorf("Kept is %v", got)
			}
		})
	}
}

func TestAutoGivesEachInstanceOfKeptUVsAPlace(t *testing.T) {
	tile := withUVs(floor(0, 1, 0, 2), 0.2, 0.7, 0.1, 0.9)
	s := add(sceneOf(cube()), "tile", []scene.Part{tile}, scaling(1, 1, 1), scaling(2, 2, 2), scaling(-3, 1, 1))
	a := build(t, s, Options{Size: 256})
	a.checkStretch(t, 1.03)
	for _, placement := range a.Instances[1:] {
		for v, own := range tile.UVs[scene.LightmapSet] {
			for axis := range own {
				want := own[axis]*placement.ScaleOffset[axis] + placement.ScaleOffset[2+axis]
				if !placement.Kept || math.Abs(float64(placement.UVs[0][v][axis]-want)) > 1e-6 {
					t.Fatalf("got %+v", placement)
				}
			}
		}
	}
	if build(t, s, Options{Mode: New, Size: 256}).Instances[1].Kept {
		t.Error("New kept UVs")
	}
}

func TestAutoLeavesAFinishedAtlasAlone(t *testing.T) {
	s := sceneOf(withUVs(floor(0, 1, 0, 1), 0.05, 0.45, 0.05, 0.95))
	add(s, "other", []scene.Part{withUVs(floor(0, 3, 0, 3), 0.55, 0.95, 0.05, 0.95)})
	for _, placement := range build(t, s, Options{Size: 64}).Instances {
		if !placement.Kept || placement.ScaleOffset != unmoved {
			t.Errorf("got %+v", placement)
		}
	}
}
