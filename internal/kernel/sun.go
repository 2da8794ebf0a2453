package kernel

// Sun is a light that is the same everywhere: a directional or an ambient one. A scene lists the ambient ones first.
type Sun struct {
	Toward     Vec3
	Irradiance Vec3
	Light      uint32 // its number among the scene's lights, or None for the sun of the sky
	// Versine is 1 less the cosine of the angle from the middle of its disc to the rim.
	Versine float32
	// Ambient is 1 for a light that reaches every surface alike, and that nothing blocks.
	Ambient uint32
}

// aim sets a shadow ray to a point of the sun's disc, and returns its estimate of the share of Irradiance that arrives.
func (u *Sun) aim(surface *Surface, random Vec2, shadow *Ray) float32 {
	if u.Ambient != 0 {
		var over Hemisphere
		over.Normal, over.Plane, over.Round = surface.Normal, surface.Plane, surface.Round
		over.Orient()
		surface.Leave(over.Direction(random.X, random.Y), 0, shadow)
		return 1
	}
	if u.Versine == 0 {
		surface.Leave(u.Toward, Unbounded, shadow)
		return surface.cosine(u.Toward)
	}
	direction := inCone(u.Toward, u.Versine*random.X, random.Y)
	surface.Leave(direction, Unbounded, shadow)
	return surface.cosine(direction) * 2 / (2 - u.Versine)
}

// inCone returns the direction at an angle from a unit axis, given by its versine, and at a share of a turn around it.
func inCone(axis Vec3, versine, turn float32) Vec3 {
	// Duff et al., "Building an Orthonormal Basis, Revisited", 2017: a mirror that takes the Z axis to this one.
	around, sine := onCircle(turn), Sqrt(versine*(2-versine))
	x, y, sign := around.X*sine, around.Y*sine, fromBits(bitsOf(1)|bitsOf(axis.Z)&signBit)
	lean := axis.X*x + axis.Y*y
	bend := lean / (1 + Abs(axis.Z))
	return Vec3{x - axis.X*bend, y - axis.Y*bend, -sign * lean}.AddScaled(axis, 1-versine)
}

// sampleSuns picks a sun in proportion to its irradiance. An ambient light may be faint, yet is all that a shadow has,
// so beside one they all have the same chance.
func (s *Scene) sampleSuns(surface *Surface, random Vec3, shadow *Ray) (light Vec3, picked uint32) {
	if len(s.Suns) == 1 {
		return s.Suns[0].Irradiance.Scale(s.Suns[0].aim(surface, Vec2{random.X, random.Y}, shadow)), 0
	}
	var offer Ray
	var total, pickedWeight float32
	for i := range s.Suns {
		offered := s.Suns[i].Irradiance.Scale(s.Suns[i].aim(surface, Vec2{random.Y, random.Z}, &offer))
		weight := offered.Sum()
		if weight <= 0 {
			continue
		}
		if s.Suns[0].Ambient != 0 {
			weight = 1
		}
		total += weight
		if share := weight / total; random.X < share {
			light, picked, pickedWeight, random.X = offered, uint32(i), weight, Smaller(random.X/share, belowOne)
			surface.Leave(offer.Direction, offer.Far, shadow)
		} else {
			random.X = (random.X - share) / (1 - share)
		}
	}
	return light.Scale(total / (pickedWeight + tiny)), picked
}
