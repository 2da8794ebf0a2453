package kiln_test

// Values at vertices stay within what the surface around them gets.

import (
	"fmt"
	"math"
	"testing"
)

func TestVerticesDoNotRingAroundACrate(t *testing.T) {
	s := vertexStage(t, 512)
	s.vertexGrid("floor", black(), level(vec{}, 6, 6), 12)
	s.add(black(), block(vec{-0.9, 0, -0.8}, vec{0.8, 1, 0.9})...)
	s.sun(grey(3*math.Sqrt2), vec{-0.8, 1, -0.6})
	s.job.Sky = "0.1,0.1,0.1"
	// The foot of the crate sees half the sky, and open floor all of it and the sun.
	const foot, open = 0.05 * math.Pi, 3 + 0.1*math.Pi
	for _, c := range bake(t, s.save()).vertexCorners("floor") {
		light, shaded := c.get("_LIGHTMAP")[0], c.place[2] == 0.5 && (c.place[0] == 0.5 || c.place[0] == 1)
		if light < 0.8*foot || light > 1.01*open || shaded && light > 1.5*foot {
			t.Fatalf("the vertex at %v has %.3f", c.place, light)
		}
	}
}

func TestRNMAtVerticesStaysInRangeWhereTangentsJumpAtTheEdgeOfTheLight(t *testing.T) {
	s, toward := vertexStage(t, 256, "lightmap", "rnm"), vec{-0.8, 1, -0.6}
	for i := range 64 {
		tile := level(vec{}, 0.5, 0.5).turned(float64(i%3) * math.Pi / 2)
		tile.corner = tile.corner.add(vec{float64(i%8)/2 - 1.75, 0, float64(i/8)/2 - 1.75})
		s.vertexGrid("floor", black(), tile, 1)
	}
	s.add(black(), level(vec{-0.9, 1, -0.4}, 1.7, 1.3).turned(0.4))
	s.sun(grey(3), toward)
	for _, c := range bake(t, s.save()).vertexCorners("floor") {
		for i := range 3 {
			if light := c.get(fmt.Sprint("_RNM", i))[0]; light > 3.3 {
				t.Fatalf("under 3 lux, rnm%d is %g at %v", i, light, c.place)
			}
		}
	}
}
