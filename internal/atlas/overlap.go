// Overlap within a chart. A surface with no flipped face covers each spot as often as its outline winds round it
// (Lipman, "Bijective Mappings of Meshes with Boundary", 2014), so only the outline needs looking at.

package atlas

import (
	"cmp"
	"math"
	"slices"
)

// overlaps reports whether a connected surface with this outline covers any spot twice.
func overlaps(flat []vec2, outline [][2]int32) bool {
	points := shrunk(flat, outline)
	return outerLoops(points, outline) > 1 || crossesItself(points, outline)
}

// outerLoops counts the loops that run counter-clockwise. A second one is a hole whose sides have passed each other.
func outerLoops(points []vec2, outline [][2]int32) int {
	next := make([]int32, len(points))
	for _, e := range outline {
		next[e[0]] = e[1]
	}
	count := 0
	for _, e := range outline {
		area, origin := 0.0, points[e[0]]
		for at := e[0]; next[at] != unassigned; {
			to := next[at]
			area += cross2(points[at]-origin, points[to]-origin)
			next[at], at = unassigned, to
		}
		if area > 0 {
			count++
		}
	}
	return count
}

// crossesItself sweeps over the edges from left to right, looking for two that cross.
func crossesItself(points []vec2, outline [][2]int32) bool {
	type sweptEdge struct {
		box
		from, to int32
	}
	edges := make([]sweptEdge, len(outline))
	for i, e := range outline {
		edges[i] = sweptEdge{emptyBox, e[0], e[1]}
		edges[i].include(points[e[0]])
		edges[i].include(points[e[1]])
	}
	slices.SortFunc(edges, func(a, b sweptEdge) int { return cmp.Compare(a.left, b.left) })
	for i := range edges {
		e := &edges[i]
		for j := i + 1; j < len(edges) && edges[j].left <= e.right; j++ {
			f := &edges[j]
			if f.top > e.bottom || f.bottom < e.top || f.from == e.to || f.to == e.from {
				continue
			}
			a, b, c, d := points[e.from], points[e.to], points[f.from], points[f.to]
			if cross2(b-a, c-a)*cross2(b-a, d-a) < 0 && cross2(d-c, a-c)*cross2(d-c, b-c) < 0 {
				return true
			}
		}
	}
	return false
}

// shrunk moves the outline's points inwards by a hair, each by a different amount. Edges that merely touch, as along
// a T-junction, come apart, and sheets that lie exactly on each other come to cross properly.
// The result is also turned, so that long straight borders do not lie across the sweep.
func shrunk(flat []vec2, outline [][2]int32) []vec2 {
	const hair, goldenRatio, oddTurn = 1e-5, 0.6180339887, 0.8 + 0.6i
	bounds := emptyBox
	points, shortest := make([]vec2, len(flat)), make([]float64, len(flat))
	for _, e := range outline {
		bounds.include(flat[e[0]])
		along := flat[e[1]] - flat[e[0]]
		length := length2(along)
		for _, end := range e {
			points[end] += times2(1i*along, inverse(length))
			if shortest[end] == 0 || length < shortest[end] {
				shortest[end] = length
			}
		}
	}
	reach := hair * (bounds.width() + bounds.height())
	for _, e := range outline {
		i := e[0]
		_, jitter := math.Modf(float64(i) * goldenRatio)
		points[i] = (flat[i] + times2(points[i], min(reach, shortest[i]/100)*(1+jitter)/4)) * oddTurn
	}
	return points
}
