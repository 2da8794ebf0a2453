package trace

import (
	"context"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Blocked calls visit with the index of each ray along which no light gets through.
func (t *Tracer) Blocked(rays []kernel.Ray, visit func(ray int)) {
	defer t.giveBack(t.borrow())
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
	t.hits(rays, t.veils, visit)
}

// Blockers is Hits without the surfaces that cast nothing.
func (t *Tracer) Blockers(rays []kernel.Ray, visit func(ray int, hit kernel.Hit)) {
	t.hits(rays, nil, visit)
}

func (t *Tracer) hits(rays []kernel.Ray, veils *bvh.Tree, visit func(ray int, hit kernel.Hit)) {
	defer t.giveBack(t.borrow())
	for first := 0; first < len(rays); first += bvh.BatchSize {
		count := min(len(rays)-first, bvh.BatchSize)
		for i := range count {
			t.rays.Set(i, &rays[first+i])
		}
		t.findHitsAmong(t.rays, count, t.sheer, veils)
		for i := range count {
			if t.rays.Blocked(i) {
				visit(first+i, t.rays.Hit(i))
			}
		}
	}
}

// RoughLight returns the irradiance of each request, from so many samples of each source. It sets their counts.
func (t *Tracer) RoughLight(ctx context.Context, requests []Request, counts [kernel.Sources]uint32) ([]kernel.Vec3, error) {
	light := make([]kernel.Vec3, len(requests))
	for source := range kernel.Sources {
		if !t.Has(source) {
			continue
		}
		for i := range requests {
			requests[i].Count = counts[source]
		}
		err := t.Gather(ctx, source, requests, Hearing(kernel.LightField, func(samples []kernel.Sample) {
			for i := range samples {
				light[samples[i].Site] = light[samples[i].Site].AddScaled(samples[i].Light, 1/float32(counts[source]))
			}
		}))
		if err != nil {
			return light, err
		}
	}
	return light, nil
}
