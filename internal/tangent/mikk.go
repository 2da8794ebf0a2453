package tangent

// MikkTSpace for triangles, after Morten Mikkelsen, "Simulation of Wrinkled Surfaces Revisited" (2008).
//
// Around each vertex, the triangles that join along edges and whose UVs wind alike form a fan. Its corners share the
// mean of their directions of growing U, each laid into the plane of the vertex's normal and weighted by its angle.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// mesh is what tangents are made from. Corner k of triangle t has the number 3t + k.
type mesh struct {
	positions, normals [][3]float32
	uvs                [][2]float32
	triangles          [][3]uint32
}

// slope is how the UVs run across a triangle.
type slope struct {
	alongU, alongV kernel.Vec3
	// forward says that the UVs wind as the corners do. A blank triangle's have no area: it follows the first fan to reach it.
	forward, blank bool
}

type mikk struct {
	mesh
	first  []uint32 // by vertex: the first that is the same in every way
	welded []uint32 // by corner: that of its vertex, or none if two corners of the triangle lie together
	across []uint32 // by corner: the corner at which the edge that leaves it starts on its other side, or none
	slopes []slope
	made   basis

	fan, pending []uint32
	leans        []lean
}

// lean is a corner's slope in the plane of its normal.
type lean struct {
	alongU, alongV kernel.Vec3
	angle          float32
	blank          bool
}

const (
	none = kernel.None
	// least is the smallest float32 that has all its digits.
	least = 0x1p-126
)

// mikkTSpace gives the value 0, which has no direction, to a corner that no UVs tell anything about.
func mikkTSpace(source mesh) basis {
	m := &mikk{mesh: source, slopes: make([]slope, len(source.triangles))}
	m.weld()
	m.link()
	for t := range m.slopes {
		m.slopes[t] = m.slopeOf(m.triangles[t])
	}
	m.made = basis{values: make([][4]float32, 1, len(m.positions)+1), corners: make([][3]uint32, len(m.triangles))}
	atVertex := make([]uint32, len(m.positions))
	for c, vertex := range m.welded {
		if vertex != none && *m.value(uint32(c)) == 0 && !m.slopes[c/3].blank {
			m.gatherFan(uint32(c))
			m.shareFan()
		}
	}
	// A triangle without area borrows from the first that has its vertex.
	for c := len(m.welded) - 1; c >= 0; c-- {
		if vertex := m.welded[c]; vertex != none {
			atVertex[vertex] = *m.value(uint32(c))
		}
	}
	for c, vertex := range m.welded {
		if vertex == none {
			*m.value(uint32(c)) = atVertex[m.first[m.triangles[c/3][c%3]]]
		}
	}
	return m.made
}

func (m *mikk) value(corner uint32) *uint32 { return &m.made.corners[corner/3][corner%3] }

func (m *mikk) position(vertex uint32) kernel.Vec3 { return vec(m.positions[vertex]) }

func (m *mikk) slopeOf(t [3]uint32) slope {
	toB, toC := m.position(t[1]).Sub(m.position(t[0])), m.position(t[2]).Sub(m.position(t[0]))
	a, b, c := m.uvs[t[0]], m.uvs[t[1]], m.uvs[t[2]]
	uB, vB, uC, vC := b[0]-a[0], b[1]-a[1], c[0]-a[0], c[1]-a[1]
	area := float32(uB*vC) - float32(vB*uC)
	if !(kernel.Abs(area) > least) {
		return slope{blank: true}
	}
	sign := float32(math.Copysign(1, float64(area)))
	alongU, alongV := direction(toB.Scale(vC).Sub(toC.Scale(vB))), direction(toC.Scale(uB).Sub(toB.Scale(uC)))
	return slope{alongU.Scale(sign), alongV.Scale(sign), area > 0, alongU == kernel.Vec3{} || alongV == kernel.Vec3{}}
}

// gatherFan lists the corners of a new fan, and gives them the next value.
func (m *mikk) gatherFan(start uint32) {
	forward := m.slopes[start/3].forward
	m.fan, m.pending = m.fan[:0], append(m.pending[:0], start)
	for len(m.pending) > 0 {
		c := m.pending[len(m.pending)-1]
		m.pending = m.pending[:len(m.pending)-1]
		s := &m.slopes[c/3]
		if s.blank && m.made.corners[c/3] == [3]uint32{} {
			s.forward = forward
		}
		if *m.value(c) != 0 || s.forward != forward {
			continue
		}
		*m.value(c), m.fan = uint32(len(m.made.values)), append(m.fan, c)
		if other := m.across[previous(c)]; other != none {
			m.pending = append(m.pending, other)
		}
		if other := m.across[c]; other != none {
			m.pending = append(m.pending, next(other))
		}
	}
}

// shareFan gives the fan its tangent. A corner leaves out those whose slope is the very opposite of its own.
func (m *mikk) shareFan() {
	const mostCompared = 64 // beyond which the time would grow with the square
	vertex := m.welded[m.fan[0]]
	normal, at := vec(m.normals[vertex]), m.position(vertex)
	flat := func(v kernel.Vec3) kernel.Vec3 { return direction(v.AddScaled(normal, -normal.Dot(v))) }
	m.leans = m.leans[:0]
	for _, c := range m.fan {
		s := &m.slopes[c/3]
		cosine := flat(m.position(m.welded[previous(c)]).Sub(at)).Dot(flat(m.position(m.welded[next(c)]).Sub(at)))
		angle := float32(math.Acos(float64(min(max(cosine, -1), 1))))
		m.leans = append(m.leans, lean{flat(s.alongU), flat(s.alongV), angle, s.blank})
	}
	// glTF's V runs down, which turns the bitangent round.
	sign := float32(1)
	if m.slopes[m.fan[0]/3].forward {
		sign = -1
	}
	add := func(own *lean) {
		var sum kernel.Vec3
		for i := range m.leans {
			if other := &m.leans[i]; !other.blank && (own == nil || !own.opposes(other)) {
				sum = sum.AddScaled(other.alongU, other.angle)
			}
		}
		m.made.values = append(m.made.values, signed(direction(sum), sign))
	}
	add(nil)
	for i := 0; i < len(m.leans) && len(m.leans) <= mostCompared; i++ {
		for k := range m.leans {
			if m.leans[i].opposes(&m.leans[k]) {
				*m.value(m.fan[i]) = uint32(len(m.made.values))
				add(&m.leans[i])
				break
			}
		}
	}
}

func (a *lean) opposes(b *lean) bool {
	return (a.alongU.Dot(b.alongU) <= -1 || a.alongV.Dot(b.alongV) <= -1) && !a.blank && !b.blank
}

func next(corner uint32) uint32 { return corner - corner%3 + (corner+1)%3 }

func previous(corner uint32) uint32 { return corner - corner%3 + (corner+2)%3 }

// direction returns a unit vector, or zero for one that has no length or no finite one.
func direction(v kernel.Vec3) kernel.Vec3 {
	if length := v.Length(); length > least && length <= math.MaxFloat32 {
		return v.Scale(1 / length)
	}
	return kernel.Vec3{}
}

func vec(v [3]float32) kernel.Vec3 { return kernel.Vec3{X: v[0], Y: v[1], Z: v[2]} }

func signed(v kernel.Vec3, sign float32) [4]float32 { return [4]float32{v.X, v.Y, v.Z, sign} }
