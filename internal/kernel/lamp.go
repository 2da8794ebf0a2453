package kernel

// Lamp is a light at a place: one of the scene's own, a glowing triangle or a bright cell.
type Lamp struct {
	Triangle uint32 // None unless it is a glowing triangle
	Light    uint32 // its number among the scene's lights, unless it is a triangle or a cell
	// A bright cell has a run of the scene's LampPatches, and its radiance as Intensity.
	Cell, FirstPatch, Patches uint32
	Area                      float32
	// FirstPick and Picks are its run of the scene's LampPicks.
	FirstPick, Picks uint32

	Position, Axis Vec3
	Intensity      Vec3
	// The cone's strength is the square of cosine*ConeScale + ConeOffset, clamped. A point has 0 and 1.
	ConeScale, ConeOffset float32
	// Horizon is the normal of the face that the lamp lies in, behind which it gives no light; or zero.
	Horizon         Vec3
	PerRangeSquared float32 // 0 for no limit
	// Shape is 1 more than its place in the scene's LampShapes, or 0 for a bare point or spot.
	Shape uint32
}

// shortOfLight ends a shadow ray before it meets what the light stands on.
const shortOfLight = 1 - 256*Epsilon

// SampleLamps is SampleLight for the lamps or the bright cells, from a descent that may be under way and one more random number.
func (s *Scene) SampleLamps(surface *Surface, descent *Descent, random float32, shadow *Ray) (light Vec3, density float32, picked uint32) {
	index, chance, rest := s.pickLamp(surface, descent)
	if chance <= 0 {
		return Vec3{}, OnlyAimed, 0
	}
	switch lamp := &s.Lamps[index]; {
	case lamp.Triangle != None:
		light, density = s.sampleGlow(lamp.Triangle, chance, surface, InTriangle(rest, random), shadow)
	case lamp.Patches > 0:
		light, density = s.sampleCell(lamp, chance, surface, Vec2{rest, random}, shadow)
	default:
		light, density = s.sampleLamp(lamp, chance, surface, rest, random, shadow), OnlyAimed
	}
	return light, density, index
}

func (s *Scene) sampleLamp(lamp *Lamp, chance float32, surface *Surface, rest, random float32, shadow *Ray) Vec3 {
	if lamp.Shape != 0 {
		return lamp.Intensity.Scale(s.sampleShape(lamp, surface, Vec2{rest, random}, shadow) / chance)
	}
	toLamp := lamp.Position.Sub(surface.Origin)
	squared := toLamp.Dot(toLamp) + 1e-20
	distance := Sqrt(squared)
	direction := toLamp.Scale(1 / distance)
	if direction.Dot(lamp.Horizon) > 0 {
		return Vec3{}
	}
	surface.Leave(direction, distance*shortOfLight, shadow)
	return lamp.Intensity.Scale(surface.cosine(direction) * lamp.cone(direction) * lamp.window(squared) / (squared * chance))
}

// cone is the share of its intensity that a surface gets which sees the lamp in a direction.
func (l *Lamp) cone(direction Vec3) float32 {
	root := saturate(l.ConeOffset - direction.Dot(l.Axis)*l.ConeScale)
	return root * root
}

// window is what the lamp's range leaves at a squared distance.
func (l *Lamp) window(squared float32) float32 {
	reach := squared * l.PerRangeSquared
	return positive(1 - reach*reach)
}
