package kernel

// The glossy reflection of a point: that of its metal and that of the coat over the rest, which share their facets.
// What the coat does not reflect reaches the body, which is diffuse or lets it through. What a metal's facets send on
// to one another comes out widely spread, so a white surface loses nothing at any roughness.
//
// Kulla and Conty, "Revisiting Physically Based Shading at Imageworks", 2017.

// Lobe is that reflection as one ray sees it.
type Lobe struct {
	Normal, View      Vec3
	Cosine, Roughness float32
	// Body is the share of the ray that is not reflected.
	Body float32

	metallic float32
	// spread is the share that the metal's facets send on, and spreadTint the colour that they leave of it.
	spread     float32
	spreadTint Vec3
	facing     Vec3
	grazing    float32
}

// polished is the roughness below which a surface is a perfect mirror.
const polished = 0.05

// readSheen sets up all but a lobe's directions and the colour of its metal.
func (s *Scene) readSheen(triangle uint32, at Vec2, cosine float32, l *Lobe) {
	var sheen Sheen
	s.SheenAt(triangle, at, &sheen)
	if sheen.Roughness < polished {
		sheen.Roughness = 0
	}
	l.Cosine, l.Roughness, l.metallic, l.facing, l.grazing = cosine, sheen.Roughness, sheen.Metallic, sheen.Facing, sheen.Grazing
	albedo := s.albedoAt(cosine, sheen.Roughness)
	l.Body, l.spread = (1-sheen.Metallic)*l.pastCoat(albedo), sheen.Metallic*albedo.lost()
}

func (l *Lobe) pastCoat(albedo Albedo) float32 {
	return positive(1 - l.facing.Largest()*albedo.Facing - l.grazing*albedo.Grazing)
}

// lobeAt is readSheen for a ray in a unit direction. The normal faces the ray, whichever way its face does.
func (s *Scene) lobeAt(triangle uint32, at Vec2, direction Vec3, l *Lobe) {
	t := &s.Triangles[triangle]
	a, b, c := &s.Vertices[t.A], &s.Vertices[t.B], &s.Vertices[t.C]
	normal := Blend(a.Normal, b.Normal, c.Normal, at)
	if normal.Dot(normal) < 1e-12 {
		normal = b.Position.Sub(a.Position).Cross(c.Position.Sub(a.Position))
	}
	normal = normal.Unit()
	along := normal.Dot(direction)
	l.Normal, l.View = normal.Scale(fromBits(bitsOf(1)|^bitsOf(along)&signBit)), direction.Scale(-1)
	s.readSheen(triangle, at, Larger(Abs(along), 1e-4), l)
}

// LobeAt sets up a whole lobe.
func (s *Scene) LobeAt(triangle uint32, at Vec2, direction Vec3, l *Lobe) {
	s.lobeAt(triangle, at, direction, l)
	s.tint(l, s.Base(triangle, at).RGB)
}

// tint gives a lobe's metal its colour.
func (s *Scene) tint(l *Lobe, base Vec3) {
	if l.spreadTint = (Vec3{}); l.metallic == 0 {
		return
	}
	l.facing, l.grazing = l.facing.Scale(1-l.metallic).AddScaled(base, l.metallic), l.grazing*(1-l.metallic)+l.metallic
	lost := s.meanAlbedo(l.Roughness).lost()
	mean := Grey(1.0/21).AddScaled(base, 20.0/21)
	l.spreadTint = mean.Mul(mean).Mul(Vec3{1 / (1 - mean.X*lost), 1 / (1 - mean.Y*lost), 1 / (1 - mean.Z*lost)}).Scale(1 - lost)
}

func (l *Lobe) fresnel(cosine float32) Vec3 {
	share := grazingShare(cosine)
	return Grey(l.grazing*share).AddScaled(l.facing, 1-share)
}

// Sample maps a point of the unit cube, and a spare one of the square, to a direction. Its weight is for a ray that is
// known to be reflected.
func (l *Lobe) Sample(random Vec3, spare Vec2) (direction, weight Vec3) {
	width := l.Roughness * l.Roughness
	facet := visibleFacet(l.Normal, l.View, width, Vec2{random.X, random.Y})
	direction = mirror(l.View, facet).Unit()
	lit := unshadowed(l.Cosine, direction.Dot(l.Normal), width)
	weight = l.fresnel(l.View.Dot(facet)).Scale(lit)
	once, again := weight.Largest(), l.metallic*positive(1-lit)
	scale := (once + again) / Larger(1-l.Body, 1e-6)
	if random.Z*(once+again) < again {
		return inCone(l.Normal, 1-Sqrt(1-spare.X), spare.Y), l.spreadTint.Scale(scale)
	}
	return direction, weight.Scale(scale / (once + 1e-20))
}

// Reflectance returns the radiance toward the view for each lux that a light in some direction gives the surface.
// A lobe that is narrower than the least width is blurred to it. It then keeps the faint skirt of its own
// roughness, and the rest becomes a spot that has none. Spreading is 1, or what Spreading gives.
func (l *Lobe) Reflectance(direction Vec3, leastWidth, spreading float32) Vec3 {
	cosine, own := direction.Dot(l.Normal), l.Roughness*l.Roughness
	width := Larger(own, leastWidth)
	if cosine <= 0 || width == 0 {
		return Vec3{}
	}
	facet, skirt := l.View.Add(direction).Unit(), own*own/(width*width)
	value := skirt * facetDensity(l.Normal, facet, width) * visibility(l.Cosine, cosine, width)
	if skirt < 1 {
		// The spot's radius, given by its versine, is four widths.
		rim, off := 8*width*width, mirror(l.View, l.Normal).Sub(direction)
		value += (1 - skirt) * positive(1-off.Dot(off)/(2*rim)) / (Pi * rim * (1 - rim/6)) * 2 / (l.Cosine + cosine)
	}
	return l.fresnel(l.View.Dot(facet)).Scale(value).AddScaled(l.spreadTint, l.spread*spreading/Pi)
}

// The body and the spread light take what the facets do not reflect at once, which depends on the light's direction too.
// A low sun would otherwise be given back nearly twice. Light that paths find is broad, and is taken at the mean.

// Spreading returns how much more than the mean of a lamp's light a metal's facets send on.
func (s *Scene) Spreading(l *Lobe, direction Vec3) float32 {
	if l.spread == 0 {
		return 0
	}
	return s.albedoAt(direction.Dot(l.Normal), l.Roughness).lost() / (s.meanAlbedo(l.Roughness).lost() + 1e-6)
}

// Entering returns how much more than the mean of a lamp's light gets past the coat of a surface.
func (s *Scene) Entering(surface *Surface, direction Vec3) float32 {
	if s.MaterialOf(surface.Triangle).Flags&CastsNothing != 0 {
		return 1 // a veil has no coat
	}
	var l Lobe
	s.readSheen(surface.Triangle, surface.At, direction.Dot(surface.Normal), &l)
	return l.pastCoat(s.albedoAt(l.Cosine, l.Roughness)) / (l.pastCoat(s.meanAlbedo(l.Roughness)) + 1e-9)
}

// DiffuseShare returns how much of a point is neither metal nor glass.
func (s *Scene) DiffuseShare(triangle uint32, at Vec2) float32 {
	var sheen Sheen
	s.SheenAt(triangle, at, &sheen)
	return (1 - sheen.Metallic) * (1 - s.transmission(triangle, at))
}
