package kiln_test

import (
	"math"
	"testing"
)

// A sunlit tile 4 cm wide lights a plate above it. Bounce rays alone would meet it once in a thousand.
func TestSmallBrightPatchLightsItsSurroundingsEvenly(t *testing.T) {
	// Lit from below, the underside of the scene reflects far more light than the tile does.
	for name, fromBelow := range map[string]float64{"the brightest thing": 1e-9, "one of many": 1} {
		t.Run(name, func(t *testing.T) {
			s := newLeakStage(t)
			floor, tile := level(vec{}, 60, 60), level(vec{0, 0.001, 0}, 0.04, 0.04)
			plate := level(vec{0, 0.7, 0}, 0.4, 0.4).flipped()
			s.add(black(), floor, plate)
			s.add(matte(grey(0.8)), tile, level(vec{0, -1, 0}, 30, 30).flipped())
			s.sun(grey(2000), vec{math.Sqrt(3), 1, 0})
			s.sun(grey(fromBelow), down)
			s.job.Sky, s.job.Samples = "0.05", 256
			b := bake(t, s.save())
			for _, p := range plate.inset(0.2).points() {
				want := grey(0.8 * 1000 / math.Pi * tile.seenFrom(p))
				if got := b.at(p, down); !within(got, want, 0.05) {
					t.Fatalf("the plate has %.3g at %.2g, want %.3g", got, p, want)
				}
			}
		})
	}
}
