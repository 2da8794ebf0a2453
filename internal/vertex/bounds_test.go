package vertex

import (
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
)

// unbound keeps a fit from being limited.
func (f *fit) unbound() {
	for i := range f.around.low {
		f.around.low[i], f.around.high[i] = -1e9, 1e9
	}
}

// fitSheet returns the values that a map takes at the nodes of a crooked sheet.
func fitSheet(t *testing.T, grain maps.Grain, samples int, bounded bool, value func(kernel.Vec3) float32) (values []float32) {
	plan := &maps.Plan{Families: []*maps.Family{{Sums: 1, Grain: grain}}}
	s := newSurface(&Job{Flat: crookedSheet(t, 12), Maps: plan, Effort: effort.Goal{Samples: samples}, Threads: 2})
	nodes := s.weld()
	s.rule(nodes)
	s.uncover()
	f := s.newFit(nodes, plan.Families)
	if !bounded {
		f.unbound()
	}
	for i := range s.triangles {
		triangle := &s.triangles[i]
		triangle.paths = triangle.share * float32(samples)
		a, b, c := s.Flat.Corners(triangle.number)
		for p := range s.spots(triangle) {
			f.add(i, &p, slices.Repeat([]float32{value(kernel.Blend(a, b, c, p.Middle()))}, 4))
		}
	}
	if err := f.solve(t.Context()); err != nil {
		t.Fatal(err)
	}
	for node := range uint32(nodes.count) {
		values = append(values, f.at(node)[3])
	}
	return values
}

func TestBoundsLeaveASlopeAlone(t *testing.T) {
	slope := func(p kernel.Vec3) float32 { return 20 + p.X - 2*p.Y }
	for samples, tolerance := range map[int]float32{4: 0.1, 256: 0.02, 4096: 0.004} {
		free := fitSheet(t, maps.Smooth, samples, false, slope)
		for node, value := range fitSheet(t, maps.Smooth, samples, true, slope) {
			if !(kernel.Abs(value-free[node]) < tolerance) {
				t.Errorf("with %d samples, node %d went from %g to %g", samples, node, free[node], value)
			}
		}
	}
}

func TestAStepDoesNotRing(t *testing.T) {
	step := func(p kernel.Vec3) float32 {
		if p.X+0.3*p.Y > 0.7 {
			return 3
		}
		return 2
	}
	for _, grain := range []maps.Grain{maps.Smooth, maps.Exact} {
		free, values := fitSheet(t, grain, 4096, false, step), fitSheet(t, grain, 4096, true, step)
		if slices.Max(free) < 3.1 || slices.Min(values) < 1.95 || slices.Max(values) > 3.05 {
			t.Errorf("the fit reaches %g, and runs from %g to %g once bounded", slices.Max(free), slices.Min(values), slices.Max(values))
		}
	}
}

func TestSumsUnderAVanishingLeadAreNotBlownUp(t *testing.T) {
	own, whole := []float32{1e-7, 0, 2, 0.1, 0.1, 4}, []float32{1, 1, 1, 0.5, 0.5, 0.5}
	matchLight(own, whole)
	for c, want := range []float32{1, 1, 1, 0.65, 0.5, 2} {
		if kernel.Abs(own[c]-want) > 1e-5 {
			t.Fatalf("got %v", own)
		}
	}
}
