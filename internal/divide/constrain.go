// Making a line part of a triangulation, by flipping the edges that cross it.
//
// Sloan, "A fast algorithm for generating constrained Delaunay triangulations", 1993.

package divide

import "math"

// constrain walls a path of edges from one vertex to another. It bends to take in the vertices that are within
// rounding of it, and gains one wherever it crosses a wall.
func (t *triangulation) constrain(from, to int32) {
	var crossed [][2]int32
	pending := [][2]int32{{from, to}}
	// Lines that all but coincide could go on bending each other, so there is a limit.
	for budget := 1000 + 4*len(t.edges); len(pending) > 0 && budget > 0; budget-- {
		from, to = pending[len(pending)-1][0], pending[len(pending)-1][1]
		if pending = pending[:len(pending)-1]; from == to {
			continue
		}
		var via, wall int32
		via, wall, crossed = t.walk(from, to, crossed[:0])
		switch {
		case wall != none:
			right, left := t.edges[wall].from, t.edges[next(wall)].from
			t.wall(wall, false)
			t.latest = right
			via = t.insert(crossing(t.vertices[from].point, t.vertices[to].point, t.start(wall), t.start(next(wall))))
			pending = append(pending, [2]int32{via, to}, [2]int32{from, via}, [2]int32{via, right}, [2]int32{via, left})
		case via != to:
			pending = append(pending, [2]int32{via, to}, [2]int32{from, via})
		default:
			t.clear(from, to, crossed)
		}
	}
}

// find returns the first edge that leaves a vertex and passes a test, or none.
func (t *triangulation) find(from int32, passes func(e int32) bool) int32 {
	first := t.vertices[from].edge
	for e := first; e != none; {
		if passes(e) {
			return e
		}
		if e = t.edges[previous(e)].twin; e == first {
			return none
		}
	}
	for e := first; t.edges[e].twin != none; {
		if e = next(t.edges[e].twin); passes(e) {
			return e
		}
	}
	return none
}

// edgeBetween returns the edge that joins two vertices, in either direction. It looks round both by turns, since
// one may be the hub of a great fan.
func (t *triangulation) edgeBetween(a, b int32) int32 {
	for patience := 8; ; a, b, patience = b, a, 2*patience {
		left := patience
		e := t.find(a, func(e int32) bool {
			left--
			return left == 0 || t.edges[next(e)].from == b
		})
		if e != none && t.edges[next(e)].from == b {
			return e
		}
	}
}

// walk lists the edges in the way of a line. It stops at the first vertex that lies on the line, or at a wall.
func (t *triangulation) walk(from, to int32, crossed [][2]int32) (via, wall int32, _ [][2]int32) {
	a, b := t.vertices[from], t.vertices[to]
	e := next(t.find(from, func(e int32) bool {
		return turning(a.point, t.start(next(e)), b.point) >= 0 && turning(a.point, b.point, t.start(previous(e))) >= 0
	}))
	for {
		// The edge runs from the line's right to its left.
		ends := [2]int32{t.edges[e].from, t.edges[next(e)].from}
		for _, end := range ends {
			if end != to && liesOn(&t.vertices[end], &a, &b) {
				return end, none, crossed
			}
		}
		if ends[0] == to || ends[1] == to {
			return to, none, crossed
		}
		if t.edges[e].walled {
			return none, e, crossed
		}
		crossed, e = append(crossed, ends), next(t.edges[e].twin)
		if turning(a.point, b.point, t.start(next(e))) < 0 {
			e = next(e)
		}
	}
}

func liesOn(v, a, b *vertex) bool {
	if turning(a.point, b.point, v.point) == 0 {
		return (v.u-a.u)*(b.u-v.u)+(v.v-a.v)*(b.v-v.v) > 0
	}
	_, distance := project(v.at, a.at, b.at)
	return distance <= v.slack && max(length(v.at-a.at), length(v.at-b.at)) < length(b.at-a.at)
}

// crossing returns where a line meets an edge. It is never on the outline, which is shared with other triangles.
func crossing(a, b, right, left point) point {
	toRight, toLeft := float64(turning(b, a, right)), float64(turning(a, b, left))
	share := toRight / (toRight + toLeft)
	u := min(max(right.u+int64(math.Round(share*float64(left.u-right.u))), 1), steps-2)
	return point{u, min(max(right.v+int64(math.Round(share*float64(left.v-right.v))), 1), steps-1-u)}
}

func (t *triangulation) wall(e int32, walled bool) {
	t.edges[e].walled = walled
	if twin := t.edges[e].twin; twin != none {
		t.edges[twin].walled = walled
	}
}

// clear flips the crossed edges out of a line's way, and walls the edge that it then is.
func (t *triangulation) clear(from, to int32, crossed [][2]int32) {
	a, b := t.vertices[from].point, t.vertices[to].point
	var made [][2]int32
	for ; len(crossed) > 0; crossed = crossed[1:] {
		e := t.edgeBetween(crossed[0][0], crossed[0][1])
		if t.canFlip(e) {
			t.flip(e)
		}
		ends := [2]int32{t.edges[e].from, t.edges[next(e)].from}
		if first, second := turning(a, b, t.start(e)), turning(a, b, t.start(next(e))); min(first, second) < 0 && max(first, second) > 0 {
			crossed = append(crossed, ends)
		} else {
			made = append(made, ends)
		}
	}
	t.wall(t.edgeBetween(from, to), true)
	for _, ends := range made {
		t.suspects = append(t.suspects, t.edgeBetween(ends[0], ends[1]))
	}
	t.legalize()
}
