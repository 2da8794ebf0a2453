package kernel

// Aiming at lights from a glossy reflection. Suns and lamps are not geometry, so only shadow rays find them, and a
// mirror would show none. For them the lobe is blurred to a least width, which keeps its energy.

// Glint is a reflection that samples the sources, whether or not its path goes on from it.
type Glint struct {
	Surface Surface
	Lobe    Lobe
	// Weight turns its radiance into irradiance at the site.
	Weight Vec3
	// leastWidth is that of the lobe for suns and lamps.
	leastWidth float32
}

const (
	// sharpest is the least width where a site sees the reflection. Light that will be bounced again hardly shows
	// a wider blur, and is far less noisy with it.
	sharpest, sharpestLater = 0.05, 0.15
	// smallLight is the response, as a glossy lobe has it, that leaves to shadow rays only what fills about a
	// twentieth of a steradian or less.
	smallLight = 16
)

// lobeResponse stands in for Surface.Response when the two ways to find a light are weighed. It is the same in all
// directions, so it shares out the light and not the lobe, and each part may then be reflected by a lobe of its own.
// With the cache, a small light is blurred like a lamp. Without it, all that rays can find stays exact.
func (s *Scene) lobeResponse(l *Lobe) float32 {
	width := l.Roughness * l.Roughness
	response := 0.4 + 1/(8*width*width+1e-12)
	if s.Cache.InUse() {
		return Smaller(response, smallLight)
	}
	return response
}

// Glance turns what SampleLight gave for a glint's surface into the radiance that it reflects. It also returns the
// response with which that was weighed.
func (s *Scene) Glance(g *Glint, light Vec3, density float32, shadow *Ray) (radiance Vec3, response float32) {
	l := &g.Lobe
	if shadow.Far == 0 { // an ambient light
		albedo := s.albedoAt(l.Cosine, l.Roughness)
		return light.Mul(Grey(l.grazing*albedo.Grazing).AddScaled(l.facing, albedo.Facing).AddScaled(l.spreadTint, l.spread)).Scale(1 / Pi), 0
	}
	if density == OnlyAimed {
		return light.Mul(l.Reflectance(shadow.Direction, g.leastWidth, s.Spreading(l, shadow.Direction))), 0
	}
	var leastWidth float32
	if response = s.lobeResponse(l); s.Cache.InUse() {
		leastWidth = g.leastWidth
	}
	light = light.Scale(g.Surface.cosine(shadow.Direction) * aimedShare(density, response) / (density + tiny))
	return light.Mul(l.Reflectance(shadow.Direction, leastWidth, 1)), response
}

// glintChance is at least that of the reflection. A coat reflects little, but may put all of it in one highlight, which
// would be a firefly if it were rare as well.
func (s *Scene) glintChance(p *Path, l *Lobe, leastWidth float32) float32 {
	chance := 1 - l.Body
	if p.Bounces > 0 || chance <= 0 || chance >= 1 {
		return chance
	}
	const mostSuns, overWhite = 4, 4
	for i := range min(len(s.Suns), mostSuns) {
		chance = Larger(chance, overWhite*Pi*l.Reflectance(s.Suns[i].Toward, leastWidth, 1).Largest())
	}
	if s.Has(FromLamps) || s.Has(FromSky) {
		chance = Larger(chance, 0.5*sharpest/Larger(l.Roughness*l.Roughness, leastWidth))
	}
	return chance
}

// Dull finds that of a material. It is 0 unless the material is an even, rough coat over a diffuse body.
func (s *Scene) Dull(m *Material) float32 {
	const rough, forGlints = 0.4, 0.1
	pbr := &m.PBR
	if m.Flags&Transmits != 0 || pbr.Roughness < rough || pbr.MetalRoughTexture != None || pbr.SpecularTexture&pbr.SpecularColorTexture != None {
		return 0
	}
	var l Lobe
	l.facing, l.grazing = pbr.Facing(Grey(1)).Scale(pbr.Specular), pbr.Specular
	least := float32(1)
	for column := range uint32(AlbedoSteps + 1) {
		least = Smaller(least, l.pastCoat(s.readAlbedo(column, 0, pbr.Roughness)))
	}
	return Smaller((1-pbr.Metallic)*least, 1-forGlints*pbr.Specular)
}

// standAt sets a glint's surface, and turns its lobe to that side.
func (s *Scene) standAt(hit Hit, plane *Plane, g *Glint) {
	s.PlaneOf(hit.Face, plane)
	s.SurfaceOn(plane, hit.Face, hit.At, &g.Surface)
	if l := &g.Lobe; l.Normal.Dot(g.Surface.Normal) < 0 {
		// The ray has come from behind the smooth normal, which is tilted until it faces the ray by as much.
		l.Normal = l.View.Scale(2 * l.Cosine).Sub(l.Normal).Unit()
		g.Surface.Normal = l.Normal
	}
}
