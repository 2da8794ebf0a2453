package main

import (
	"maps"
	"slices"
)

// solid is a shape made by filling and carving boxes, later ones replacing earlier. Only its skin becomes
// triangles, so however the boxes overlap, no face is doubled or buried.
type solid struct {
	boxes []box
}

// span is an interval on one axis.
type span [2]float64

func around(centre, width float64) span { return span{centre - width/2, centre + width/2} }

type box struct {
	spans [3]span
	// skin receives the box's faces. It is nil for air.
	skin *part
}

// unseen stands in for something that another mesh provides. It hides the faces that touch it, and has none.
var unseen = new(part)

func (s *solid) fill(skin *part, x, y, z span) {
	b := box{skin: skin}
	for axis, ends := range []span{x, y, z} {
		b.spans[axis] = span{snap(min(ends[0], ends[1]), vertexBits), snap(max(ends[0], ends[1]), vertexBits)}
	}
	s.boxes = append(s.boxes, b)
}

func (s *solid) carve(x, y, z span) { s.fill(nil, x, y, z) }

// standOn leaves out the faces that rest on a floor.
func (s *solid) standOn(floor float64) {
	s.fill(unseen, around(0, 100), span{floor - 1, floor}, around(0, 100))
}

// standAgainstWall leaves out the faces that touch a wall behind the origin.
func (s *solid) standAgainstWall() {
	s.fill(unseen, around(0, 100), around(0, 100), span{-1, 0})
}

// standing returns a mesh of the boxes that shape fills, standing on the floor at the origin.
func standing(name string, shape func(m *mesh, s *solid)) *mesh {
	m, s := &mesh{name: name}, new(solid)
	s.standOn(0)
	shape(m, s)
	s.finish()
	return m
}

// finish adds the faces to their parts, one plane at a time.
func (s *solid) finish() {
	var cuts [3][]float64
	for axis := range cuts {
		ends := map[float64]bool{}
		for _, b := range s.boxes {
			ends[b.spans[axis][0]], ends[b.spans[axis][1]] = true, true
		}
		cuts[axis] = slices.Sorted(maps.Keys(ends))
	}
	for axis := range cuts {
		for _, level := range cuts[axis] {
			for _, side := range []float64{-1, 1} {
				s.finishPlane(cuts, axis, level, side)
			}
		}
	}
}

// finishPlane adds the faces at one level of an axis that look towards one side.
func (s *solid) finishPlane(cuts [3][]float64, axis int, level, side float64) {
	const nudge = 1.0 / (2 << vertexBits) // too little to cross the next cut
	var normal vector
	normal[axis] = side
	u, v := (axis+1)%3, (axis+2)%3
	point := func(atU, atV float64) (p vector) {
		p[axis], p[u], p[v] = level, atU, atV
		return p
	}
	// skinAt looks at the cell that starts at two cuts.
	skinAt := func(atU, atV float64) *part {
		p := point(atU+nudge, atV+nudge)
		if s.at(p.plus(normal.times(nudge))) != nil {
			return nil
		}
		return s.at(p.minus(normal.times(nudge)))
	}
	done := map[*part]bool{nil: true, unseen: true}
	for _, b := range s.boxes {
		if done[b.skin] || level < b.spans[axis][0] || level > b.spans[axis][1] {
			continue
		}
		done[b.skin] = true
		// The faces of a plane share one grid, so that they meet at their corners and unwrap as one piece.
		us := outlineCuts(cuts[u], cuts[v], func(atU, atV float64) bool { return skinAt(atU, atV) == b.skin })
		vs := outlineCuts(cuts[v], us, func(atV, atU float64) bool { return skinAt(atU, atV) == b.skin })
		for i := 1; i < len(us); i++ {
			for j := 1; j < len(vs); j++ {
				if skinAt(us[i-1], vs[j-1]) == b.skin {
					b.skin.flat(normal, point(us[i-1], vs[j-1]), point(us[i], vs[j-1]), point(us[i], vs[j]), point(us[i-1], vs[j]))
				}
			}
		}
	}
}

// outlineCuts returns those of cuts that some of a region's outline lies on.
func outlineCuts(cuts, across []float64, inside func(cut, across float64) bool) (kept []float64) {
	before := make([]bool, len(across))
	for _, cut := range cuts {
		after := make([]bool, len(across))
		for i, other := range across {
			after[i] = inside(cut, other)
		}
		if !slices.Equal(before, after) {
			kept = append(kept, cut)
		}
		before = after
	}
	return kept
}

// at returns what fills a point.
func (s *solid) at(p vector) *part {
	for i := len(s.boxes) - 1; i >= 0; i-- {
		if b := &s.boxes[i]; b.spans[0].holds(p[0]) && b.spans[1].holds(p[1]) && b.spans[2].holds(p[2]) {
			return b.skin
		}
	}
	return nil
}

func (s span) holds(value float64) bool { return s[0] < value && value < s[1] }
