package maps

// The rays that find curvature.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/tangent"
)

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

// underEdge is the last leg. It turns back just below the level, for a board that is too thin for the circle to meet.
const underEdge = 6

// legs has the ends of each leg of a sweep, along the surface and above it. Fewer would pass under overhangs.
var legs = [underEdge + 1][2]kernel.Vec2{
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
			site := g.stances[w.stance].site
			sums[site], g.counts[site] = sums[site]+g.bend(w), g.counts[site]+1
			continue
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
func (g *curvatureGauge) bend(w *sweep) float32 {
	flat, from := g.plan.Flat, &g.stances[w.stance]
	var there kernel.Surface
	if g.plane.stale(w.hit.Face) {
		flat.PlaneOf(w.hit.Face, &g.plane.value)
	}
	flat.SurfaceOn(&g.plane.value, w.hit.Face, w.hit.At, &there)
	chord := placeOf(flat, w.hit.Face/2, w.hit.At).Sub(from.place)
	square, circle := chord.Dot(chord), from.radius*from.radius
	if w.leg == underEdge {
		return 2 * kernel.Sqrt(max(circle-square, 0)) / circle
	}
	// The facets say how far the ground falls. On a smooth mesh the normals know better, as far as they lean from the facets.
	fall, turn := -2*chord.Dot(from.Plane), there.Normal.Sub(from.Normal).Dot(chord)
	leeway := 2 * from.radius * (from.Normal.Sub(from.Plane).Length() + there.Normal.Sub(there.Plane).Length())
	return min(max(turn, fall-leeway), fall+leeway) / max(square, circle/2)
}
