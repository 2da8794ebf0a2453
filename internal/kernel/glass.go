package kernel

// Paths through glass. A smooth thin wall passes them straight on, a rough one scatters them, and a volume refracts.
// No source is sampled where a path bends: small lights reach it by the straight shadow rays of its last reflection.

// The media that a path may be in. From firstMedium on, they number the materials.
const (
	// unknownMedium is that of the site, until a face of a volume tells.
	unknownMedium = iota
	inAir
	firstMedium
)

// mostBends ends a path that is shut in a volume.
const mostBends = 64

func (m *Material) refracts() bool { return m.Flags&Transmits != 0 && m.PBR.Thickness > 0 }

func (s *Scene) indexOf(medium uint32) float32 {
	if medium < firstMedium {
		return 1
	}
	return Smaller(s.Materials[medium-firstMedium].PBR.IOR, 100)
}

// travel takes a path along its ray as far as a hit.
func (s *Scene) travel(p *Path, hit Hit) {
	if hit.Face == None {
		// The sky is in the air, even behind a volume that is not closed.
		s.changeMedium(p, inAir)
		return
	}
	if p.medium == unknownMedium && hit.Face&1 == 1 {
		if m := s.MaterialOf(hit.Face / 2); m.refracts() && m.Flags&CastsNothing == 0 {
			p.medium, p.beganInside = firstMedium+s.Triangles[hit.Face/2].Material, 1
		}
	}
	if p.medium >= firstMedium {
		p.Weight = p.Weight.Mul(s.Materials[p.medium-firstMedium].PBR.left(hit.Distance - p.travelled))
	}
	p.travelled = hit.Distance
	if p.beganInside != 0 && s.Cache.Filling != 0 {
		// Such a path may rightly gain weight, which a link between cells must not.
		p.Cell, p.settled = None, 0
	}
}

// changeMedium weighs a path anew, since radiance goes with the square of the index.
func (s *Scene) changeMedium(p *Path, medium uint32) {
	ratio := s.indexOf(p.medium) / s.indexOf(medium)
	p.Weight, p.medium = p.Weight.Scale(ratio*ratio), medium
}

// left returns the share of the light that a length of a volume leaves.
func (m *PBR) left(metres float32) Vec3 {
	return Vec3{decayed(m.Absorption.X * metres), decayed(m.Absorption.Y * metres), decayed(m.Absorption.Z * metres)}
}

// decayed returns exp(-x), to within 1e-5 of itself, or 0 where that is all but nothing.
func decayed(x float32) float32 {
	const ln2, most = 0.69314718, 64
	halvings := positive(x) / ln2
	if halvings >= most {
		return 0
	}
	whole := int32(halvings + 0.5)
	y := (float32(whole) - halvings) * ln2
	return fromBits(uint32(127-whole)<<23) * (1 + y*(1+y*(1.0/2+y*(1.0/6+y*(1.0/24+y*(1.0/120))))))
}

// misses draws lots against a surface's alpha. That of a volume counts on the way in, and a path only meets the back of
// the one that it entered last. So volumes may overlap, as a drink does its glass.
func (p *Path) misses(m *Material, medium, face uint32, alpha float32) bool {
	if m.refracts() && face&1 == 1 {
		return p.medium != medium
	}
	if m.refracts() {
		p.medium = max(p.medium, inAir)
	}
	return alpha < 1 && p.random() >= alpha
}

// enterGlass follows a path that has got past the coat of a thin wall, or of the front of a volume.
func (s *Scene) enterGlass(p *Path, hit Hit, g *Glint, turn *Turn) Event {
	if s.MaterialOf(hit.Face / 2).refracts() {
		return s.refract(p, hit, firstMedium+s.Triangles[hit.Face/2].Material, g, turn)
	}
	l := &g.Lobe
	if l.Roughness == 0 {
		return Passes
	}
	var plane Plane
	s.standAt(hit, &plane, g)
	reflected := mirror(l.View, visibleFacet(l.Normal, l.View, l.Roughness*l.Roughness, Vec2{p.random(), p.random()}))
	return p.bend(&plane, g, reflected.AddScaled(l.Normal, -2*reflected.Dot(l.Normal)), true, turn)
}

// leaveVolume follows a path that has met the back of one.
func (s *Scene) leaveVolume(p *Path, hit Hit, base Vec3, g *Glint, turn *Turn) Event {
	event := s.refract(p, hit, inAir, g, turn)
	if p.medium == inAir {
		p.Weight = p.Weight.Mul(base)
	}
	return event
}

// refract sends a path into another medium unless it is reflected, which on the way in only happens totally.
func (s *Scene) refract(p *Path, hit Hit, into uint32, g *Glint, turn *Turn) Event {
	var plane Plane
	s.standAt(hit, &plane, g)
	l, ratio := &g.Lobe, s.indexOf(p.medium)/s.indexOf(into)
	facet := visibleFacet(l.Normal, l.View, l.Roughness*l.Roughness, Vec2{p.random(), p.random()})
	cosine := l.View.Dot(facet)
	beyond := Sqrt(positive(1 - ratio*ratio*(1-cosine*cosine)))
	if beyond == 0 || into == inAir && p.random() < l.fresnel(beyond).Largest() {
		return p.bend(&plane, g, mirror(l.View, facet), false, turn)
	}
	s.changeMedium(p, into)
	return p.bend(&plane, g, facet.Scale(ratio*cosine-beyond).AddScaled(l.View, -ratio), true, turn)
}

// bend sets a path's next ray. One that goes through starts short of the face, so that a wall against it still blocks.
func (p *Path) bend(plane *Plane, g *Glint, direction Vec3, through bool, turn *Turn) Event {
	if p.bends >= mostBends || p.Weight.Sum() <= 0 {
		return Ends
	}
	p.bends, p.travelled, p.response = p.bends+1, 0, Larger(p.response, smallLight)
	side := plane.Facing
	if turn.Scatter = g.Lobe.Scatter(); through {
		side, turn.Scatter = side.Scale(-1), turn.Scatter+DiffuseTransmission
	}
	g.Surface.Leave(above(direction.Unit(), side), Unbounded, &turn.Ray)
	if through {
		p.travelled = plane.Clearance / Larger(turn.Ray.Direction.Dot(side), 0.01)
		turn.Ray.Near = 2 * p.travelled
	}
	return Turns
}
