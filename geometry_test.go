package kiln_test

// Shapes for the tests' scenes, and the closed forms of their light.

import (
	"math"
	"slices"
)

// vec is a point, a direction or a colour.
type vec [3]float64

func grey(value float64) vec { return vec{value, value, value} }

func (a vec) add(b vec) vec       { return vec{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }
func (a vec) sub(b vec) vec       { return a.add(b.scale(-1)) }
func (a vec) mul(b vec) vec       { return vec{a[0] * b[0], a[1] * b[1], a[2] * b[2]} }
func (a vec) scale(s float64) vec { return a.mul(grey(s)) }
func (a vec) dot(b vec) float64   { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }
func (a vec) sum() float64        { return a[0] + a[1] + a[2] }
func (a vec) length() float64     { return math.Sqrt(a.dot(a)) }
func (a vec) unit() vec           { return a.scale(1 / a.length()) }
func (a vec) float32s() []float32 { return []float32{float32(a[0]), float32(a[1]), float32(a[2])} }
func (a vec) cross(b vec) vec {
	return vec{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

var up, down = vec{0, 1, 0}, vec{0, -1, 0}

// quad is a parallelogram that faces along u × v.
type quad struct{ corner, u, v vec }

// level returns a rectangle that faces up, from its middle and its sides along X and Z.
func level(middle vec, width, depth float64) quad {
	return quad{middle.sub(vec{width / 2, 0, depth / 2}), vec{0, 0, depth}, vec{width, 0, 0}}
}

func (q quad) at(u, v float64) vec { return q.corner.add(q.u.scale(u)).add(q.v.scale(v)) }
func (q quad) normal() vec         { return q.u.cross(q.v).unit() }
func (q quad) flipped() quad       { return quad{q.corner, q.v, q.u} }

func (q quad) corners() []vec { return []vec{q.at(0, 0), q.at(1, 0), q.at(1, 1), q.at(0, 1)} }

// part returns what lies between two shares of u and two of v.
func (q quad) part(fromU, toU, fromV, toV float64) quad {
	return quad{q.at(fromU, fromV), q.u.scale(toU - fromU), q.v.scale(toV - fromV)}
}

// inset drops a share of the quad along each side.
func (q quad) inset(share float64) quad { return q.part(share, 1-share, share, 1-share) }

// turned rotates the quad about the Y axis.
func (q quad) turned(angle float64) quad {
	sin, cos := math.Sincos(angle)
	turn := func(a vec) vec { return vec{cos*a[0] + sin*a[2], a[1], cos*a[2] - sin*a[0]} }
	return quad{turn(q.corner), turn(q.u), turn(q.v)}
}

// points covers the quad evenly.
func (q quad) points() (points []vec) {
	const across = 20
	for i := range across * across {
		points = append(points, q.at((float64(i%across)+0.5)/across, (float64(i/across)+0.5)/across))
	}
	return points
}

// The places of the faces of a room or a block.
const (
	bottomFace = iota
	topFace
	lowXFace
	highXFace
)

// room returns the six faces of a box, facing in.
func room(low, high vec) (faces []quad) {
	size := high.sub(low)
	for _, axis := range []int{1, 0, 2} {
		near := quad{corner: low}
		near.u[(axis+1)%3], near.v[(axis+2)%3] = size[(axis+1)%3], size[(axis+2)%3]
		far := near.flipped()
		far.corner[axis] = high[axis]
		faces = append(faces, near, far)
	}
	return faces
}

// block returns the six faces of a box, facing out.
func block(low, high vec) []quad { return each(room(low, high), quad.flipped) }

func each(quads []quad, change func(quad) quad) []quad {
	changed := slices.Clone(quads)
	for i, q := range changed {
		changed[i] = change(q)
	}
	return changed
}

// seenFrom is the irradiance, at a point that faces up, from a quad of unit radiance that lies wholly above it.
// This is Lambert's sum over the edges.
func (q quad) seenFrom(p vec) float64 {
	corners, total := q.corners(), 0.0
	for i := range corners {
		a, b := corners[i].sub(p).unit(), corners[(i+1)%4].sub(p).unit()
		total += math.Acos(a.dot(b)) * a.cross(b).unit().dot(up)
	}
	return math.Abs(total) / 2
}

// fromLamp is the irradiance from one candela, at a point that faces up.
func fromLamp(lamp, p vec) float64 {
	toLamp := lamp.sub(p)
	return toLamp.unit().dot(up) / toLamp.dot(toLamp)
}

func linearFromSRGB(code float64) float64 {
	if code <= 0.04045 {
		return code / 12.92
	}
	return math.Pow((code+0.055)/1.055, 2.4)
}
