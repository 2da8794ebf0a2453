// Coincident faces. A very short ray down through a point of a face, which skips that face, meets any that lies in it.

package check

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// coincident samples every instance evenly. Half of the rays go by area and half by instance.
func (s *survey) coincident(ctx context.Context) ([]Finding, error) {
	const span = 1 << 14
	budget, least := 2048.0, 1.0
	if s.thorough {
		budget, least = 1<<19, 16
	}
	perArea := make([]float64, len(s.area))
	for i, area := range s.area {
		if area > 0 {
			perArea[i] = max(least, budget/2*(area/s.totalArea+1/float64(len(s.area)))) / area
		}
	}
	// These hold the area of a pair's first instance that lies in its second.
	spans := make([]map[pair]float64, (len(s.triangleArea)+span-1)/span)
	err := s.inSpans(ctx, len(s.triangleArea), span, func(tracer *trace.Tracer, start, end int) {
		spans[start/span] = s.pierce(tracer, uint32(start), uint32(end), perArea)
	})
	shared := map[pair]float64{}
	for _, found := range spans {
		for p, area := range found {
			shared[p] += area
		}
	}
	// A ray meets only one of a pile of copies, so an instance is judged by all that it shares.
	doubled := make([]float64, len(s.area))
	pairs := slices.SortedFunc(maps.Keys(shared), func(a, b pair) int { return slices.Compare(a[:], b[:]) })
	for _, p := range pairs {
		doubled[p[0]] += shared[p] / s.area[p[0]]
	}
	var findings []Finding
	for _, p := range pairs {
		area := shared[p]
		if back, both := shared[pair{p[1], p[0]}]; both && p[0] != p[1] {
			// The side that was sampled more densely knows better.
			if denser := perArea[p[0]] - perArea[p[1]]; denser < 0 || denser == 0 && p[0] > p[1] {
				continue
			}
			area = min(area, 2*back)
		}
		const leastRays = 7.5 // fewer could fall on a small part by chance
		f, share := s.describeCoincident(pairOf(p[0], p[1]), area)
		f.Severity = seriousIf(max(doubled[p[0]], doubled[p[1]]) >= 0.5 && share >= 0.1 && s.shows(f.Amount) && area*perArea[p[0]] > leastRays)
		findings = append(findings, f)
	}
	return findings, err
}

func (s *survey) describeCoincident(p pair, area float64) (f Finding, share float64) {
	share = min(area/min(s.area[p[0]], s.area[p[1]]), 1)
	f = Finding{Kind: "coincident-faces", Instances: p.instances(), Amount: area, Cure: "delete one layer, or move it off the other"}
	if p[0] == p[1] {
		f.Amount /= 2
		f.Problem = fmt.Sprintf("%s m2 of faces lie in others of the same object and face the same way (%s of its area)", rounded(f.Amount), percent(share))
	} else {
		f.Problem = fmt.Sprintf("%s m2 of faces lie in one another and face the same way (%s of the smaller object)", rounded(area), percent(share))
	}
	return f, share
}

// pierce samples a run of triangles, at so many rays a square metre by instance.
func (s *survey) pierce(tracer *trace.Tracer, start, end uint32, perArea []float64) map[pair]float64 {
	type sample struct {
		instance int
		area     float64
		facing   kernel.Vec3
	}
	rays, samples := make([]kernel.Ray, 0, bvh.BatchSize), make([]sample, 0, bvh.BatchSize)
	shared := map[pair]float64{}
	flush := func() {
		tracer.Hits(rays, func(i int, hit kernel.Hit) {
			if s.fight(rays[i].From, samples[i].facing, hit.Face/2) {
				shared[pair{int32(samples[i].instance), int32(s.instanceOf(hit.Face / 2))}] += samples[i].area
			}
		})
		rays, samples = rays[:0], samples[:0]
	}
	instance, due := s.instanceOf(start), 0.5
	for t := start; t < end; t++ {
		for t >= s.firsts[instance+1] {
			instance, due = instance+1, 0.5
		}
		area := float64(s.triangleArea[t])
		if due += area * perArea[instance]; due < 1 && !s.thorough || area == 0 {
			continue
		}
		count, each := uint32(due), 1/perArea[instance]
		due -= float64(count)
		if s.thorough {
			count = max(count, 1)
			each = area / float64(count)
		}
		var plane kernel.Plane
		if s.placed.PlaneOf(2*t, &plane); s.isSliver(t) {
			continue
		}
		points := kernel.NewLattice(t, count)
		for i := range count {
			p := points.Point(i)
			rays = append(rays, piercing(&plane, t, kernel.InTriangle(p.X, p.Y)))
			if samples = append(samples, sample{instance, each, plane.Facing}); len(rays) == bvh.BatchSize {
				flush()
			}
		}
	}
	flush()
	return shared
}

func piercing(front *kernel.Plane, triangle uint32, at kernel.Vec2) kernel.Ray {
	origin := front.Above(at).AddScaled(front.Facing, front.Clearance)
	return kernel.Ray{Origin: origin, Direction: front.Facing.Scale(-1), Far: 4 * front.Clearance, From: triangle}
}

// isSliver reports whether a triangle is so narrow that rounding could put a point of it on its neighbour.
func (s *survey) isSliver(triangle uint32) bool {
	a, b, c := s.placed.Corners(triangle)
	size := max(b.Sub(a).Abs().Largest(), c.Sub(a).Abs().Largest())
	return s.triangleArea[triangle] < 256*kernel.Epsilon*size*(a.Abs().Largest()+4*size)
}

// fight reports whether two triangles in one place are a fault: they face the same way, and neither is a decal.
// Of those that let light through, only a copy is.
func (s *survey) fight(triangle uint32, facing kernel.Vec3, other uint32) bool {
	var plane kernel.Plane
	// A ray that meets the back of a twin is handed the triangle that it left.
	if s.placed.PlaneOf(2*other, &plane); other == triangle || plane.Facing.Dot(facing) < 0.99999 {
		return false
	}
	if !s.has(triangle, kernel.Sheer) && !s.has(other, kernel.Sheer) {
		return true
	}
	a, b, c := s.placed.Corners(triangle)
	d, e, f := s.placed.Corners(other)
	return s.placed.MaterialOf(triangle) == s.placed.MaterialOf(other) && a == d && b == e && c == f
}
