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
		share := l.Body
		if material.refracts() {
			s.crossFace(c, hit, l.Cosine)
			if hit.Face&1 == 0 {
				// With the other face's 1 - F, this counts what goes to and fro between the two.
				share = (1 - l.metallic) / (2 - l.Body/(1-l.metallic+tiny))
			}
		}
		if bending = base.RGB.Scale(share * base.Alpha * s.transmission(triangle, hit.At)); l.Roughness == 0 && !material.refracts() {
			open, bending = open.Add(bending), Vec3{}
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
		c.medium, c.slant = own, slant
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
		left := s.Materials[c.medium-firstMedium].PBR.left((distance - c.since) * c.slant)
		c.straight, c.bent = c.straight.Mul(left), c.bent.Mul(left)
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
