package kernel

// Surfaces that lie on one another. A wall or a leaf is often made two-sided by copying it and turning the copy
// over; a ray then meets both at one distance, and must get the one that faces it. Of a glowing one and a dark one, it
// must get the glow.

// HasTwin reports whether a single-sided triangle lies back to back with another.
func (s *Scene) HasTwin(triangle uint32) bool { return isMarked(s.Twinned, triangle) }

func isMarked(marks []uint32, triangle uint32) bool {
	return triangle/32 < uint32(len(marks)) && marks[triangle/32]>>(triangle%32)&1 != 0
}

// MayGiveWay reports whether a ray that has met a face, or None, must look for another at the same distance.
func (s *Scene) MayGiveWay(face uint32) bool {
	return s.HasTwin(face/2) && face&1 == 1 || isMarked(s.UnderGlow, face/2)
}

// GivesWay reports whether the ray is to get that other, which may be None.
func (s *Scene) GivesWay(face, other uint32) bool {
	if other != None && isMarked(s.UnderGlow, face/2) {
		if m := s.MaterialOf(other / 2); m.Flags&Glows != 0 && m.Shows(other) {
			return true
		}
	}
	return face&1 == 1 && s.AreTwins(face, other)
}

// twinGap covers the rounding between two distances to one plane.
const twinGap = 1 + 1.0/(1<<12)

// SeekTwin turns a ray that has met such a face into one that looks for the other.
func SeekTwin(ray *Ray, hit Hit) { ray.From, ray.Far = hit.Face/2, hit.Distance*twinGap }

// AreTwins reports whether a ray that met the back of a triangle would meet the front of one turned the other way.
func (s *Scene) AreTwins(back, front uint32) bool {
	if front&1 != 0 {
		return false
	}
	var first, second Plane
	s.PlaneOf(back, &first)
	s.PlaneOf(front, &second)
	return first.Facing.Dot(second.Facing) > 0.999
}

// Pass sends a ray on from a sheer surface that let it through. A twin is the same layer and is skipped, but a
// decal at the very same distance is not, unless the ray runs through an edge and so meets the next triangle too.
func (s *Scene) Pass(ray *Ray, hit Hit) {
	justBefore := fromBits(bitsOf(hit.Distance) - 1)
	switch {
	case s.HasTwin(hit.Face / 2):
		ray.Near = hit.Distance * twinGap
	case hit.At.X == 0 || hit.At.Y == 0 || hit.At.X+hit.At.Y >= 1-2*Epsilon:
		ray.Near = hit.Distance * (1 + 256*Epsilon)
	case ray.Near == justBefore:
		ray.Near = hit.Distance
	default:
		ray.Near, ray.From = justBefore, hit.Face/2
	}
}
