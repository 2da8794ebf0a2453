package kernel

// Source is one of the separate integrals whose sum is the light at a site. Each has its own budget of samples.
type Source uint32

// Glowing triangles, bright cells and the sky image are also found by bounce rays. Both ways are weighed by the
// power heuristic without regard to their budgets, so that each integral stays the same whatever they are.
const (
	FromBounce Source = iota
	FromSuns
	FromSky
	FromLamps
	FromBrightCells
	Sources
)

// Has reports whether a source can give light. A uniform sky is not sampled on its own: bounce rays already
// follow its light exactly.
func (s *Scene) Has(source Source) bool {
	switch source {
	case FromSuns:
		return len(s.Suns) > 0
	case FromSky:
		return len(s.Sky.Picks) > 0
	case FromLamps:
		return s.hasLamps() && s.Lamps[0].Patches == 0
	case FromBrightCells:
		return len(s.LampOfCell) > 0
	default:
		return true
	}
}

// hasLamps also guards code that would not be reached without any, so that a GPU's program can leave it out.
func (s *Scene) hasLamps() bool { return len(s.Lamps) > 0 }

// OnlyAimed is the density of a light that bounce rays cannot find.
const OnlyAimed = -1

// SampleLight maps a point of the unit cube to a shadow ray, and returns the number of the sun or lamp that it picked.
// If that is OnlyAimed, the light estimates the source's irradiance if nothing blocks it; otherwise it is radiance, from a
// direction drawn with that density. Where it is black, the ray is not set. A ray that Skirts its surface must be raised.
func (s *Scene) SampleLight(source Source, surface *Surface, random Vec3, shadow *Ray) (light Vec3, density float32, picked uint32) {
	switch {
	case source == FromSuns:
		light, picked = s.sampleSuns(surface, random, shadow)
		return light, OnlyAimed, picked
	case source == FromSky || !s.hasLamps():
		light, density = s.Sky.sample(surface, random, shadow)
		return light, density, 0
	default:
		descent := s.StartDescent(source, random.X)
		return s.SampleLamps(surface, &descent, random.Y, shadow)
	}
}

// aimedShare is the part of a light in some direction that aiming at it accounts for, and foundShare the part left to
// bounce rays. They lean toward the rays, which are traced anyway and follow a broad light with next to no noise.
func aimedShare(density, response float32) float32 {
	return powerHeuristic(density, response*bounceLean)
}
func foundShare(density, response float32) float32 {
	return powerHeuristic(response*bounceLean, density)
}

const bounceLean = 3.5 / Pi

// powerHeuristic is the weight of a sample that another strategy would have drawn with another density.
func powerHeuristic(density, other float32) float32 {
	ratio := Smaller(other/(density+tiny), 1e9)
	ratio *= ratio
	return 1 / (1 + ratio*ratio)
}

// DirectWeight turns radiance, from a direction drawn with some density, into that sample's irradiance.
func (p *Surface) DirectWeight(direction Vec3, density float32) float32 {
	response := p.Response(direction)
	return shadeBetween(response, p.cosine(direction), density) / (density + tiny) * aimedShare(density, response)
}

// shadeBetween takes the Response for a broad light, whose directions have a low density. One so small that bounce
// rays hardly count is shaded like a lamp, since mirroring would show the facets.
func shadeBetween(response, cosine, density float32) float32 {
	const broad, small = 2, 8
	return response + (cosine-response)*saturate((density-broad)*(1.0/(small-broad)))
}

// Receive turns what SampleLight gave for a site or a diffuse surface into its irradiance. It also returns the response
// with which that was weighed.
func (s *Scene) Receive(surface *Surface, light Vec3, density float32, shadow *Ray, atSite bool) (irradiance Vec3, response float32) {
	if density != OnlyAimed {
		return light.Scale(surface.DirectWeight(shadow.Direction, density)), surface.Response(shadow.Direction)
	}
	if s.Glossy() && shadow.Far > 0 && (!atSite || s.Cache.Filling != 0) {
		return light.Scale(s.Entering(surface, shadow.Direction)), 0
	}
	return light, 0
}
