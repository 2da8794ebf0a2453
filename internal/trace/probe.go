package trace

import (
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Blocked calls visit with the index of each ray along which no light gets through.
func (t *Tracer) Blocked(rays []kernel.Ray, visit func(ray int)) {
	for first := 0; first < len(rays); first += bvh.BatchSize {
		count := min(len(rays)-first, bvh.BatchSize)
		for i := range count {
			t.shadows.Set(i, &rays[first+i])
			t.carried[i] = kernel.Grey(1)
		}
		t.dimShadows(count)
		for i := range count {
			if t.carried[i].Sum() == 0 {
				visit(first + i)
			}
		}
	}
}

// Hits calls visit with the index and the nearest hit of each ray that has one.
func (t *Tracer) Hits(rays []kernel.Ray, visit func(ray int, hit kernel.Hit)) {
	for first := 0; first < len(rays); first += bvh.BatchSize {
		count := min(len(rays)-first, bvh.BatchSize)
		for i := range count {
			t.rays.Set(i, &rays[first+i])
		}
		t.findHits(count)
		for i := range count {
			if t.rays.Blocked(i) {
				visit(first+i, t.rays.Hit(i))
			}
		}
	}
}
