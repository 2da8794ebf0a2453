package kernel

// PBR is what glTF's model adds to a Lambert reflector. Its textures are indices, or None.
type PBR struct {
	Metallic, Roughness, Specular float32
	SpecularColor                 Vec3
	IOR, NormalScale              float32
	// Thickness is above 0 if the mesh bounds a volume, in which light falls by exp(-Absorption * metres).
	Thickness  float32
	Absorption Vec3
	// Dull is the share of the rays that is reflected diffusely, wherever and however they meet it. See Scene.Dull.
	Dull float32

	MetalRoughTexture, SpecularTexture, SpecularColorTexture, NormalTexture uint32
}

// InfiniteIOR reflects everything at any angle.
const InfiniteIOR = 1e9

// Sheen is how a point reflects, beside its base colour.
type Sheen struct {
	// Roughness is glTF's: its square is the width of the GGX lobe.
	Metallic, Roughness float32
	// Facing and Grazing are what the part that is not metal reflects at those angles: F0 and F90.
	Facing  Vec3
	Grazing float32
}

// SheenAt looks up a point of a triangle.
func (s *Scene) SheenAt(triangle uint32, at Vec2, sheen *Sheen) {
	t := &s.Triangles[triangle]
	m := &s.Materials[t.Material].PBR
	sheen.Metallic, sheen.Roughness, sheen.Grazing = m.Metallic, m.Roughness, m.Specular
	// One look-up serves all three textures, since a GPU inlines each call.
	tint, first, second, third := Grey(1), m.MetalRoughTexture, m.SpecularTexture, m.SpecularColorTexture
	for nth := 0; first&second&third != None; nth, first, second, third = nth+1, second, third, None {
		if first == None {
			continue
		}
		switch texel := s.lookUp(first, t, at); nth {
		case 0:
			sheen.Metallic, sheen.Roughness = sheen.Metallic*texel.RGB.Z, sheen.Roughness*texel.RGB.Y
		case 1:
			sheen.Grazing *= texel.Alpha
		default:
			tint = texel.RGB
		}
	}
	sheen.Facing = m.Facing(tint).Scale(sheen.Grazing)
}

// Facing returns the F0 of a non-metal at full strength, from the colour of its texture.
func (m *PBR) Facing(tint Vec3) Vec3 {
	ratio := (m.IOR - 1) / (m.IOR + 1)
	return m.SpecularColor.Mul(tint).Scale(ratio * ratio).Min(Grey(1))
}

// Bump returns the unit normal in tangent space that a pixel of the normal texture stands for.
func (m *PBR) Bump(texel Vec3) Vec3 {
	return Vec3{(2*texel.X - 1) * m.NormalScale, (2*texel.Y - 1) * m.NormalScale, 2*texel.Z - 1}.Unit()
}

// BumpAt returns the normal of a point of a triangle in tangent space.
func (s *Scene) BumpAt(triangle uint32, at Vec2) Vec3 {
	t := &s.Triangles[triangle]
	m := &s.Materials[t.Material].PBR
	if m.NormalTexture == None {
		return Vec3{0, 0, 1}
	}
	return m.Bump(s.lookUp(m.NormalTexture, t, at).RGB)
}
