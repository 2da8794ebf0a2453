package effort

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

// steered sends a fine grid through a guide. For each half of each sector, it returns the share of the points that
// arrive there, and of their weight.
func steered(guide *kernel.Guide) (points, weights []float64) {
	const side = 2 * kernel.WarpSlots
	points, weights = make([]float64, 2*allSectors), make([]float64, 2*allSectors)
	for i := range side * side {
		p := guide.Steer(kernel.Vec3{X: (float32(i%side) + 0.5) / side, Y: (float32(i/side) + 0.5) / side})
		part := int(p.X*kernel.GuideRings)*2*kernel.GuideSectors + int(p.Y*2*kernel.GuideSectors)
		points[part] += 1.0 / (side * side)
		weights[part] += float64(p.Z) / (side * side)
	}
	return points, weights
}

var uneven = moments{count: 1000, light: kernel.Grey(10.0 / 3), squares: kernel.Grey(100.0 / 9)}

func TestSteeringKeepsTheMean(t *testing.T) {
	stattest.ForAll(t, func(t *rapid.T) {
		var seen sightings
		for range rapid.IntRange(1, 40).Draw(t, "samples") {
			seen.add(rapid.Uint32Range(0, allSectors-1).Draw(t, "sector"), rapid.Float32Range(1e-6, 1e12).Draw(t, "light"))
		}
		_, weights := steered(seen.guide(uneven))
		for part, weight := range weights {
			if !(math.Abs(weight*float64(len(weights))-1) < 1e-4) {
				t.Fatalf("part %d has %g of the weight, want 1/%d", part, weight, len(weights))
			}
		}
	})
}

func TestSteeringFavoursWhereLightWasSeen(t *testing.T) {
	for _, sector := range []uint32{0, 13, allSectors - 1} {
		var seen sightings
		seen.add(sector, 100)
		points, _ := steered(seen.guide(uneven))
		if share := points[2*sector] + points[2*sector+1]; share < 3.0/allSectors {
			t.Errorf("sector %d gets only %.3f of the paths", sector, share)
		}
	}
}

func TestNoGuideFromFewOrEvenSamples(t *testing.T) {
	var seen sightings
	seen.add(3, 100)
	for _, paths := range []moments{{count: 4, light: kernel.Grey(10.0 / 3), squares: kernel.Grey(100.0 / 9)}, {count: 1000, light: kernel.Grey(1000.0 / 3), squares: kernel.Grey(1000.0 / 9)}, {count: 1000}} {
		if seen.guide(paths) != nil {
			t.Errorf("%+v gave a guide", paths)
		}
	}
}
