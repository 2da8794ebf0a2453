package tangent

// The tangents of one part, in its own space.

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// basis is empty for a part without UVs.
type basis struct {
	// values are as glTF has them: the last number is the bitangent's sign. Some may have no direction.
	values  [][4]float32
	corners [][3]uint32 // by triangle
	// own says that the file brought them.
	own bool
	// skin is nil, or moves the values as it does the part's vertices.
	skin func(vertex uint32) scene.Transform
}

// basisOf takes a part as it was loaded.
func basisOf(part *scene.Part, material *scene.Material) (b basis) {
	source := mesh{part.Positions, part.Normals, nil, part.Triangles}
	var skin func(uint32) scene.Transform
	// glTF has a reader ignore the tangents of a primitive without normals, and make them from its flat ones.
	if part.Unread != nil && part.Normals != nil {
		skin = part.Unread.Skin()
		if tangents := part.Unread.Tangents(); tangents != nil {
			return basis{tangents, part.Triangles, true, skin}
		}
		source.positions, source.normals = part.Unread.Rest()
	}
	set := 0
	if material.NormalTexture != nil {
		set = material.NormalTexture.Set
	}
	if source.uvs = part.ReadUVSet(set); source.uvs != nil {
		if source.normals == nil {
			source = source.faceted()
		}
		b = mikkTSpace(source)
	}
	b.skin = skin
	return b
}

// faceted gives each triangle vertices of its own, with its normal.
func (m mesh) faceted() (flat mesh) {
	count := 3 * len(m.triangles)
	flat = mesh{make([][3]float32, count), make([][3]float32, count), make([][2]float32, count), make([][3]uint32, count/3)}
	for i, t := range m.triangles {
		a, b, c := scene.VecOf(m.positions[t[0]]), scene.VecOf(m.positions[t[1]]), scene.VecOf(m.positions[t[2]])
		n := b.Sub(a).Cross(c.Sub(a)).Unit().Narrow()
		for k, v := range t {
			flat.positions[3*i+k], flat.normals[3*i+k], flat.uvs[3*i+k] = m.positions[v], [3]float32{n.X, n.Y, n.Z}, m.uvs[v]
			flat.triangles[i][k] = uint32(3*i + k)
		}
	}
	return flat
}

// of returns the values at the corners of a triangle of a part, which may have been divided.
func (b *basis) of(part *scene.Part, triangle int) (tangents [3]kernel.Vec3, sign float32) {
	if b.corners == nil {
		return tangents, 0
	}
	parent, weights := part.Parent(triangle)
	for k, index := range b.corners[parent] {
		value := &b.values[index]
		if tangents[k] = vec([3]float32(value[:3])); sign == 0 {
			sign = value[3]
		}
	}
	if sign != 0 {
		sign = min(max(sign*0x1p100, -1), 1)
	}
	if part.Loaded == nil {
		return tangents, sign
	}
	whole := tangents
	for k, vertex := range part.Triangles[triangle] {
		tangents[k] = kernel.Blend(whole[0], whole[1], whole[2], kernel.Vec2{X: float32(weights[k][0]), Y: float32(weights[k][1])})
		for corner, loaded := range part.Loaded.Triangles[parent] {
			if loaded == vertex {
				tangents[k] = whole[corner]
			}
		}
	}
	return tangents, sign
}
