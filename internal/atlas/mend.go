// Mending the cracks that CAD exports and scans have: open edges whose ends nearly meet, and T-junctions.
// Only the charts see the result; the mesh itself is not changed.

package atlas

import (
	"math"

	"github.com/kiln-bake/kiln/internal/scene"
)

// nearness returns how far apart two vertices of a mesh may be and still be meant as one, in its own units.
func nearness(mesh *scene.Mesh) float64 {
	const shareOfSize, steps = 1e-4, 4
	inf := float32(math.Inf(1))
	low, high := [3]float32{inf, inf, inf}, [3]float32{-inf, -inf, -inf}
	for p := range mesh.Parts {
		for _, position := range mesh.Parts[p].Positions {
			for axis, value := range position {
				low[axis], high[axis] = min(low[axis], value), max(high[axis], value)
			}
		}
	}
	from, to := scene.VecOf(low), scene.VecOf(high)
	return max(shareOfSize*to.Sub(from).Length(), steps*float32Step*max(from.Length(), to.Length()))
}

// joinNearKeys joins the vertices that have one UV and nearly one position, as mending leaves them.
func joinNearKeys(sets forest, keys []weldKey, tolerance float64) {
	firstAt := make(map[[2]float32]int32, len(keys))
	for i := range keys {
		if first, seen := firstAt[keys[i].uv]; !seen {
			firstAt[keys[i].uv] = int32(i)
		} else if scene.VecOf(keys[i].position).Sub(scene.VecOf(keys[first].position)).Length() <= 2*tolerance {
			sets.join(first, int32(i))
		}
	}
}

func (s *surface) mend(keys []weldKey) {
	const mostTexels = 1.0 / 16
	open := s.openEdges()
	if len(open) == 0 {
		return
	}
	near := nearness(s.mesh)
	tolerance := min(near, mostTexels*s.texel)
	if s.weldNear(open, tolerance, func(a, b int32) bool {
		return scene.VecOf(keys[a].position).Sub(scene.VecOf(keys[b].position)).Length() <= near
	}) {
		s.sortEdges()
		open = s.openEdges()
	}
	if s.fillCracks(open, min(tolerance, 8*s.rounding)) {
		s.sortEdges()
	}
}

// weldNear moves each point of an open edge onto an earlier one within the tolerance, and reports whether any moved.
// A point moves by a small share of the height of its faces at most, so none collapses or turns over.
func (s *surface) weldNear(open []int32, tolerance float64, allowed func(a, b int32) bool) (moved bool) {
	const shareOfHeight, mostLooks = 0.1, 16
	if !(tolerance > 0) {
		return false
	}
	leeway := make([]float64, len(s.points))
	for _, c := range open {
		leeway[s.corners[c]], leeway[s.corners[nextCorner(c)]] = tolerance, tolerance
	}
	for c, point := range s.corners {
		if leeway[point] > 0 {
			across := s.edge(nextCorner(int32(c))).Length()
			leeway[point] = min(leeway[point], shareOfHeight*2*s.faces[c/3].area/across)
		}
	}
	target, staying := newForest(len(s.points)), newPointGrid(tolerance)
	for i, point := range s.points {
		if leeway[i] == 0 {
			continue
		}
		staying.near(point, mostLooks, func(other int32) {
			if target[i] == int32(i) && point.Sub(s.points[other]).Length() <= min(leeway[i], leeway[other]) && allowed(int32(i), other) {
				target[i], moved = other, true
			}
		})
		if target[i] == int32(i) {
			staying.add(point, int32(i))
		}
	}
	if moved {
		faces, corners := s.faces, s.corners
		s.faces, s.corners = faces[:0], corners[:0]
		for f := range faces {
			s.addFace(faces[f].id, target[corners[3*f]], target[corners[3*f+1]], target[corners[3*f+2]])
		}
	}
	return moved
}

// fillCracks closes each T-junction in a plane with faces that have no area, and reports whether there were any.
// There, a chain of open edges runs back along a longer one, from its end to its start.
func (s *surface) fillCracks(open []int32, tolerance float64) (filled bool) {
	const mostChoices = 8
	first, next := unassignedLabels(len(s.points)), make([]int32, len(open))
	for i, c := range open {
		next[i], first[s.corners[c]] = first[s.corners[c]], int32(i)
	}
	used := make([]bool, len(open))
	var chain []int32
	for i, long := range open {
		start, at, normal := s.corners[long], s.corners[nextCorner(long)], s.faces[long/3].normal
		left := s.edge(long).Length()
		along := s.edge(long).Scale(1 / left)
		for chain = chain[:0]; !used[i] && at != start; {
			step := int32(unassigned)
			for j, n := first[at], 0; j != unassigned && n < mostChoices && step == unassigned; j, n = next[j], n+1 {
				to := s.points[s.corners[nextCorner(open[j])]].Sub(s.points[start])
				if rest := to.Dot(along); !used[j] && rest >= 0 && rest < left*(1-degenerateHeight) && to.Cross(along).Length() <= tolerance &&
					s.faces[open[j]/3].normal.Dot(normal) > planarCosine && !s.walled(open[j]) {
					step, left = j, rest
				}
			}
			if step == unassigned {
				break
			}
			chain, at = append(chain, step), s.corners[nextCorner(open[step])]
		}
		if at != start || len(chain) < 2 || s.walled(long) {
			continue
		}
		used[i], filled = true, true
		for _, j := range chain {
			used[j] = true
			s.addFace(filler, start, s.corners[nextCorner(open[j])], s.corners[open[j]])
		}
	}
	return filled
}
