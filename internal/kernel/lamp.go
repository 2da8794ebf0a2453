package kernel

// Lamp is a light at a place: a point, a spot or a glowing triangle.
type Lamp struct {
	Triangle uint32 // None for a point or a spot
	// FirstPick and Picks are its run of the scene's LampPicks.
	FirstPick, Picks uint32

	Position, Axis Vec3
	Intensity      Vec3
	// The cone's strength is the square of cosine*ConeScale + ConeOffset, clamped. A point has 0 and 1.
	ConeScale, ConeOffset float32
	// Horizon is the normal of the face that the lamp lies in, behind which it gives no light; or zero.
	Horizon         Vec3
	PerRangeSquared float32 // 0 for no limit
}

// shortOfLight ends a shadow ray before it meets what the light stands on.
const shortOfLight = 1 - 256*Epsilon

// SampleLamps is SampleLight for the lamps, from a descent that may be under way and one more random number.
func (s *Scene) SampleLamps(surface *Surface, descent *Descent, random float32, shadow *Ray) Vec3 {
	index, chance, rest := s.pickLamp(surface, descent)
	if chance <= 0 {
		return Vec3{}
	}
	lamp := &s.Lamps[index]
	if lamp.Triangle != None {
		return s.sampleGlow(lamp.Triangle, chance, surface, InTriangle(rest, random), shadow)
	}
	toLamp := lamp.Position.Sub(surface.Origin)
	squared := toLamp.Dot(toLamp) + 1e-20
	distance := Sqrt(squared)
	direction := toLamp.Scale(1 / distance)
	if direction.Dot(lamp.Horizon) > 0 {
		return Vec3{}
	}
	cone := saturate(lamp.ConeOffset - direction.Dot(lamp.Axis)*lamp.ConeScale)
	reach := squared * lamp.PerRangeSquared
	surface.Leave(direction, distance*shortOfLight, shadow)
	return lamp.Intensity.Scale(surface.cosine(direction) * cone * cone * positive(1-reach*reach) / (squared * chance))
}

func (s *Scene) sampleGlow(triangle uint32, chance float32, surface *Surface, at Vec2, shadow *Ray) Vec3 {
	a, b, c := s.Corners(triangle)
	cross := b.Sub(a).Cross(c.Sub(a))
	toLamp := Blend(a, b, c, at).Sub(surface.Origin)
	distance := Sqrt(toLamp.Dot(toLamp) + tiny)
	direction := toLamp.Scale(1 / distance)
	seen := -direction.Dot(cross)
	material := s.MaterialOf(triangle)
	if seen == 0 || !material.Shows(bitsOf(seen)>>31) {
		return Vec3{}
	}
	radiance := s.Emission(triangle, at)
	if material.Flags&Sheer != 0 {
		radiance = radiance.Scale(s.Base(triangle, at).Alpha)
	}

	// The triangle test's error along the ray grows as the triangle is seen thinner.
	size := larger(b.Sub(a).Abs().Largest(), c.Sub(a).Abs().Largest())
	stray := (roundingNear(a.Abs().Largest()+distance, size)*cross.Length() + 8*Epsilon*size*size*size) / Abs(seen)
	surface.Leave(direction, distance-smaller(stray, distance/64), shadow)
	return radiance.Scale(directWeight(surface, direction, glowDensity(chance, distance, seen)))
}

// glowDensity is per steradian; seen is twice the triangle's area across the ray.
func glowDensity(chance, distance, seen float32) float32 {
	return 2 * chance * distance * distance / (Abs(seen) + tiny)
}

// glowFound returns the radiance for a bounce ray that met a glowing triangle, less the share that sampling
// the lamps accounts for.
func (s *Scene) glowFound(from *Surface, direction Vec3, hit Hit) Vec3 {
	triangle := hit.Face / 2
	radiance := s.Emission(triangle, hit.At)
	lamp := s.LampOfTriangle[triangle]
	if lamp == None {
		return radiance
	}
	a, b, c := s.Corners(triangle)
	density := glowDensity(s.lampChance(from, lamp), hit.Distance, direction.Dot(b.Sub(a).Cross(c.Sub(a))))
	return radiance.Scale(powerHeuristic(from.Response(direction)*(1/Pi), density))
}
