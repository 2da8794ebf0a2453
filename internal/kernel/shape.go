package kernel

// Lamps that are more than a bare point: those with a size, a profile or a decay of their own. They are not geometry,
// so only shadow rays find them.

// Form is the outline of a lamp.
type Form uint32

// A point is a ball of no radius. A ball's intensity is in candela, and a panel's in nits.
const (
	Ball Form = iota
	RectanglePanel
	DiscPanel
)

// Shape is the rest of such a lamp.
type Shape struct {
	Form Form
	// Across is the lamp's +X, at right angles to its Axis.
	Across Vec3
	// Half is the extent of a panel from its middle, along Across and the other way. A ball's radius is Half.X.
	Half Vec2
	// Decay is the power of the distance, from -1 to 2, by which its light differs from the inverse square.
	Decay   int32
	Profile Profile

	// A ball is kept out of what stands near it: it shrinks to the radius Free, and is pressed in by some Walls.
	Free      float32
	WallCount uint32
	Walls     [MostWalls]Wall
}

// MostWalls is enough for a corner of a room and a fixture.
const MostWalls = 4

// Wall bounds the points of a ball: their offsets from its middle reach no more than Limit along Outward.
type Wall struct {
	Outward Vec3
	Limit   float32
}

// sampleShape returns the irradiance that a point of the lamp estimates for each unit of its intensity.
func (s *Scene) sampleShape(lamp *Lamp, surface *Surface, random Vec2, shadow *Ray) float32 {
	shape := &s.LampShapes[lamp.Shape-1]
	if shape.Form != Ball {
		solidAngle, distance := shape.aimAtPanel(lamp, surface, random, shadow)
		if solidAngle <= 0 {
			return 0
		}
		shaded := shadeBetween(surface.Response(shadow.Direction), surface.cosine(shadow.Direction), 1/solidAngle)
		return solidAngle * shaded * lamp.window(distance*distance) * decayAt(shape.Decay, distance)
	}
	// The cone, range and profile are those of the middle, so that a radius does no more than soften.
	toLamp := lamp.Position.Sub(surface.Origin)
	squared := toLamp.Dot(toLamp) + 1e-20
	distance := Sqrt(squared)
	direction := toLamp.Scale(1 / distance)
	strength := lamp.cone(direction) * lamp.window(squared)
	if strength <= 0 || direction.Dot(lamp.Horizon) > 0 {
		return 0
	}
	if shape.Profile.Verticals > 0 {
		strength *= s.profileToward(&shape.Profile, Vec3{-direction.Dot(shape.Across), direction.Dot(lamp.Axis.Cross(shape.Across)), direction.Dot(lamp.Axis)})
	}
	spread := shape.aimAtBall(direction, distance, surface, random, shadow)
	distance = Larger(distance, shape.Free)
	return strength * spread * surface.cosine(shadow.Direction) * decayAt(shape.Decay, distance) / (distance * distance)
}

func decayAt(decay int32, distance float32) float32 {
	switch decay {
	case -1:
		return 1 / Larger(distance, 1e-4)
	case 1:
		return distance
	case 2:
		return distance * distance
	}
	return 1
}

// aimAtBall draws evenly from the solid angle of a ball whose middle lies in a direction. It returns that solid angle
// over the one that the ball's outline would have if it were flat. From inside, the ball seems to end at the surface.
func (h *Shape) aimAtBall(direction Vec3, distance float32, surface *Surface, random Vec2, shadow *Ray) float32 {
	if h.Free == 0 {
		surface.Leave(direction, distance*shortOfLight, shadow)
		return 1
	}
	sine := Smaller(h.Free/distance, 0.999)
	spread := 2 / (1 + Sqrt(1-sine*sine))
	versine := sine * sine * spread / 2 * random.X
	toward := inCone(direction, versine, random.Y)
	depth := distance * (1 - versine - Sqrt(positive(sine*sine-versine*(2-versine))))
	if h.WallCount > 0 {
		toPoint := h.pressIn(toward.Scale(depth).AddScaled(direction, -distance)).AddScaled(direction, distance)
		depth = Sqrt(toPoint.Dot(toPoint) + tiny)
		toward = toPoint.Scale(1 / depth)
	}
	surface.Leave(toward, depth*shortOfLight, shadow)
	return spread
}

// pressIn moves an offset from a ball's middle to just inside each wall. In a sharp corner that may put it through
// another, so it is then drawn toward the middle.
func (h *Shape) pressIn(offset Vec3) Vec3 {
	for i := range h.WallCount {
		offset = offset.AddScaled(h.Walls[i].Outward, -1.02*positive(offset.Dot(h.Walls[i].Outward)-h.Walls[i].Limit))
	}
	for i := range h.WallCount {
		if out := offset.Dot(h.Walls[i].Outward); out > h.Walls[i].Limit {
			offset = offset.Scale(h.Walls[i].Limit / out)
		}
	}
	return offset
}

// TowardLight sets a shadow ray to a random point of a light, by its number among the scene's lights, or None for the
// sun of the sky. Cone, range and profile take no part. It returns false if the surface and that point do not face each
// other, or if the light is dark or casts no shadows. A ray that Skirts its surface must be raised.
func (s *Scene) TowardLight(light uint32, surface *Surface, random Vec2, shadow *Ray) bool {
	if !s.hasLamps() || light >= uint32(len(s.LampOfLight)) || s.LampOfLight[light] == None {
		for i := range s.Suns {
			if s.Suns[i].Light == light {
				return s.Suns[i].Ambient == 0 && s.Suns[i].aim(surface, random, shadow) > 0
			}
		}
		return false
	}
	lamp := &s.Lamps[s.LampOfLight[light]]
	toLamp := lamp.Position.Sub(surface.Origin)
	distance := Sqrt(toLamp.Dot(toLamp) + 1e-20)
	direction := toLamp.Scale(1 / distance)
	if lamp.Shape == 0 {
		surface.Leave(direction, distance*shortOfLight, shadow)
	} else if shape := &s.LampShapes[lamp.Shape-1]; shape.Form == Ball {
		shape.aimAtBall(direction, distance, surface, random, shadow)
	} else if solidAngle, _ := shape.aimAtPanel(lamp, surface, random, shadow); solidAngle <= 0 {
		return false
	}
	return direction.Dot(lamp.Horizon) <= 0 && surface.cosine(shadow.Direction) > 0
}
