// Package model builds the example scenes from shapes, and writes them as GLB. Lengths are metres, and y is up.
package model

import "math"

// Vector is a point or a direction.
type Vector [3]float64

// Plus returns a + b.
func (a Vector) Plus(b Vector) Vector { return Vector{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }

// Minus returns a - b.
func (a Vector) Minus(b Vector) Vector { return a.Plus(b.Times(-1)) }

// Times returns a times f.
func (a Vector) Times(f float64) Vector { return Vector{a[0] * f, a[1] * f, a[2] * f} }

// Dot returns the inner product.
func (a Vector) Dot(b Vector) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

// Unit returns a with length one.
func (a Vector) Unit() Vector { return a.Times(1 / math.Sqrt(a.Dot(a))) }

// Cross returns the right-handed cross product.
func (a Vector) Cross(b Vector) Vector {
	return Vector{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

func (a Vector) snapped(bits int) Vector {
	return Vector{snap(a[0], bits), snap(a[1], bits), snap(a[2], bits)}
}

// snap keeps a number of bits after the point. That welds vertices which were worked out in different ways, and
// hides the last bits, in which processors differ.
func snap(value float64, bits int) float64 {
	return math.Ldexp(float64(int64(math.Round(math.Ldexp(value, bits)))), -bits)
}

// vertexBits puts vertices on a grid of 0.06 mm.
const vertexBits = 14

// Mesh has one part for each material.
type Mesh struct {
	Name  string
	parts []*Part
}

// Part is indexed triangles of one material.
type Part struct {
	material *Material
	vertices []Vertex
	indices  []uint16
	indexOf  map[Vertex]uint16
}

// Vertex is a corner of a face.
type Vertex struct {
	Position, Normal Vector
}

// Of returns the mesh's part of a material.
func (m *Mesh) Of(surface *Material) *Part {
	for _, p := range m.parts {
		if p.material == surface {
			return p
		}
	}
	p := &Part{material: surface, indexOf: map[Vertex]uint16{}}
	m.parts = append(m.parts, p)
	return p
}

// Polygon adds a convex face, wound to agree with its normals. Corners may repeat, as at the pole of a lathe.
func (p *Part) Polygon(corners ...Vertex) {
	for i, corner := range corners {
		corners[i] = Vertex{corner.Position.snapped(vertexBits), corner.Normal.Unit().snapped(vertexBits)}
	}
	for i := 2; i < len(corners); i++ {
		a, b, c := corners[0], corners[i-1], corners[i]
		facing := b.Position.Minus(a.Position).Cross(c.Position.Minus(a.Position))
		if facing == (Vector{}) {
			continue
		}
		if facing.Dot(a.Normal.Plus(b.Normal).Plus(c.Normal)) < 0 {
			b, c = c, b
		}
		p.indices = append(p.indices, p.index(a), p.index(b), p.index(c))
	}
}

// Flat adds a convex face with one normal.
func (p *Part) Flat(normal Vector, positions ...Vector) {
	corners := make([]Vertex, len(positions))
	for i, position := range positions {
		corners[i] = Vertex{position, normal}
	}
	p.Polygon(corners...)
}

func (p *Part) index(v Vertex) uint16 {
	index, seen := p.indexOf[v]
	if !seen {
		index = uint16(len(p.vertices))
		p.indexOf[v] = index
		p.vertices = append(p.vertices, v)
	}
	return index
}

func (p *Part) bounds() (low, high Vector) {
	low, high = p.vertices[0].Position, p.vertices[0].Position
	for _, v := range p.vertices {
		for axis, value := range v.Position {
			low[axis], high[axis] = min(low[axis], value), max(high[axis], value)
		}
	}
	return low, high
}
