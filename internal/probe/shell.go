package probe

// Closed double-sided meshes, which look the same from inside whether they are crates or rooms.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// largestSolid is the width in metres up to which a dark, closed, double-sided shell is taken for a solid and not for a
// room. It is just over that of Blender's cube, and under the height of a ceiling.
const largestSolid = 2.1

// isInShell tells a double-sided solid from a room that is made of one: it is too thin to live in, and no light is in it.
func (s *scout) isInShell(from kernel.Vec3, v *view) bool {
	if v.escapes > 1 || v.backs < 3*looks/8 || v.backs == v.hardBacks || !s.isThin() {
		return false
	}
	point := kernel.Surface{Origin: from, Triangle: kernel.None, Round: kernel.AllRound}
	var counts [kernel.Sources]uint32
	for source := range counts {
		counts[source] = 16
	}
	light, _ := s.RoughLight(s.ctx, []trace.Request{{Point: &point}}, counts) // the caller notices if ctx has ended
	return light[0].Sum() == 0
}

// isThin reports whether all that the latest look has seen lies close behind one face, with another opposite.
func (s *scout) isThin() bool {
	var memory [looks]kernel.Vec3
	var depthMemory [looks]float32
	facings, depths := memory[:0], depthMemory[:0]
	for i, hit := range s.hits {
		if hit.Face == kernel.None || hit.Face&1 == 0 {
			continue
		}
		if facing := s.facing(hit.Face); !slices.ContainsFunc(facings, func(other kernel.Vec3) bool { return other.Dot(facing) > 0.99 }) {
			facings, depths = append(facings, facing), append(depths, -hit.Distance*lookDirections[i].Dot(facing))
		}
	}
	for k, facing := range facings {
		var ahead float32
		for i, hit := range s.hits {
			if hit.Face != kernel.None {
				ahead = max(ahead, hit.Distance*lookDirections[i].Dot(facing))
			}
		}
		if depths[k]+ahead < largestSolid && slices.ContainsFunc(facings, func(other kernel.Vec3) bool { return other.Dot(facing) < -0.3 }) {
			return true
		}
	}
	return false
}
