// Faces that rest exactly on another. Rays leave from just beyond that one, so looking around does not show it.

package walls

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// pressed is the deepest burial. Light cannot bear it out, since rays leave from beyond the cover.
const pressed = trace.Buried + 1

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
	var behind []kernel.Surface
	var owners []*trace.Lookout
	t.Hits(rays, func(ray int, hit kernel.Hit) {
		if l := &lookouts[ray]; hit.Face&1 == 0 && t.MaterialOf(hit.Face/2).Flags&kernel.Sheer == 0 {
			behind, owners = append(behind, kernel.Surface{}), append(owners, l)
			t.SurfaceAt(2*l.Triangle+1, places[ray], &behind[len(behind)-1])
		}
	})
	for i, inSolid := range n.areInOwnSolid(t, behind) {
		if inSolid {
			owners[i].Burial = pressed
		}
	}
}

// areInOwnSolid reports which points see only the backs of their own object. Other objects may rest on some of those,
// but not on all: they would be the lining of a room.
func (n *Inspector) areInOwnSolid(t *trace.Tracer, points []kernel.Surface) []bool {
	const looks, leastBacks, leastBare = 8, 7, 2
	var rays []kernel.Ray
	for i := range points {
		rays = fanOut(rays, &points[i], looks)
	}
	met := make([]struct{ back, front, other bool }, len(rays))
	note := func(ray int, hit kernel.Hit) {
		switch m := &met[ray]; {
		case n.Flat.RunOf(hit.Face/2).Instance != n.Flat.RunOf(points[ray/looks].Triangle).Instance:
			// The tracer never shows a back that has a twin.
			m.other, m.back = true, m.back || t.HasTwin(hit.Face/2)
		case hit.Face&1 == 1:
			m.back = true
		default:
			m.front = true
		}
	}
	again := slices.Clone(rays)
	t.Hits(rays, func(ray int, hit kernel.Hit) {
		note(ray, hit)
		kernel.SeekTwin(&again[ray], hit)
	})
	t.Hits(again, note)
	inSolid := make([]bool, len(points))
	for i := range points {
		var backs, bare int
		for _, m := range met[i*looks:][:looks] {
			if m.back && !m.front {
				if backs++; !m.other {
					bare++
				}
			}
		}
		inSolid[i] = backs >= leastBacks && bare >= leastBare
	}
	return inSolid
}
