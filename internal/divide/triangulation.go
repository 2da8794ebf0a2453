// A Delaunay triangulation of one face, grown a point at a time. Which way points turn is decided exactly, on the
// grid, so it is always valid; only the choice of diagonals uses floats.

package divide

import (
	"cmp"
	"math/bits"
	"slices"
)

const none = -1

type vertex struct {
	point
	at    complex128
	slack float64
	edge  int32 // one that leaves it
}

// halfEdge is a triangle's own copy of an edge. Three in a row make a triangle.
type halfEdge struct {
	from, twin int32
	walled     bool
}

type triangulation struct {
	*face
	vertices []vertex
	edges    []halfEdge
	// suspects are edges that may no longer be Delaunay.
	suspects []int32
	latest   int32
}

func next(e int32) int32     { return e - e%3 + (e+1)%3 }
func previous(e int32) int32 { return e - e%3 + (e+2)%3 }

func (t *triangulation) start(e int32) point { return t.vertices[t.edges[e].from].point }

func (t *triangulation) reset(f *face) {
	t.face, t.vertices, t.edges, t.latest = f, t.vertices[:0], t.edges[:0], 0
	for _, corner := range gridCorners {
		t.addVertex(corner)
	}
	t.set(t.grow(), halfEdge{0, none, false}, halfEdge{1, none, false}, halfEdge{2, none, false})
}

func (t *triangulation) addVertex(p point) int32 {
	t.vertices = append(t.vertices, vertex{point: p, at: t.lay(p), slack: t.slackAt(p)})
	return int32(len(t.vertices) - 1)
}

func (t *triangulation) grow() int32 {
	t.edges = append(t.edges, halfEdge{}, halfEdge{}, halfEdge{})
	return int32(len(t.edges) - 3)
}

// set rewrites the triangle that has an edge, from that edge on, and tells its neighbours.
func (t *triangulation) set(e int32, edges ...halfEdge) {
	for _, edge := range edges {
		t.edges[e], t.vertices[edge.from].edge = edge, e
		if edge.twin != none {
			t.edges[edge.twin].twin = e
		}
		e = next(e)
	}
}

// insertAll notes the vertex of each point. Taking them from coarse to fine along a curve keeps both the walks
// and the flips few.
func (t *triangulation) insertAll(points []point, vertices map[point]int32) {
	slices.SortFunc(points, func(a, b point) int {
		if bits.Len64(uint64(a.u^b.u)) > bits.Len64(uint64(a.v^b.v)) {
			return cmp.Compare(a.u, b.u)
		}
		return cmp.Compare(a.v, b.v)
	})
	points = slices.Compact(points)
	for _, i := range coarseToFine(len(points)) {
		if _, known := vertices[points[i]]; !known {
			t.latest = t.insert(points[i])
			vertices[points[i]] = t.latest
		}
	}
}

// coarseToFine lists the numbers below count in sweeps, each twice as dense as the last.
func coarseToFine(count int) []int {
	order := make([]int, 0, count)
	for stride := 1 << bits.Len(uint(count)); stride > 0; stride /= 2 {
		for i := stride - 1; i < count; i += 2 * stride {
			order = append(order, i)
		}
	}
	return order
}

// locate returns an edge of the triangle that holds a point.
func (t *triangulation) locate(p point) int32 {
	e := t.vertices[t.latest].edge
	// The edge tried first varies, or the walk could go round for ever.
	for random, passed := uint32(1), 0; passed < 3; {
		if turning(t.start(e), t.start(next(e)), p) >= 0 {
			e, passed = next(e), passed+1
			continue
		}
		e, passed, random = next(t.edges[e].twin), 0, random*1664525+1013904223
		if random>>31 == 1 {
			e = next(e)
		}
	}
	return e
}

