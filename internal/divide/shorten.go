// Halving long edges. Whether and where an edge is split depends only on its ends, so neighbours always agree.

package divide

import "github.com/kiln-bake/kiln/internal/scene"

// mostPieces bounds the triangles that halving may add to an instance.
const mostPieces = 1 << 22

// shorten reports whether it could bring every edge down to a length.
func (v *divider) shorten(longest float64) bool {
	added := 0
	for index := range v.loaded {
		part := &v.loaded[index]
		if v.parts != nil {
			part = &v.parts[index].Part
		}
		for triangle := 0; triangle < len(part.Triangles); {
			k, length := v.longestEdge(part, part.Triangles[triangle])
			if length <= longest {
				triangle++
				continue
			}
			if added++; added > mostPieces {
				return false
			}
			growing := v.part(index)
			growing.halve(triangle, k)
			part = &growing.Part
		}
	}
	return true
}

func (s space) longestEdge(part *scene.Part, corners [3]uint32) (edge int, length float64) {
	var placed [3]scene.Vec
	for k, vertex := range corners {
		placed[k] = s.place(part.Positions[vertex])
	}
	for k := range placed {
		if own := placed[(k+1)%3].Sub(placed[k]).Length(); own > length {
			edge, length = k, own
		}
	}
	return edge, length
}

func (p *growingPart) halve(triangle, edge int) {
	p.own()
	next, last := (edge+1)%3, (edge+2)%3
	first := piece{p.Triangles[triangle], p.Walled[triangle]}
	second, middle := first, p.onEdge(first.corners[edge], first.corners[next], steps/2)
	first.corners[next], first.walled = middle, first.walled&^(1<<next)
	second.corners[edge], second.walled = middle, second.walled&^(1<<last)
	p.replace(triangle, first, second)
}
