package scene

// What a job needs in order to change materials.

// Channels is a set of those of a colour, as the bits of a texel.
type Channels uint32

// The channels.
const (
	Red Channels = 0xff << (8 * iota)
	Green
	Blue
	Alpha
)

// Without returns a copy of the texture in which some more channels read 1, or nil if they all would.
func (t *Texture) Without(channels Channels) *Texture {
	if t == nil || t.White|channels == Red|Green|Blue|Alpha {
		return nil
	}
	own := *t
	own.White |= channels
	return &own
}

// FixBase leaves some channels of the base colour to its factor alone.
func (m *Material) FixBase(channels Channels) {
	if m.AlphaMode == Opaque {
		channels |= Alpha
	}
	m.WhiteVertices, m.BaseColorTexture = m.WhiteVertices|channels, m.BaseColorTexture.Without(channels)
}

// whiten returns a colour in which the channels are 1.
func (c Channels) whiten(rgba [4]float32) [4]float32 {
	for i := range rgba {
		if c>>(8*i)&1 != 0 {
			rgba[i] = 1
		}
	}
	return rgba
}

// MaterialOf returns the material that a part has on one instance.
func (s *Scene) MaterialOf(instance, part int) int {
	if own := s.Instances[instance].Materials; own != nil {
		return own[part]
	}
	return s.Meshes[s.Instances[instance].Mesh].Parts[part].Material
}

// SetMaterial gives a part of one instance another material, which must read no UV set that its own does not.
func (s *Scene) SetMaterial(instance, part, material int) {
	own := &s.Instances[instance]
	if own.Materials == nil {
		for p := range s.Meshes[own.Mesh].Parts {
			own.Materials = append(own.Materials, s.Meshes[own.Mesh].Parts[p].Material)
		}
	}
	own.Materials[part] = material
}
