package kernel

// A path's step among glossy materials. One lobe is chosen at each hit, as often as the ray's light goes that way, so
// the diffuse one needs no weight and ends in the cache as it does among matte ones.

// Turn is how a path goes on from a glossy reflection or from glass that bends it.
type Turn struct {
	Ray     Ray
	Scatter Scatter
}

// Meet is Arrive for a Glossy scene. It sets the turn if the path Turns, and a glint whose Weight is black if there is
// none. The caller samples the sources for that.
func (s *Scene) Meet(p *Path, direction Vec3, hit Hit, glint *Glint, turn *Turn) (event Event, found Vec3) {
	glint.Weight = Vec3{}
	s.travel(p, hit)
	event = arrives
	if lot := p.random(); hit.Face != None && !s.MaterialOf(hit.Face/2).isMatteTo(lot) {
		event, found = s.meetSurface(p, direction, hit, lot, glint, turn)
	}
	if event == arrives {
		event, found = s.Arrive(p, direction, hit)
	}
	if event == Reflects {
		p.response, p.bends, p.travelled = 0, 0, 0
	}
	return event, found
}

// isMatteTo spares most rays the work of setting up a lobe.
func (m *Material) isMatteTo(lot float32) bool {
	return lot >= 1-m.PBR.Dull || m.Flags&CastsNothing != 0
}

func (s *Scene) meetSurface(p *Path, direction Vec3, hit Hit, lot float32, glint *Glint, turn *Turn) (event Event, found Vec3) {
	p.see(hit)
	triangle, material, lobe := hit.Face/2, s.MaterialOf(hit.Face/2), &glint.Lobe
	cell, settled := p.Cell, p.settled
	p.Cell, p.settled = None, 0
	s.lobeAt(triangle, hit.At, direction, lobe)
	base := Color{Vec3{}, 1}
	if settled == 0 || lobe.metallic > 0 {
		base = s.Base(triangle, hit.At)
	}
	if p.misses(material, firstMedium+s.Triangles[triangle].Material, hit.Face, base.Alpha) {
		return Passes, found
	}
	if material.Flags&Glows != 0 && material.Shows(hit.Face) && p.veils == beforeVeils {
		found = p.collect(s.glowFound(p, direction, hit))
	}
	var glass float32
	if material.Flags&Transmits != 0 {
		glass = s.transmission(triangle, hit.At)
	}
	if hit.Face&1 == 1 && material.refracts() {
		if p.random() < glass*(1-lobe.metallic) {
			return s.leaveVolume(p, hit, base.RGB, glint, turn), found
		}
		glass = 0
	}
	if s.meetCoat(p, hit, lot, base.RGB, glass > 0 || material.Shows(hit.Face), glint) {
		return s.reflectGlossily(p, glint, turn), found
	}
	if glass > 0 && p.random() < glass {
		p.Weight = p.Weight.Mul(base.RGB)
		return s.enterGlass(p, hit, glint, turn), found
	}
	if p.Cell, p.settled = cell, settled; settled != 0 {
		return arrives, found
	}
	return s.diffuse(p, material, hit.Face, base.RGB), found
}

// meetCoat reports whether a path's lot is to be reflected glossily, and sets up the glint of one that is or nearly was.
func (s *Scene) meetCoat(p *Path, hit Hit, lot float32, base Vec3, shows bool, g *Glint) bool {
	material, reflected := s.MaterialOf(hit.Face/2), lot < 1-g.Lobe.Body
	if !shows || material.Flags&BouncesNothing != 0 || p.Bounces >= s.Bounces {
		return reflected && shows
	}
	if g.leastWidth = sharpest; p.Bounces > 0 || s.Cache.Filling != 0 {
		g.leastWidth = sharpestLater
	}
	s.tint(&g.Lobe, base)
	if chance := Smaller(s.glintChance(p, &g.Lobe, g.leastWidth), 1-material.PBR.Dull); lot < chance {
		var plane Plane
		s.standAt(hit, &plane, g)
		g.Weight = p.Weight.Scale(1 / chance)
	}
	return reflected
}

// Scatter returns the kind of a lobe's reflection.
func (l *Lobe) Scatter() Scatter {
	if l.Roughness == 0 {
		return SpecularReflection
	}
	return GlossyReflection
}

func (s *Scene) reflectGlossily(p *Path, g *Glint, turn *Turn) Event {
	if g.Weight.Sum() <= 0 {
		return Ends
	}
	direction, weight := g.Lobe.Sample(p.RandomPoint(), Vec2{p.random(), p.random()})
	p.Weight = p.Weight.Mul(weight)
	if s.reflect(p) == Ends || !p.survives() {
		return Ends
	}
	p.From, turn.Scatter = g.Surface, g.Lobe.Scatter()
	p.response, p.bends, p.travelled = s.lobeResponse(&g.Lobe), 0, 0
	p.From.Leave(above(direction, p.From.Plane), Unbounded, &turn.Ray)
	return Turns
}

// above mirrors a direction out of the plane that a leaning normal has sent it into.
func above(direction, plane Vec3) Vec3 {
	return direction.AddScaled(plane, 2*positive(-direction.Dot(plane)))
}
