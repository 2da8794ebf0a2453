// Cutting a mesh: first the edges learn where they are split, then each triangle that is touched is filled anew.

package divide

import (
	"context"
	"slices"
)

type triangleKey struct{ part, triangle int }

func (v *divider) cut(ctx context.Context, cuts []Cut) error {
	edges, lines, crossings := borders{}, map[triangleKey][][2]point{}, map[triangleKey]int{}
	for _, cut := range cuts {
		part := &v.loaded[cut.Part]
		f := v.faceOf(part, part.Triangles[cut.Triangle])
		if line := [2]point{f.snap(cut.Ends[0]), f.snap(cut.Ends[1])}; line[0] != line[1] && edges.note(&f, line) {
			key := triangleKey{cut.Part, cut.Triangle}
			lines[key] = append(lines[key], line)
			crossings[key] += v.crossingsACut + cut.Crossings
		}
	}
	touched := map[[3]float32]bool{}
	for key, b := range edges {
		b.settle(v.space, key)
		touched[key[0]], touched[key[1]] = true, true
	}
	for key := range lines {
		part := &v.loaded[key.part]
		for _, vertex := range part.Triangles[key.triangle] {
			touched[part.Positions[vertex]] = true
		}
	}
	var t triangulation
	for index := range v.loaded {
		part := &v.loaded[index]
		counts := make([]uint8, len(part.Positions))
		for vertex, position := range part.Positions {
			if touched[position] {
				counts[vertex] = 1
			}
		}
		for triangle, corners := range part.Triangles {
			if counts[corners[0]]+counts[corners[1]]+counts[corners[2]] < 2 {
				continue
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			f := v.faceOf(part, corners)
			var sides [3]side
			for k := range sides {
				sides[k] = edges.find(f.ends(k))
			}
			if own := lines[triangleKey{index, triangle}]; own != nil || slices.ContainsFunc(sides[:], func(s side) bool { return s.border != nil }) {
				if !t.fill(&f, sides, own, crossings[triangleKey{index, triangle}]) {
					v.tangled = true
				}
				v.part(index).refill(triangle, &t, sides)
			}
		}
	}
	return nil
}

// note tells a triangle's edges of a line, and reports whether it runs through the inside.
func (b borders) note(f *face, line [2]point) bool {
	for k := range 3 {
		from, starts := line[0].stepsAlong(k)
		if to, ends := line[1].stepsAlong(k); starts && ends {
			s := b.open(f.ends(k))
			from, to = s.turn(from), s.turn(to)
			s.walls = append(s.walls, [2]int64{min(from, to), max(from, to)})
			return false
		}
	}
	for _, end := range line {
		if k, step := end.side(); k >= 0 && step%steps != 0 {
			s := b.open(f.ends(k))
			s.stops = append(s.stops, s.turn(step))
		}
	}
	return true
}

// fill triangulates a face so that its sides are split at their stops, and the lines are edges. It reports whether
// it got through them before they had crossed too often.
func (t *triangulation) fill(f *face, sides [3]side, lines [][2]point, mostCrossings int) bool {
	var points []point
	for k, s := range sides {
		if s.border != nil {
			for _, stop := range s.stops[1 : len(s.stops)-1] {
				points = append(points, onSide(k, s.turn(stop)))
			}
		}
	}
	t.reset(f)
	vertices := map[point]int32{}
	t.insertAll(points, vertices)
	points = points[:0]
	for i := range lines {
		for j, end := range lines[i] {
			if k, step := end.side(); k >= 0 && sides[k].border != nil {
				lines[i][j] = onSide(k, sides[k].turn(sides[k].nearest(sides[k].turn(step))))
			}
			points = append(points, lines[i][j])
		}
	}
	t.insertAll(points, vertices)
	mostVertices := len(t.vertices) + mostCrossings
	// Neighbouring lines, taken in order, would each cross the edges that the one before had just made.
	for _, i := range coarseToFine(len(lines)) {
		if len(t.vertices) > mostVertices {
			return false
		}
		t.constrain(vertices[lines[i][0]], vertices[lines[i][1]])
	}
	return true
}

// refill replaces a loaded triangle by its triangulation.
func (p *growingPart) refill(triangle int, t *triangulation, sides [3]side) {
	p.own()
	corners := p.Triangles[triangle]
	vertices := corners[:]
	for _, vertex := range t.vertices[3:] {
		if k, step := vertex.side(); k >= 0 {
			vertices = append(vertices, p.onEdge(corners[k], corners[(k+1)%3], step))
		} else {
			vertices = append(vertices, p.inside(corners, vertex.point))
		}
	}
	pieces := make([]piece, len(t.edges)/3)
	for e, edge := range t.edges {
		pieces[e/3].corners[e%3] = vertices[edge.from]
		if edge.walled || edge.twin == none && isOnWall(sides, t.start(int32(e)), t.start(next(int32(e)))) {
			pieces[e/3].walled |= 1 << (e % 3)
		}
	}
	p.replace(triangle, pieces...)
}

func isOnWall(sides [3]side, a, b point) bool {
	for k, s := range sides {
		from, starts := a.stepsAlong(k)
		if to, ends := b.stepsAlong(k); starts && ends {
			return s.border != nil && s.isWalled(s.turn(from), s.turn(to))
		}
	}
	return false
}
