package kernel

// Shadow rays through glass in a Glossy scene. They go straight, and are exact for a flat, smooth slab. Through glass
// that would bend them they bring only small lights, and leave the broad ones to the paths that do bend.

// Crossing is what the sheer surfaces so far have left of a shadow ray.
type Crossing struct {
	// straight has met nothing that bends, and bent has.
	straight, bent Vec3
	// narrowing is the share of its light that it may bring through such glass.
	narrowing float32
	// medium is the one that it is in from the distance since on, and slant the length of the real way for each metre.
	medium       uint32
	since, slant float32
}

// Begin takes the density that SampleLight gave, and the response with which the sample was weighed.
func (c *Crossing) Begin(density, response float32) {
	c.straight, c.bent, c.narrowing, c.medium, c.since = Grey(1), Vec3{}, 1, unknownMedium, 0
	if density != OnlyAimed {
		c.narrowing = aimedShare(density, Larger(response, smallLight)) / (aimedShare(density, response) + tiny)
	}
}

// Cross takes a ray in a unit direction past a hit, and reports whether anything is left of it.
func (s *Scene) Cross(c *Crossing, direction Vec3, hit Hit) bool {
	triangle, material := hit.Face/2, s.MaterialOf(hit.Face/2)
	if material.Flags&CastsNothing != 0 {
		return true
	}
	base := s.Base(triangle, hit.At)
	open, bending := Grey(1-base.Alpha), Vec3{}
	if material.Flags&Transmits != 0 {
		var l Lobe
		s.lobeAt(triangle, hit.At, direction, &l)
		tint := base.RGB.Scale(s.transmission(triangle, hit.At))
		switch {
		case material.refracts() && hit.Face&1 == 1:
			s.crossFace(c, hit, l.Cosine)
			c.bent = c.bent.Mul(tint.Scale(l.Body))
			open = Grey(1)
		case material.refracts():
			// With the back's 1 - F, this 1 / (1 + F) counts what goes to and fro between the two.
			s.crossFace(c, hit, l.Cosine)
			bending = tint.Scale(base.Alpha * (1 - l.metallic) / (2 - l.Body/(1-l.metallic+tiny)))
		case l.Roughness == 0:
			open = open.AddScaled(tint, base.Alpha*l.Body)
		default:
			bending = tint.Scale(base.Alpha * l.Body)
		}
	}
	c.straight, c.bent = c.straight.Mul(open), c.bent.Mul(open.Add(bending)).Add(c.straight.Mul(bending))
	return c.straight.Sum()+c.bent.Sum() > 0
}

// crossFace takes a ray into or out of a volume.
func (s *Scene) crossFace(c *Crossing, hit Hit, cosine float32) {
	own := firstMedium + s.Triangles[hit.Face/2].Material
	index := s.indexOf(own)
	slant := cosine / Sqrt(Larger(1-(1-cosine*cosine)/(index*index), 1e-8))
	if hit.Face&1 == 1 && c.medium == unknownMedium {
		c.medium, c.slant, c.straight, c.bent = own, slant, Vec3{}, c.straight.Add(c.bent)
	}
	s.absorb(c, hit.Distance)
	if hit.Face&1 == 0 {
		c.medium, c.slant = own, slant
	} else if c.medium == own {
		c.medium = inAir
	}
}

func (s *Scene) absorb(c *Crossing, distance float32) {
	if c.medium >= firstMedium {
		c.bent = c.bent.Mul(s.Materials[c.medium-firstMedium].PBR.left((distance - c.since) * c.slant))
	}
	c.since = distance
}

// Crossed returns the share of its light that a ray of some length brings.
func (s *Scene) Crossed(c *Crossing, far float32) Vec3 {
	if far < Unbounded {
		s.absorb(c, far)
	}
	return c.straight.AddScaled(c.bent, c.narrowing)
}
