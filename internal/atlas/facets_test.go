package atlas

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

// gem is a flat-shaded ball, a metre across, with gemFacets facets.
func gem(copies int) *scene.Scene {
	part := lumpyBall(6, 0)
	part.Normals = nil
	return add(&scene.Scene{}, "gem", []scene.Part{part}, slices.Repeat([]scene.Transform{scaling(0.5, 0.5, 0.5)}, copies)...)
}

const gemFacets = 72

func TestLowPolyBallIsWhollyFacetedOrWhollySmooth(t *testing.T) {
	for _, density := range []float64{1, 2, 3, 4, 5, 6, 8, 16, 40} {
		charts := build(t, gem(1), Options{Density: density}).charts()
		if charts < gemFacets && (density >= 4 || charts > 12) || density <= 2 && charts > 12 {
			t.Errorf("at %g texels a metre it has %d charts", density, charts)
		}
	}
}

func TestScanWithoutNormalsDoesNotBecomeAChartATriangle(t *testing.T) {
	for _, c := range []struct {
		steps      int
		faceTexels float64
	}{{60, 0.3}, {120, 1.5}} {
		random, steps := rand.New(rand.NewPCG(1, 2)), float64(c.steps)
		scan := sheet(c.steps, c.steps, func(u, v float64) scene.Vec { return scene.Vec{X: u * steps, Y: 0.2 * random.Float64(), Z: v * steps} })
		if charts := build(t, sceneOf(scan), Options{Density: c.faceTexels}).charts(); charts > 20 {
			t.Errorf("%d faces of %g texels have %d charts", len(scan.Triangles), c.faceTexels, charts)
		}
	}
}

func TestFacetsGiveWayOnACrowdedPage(t *testing.T) {
	for copies, faceted := range map[int]bool{4: true, 16: false, 40: false} {
		a := build(t, gem(copies), Options{Size: 64})
		if (a.charts() >= copies*gemFacets) != faceted || len(a.Warnings) > 0 {
			t.Errorf("%d balls have %d charts, and the warnings %q", copies, a.charts(), a.Warnings)
		}
	}
}
