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
	"github.com/kiln-bake/kiln/internal/tangent"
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

// chooseCurvatureRadius gives about five texels, were the scene fitted to a page of 1024.
func chooseCurvatureRadius(flat *scene.Flat) float32 {
	var area float64
	for triangle := range uint32(len(flat.Triangles)) {
		area += float64(flat.Area(triangle))
	}
	return float32(max(math.Sqrt(area)/200, 1e-9))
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
	counts  []float32 // by site: the sweeps that found a surface
}

func (g *curvatureGauge) Measure(ctx context.Context, _ []Estimate, sums []float32) error {
	const (
		sweepsASite = 32
		leastSweeps = 4
		mostStances = 256 // at a time
	)
	g.counts = append(g.counts[:0], make([]float32, len(sums))...)
	for site := 0; site < len(sums) && ctx.Err() == nil; {
		g.stances, g.sweeps = g.stances[:0], g.sweeps[:0]
		for ; site < len(sums) && len(g.stances) < mostStances; site++ {
			first := len(g.stances)
			g.stand(site, &g.tile.Requests[site])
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

// aim adds the sweeps of a stance, evenly all round, and turned by a share of the step between them.
func (g *curvatureGauge) aim(stance, count int, turn float64) {
	plane := g.stances[stance].Plane
	if plane.Dot(plane) < 0.5 {
		return // its triangle has no area
	}
	sin, cos := math.Sincos(2 * math.Pi * turn / float64(count))
	along := tangent.Plain(plane)
	along = along.Scale(float32(cos)).AddScaled(plane.Cross(along), float32(sin))
	sin, cos = math.Sincos(2 * math.Pi / float64(count))
	for range count {
		g.sweeps = append(g.sweeps, sweep{along: along, stance: int32(stance)})
		along = along.Scale(float32(cos)).AddScaled(plane.Cross(along), float32(sin))
	}
}

// duck shrinks the circles whose top would lie beyond something.
func (g *curvatureGauge) duck() {
	g.rays = append(g.rays[:0], make([]kernel.Ray, len(g.stances))...)
	for i := range g.stances {
		g.stances[i].Leave(g.stances[i].Plane, 1.1*g.stances[i].radius, &g.rays[i])
	}
	g.tile.Tracer.Hits(g.rays, func(i int, hit kernel.Hit) {
		g.stances[i].radius = max(hit.Distance/1.1, g.stances[i].radius/50)
	})
}

// The legs of a sweep.
const (
	// shortcut goes straight from the top to just below the level, which is all that flat ground needs.
	shortcut = iota
	firstAbove
	_
	_
	firstBelow
	_
	_
	// underEdge turns back just below the level, for a board that is too thin for the circle to meet.
	underEdge
)

// legs has the ends of each, along the surface and above it.
var legs = [underEdge + 1][2]kernel.Vec2{
	{{Y: 1}, {X: 1.02, Y: -0.02}},
	{{Y: 1}, {X: 0.51, Y: 0.88}}, {{X: 0.51, Y: 0.88}, {X: 0.88, Y: 0.51}}, {{X: 0.88, Y: 0.51}, {X: 1.02, Y: -0.02}},
	{{X: 1.02, Y: -0.02}, {X: 0.88, Y: -0.51}}, {{X: 0.88, Y: -0.51}, {X: 0.51, Y: -0.88}}, {{X: 0.51, Y: -0.88}, {X: -0.1, Y: -1.02}},
	{{X: 1.02, Y: -0.02}, {X: -0.1, Y: -0.02}},
}

// advance traces one leg of each sweep, and keeps those that go on.
func (g *curvatureGauge) advance(sums []float32) {
	g.rays = g.rays[:0]
	for i := range g.sweeps {
		w := &g.sweeps[i]
		from, leg := &g.stances[w.stance], &legs[w.leg]
		way := w.along.Scale(leg[1].X-leg[0].X).AddScaled(from.Plane, leg[1].Y-leg[0].Y)
		length := way.Length()
		// The legs overlap, so that no surface can slip between two.
		g.rays = append(g.rays, kernel.Ray{
			Origin:    from.Origin.AddScaled(w.along, leg[0].X*from.radius).AddScaled(from.Plane, leg[0].Y*from.radius),
			Direction: way.Scale(1 / length), Far: 1.01 * length * from.radius, From: kernel.None,
		})
		w.hit.Face = kernel.None
	}
	g.tile.Tracer.Hits(g.rays, func(i int, hit kernel.Hit) { g.sweeps[i].hit = hit })
	going := 0
	for i := range g.sweeps {
		w := &g.sweeps[i]
		if w.hit.Face != kernel.None {
			if bend, sure := g.bend(w); sure {
				site := g.stances[w.stance].site
				sums[site], g.counts[site] = sums[site]+bend, g.counts[site]+1
				continue
			}
		} else if w.leg == shortcut {
			w.leg = firstBelow - 1
		}
		// One that finds nothing has gone off the rim of an open sheet, and does not count.
		if w.leg++; w.leg <= underEdge {
			g.sweeps[going] = *w
			going++
		}
	}
	g.sweeps = g.sweeps[:going]
}

// bend returns the curvature of the circle that touches the surface at the stance and passes through the hit.
func (g *curvatureGauge) bend(w *sweep) (curvature float32, sure bool) {
	flat, from := g.plan.Flat, &g.stances[w.stance]
	var there kernel.Surface
	flat.SurfaceAt(w.hit.Face, w.hit.At, &there)
	chord := placeOf(flat, w.hit.Face/2, w.hit.At).Sub(from.place)
	square, circle := chord.Dot(chord), from.radius*from.radius
	switch {
	case w.leg == underEdge:
		return 2 * kernel.Sqrt(max(circle-square, 0)) / circle, true
	case w.leg == shortcut && (square < 0.8*circle || there.Plane.Dot(from.Plane) < 0.9):
		return 0, false
	}
	// The facets say how far the ground falls. On a smooth mesh the normals know better, as far as they lean from the facets.
	fall, turn := -2*chord.Dot(from.Plane), there.Normal.Sub(from.Normal).Dot(chord)
	leeway := 2 * from.radius * (from.Normal.Sub(from.Plane).Length() + there.Normal.Sub(there.Plane).Length())
	return min(max(turn, fall-leeway), fall+leeway) / max(square, circle/2), true
}
