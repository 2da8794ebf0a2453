// The two sides of a point of a surface: how much light each gets, and what it looks at.

package check

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// probe is a point of a triangle, with the irradiance on its front and its back.
type probe struct {
	triangle, key uint32
	at            kernel.Vec2
	light         [2]float32
}

// scatter spreads probes evenly by area, and returns those on faces whose back is not meant to be seen.
func (s *survey) scatter(count int) (probes []probe) {
	due, perArea := 0.5, float64(count)/s.totalArea
	for t, area := range s.triangleArea {
		if due += float64(area) * perArea; due >= 1 {
			triangle, here := uint32(t), uint32(due)
			due -= float64(here)
			if s.has(triangle, kernel.Sheer|kernel.Glows) || s.placed.HasTwin(triangle) {
				continue
			}
			points := kernel.NewLattice(triangle, here)
			for i := range here {
				p := points.Point(i)
				probes = append(probes, probe{triangle: triangle, key: kernel.Hash(triangle, i), at: kernel.InTriangle(p.X, p.Y)})
			}
		}
	}
	return probes
}

// measureLight takes so many samples of each source on both sides of each probe.
func measureLight(ctx context.Context, tracer *trace.Tracer, probes []probe, samples uint32) {
	patches, requests := make([]kernel.Patch, 2*len(probes)), make([]trace.Request, 2*len(probes))
	for i := range requests {
		p := &probes[i/2]
		patches[i] = kernel.Patch{Face: 2*p.triangle + uint32(i&1), Corner: p.at, End: 1}
		requests[i] = trace.Request{Patches: patches[i:][:1], Key: kernel.Hash(p.key, samples)}
	}
	// The only error is the context's, which the caller's loop returns.
	light, _ := tracer.RoughLight(ctx, requests, [kernel.Sources]uint32{samples, samples, samples, samples, samples})
	for i := range light {
		probes[i/2].light[i&1] = light[i].Sum()
	}
}

// outlook counts what the viewRays from one side of a point meet. Low are those that end too soon for a room.
type outlook struct{ fronts, backs, low int }

func (o outlook) open() int { return viewRays - o.fronts - o.backs }

// lookBothWays returns the outlooks of a probe's front and back.
func (s *survey) lookBothWays(tracer *trace.Tracer, p *probe) (views [2]outlook) {
	var rays [2 * viewRays]kernel.Ray
	for i := range uint32(len(rays)) {
		rays[i] = s.rayAt(2*p.triangle+i&1, p.at, i/2)
	}
	tracer.Hits(rays[:], func(i int, hit kernel.Hit) {
		view := &views[i&1]
		switch {
		case s.has(hit.Face/2, kernel.Glows):
			return // it may be a dome that stands for the sky
		case hit.Face&1 == 0:
			view.fronts++
		default:
			view.backs++
		}
		if hit.Distance < trace.SmallestRoom {
			view.low++
		}
	})
	return views
}

// isLayered reports whether another face lies in the probe's, as when two are back to back.
func (s *survey) isLayered(tracer *trace.Tracer, p *probe) (layered bool) {
	var plane kernel.Plane
	s.placed.PlaneOf(2*p.triangle, &plane)
	tracer.Blocked([]kernel.Ray{piercing(&plane, p.triangle, p.at)}, func(int) { layered = true })
	return layered
}
