package maps

// Mean curvature, found with rays.
//
// In each of some directions along the surface, rays follow a half circle around the site from straight above it to
// straight below. Where they first meet a surface tells how far the ground has fallen away. They only meet what shows
// from outside, so it makes no difference how a shape is cut into parts, or what lies hidden where those touch.

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

func addCurvature(p *Plan) error {
	family := &Family{Sums: 1, Pointwise: true, NewGauge: func() Gauge { return &curvatureGauge{plan: p} }}
	p.add(Map{Name: "curvature", Outputs: []Output{{Name: "curvature", Channels: 1, Kind: Share}}, Family: family, Resolve: func(site *Site, values []float32) {
		values[0] = 0.5 + min(max(site.Sums[0], -1), 1)/2
	}})
	p.onBind = append(p.onBind, func() error {
		if p.CurvatureRadius == 0 {
			p.CurvatureRadius = chooseCurvatureRadius(p.Flat)
		}
		return nil
	})
	return nil
}

// chooseCurvatureRadius gives about three texels, were the scene fitted to a page of 1024.
func chooseCurvatureRadius(flat *scene.Flat) float32 {
	var area float64
	for triangle := range uint32(len(flat.Triangles)) {
		area += float64(flat.Area(triangle))
	}
	return float32(max(math.Sqrt(area)/300, 1e-9))
}

// stance is a point of a site, from which sweeps start.
type stance struct {
	kernel.Surface
	place  kernel.Vec3
	radius float32
	site   int32
}

// sweep is one half circle.
type sweep struct {
	along  kernel.Vec3
	stance int32
	leg    int32
	hit    kernel.Hit
}

type curvatureGauge struct {
	deaf
	plan    *Plan
	stances []stance
	sweeps  []sweep
	rays    []kernel.Ray
	plane   memo[kernel.Plane] // of the face that was last hit
	counts  []float32          // by site: the sweeps that found a surface
}

func (g *curvatureGauge) Measure(ctx context.Context, _ []Estimate, sums []float32) error {
	const (
		sweepsASite = 32
		leastSweeps = 4
		mostStances = 256 // at a time
	)
	g.counts, g.plane.known = append(g.counts[:0], make([]float32, len(sums))...), false
	for site := 0; site < len(sums) && ctx.Err() == nil; {
		g.stances, g.sweeps = g.stances[:0], g.sweeps[:0]
		for ; site < len(sums) && len(g.stances) < mostStances; site++ {
			first := len(g.stances)
			g.stand(site, &g.tile.Requests[site])
			if len(g.stances) > first && g.isLevel(g.stances[first:]) {
				g.stances = g.stances[:first]
			}
			count := len(g.stances) - first
			for i := range count {
				g.aim(first+i, max(sweepsASite/count, leastSweeps), (float64(i)+0.25)/float64(count))
			}
		}
		g.duck()
		for len(g.sweeps) > 0 {
			g.advance(sums)
		}
	}
	for site, count := range g.counts {
		sums[site] *= g.plan.CurvatureRadius / max(count, 1)
	}
	return ctx.Err()
}

// stand adds the points of a site.
func (g *curvatureGauge) stand(site int, request *trace.Request) {
	if !hasSurface(request) {
		return
	}
	flat, patches, side := g.plan.Flat, request.Patches, g.plan.pointsASide()
	add := func(face uint32, at kernel.Vec2) {
		g.stances = append(g.stances, stance{place: placeOf(flat, face/2, at), radius: g.plan.CurvatureRadius, site: int32(site)})
		flat.SurfaceAt(face, at, &g.stances[len(g.stances)-1].Surface)
	}
	if side == 1 || len(patches) == 1 && patches[0].EdgeU == (kernel.Vec2{}) {
		middle := middleOf(flat, patches)
		add(middle.Face, middle.Corner)
		return
	}
	// A sheared grid, which has a point in each stretch of the patches' spans.
	for i, at := 0, 0; i < side*side; i++ {
		u := (float32(i) + 0.5) / float32(side*side)
		at = kernel.PatchAt(patches, at, u)
		add(patches[at].Face, patches[at].Point(u, (float32(i%side)+0.5)/float32(side)))
	}
}

// isLevel reports whether all within reach of a site lies in its plane and is shaded flat, so that it needs no rays.
func (g *curvatureGauge) isLevel(stances []stance) bool {
	flat, first, radius := g.plan.Flat, &stances[0], g.plan.CurvatureRadius
	var spread float32
	for i := range stances {
		spread = max(spread, stances[i].place.Sub(first.place).Abs().Largest())
	}
	isLevel := func(vertex uint32) bool {
		v := &flat.Vertices[vertex]
		lean := v.Normal.Cross(first.Plane)
		return kernel.Abs(v.Position.Sub(first.place).Dot(first.Plane)) < radius/2000 && lean.Dot(lean) < 1e-7
	}
	return g.tile.Tracer.AllNear(first.place, 1.1*radius+spread, func(triangle uint32) bool {
		t := &flat.Triangles[triangle]
		return isLevel(t.A) && isLevel(t.B) && isLevel(t.C)
	})
}
