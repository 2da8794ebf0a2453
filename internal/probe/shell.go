package probe

// Closed double-sided meshes, which look the same from inside whether they are walls, crates or rooms. Nobody sees
// which way their faces point, so that is often wrong too.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

const (
	// largestSolid is the width in metres up to which a dark shell is taken for a solid and not for a room. It is just
	// over that of Blender's cube, and under the height of a ceiling.
	largestSolid = 2.1
	// thickestWall is the same for any shell, lit or not and whichever way it faces, in a scene ten times as large.
	thickestWall = 0.6
)

func (s *scout) wallWidth() float32 { return min(thickestWall, s.extent/10) }

// isInShell judges the latest look.
func (s *scout) isInShell(from kernel.Vec3, v *view) bool {
	if v.pinched >= looks/4 && s.thickness(s.isDoubleSided) < s.wallWidth() {
		return true
	}
	return v.escapes <= 1 && v.backs >= 3*looks/8 && v.backs > v.hardBacks &&
		s.thickness(func(face uint32) bool { return face&1 == 1 }) < largestSolid && s.isDark(from)
}

// isBehindScenery judges the latest look. It finds the dark gaps that overlapping meshes leave, such as that between
// the floor of a sunken house and the ground above it.
func (s *scout) isBehindScenery(from kernel.Vec3, v *view) bool {
	return v.hardBacks >= looks/4 && s.isDarkGap(from, v, s.wallWidth())
}

// isDarkGap judges the latest look.
func (s *scout) isDarkGap(from kernel.Vec3, v *view, widest float32) bool {
	return v.escapes == 0 && s.thickness(func(uint32) bool { return true }) < widest && s.isDark(from)
}

func (s *scout) isDoubleSided(face uint32) bool {
	return s.MaterialOf(face/2).Flags&kernel.DoubleSided != 0
}

func (s *scout) isDark(at kernel.Vec3) bool {
	point := kernel.Surface{Origin: at, Triangle: kernel.None, Round: kernel.AllRound}
	var counts [kernel.Sources]uint32
	for source := range counts {
		counts[source] = 32
	}
	light, _ := s.RoughLight(s.ctx, []trace.Request{{Point: &point}}, counts) // the caller notices if ctx has ended
	return light[0].Sum() == 0
}

// thickness is the least depth of all that the latest look has seen, from a face that counts and has another opposite.
func (s *scout) thickness(counts func(face uint32) bool) float32 {
	var memory [looks]kernel.Vec3
	var depthMemory [looks]float32
	facings, depths := memory[:0], depthMemory[:0]
	for i, hit := range s.hits {
		if hit.Face == kernel.None || !counts(hit.Face) {
			continue
		}
		if facing := s.facing(hit.Face); !slices.ContainsFunc(facings, func(other kernel.Vec3) bool { return other.Dot(facing) > 0.99 }) {
			facings, depths = append(facings, facing), append(depths, -hit.Distance*lookDirections[i].Dot(facing))
		}
	}
	least := float32(kernel.Unbounded)
	for k, facing := range facings {
		var ahead float32
		for i, hit := range s.hits {
			if hit.Face != kernel.None {
				ahead = max(ahead, hit.Distance*lookDirections[i].Dot(facing))
			}
		}
		if slices.ContainsFunc(facings, func(other kernel.Vec3) bool { return other.Dot(facing) < -0.3 }) {
			least = min(least, depths[k]+ahead)
		}
	}
	return least
}