// insert returns the vertex at a point. For one that is inside, any within rounding will do.
func (t *triangulation) insert(p point) int32 {
	first := t.locate(p)
	around := [3]int32{first, next(first), previous(first)}
	k, _ := p.side()
	at, slack := t.lay(p), t.slackAt(p)
	for _, e := range around {
		if t.start(e) == p || k < 0 && length(t.vertices[t.edges[e].from].at-at) <= slack {
			return t.edges[e].from
		}
	}
	for _, e := range around {
		if twin := t.edges[e].twin; k < 0 && twin != none && length(t.vertices[t.edges[previous(twin)].from].at-at) <= slack {
			return t.edges[previous(twin)].from
		}
	}
	for _, e := range around {
		if turning(t.start(e), t.start(next(e)), p) == 0 {
			return t.splitEdge(e, p)
		}
	}
	v, second, third := t.addVertex(p), t.grow(), t.grow()
	a, b, c := t.edges[around[0]], t.edges[around[1]], t.edges[around[2]]
	t.set(first, a, halfEdge{b.from, second + 2, false}, halfEdge{v, third + 1, false})
	t.set(second, b, halfEdge{c.from, third + 2, false}, halfEdge{v, around[1], false})
	t.set(third, c, halfEdge{a.from, around[2], false}, halfEdge{v, second + 1, false})
	t.legalize(first, second, third)
	return v
}

// splitEdge puts a vertex on an edge.
func (t *triangulation) splitEdge(e int32, p point) int32 {
	v, twin := t.addVertex(p), t.edges[e].twin
	// halve leaves an edge running up to the vertex, and returns the one that runs on from it.
	halve := func(e int32) int32 {
		added, own, after, before := t.grow(), t.edges[e], t.edges[next(e)], t.edges[previous(e)]
		t.set(e, halfEdge{own.from, none, own.walled}, halfEdge{v, added + 2, false}, before)
		t.set(added, halfEdge{v, none, own.walled}, after, halfEdge{before.from, next(e), false})
		t.suspects = append(t.suspects, previous(e), added+1)
		return added
	}
	if rest := halve(e); twin != none {
		twinRest := halve(twin)
		t.edges[e].twin, t.edges[twinRest].twin, t.edges[twin].twin, t.edges[rest].twin = twinRest, e, rest, twin
	}
	t.legalize()
	return v
}

// canFlip reports whether an inner edge is a diagonal of a convex figure.
func (t *triangulation) canFlip(e int32) bool {
	apex, opposite := t.start(previous(e)), t.start(previous(t.edges[e].twin))
	return turning(apex, t.start(e), opposite) > 0 && turning(opposite, t.start(next(e)), apex) > 0
}

// flip makes an edge the other diagonal.
func (t *triangulation) flip(e int32) {
	twin := t.edges[e].twin
	after, before, twinAfter, twinBefore := t.edges[next(e)], t.edges[previous(e)], t.edges[next(twin)], t.edges[previous(twin)]
	t.set(e, halfEdge{twinBefore.from, twin, false}, before, twinAfter)
	t.set(twin, halfEdge{before.from, e, false}, twinBefore, after)
}

// legalize flips the suspects, and those that they disturb, until all are Delaunay or walled.
func (t *triangulation) legalize(more ...int32) {
	t.suspects = append(t.suspects, more...)
	// Rounding could make flips undo each other, so there is a limit. It only costs shape.
	for budget := 16 * len(t.edges); len(t.suspects) > 0 && budget > 0; budget-- {
		e := t.suspects[len(t.suspects)-1]
		t.suspects = t.suspects[:len(t.suspects)-1]
		if twin := t.edges[e].twin; twin != none && !t.edges[e].walled && t.isTooLong(e) && t.canFlip(e) {
			t.flip(e)
			t.suspects = append(t.suspects, next(e), previous(e), next(twin), previous(twin))
		}
	}
	t.suspects = t.suspects[:0]
}

// isTooLong reports whether the two angles that face an edge come to clearly more than a straight one.
func (t *triangulation) isTooLong(e int32) bool {
	at := func(e int32) complex128 { return t.vertices[t.edges[e].from].at }
	a, b, apex, opposite := at(e), at(next(e)), at(previous(e)), at(previous(t.edges[e].twin))
	first := cross(a-apex, b-apex) * dot(b-opposite, a-opposite)
	second := dot(a-apex, b-apex) * cross(b-opposite, a-opposite)
	return first+second < -1e-9*max(first, second, -first, -second)
}
