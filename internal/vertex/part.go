package vertex

// The triangles that a bake of a part must measure.

import (
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/site"
)

// Around marks the triangles of the flat scene that have a corner in a part, and those that have a say in the fit
// there. It returns nil if there are none. Nil targets are all.
func Around(flat *scene.Flat, targets []bool, part *site.Part) []bool {
	const rings = 3
	s := newSurface(&Job{Flat: flat, Targets: targets})
	places, marked := s.places(), make([]bool, len(flat.Triangles))
	reached, found := make([]bool, places.count), false
	for _, r := range s.runs {
		for corner := uint32(3 * r.start); corner < uint32(3*r.end); corner++ {
			if p := s.positionOf(corner); part.Holds(r.Instance, scene.Box{Low: p, High: p}) {
				reached[places.of[corner]], found = true, true
			}
		}
	}
	if !found {
		return nil
	}
	for range rings {
		for i := range s.triangles {
			nodes := places.nodesOf(i)
			marked[s.triangles[i].number] = reached[nodes[0]] || reached[nodes[1]] || reached[nodes[2]]
		}
		for corner, node := range places.of {
			reached[node] = reached[node] || marked[s.triangles[corner/3].number]
		}
	}
	return marked
}
