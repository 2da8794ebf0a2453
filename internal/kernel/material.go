package kernel

// Material may glow and let light through. Unless the scene is Glossy, it is a Lambert reflector.
// Its textures are indices, or None.
type Material struct {
	Base         Color
	Emission     Vec3
	Transmission float32
	AlphaCutoff  float32
	Flags        uint32

	BaseTexture, EmissionTexture, TransmissionTexture uint32

	PBR PBR
}

// The flags of a material.
const (
	DoubleSided = 1 << iota
	Glows
	Masked
	Blended
	Transmits
	// CastsNothing and BouncesNothing come from the role of an instance.
	CastsNothing
	BouncesNothing
	// Sheer is any of the ways to let light through.
	Sheer = Masked | Blended | Transmits | CastsNothing
)

// Shows reports whether a face reflects and glows. The back of a single-sided triangle only blocks.
func (m *Material) Shows(face uint32) bool { return face&1 == 0 || m.Flags&DoubleSided != 0 }

// Base returns the albedo at a point of a triangle, with the share of rays that meet the surface there as alpha.
func (s *Scene) Base(triangle uint32, at Vec2) Color {
	t := &s.Triangles[triangle]
	m := &s.Materials[t.Material]
	texel := Color{Grey(1), 1}
	if m.BaseTexture != None {
		texel = s.lookUp(m.BaseTexture, t, at)
	}
	return s.BaseFrom(m, t, at, texel)
}

// BaseFrom is Base for a texture that has been read.
func (s *Scene) BaseFrom(m *Material, t *Triangle, at Vec2, texel Color) Color {
	base := Color{m.Base.RGB.Mul(texel.RGB), m.Base.Alpha * texel.Alpha}
	if len(s.Colors) > 0 {
		colors := s.Colors
		a, b, c := colors[t.A], colors[t.B], colors[t.C]
		base = Color{base.RGB.Mul(Blend(a.RGB, b.RGB, c.RGB, at)), base.Alpha * (a.Alpha + (b.Alpha-a.Alpha)*at.X + (c.Alpha-a.Alpha)*at.Y)}
	}
	switch {
	case m.Flags&Blended != 0:
	case m.Flags&Masked != 0 && base.Alpha < m.AlphaCutoff:
		base.Alpha = 0
	default:
		base.Alpha = 1
	}
	return base
}

// Emission returns the radiance of a point of a triangle, before alpha.
func (s *Scene) Emission(triangle uint32, at Vec2) Vec3 {
	t := &s.Triangles[triangle]
	m := &s.Materials[t.Material]
	if m.EmissionTexture == None {
		return m.Emission
	}
	return m.Emission.Mul(s.lookUp(m.EmissionTexture, t, at).RGB)
}

// transmission returns the share of the rays that meet a point which pass straight on, tinted by its albedo.
func (s *Scene) transmission(triangle uint32, at Vec2) float32 {
	t := &s.Triangles[triangle]
	m := &s.Materials[t.Material]
	if m.TransmissionTexture == None {
		return m.Transmission
	}
	return m.Transmission * s.lookUp(m.TransmissionTexture, t, at).RGB.X
}

// Transmittance returns how much of a shadow ray's light passes a hit.
func (s *Scene) Transmittance(hit Hit) Vec3 {
	if s.MaterialOf(hit.Face/2).Flags&CastsNothing != 0 {
		return Grey(1)
	}
	base := s.Base(hit.Face/2, hit.At)
	return Grey(1-base.Alpha).AddScaled(base.RGB, base.Alpha*s.transmission(hit.Face/2, hit.At))
}
