package kernel

// A veil is a surface that casts nothing. The light of lamps, glow and sky passes it whole. Of the veils along a ray only
// the nearest reflects, and it hides as much of the reflected light from behind as it reflects itself. Without these
// two rules, a bush of veils would gain light without end.

// How far a path has come among the veils along its ray.
const (
	beforeVeils = iota
	// glimpsed means that the light given off along the ray has been collected already.
	glimpsed
	pastNearestVeil
)

// cover returns the share of the reflected light from behind a hit on a veil that the veil's own replaces.
func (s *Scene) cover(hit Hit, base Color) float32 {
	if m := s.MaterialOf(hit.Face / 2); m.Flags&BouncesNothing != 0 || !m.Shows(hit.Face) {
		return 0
	}
	return base.RGB.Largest() * (1 - s.transmission(hit.Face/2, hit.At))
}

// Veiled is a ray toward a bright cell. Unmet is the share of it that has met no veil yet, and Through what is not hidden.
type Veiled struct{ Unmet, Through float32 }

// CrossVeil takes such a ray past a hit.
func (s *Scene) CrossVeil(v *Veiled, hit Hit) {
	base := s.Base(hit.Face/2, hit.At)
	if cover := s.cover(hit, base); cover > 0 {
		v.Unmet, v.Through = v.Unmet*(1-base.Alpha), Larger(v.Through-v.Unmet*base.Alpha*cover, 0)
	}
}

// MustGlimpse reports whether a path's ray has met its first veil that reflects. Before Arrive, the caller must then
// call Glimpse with that hit and with each one beyond it, for as long as light comes through.
func (s *Scene) MustGlimpse(p *Path, face uint32) bool {
	return face != None && p.veils == beforeVeils && s.MaterialOf(face/2).Flags&(CastsNothing|BouncesNothing) == CastsNothing
}

// Glimpse collects and returns the light given off at a hit, and dims through by the surface there.
func (s *Scene) Glimpse(p *Path, direction Vec3, hit Hit, through *Vec3) (found Vec3) {
	if p.veils == beforeVeils {
		p.glimpsedGlass = 0
	}
	p.veils, p.settled, p.Cell = glimpsed, 0, None
	weight := *through
	*through = Vec3{}
	if hit.Face == None {
		return p.collect(s.Sky.found(p, direction).Mul(weight))
	}
	material := s.MaterialOf(hit.Face / 2)
	if material.Flags&Glows != 0 && material.Shows(hit.Face) {
		found = p.collect(s.glowFound(p, direction, hit).Mul(weight).Scale(s.Base(hit.Face/2, hit.At).Alpha))
	}
	if material.Flags&Transmits != 0 && s.Glossy() {
		*through = weight.Mul(s.glimpseThrough(p, direction, hit))
	} else if material.Flags&Sheer != 0 {
		*through = weight.Mul(s.Transmittance(hit))
	}
	return found
}

// glimpseThrough goes straight through glass as a shadow ray does, and takes on what such rays leave to paths there.
func (s *Scene) glimpseThrough(p *Path, direction Vec3, hit Hit) Vec3 {
	var c Crossing
	c.Begin(OnlyAimed, 0)
	c.since, p.glimpsedGlass = p.glimpsedGlass, hit.Distance
	if s.Cross(&c, direction, hit); c.bent.Sum() > 0 {
		p.response = Larger(p.response, smallLight)
	}
	return s.Crossed(&c, Unbounded)
}

func (s *Scene) meetVeil(p *Path, hit Hit, base Color) Event {
	if p.veils == pastNearestVeil {
		return Passes
	}
	cover := s.cover(hit, base)
	if cover <= 0 {
		return Passes
	}
	if p.random() >= cover {
		p.veils = pastNearestVeil
		return Passes
	}
	p.Weight = p.Weight.Mul(base.RGB).Scale(1 / base.RGB.Largest())
	return s.reflect(p)
}
