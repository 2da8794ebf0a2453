package main

import "math"

type vector [3]float64

func (a vector) plus(b vector) vector   { return vector{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }
func (a vector) minus(b vector) vector  { return a.plus(b.times(-1)) }
func (a vector) times(f float64) vector { return vector{a[0] * f, a[1] * f, a[2] * f} }
func (a vector) dot(b vector) float64   { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }
func (a vector) unit() vector           { return a.times(1 / math.Sqrt(a.dot(a))) }

func (a vector) cross(b vector) vector {
	return vector{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

func (a vector) snapped(bits int) vector {
	return vector{snap(a[0], bits), snap(a[1], bits), snap(a[2], bits)}
}

// snap keeps a number of bits after the point. That welds vertices which were worked out in different ways, and
// hides the last bits, in which processors differ.
func snap(value float64, bits int) float64 {
	return math.Ldexp(float64(int64(math.Round(math.Ldexp(value, bits)))), -bits)
}

// vertexBits puts vertices on a grid of 0.06 mm.
const vertexBits = 14

// mesh has one part for each material.
type mesh struct {
	name  string
	parts []*part
}

// part is indexed triangles of one material.
type part struct {
	material *material
	vertices []vertex
	indices  []uint16
	indexOf  map[vertex]uint16
}

type vertex struct {
	position, normal vector
}

// of returns the mesh's part of a material.
func (m *mesh) of(surface *material) *part {
	for _, p := range m.parts {
		if p.material == surface {
			return p
		}
	}
	p := &part{material: surface, indexOf: map[vertex]uint16{}}
	m.parts = append(m.parts, p)
	return p
}

// polygon adds a convex face, wound to agree with its normals. Corners may repeat, as at the pole of a lathe.
func (p *part) polygon(corners ...vertex) {
	for i, corner := range corners {
		corners[i] = vertex{corner.position.snapped(vertexBits), corner.normal.unit().snapped(vertexBits)}
	}
	for i := 2; i < len(corners); i++ {
		a, b, c := corners[0], corners[i-1], corners[i]
		facing := b.position.minus(a.position).cross(c.position.minus(a.position))
		if facing == (vector{}) {
			continue
		}
		if facing.dot(a.normal.plus(b.normal).plus(c.normal)) < 0 {
			b, c = c, b
		}
		p.indices = append(p.indices, p.index(a), p.index(b), p.index(c))
	}
}

// flat adds a convex face with one normal.
func (p *part) flat(normal vector, positions ...vector) {
	corners := make([]vertex, len(positions))
	for i, position := range positions {
		corners[i] = vertex{position, normal}
	}
	p.polygon(corners...)
}

func (p *part) index(v vertex) uint16 {
	index, seen := p.indexOf[v]
	if !seen {
		index = uint16(len(p.vertices))
		p.indexOf[v] = index
		p.vertices = append(p.vertices, v)
	}
	return index
}

func (p *part) bounds() (low, high vector) {
	low, high = p.vertices[0].position, p.vertices[0].position
	for _, v := range p.vertices {
		for axis, value := range v.position {
			low[axis], high[axis] = min(low[axis], value), max(high[axis], value)
		}
	}
	return low, high
}
