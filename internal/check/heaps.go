// Heaps: many copies of a triangle in one spot. A ray there must test them all, which would take quadratic time.

package check

import (
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// thinned returns the scene with only the first two layers of each heap, the other triangles having no area.
// It returns nil if the heaps are too shallow to matter.
func thinned(flat *scene.Flat) *scene.Flat {
	const shallow, testsATriangle, freeTests = 8, 64, 1 << 22
	// A table of small counts lets nearly every triangle pass without touching the map.
	rough, depths := make([]uint8, len(flat.Triangles)), map[uint64]int{}
	tests := 0
	for t := range uint32(len(flat.Triangles)) {
		spot := spotOf(&flat.Scene, t)
		if count := &rough[spot%uint64(len(rough))]; *count < shallow {
			*count++
		} else if flat.Area(t) > 0 {
			depths[spot]++
			tests += depths[spot]
		}
	}
	if tests < freeTests+testsATriangle*len(flat.Triangles) {
		return nil
	}
	thin, layers := *flat, map[uint64]int{}
	thin.Triangles = slices.Clone(flat.Triangles)
	for t := range thin.Triangles {
		if spot := spotOf(&flat.Scene, uint32(t)); depths[spot] > shallow {
			if layers[spot]++; layers[spot] > 2 {
				thin.Triangles[t].B = thin.Triangles[t].A
			}
		}
	}
	return &thin
}

func (s *survey) describeHeaps(thin *scene.Flat) Finding {
	f := Finding{
		Severity: Warning, Kind: "heap", Cure: "delete the copies, and check again",
		Problem: "so many faces lie in one spot that a bake will be slow, and this check has left out backlit faces and the cuts at walls",
	}
	for t := range thin.Triangles {
		if thin.Triangles[t] != s.placed.Triangles[t] {
			f.Instances, f.Amount = append(f.Instances, s.instanceOf(uint32(t))), f.Amount+1
		}
	}
	f.Instances = slices.Compact(f.Instances)
	return f
}

// spotOf hashes a triangle's corners, rounded to about a fifth of its size, since near copies cost as much.
func spotOf(placed *kernel.Scene, triangle uint32) (hash uint64) {
	a, b, c := placed.Corners(triangle)
	_, exponent := math.Frexp(math.Sqrt(float64(placed.Area(triangle))))
	perStep := math.Ldexp(8, -exponent)
	round := func(x float32) float32 { return float32(math.RoundToEven(float64(x)*perStep) / perStep) }
	for _, p := range [3]kernel.Vec3{a, b, c} {
		hash = 31*hash + cornerAt([3]float32{round(p.X), round(p.Y), round(p.Z)}).hash
	}
	return hash
}
