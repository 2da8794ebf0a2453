package kernel

// A veil is a surface that casts nothing. The light of lamps, glow and sky passes it whole. Of the reflected light from
// behind it, it hides as much as it reflects itself: were it to hide none, a room of veils would gain light without end.

// cover returns the share of the reflected light from behind a hit on a veil that the veil's own replaces.
func (s *Scene) cover(hit Hit, base Color) float32 {
	if m := s.MaterialOf(hit.Face / 2); m.Flags&BouncesNothing != 0 || !m.Shows(hit.Face) {
		return 0
	}
	return base.RGB.Largest() * (1 - s.transmission(hit.Face/2, hit.At))
}

// Unveiled returns how much of a bright cell's light passes a hit on a veil.
func (s *Scene) Unveiled(hit Hit) Vec3 {
	base := s.Base(hit.Face/2, hit.At)
	return Grey(1 - base.Alpha*s.cover(hit, base))
}

// MustGlimpse reports whether a path's ray has met its first veil that reflects. Before Arrive, the caller must then
// call Glimpse with that hit and with each one beyond it, for as long as light comes through.
func (s *Scene) MustGlimpse(p *Path, face uint32) bool {
	return face != None && p.glimpsed == 0 && s.MaterialOf(face/2).Flags&(CastsNothing|BouncesNothing) == CastsNothing
}

// Glimpse collects and returns the light given off at a hit, and dims through by the surface there.
func (s *Scene) Glimpse(p *Path, direction Vec3, hit Hit, through *Vec3) (found Vec3) {
	p.glimpsed, p.settled, p.Cell = 1, 0, None
	weight := *through
	*through = Vec3{}
	if hit.Face == None {
		return p.collect(s.Sky.found(&p.From, direction).Mul(weight))
	}
	material := s.MaterialOf(hit.Face / 2)
	if material.Flags&Sheer != 0 {
		*through = weight.Mul(s.Transmittance(hit))
	}
	if material.Flags&Glows == 0 || !material.Shows(hit.Face) {
		return Vec3{}
	}
	return p.collect(s.glowFound(&p.From, direction, hit).Mul(weight).Scale(s.Base(hit.Face/2, hit.At).Alpha))
}

func (s *Scene) meetVeil(p *Path, hit Hit, base Color) Event {
	if cover := s.cover(hit, base); cover <= 0 || p.random() >= cover {
		return Passes
	}
	p.Weight = p.Weight.Mul(base.RGB).Scale(1 / base.RGB.Largest())
	return s.reflect(p)
}
