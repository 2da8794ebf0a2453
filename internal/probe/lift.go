package probe

// Lifting a probe that lies in a surface just clear of it, on the side that was meant.

import (
	"cmp"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// boxCorner returns one of a box around the origin, the upper ones first. No usual slope passes through any.
func boxCorner(number int) kernel.Vec3 {
	sign := func(bit int) float32 { return float32(1 - 2*(number>>bit&1)) }
	return kernel.Vec3{X: 1.13 * sign(0), Y: sign(2), Z: 1.29 * sign(1)}
}

// lift sets a probe's origin, and looks from there.
func (s *scout) lift(p *Probe) verdict {
	// A number such as 2 or 0.5 is more likely exact than rounded.
	const mostRounding = 0.005
	half := 1.5*min(p.Rounding, mostRounding, s.extent/1000) + kernel.Epsilon*(16*p.origin.Abs().Largest()+8*s.extent)
	clearance := s.touched(p.origin, half)
	if clearance == 0 {
		return s.look(p.origin)
	}
	corners := [8]int{0, 1, 2, 3, 4, 5, 6, 7}
	lean := func(corner int) float32 { return boxCorner(corner).Dot(p.Normal) }
	slices.SortStableFunc(corners[:], func(a, b int) int { return cmp.Compare(lean(b), lean(a)) })
	asked, best := p.origin, verdict{}
	for i, corner := range corners {
		if lean(corner) < 0 || best.open && (!p.isRound() || best.sheltered && !best.behind) {
			break
		}
		origin := s.clearToward(asked, boxCorner(corner), half, clearance)
		if v := s.look(origin); i == 0 || v.worth() > best.worth() {
			p.origin, best = origin, v
		}
	}
	return best
}

// worth puts the front of a wall before its back, and indoors before outdoors, whose light would leak in.
func (v verdict) worth() int {
	switch {
	case !v.open:
		return 0
	case v.sheltered && !v.behind:
		return 4
	case v.sheltered:
		return 3
	case !v.behind:
		return 2
	}
	return 1
}

// touched follows the edges of a small box around a point. It returns the clearance of what they cross, or 0.
func (s *scout) touched(point kernel.Vec3, half float32) (clearance float32) {
	count := 0
	for corner := range 8 {
		for bit := 1; bit < 8; bit *= 2 {
			if corner&bit == 0 {
				edge := boxCorner(corner | bit).Sub(boxCorner(corner))
				s.rays[count] = kernel.Ray{
					Origin: point.AddScaled(boxCorner(corner), half), Direction: edge.Unit(), Far: half * edge.Length(), From: kernel.None,
				}
				count++
			}
		}
	}
	s.Hits(s.rays[:count], func(_ int, hit kernel.Hit) { clearance = max(clearance, s.clearanceAt(point, hit.Face)) })
	return clearance
}

// clearanceAt is how far a point must stand off a face for rounding not to matter.
func (s *scout) clearanceAt(point kernel.Vec3, face uint32) float32 {
	var plane kernel.Plane
	s.PlaneOf(face, &plane)
	return plane.Clearance + 8*kernel.Epsilon*point.Abs().Largest()
}

// clearToward moves a point toward a corner of its box, just past the last surface on the way.
func (s *scout) clearToward(point, corner kernel.Vec3, half, clearance float32) kernel.Vec3 {
	length := half * corner.Length()
	hit := s.castOne(kernel.Ray{Origin: point.AddScaled(corner, half), Direction: corner.Unit().Scale(-1), Far: length, From: kernel.None})
	return point.AddScaled(corner.Unit(), max(length-hit.Distance, 0)).AddScaled(corner, 2*clearance)
}
