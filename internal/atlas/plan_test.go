package atlas

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

func TestKeptUVsSurviveADividedNeighbourThatLowersTheDensity(t *testing.T) {
	near := []scene.Part{withUVs(floor(0, 1, 0, 2), 0, 0.46, 0, 1), withUVs(floor(2, 3, 0, 2), 0.54, 1, 0, 1)}
	s := add(sceneOf(near...), "floor", []scene.Part{floor(0, 2, 0, 2)})
	plan, err := NewPlan(t.Context(), s, Options{Size: 64})
	if err != nil || !plan.Kept(0) || plan.Kept(1) {
		t.Fatalf("the plan keeps the wrong UVs (error: %v)", err)
	}
	shattered := sheet(28, 28, func(u, v float64) scene.Vec { return scene.Vec{X: 2 * u, Y: 0, Z: 2 * v} })
	shattered.Walled = slices.Repeat([]uint8{7}, len(shattered.Triangles))
	divided := &scene.Scene{Meshes: append(slices.Clone(s.Meshes), scene.Mesh{Parts: []scene.Part{shattered}}), Instances: slices.Clone(s.Instances)}
	divided.Instances[1].Mesh = 2
	layout, err := plan.Build(t.Context(), divided, nil)
	if err != nil || layout.Scene != divided || !layout.Instances[0].Kept {
		t.Fatalf("the layout does not follow the plan (error: %v)", err)
	}
	a := &audit{Layout: layout, bounds: map[int]*box{}}
	a.addInstance(t, divided, 0)
	a.addInstance(t, divided, 1)
	a.checkOwners(t, 0)
}

func TestPlanForeseesTheTexels(t *testing.T) {
	for _, s := range []*scene.Scene{crowd(50), sceneOf(lumpyBall(24, 0.1)), sceneOf(floor(0, 9, 0, 4))} {
		options := Options{Size: 256}
		plan, err := NewPlan(t.Context(), s, options)
		if err != nil {
			t.Fatal(err)
		}
		if ratio := plan.Texel(0) * build(t, s, options).medianDensity(); math.Abs(ratio-1) > 0.25 {
			t.Errorf("the forecast is off by a factor of %g", ratio)
		}
	}
}
