// Slivers: faces so thin that rounding decides which way they point. They take the normal of a face that they
// lie in the plane of, and so join their neighbours where they would otherwise cut them apart.

package atlas

import (
	"math"

	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	// float32Step is the gap between neighbouring float32 values, at most, as a share of their size.
	float32Step = 1.0 / (1 << 23)
	// A triangle whose height is below this share of its length has no area worth the name.
	degenerateHeight = 1e-7
	// Rounding can turn a face that is fewer steps high than this by more than a planar facet allows.
	sliverSteps = 128
	// The most texels that a sliver is high.
	sliverTexels = 1.0 / 16
	// The solver takes a sliver to be at least this share of its length in height.
	thinShare = 1e-3
)

func isDegenerate(twiceArea, longest float64) bool {
	return twiceArea <= degenerateHeight*longest*longest
}

// addFace leaves out a triangle with two corners at one point, since its neighbours meet without it.
func (s *surface) addFace(id triangleID, a, b, c int32) {
	ab, ac, bc := s.points[b].Sub(s.points[a]), s.points[c].Sub(s.points[a]), s.points[c].Sub(s.points[b])
	if ab == (scene.Vec{}) || ac == (scene.Vec{}) || bc == (scene.Vec{}) {
		if id != filler {
			s.degenerate = append(s.degenerate, id)
		}
		return
	}
	normal, longest := ab.Cross(ac), math.Sqrt(max(ab.Dot(ab), ac.Dot(ac), bc.Dot(bc)))
	twiceArea := normal.Length()
	f := face{normal: normal.Scale(inverse(twiceArea)), area: twiceArea / 2, id: id}
	switch {
	case id == filler || isDegenerate(twiceArea, longest):
		f = face{area: degenerateHeight * longest * longest / 2, id: id, kind: degenerate}
	case twiceArea < longest*min(sliverSteps*s.rounding, sliverTexels*s.texel):
		f.kind = sliver
	}
	s.faces, s.corners = append(s.faces, f), append(s.corners, a, b, c)
}

// settleSlivers spreads normals from sound faces to slivers, breadth first. A sliver that lies in no neighbour's plane
// is real detail, and keeps its own.
func (s *surface) settleSlivers() {
	var settled []bool
	for f := range s.faces {
		if s.faces[f].kind != sound {
			settled = make([]bool, len(s.faces))
			break
		}
	}
	if settled == nil {
		return
	}
	twins := unassignedLabels(len(s.corners))
	s.eachEdge(func(halves []int32) {
		if len(halves) == 2 && s.corners[halves[0]] != s.corners[halves[1]] {
			twins[halves[0]], twins[halves[1]] = halves[1], halves[0]
		}
	})
	var queue []int32
	lend := func(from, to int32) {
		if to != unassigned && !settled[to/3] && s.faces[to/3].kind != sound && s.liesIn(to/3, s.faces[from].normal) {
			s.faces[to/3].normal, settled[to/3] = s.faces[from].normal, true
			queue = append(queue, to/3)
		}
	}
	// A sliver on a corner of the surface belongs with the face along its longest edge, so those lend first.
	for _, longestOnly := range [...]bool{true, false} {
		for c, twin := range twins {
			if twin != unassigned && s.faces[c/3].kind != sound && s.faces[twin/3].kind == sound && (!longestOnly || s.longestEdge(int32(c/3)) == int32(c)) {
				lend(twin/3, int32(c))
			}
		}
	}
	for head := 0; head < len(queue); head++ { //nolint:intrange // the queue grows
		for _, twin := range twins[3*queue[head]:][:3] {
			lend(queue[head], twin)
		}
	}
}

// liesIn reports whether a face could have a normal, but for rounding.
func (s *surface) liesIn(f int32, normal scene.Vec) bool {
	const steps, tilt = 4, 1e-3
	for c := 3 * f; c < 3*f+3; c++ {
		if edge := s.edge(c); math.Abs(edge.Dot(normal)) > min(steps*s.rounding+tilt*edge.Length(), edge.Length()/2+s.rounding) {
			return false
		}
	}
	// One that faces the other way is folded back, unless rounding alone could have done that.
	own := &s.faces[f]
	return own.normal.Dot(normal) >= 0 || 2*own.area < steps*s.rounding*s.edge(s.longestEdge(f)).Length()
}

// staysThin reports whether a sliver, given by two of its edges in the plane, has neither opened up nor turned over by much.
func (p *patch) staysThin(f int, a, b vec2) bool {
	const mostOverturned = 1e-5
	twiceArea, squaredLength := cross2(a, b), max(dot2(a, a), dot2(b, b))
	return twiceArea > -mostOverturned*squaredLength && twiceArea < 8*p.faces[f].area+thinShare*squaredLength
}

// straightenSlivers puts the middle corner of each sliver that the solver has bent back beside its longest edge.
func (p *patch) straightenSlivers(flat []vec2, shapes []faceShape) {
	const mostPasses = 8
	for pass, moved := 0, true; moved && pass < mostPasses; pass++ {
		moved = false
		for f := range p.faces {
			if p.faces[f].kind == sound {
				continue
			}
			c := p.longestEdge(int32(f))
			start, end, middle := flat[p.corners[c]], flat[p.corners[nextCorner(c)]], &flat[p.corners[previousCorner(c)]]
			if shape := &shapes[f]; cross2(end-start, *middle-start) < 0 || !p.staysThin(f, end-start, *middle-start) {
				*middle, moved = start+(end-start)*(shape[(c+2)%3]-shape[c%3])/(shape[(c+1)%3]-shape[c%3]), true
			}
		}
	}
}
