// Flattening: laying a patch in the plane by the cheapest way that keeps its shape. A planar patch is projected,
// a developable one unfolded, and any other mapped conformally. Stretch is measured by singular values,
// as in Sander et al., "Texture Mapping Progressive Meshes" (2001).

package atlas

import (
	"math"

	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	// No length in a chart is stretched or shrunk by more than this factor.
	worstStretch = 2
	// The root mean square of a chart's relative errors in length, by area, is at most this.
	meanStretch = 0.14
	// An unfolding that is this good needs no solver.
	negligibleStretch = 0.01
)

// flatten returns a position for each point, at the patch's own scale and with all faces counter-clockwise.
// It returns nil if that would take too much stretch or an overlap.
func (p *patch) flatten() []vec2 {
	const (
		projectionCosine = 0.999
		// The mean normal of a hemisphere is 0.5 long, and that of a tube or a closed surface 0.
		leastOpenness = 0.25
	)
	var normalSum scene.Vec
	area := 0.0
	for i := range p.faces {
		normalSum = normalSum.Add(p.faces[i].normal.Scale(p.faces[i].area))
		area += p.faces[i].area
	}
	axis, leastCosine := normalSum.Unit(), 1.0
	for i := range p.faces {
		if p.faces[i].kind != degenerate {
			leastCosine = min(leastCosine, p.faces[i].normal.Dot(axis))
		}
	}
	var flat []vec2
	switch {
	case leastCosine > projectionCosine:
		flat = p.project(axis)
	case normalSum.Length() > leastOpenness*area:
		flat = p.flattenCurved(axis, leastCosine, area)
	}
	if flat == nil || (len(p.faces) > 2 && overlaps(flat, p.outline())) {
		return nil
	}
	return flat
}

func (p *patch) flattenCurved(axis scene.Vec, leastCosine, area float64) []vec2 {
	shapes, leader := p.faceShapes(), p.pinches()
	tie := func(flat []vec2) []vec2 {
		for i := range flat {
			flat[i] = flat[leader[i]]
		}
		return flat
	}
	flat := tie(p.unfold(shapes))
	if p.stretch(flat, shapes, area) <= negligibleStretch {
		return flat
	}
	if leastCosine > 0.5 {
		flat = p.project(axis) // a smoother start than an unfolding, which tears on a dome
	}
	p.makeConformal(flat, shapes, leader)
	p.straightenSlivers(tie(flat), shapes)
	if p.stretch(tie(flat), shapes, area) <= meanStretch {
		return flat
	}
	return nil
}

// pinches returns, for each point, the one that it moves with: itself, except where the outline touches itself.
// Left free, the two sides of such a pinch would slide over each other.
func (p *patch) pinches() []int32 {
	leader := newForest(len(p.points))
	firstAt := map[scene.Vec]int32{}
	for _, edge := range p.outline() {
		if first, seen := firstAt[p.points[edge[0]]]; seen {
			leader[edge[0]] = first
		} else {
			firstAt[p.points[edge[0]]] = edge[0]
		}
	}
	return leader
}

func (p *patch) project(axis scene.Vec) []vec2 {
	v := axis.Cross(p.edge(p.longestEdge(0))).Unit()
	u := v.Cross(axis)
	flat := make([]vec2, len(p.points))
	for i, point := range p.points {
		offset := point.Sub(p.points[0])
		flat[i] = complex(offset.Dot(u), offset.Dot(v))
	}
	return flat
}

// faceShape is a face's three corners in a plane of its own. The first is at the origin and the second on the real axis.
type faceShape [3]vec2

func (p *patch) faceShapes() []faceShape {
	shapes := make([]faceShape, len(p.faces))
	for f := range shapes {
		base, back := p.edge(int32(3*f)), p.edge(int32(3*f+2))
		length := base.Length()
		shapes[f] = faceShape{0, complex(length, 0), complex(-back.Dot(base)/length, 2*p.faces[f].area/length)}
	}
	return shapes
}

// unfold hinges each face, unchanged, onto one laid before it. A point stays where the first of its faces puts it.
func (p *patch) unfold(shapes []faceShape) []vec2 {
	flat := make([]vec2, len(p.points))
	placed, laid := make([]bool, len(p.points)), make([]bool, len(p.faces))
	type laidFace struct {
		face    int32
		corners faceShape
	}
	queue := append(make([]laidFace, 0, len(p.faces)), laidFace{0, shapes[0]})
	laid[0] = true
	for head := 0; head < len(queue); head++ {
		current := &queue[head]
		for k, l := range p.linksOf(current.face) {
			if point := p.corners[3*int(current.face)+k]; !placed[point] {
				placed[point], flat[point] = true, current.corners[k]
			}
			if !l.smooth() || laid[l.face()] {
				continue
			}
			laid[l.face()] = true
			shape, start := shapes[l.face()], current.corners[(k+1)%3]
			turn := unit2((current.corners[k] - start) * conjugate(shape[(l+1)%3]-shape[l%3]))
			shift := start - turn*shape[l%3]
			queue = append(queue, laidFace{l.face(), faceShape{shift, turn*shape[1] + shift, turn*shape[2] + shift}})
		}
	}
	return flat
}

// stretch scales flat to the patch's area and returns its mean stretch, or infinity if any face is flipped or past the limit.
func (p *patch) stretch(flat []vec2, shapes []faceShape, area float64) float64 {
	edges := func(f int) (a, b vec2) {
		origin := flat[p.corners[3*f]]
		return flat[p.corners[3*f+1]] - origin, flat[p.corners[3*f+2]] - origin
	}
	flatArea := 0.0
	for f := range p.faces {
		flatArea += cross2(edges(f)) / 2
	}
	if !(flatArea > 0) {
		return math.Inf(1)
	}
	scale := math.Sqrt(area / flatArea)
	for i := range flat {
		flat[i] = times2(flat[i], scale)
	}
	sum := 0.0
	for f, shape := range shapes {
		a, b := edges(f)
		alongX := times2(a, 1/real(shape[1]))
		alongY := times2(b-times2(alongX, real(shape[2])), 1/imag(shape[2]))
		conformal, anticonformal := length2(alongX-1i*alongY)/2, length2(alongX+1i*alongY)/2
		most, least := conformal+anticonformal, conformal-anticonformal
		if p.faces[f].kind != sound {
			// Its own stretch is mostly rounding. It only has to stay thin.
			if !p.staysThin(f, a, b) {
				return math.Inf(1)
			}
			continue
		}
		if most > worstStretch || least < 1.0/worstStretch {
			return math.Inf(1)
		}
		sum += p.faces[f].area * ((most-1)*(most-1) + (least-1)*(least-1)) / 2
	}
	return math.Sqrt(sum / area)
}

// outline returns the edges that have a face on their left only, as pairs of points.
func (p *patch) outline() [][2]int32 {
	edges := make([][2]int32, 0, min(len(p.points), 64))
	for c, l := range p.links {
		if !l.smooth() {
			edges = append(edges, [2]int32{p.corners[c], p.corners[nextCorner(int32(c))]})
		}
	}
	return edges
}
