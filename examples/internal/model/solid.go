package model

import (
	"maps"
	"slices"
)

// Solid is a shape made by filling and carving boxes, later ones replacing earlier. Only its skin becomes
// triangles, so however the boxes overlap, no face is doubled or buried.
type Solid struct {
	boxes []box
}

// Span is an interval on one axis.
type Span [2]float64

// Around returns a span by its middle.
func Around(centre, width float64) Span { return Span{centre - width/2, centre + width/2} }

type box struct {
	spans [3]Span
	// skin receives the box's faces. It is nil for air.
	skin *Part
}

// Unseen stands in for something that another mesh provides. It hides the faces that touch it, and has none.
var Unseen = new(Part)

// Fill adds a box whose faces go to skin.
func (s *Solid) Fill(skin *Part, x, y, z Span) {
	b := box{skin: skin}
	for axis, ends := range []Span{x, y, z} {
		b.spans[axis] = Span{snap(min(ends[0], ends[1]), vertexBits), snap(max(ends[0], ends[1]), vertexBits)}
	}
	s.boxes = append(s.boxes, b)
}

// Carve adds a box of air.
func (s *Solid) Carve(x, y, z Span) { s.Fill(nil, x, y, z) }

// StandOn leaves out the faces that rest on a floor.
func (s *Solid) StandOn(floor float64) {
	s.Fill(Unseen, Around(0, 100), Span{floor - 1, floor}, Around(0, 100))
}

// StandAgainstWall leaves out the faces that touch a wall behind the origin.
func (s *Solid) StandAgainstWall() {
	s.Fill(Unseen, Around(0, 100), Around(0, 100), Span{-1, 0})
}

// Standing returns a mesh of the boxes that shape fills, standing on the floor at the origin.
func Standing(name string, shape func(m *Mesh, s *Solid)) *Mesh {
	m, s := &Mesh{Name: name}, new(Solid)
	s.StandOn(0)
	shape(m, s)
	s.Finish()
	return m
}

// Finish adds the faces to their parts, one plane at a time.
func (s *Solid) Finish() {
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
func (s *Solid) finishPlane(cuts [3][]float64, axis int, level, side float64) {
	const nudge = 1.0 / (2 << vertexBits) // too little to cross the next cut
	var normal Vector
	normal[axis] = side
	u, v := (axis+1)%3, (axis+2)%3
	point := func(atU, atV float64) (p Vector) {
		p[axis], p[u], p[v] = level, atU, atV
		return p
	}
	// skinAt looks at the cell that starts at two cuts.
	skinAt := func(atU, atV float64) *Part {
		p := point(atU+nudge, atV+nudge)
		if s.at(p.Plus(normal.Times(nudge))) != nil {
			return nil
		}
		return s.at(p.Minus(normal.Times(nudge)))
	}
	done := map[*Part]bool{nil: true, Unseen: true}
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
					b.skin.Flat(normal, point(us[i-1], vs[j-1]), point(us[i], vs[j-1]), point(us[i], vs[j]), point(us[i-1], vs[j]))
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
func (s *Solid) at(p Vector) *Part {
	for i := len(s.boxes) - 1; i >= 0; i-- {
		if b := &s.boxes[i]; b.spans[0].holds(p[0]) && b.spans[1].holds(p[1]) && b.spans[2].holds(p[2]) {
			return b.skin
		}
	}
	return nil
}

func (s Span) holds(value float64) bool { return s[0] < value && value < s[1] }
