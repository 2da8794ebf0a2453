// Faces that rest exactly on another. Rays leave from just beyond that one, so looking around does not show it.

package walls

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// findPressed buries the lookouts that lie face to face with something, and have their own object's solid behind
// them. The two sides of a wall of no thickness also lie face to face, but have a room behind them.
func (n *Inspector) findPressed(t *trace.Tracer, lookouts []trace.Lookout, places []kernel.Vec2) {
	rays := make([]kernel.Ray, len(lookouts))
	var back kernel.Plane
	for i := range lookouts {
		l := &lookouts[i]
		t.PlaneOf(2*l.Triangle+1, &back)
		rays[i] = kernel.Ray{Origin: back.Above(places[i]), Direction: l.Plane, Far: 2 * back.Clearance, From: l.Triangle}
	}
	var behind []trace.Lookout
	var owners []*trace.Lookout
	t.Hits(rays, func(ray int, hit kernel.Hit) {
		if l := &lookouts[ray]; hit.Face&1 == 0 && t.MaterialOf(hit.Face/2).Flags&kernel.Sheer == 0 {
			turned := trace.Lookout{Gap: l.Gap}
			t.SurfaceAt(2*l.Triangle+1, places[ray], &turned.Surface)
			behind, owners = append(behind, turned), append(owners, l)
		}
	})
	t.LookAround(behind)
	rays = rays[:len(behind)]
	for i := range behind {
		behind[i].Leave(behind[i].Plane, kernel.Unbounded, &rays[i])
	}
	t.Hits(rays, func(ray int, hit kernel.Hit) {
		l := &behind[ray]
		isSolid := l.Burial == trace.Buried || l.Burial == trace.Enclosed
		if isSolid && hit.Face&1 == 1 && n.runOf(hit.Face/2).Instance == n.runOf(l.Triangle).Instance {
			owners[ray].Burial = trace.Buried
		}
	})
}
