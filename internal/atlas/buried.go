// Buried surface: what lies inside other geometry is never seen, so its charts get few texels.

package atlas

import "slices"

const (
	// buriedDensity is the share of the texels a metre that a buried chart gets.
	buriedDensity = 1.0 / 8
	// A buried region of fewer texels than this is never worth a chart.
	leastBuriedTexels = 64
)

// burial tells the buried triangles of one instance. Nil buries none.
type burial func(id triangleID) bool

func (b *builder) burialOf(instance int) burial {
	if b.buried == nil {
		return nil
	}
	return func(id triangleID) bool { return b.buried(instance, int(id.part), int(id.index)) }
}

// soleBurial is nil unless the mesh has one instance: all of them share its charts.
func (b *builder) soleBurial(m *model) burial {
	if len(m.instances) > 1 {
		return nil
	}
	return b.burialOf(m.instances[0])
}

// buriesAny reports whether burial could change a layout that was made without it.
func (b *builder) buriesAny() bool {
	return b.buried != nil && slices.ContainsFunc(b.runs(), func(r run) bool {
		return r.model.own == nil && (r.model.charts == nil || slices.ContainsFunc(r.model.charts, b.burialOf(r.instance).covers))
	})
}

// covers reports whether all of a chart is buried.
func (buried burial) covers(c *chart) bool {
	return buried != nil && !slices.ContainsFunc(c.triangles, func(id triangleID) bool { return !buried(id) })
}

// divides reports whether a model has a chart of which a large part, but not all, is buried.
func (buried burial) divides(m *model, expected forecast) bool {
	return buried != nil && slices.ContainsFunc(m.charts, func(c *chart) bool {
		area := 0.0
		for t, id := range c.triangles {
			if buried(id) {
				origin := c.points[c.corners[3*t]]
				area += cross2(c.points[c.corners[3*t+1]]-origin, c.points[c.corners[3*t+2]]-origin) / 2
			}
		}
		return area > leastBuriedTexels*expected.texel*expected.texel && !buried.covers(c)
	})
}

// cutOutBuried cuts round each buried region that frees several times the room that its new border takes.
func (s *surface) cutOutBuried(buried burial) {
	const leastGain = 3
	hidden := make([]bool, len(s.faces))
	for f := range s.faces {
		hidden[f] = s.faces[f].id != filler && buried(s.faces[f].id)
	}
	if !slices.Contains(hidden, true) {
		return
	}
	regions := s.connect(func(a, b int32) bool { return hidden[a] == hidden[b] })
	var rim []int32
	for region := range int32(regions.count()) {
		faces := regions.of(region)
		if !hidden[faces[0]] {
			continue
		}
		area, length := 0.0, 0.0
		rim = rim[:0]
		for _, f := range faces {
			area += s.faces[f].area
			for k, l := range s.linksOf(f) {
				if c := 3*f + int32(k); l.smooth() && !hidden[l.face()] {
					rim, length = append(rim, c), length+s.edge(c).Length()
				}
			}
		}
		if area > leastBuriedTexels*s.texel*s.texel && area > leastGain*s.gap*length {
			for _, c := range rim {
				s.sever(c)
			}
		}
	}
}

// shrunkTriangles lists those of an instance's pieces by part, or returns nil.
func shrunkTriangles(pieces []piece, parts int) (triangles [][]uint32) {
	for i := range pieces {
		if !pieces[i].shrunk {
			continue
		}
		if triangles == nil {
			triangles = make([][]uint32, parts)
		}
		for _, id := range pieces[i].chart.triangles {
			triangles[id.part] = append(triangles[id.part], uint32(id.index))
		}
	}
	return triangles
}
