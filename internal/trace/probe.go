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

// Shorten ends each ray at the first surface that it meets.
func (t *Tracer) Shorten(rays []kernel.Ray) {
	for first := 0; first < len(rays); first += bvh.BatchSize {
		count := min(len(rays)-first, bvh.BatchSize)
		for i := range count {
			t.rays.Set(i, &rays[first+i])
		}
		t.findHits(count)
		for i := range count {
			rays[first+i].Far = t.rays.Hit(i).Distance
		}
	}
}
