package probe

// Moving a probe out of a wall.

import (
	"cmp"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// exit is a way that meets a surface at some distance.
type exit struct {
	direction kernel.Vec3
	distance  float32
}

// findOpenPlace looks for the nearest within reach. It prefers one indoors: a probe in an outer wall is blended with
// those of the room, which must not get the light of the sky. It passes through the places that are shunned.
func (s *scout) findOpenPlace(p *Probe, shunned func(kernel.Vec3) bool) (to kernel.Vec3, best verdict) {
	const mostTries, tooAlike = 10, 0.75
	var memory [mostTries]kernel.Vec3
	var exits [2 * looks]exit
	from, tried, shortest := p.origin, memory[:0], float32(0)
	for _, e := range s.findExits(p, exits[:0]) {
		if len(tried) == mostTries || best.sheltered && e.distance >= shortest {
			break
		}
		if slices.ContainsFunc(tried, func(other kernel.Vec3) bool { return other.Dot(e.direction) > tooAlike }) {
			continue
		}
		tried = append(tried, e.direction)
		distance, v := s.walk(p, e.direction, shunned)
		if v.open && (!best.open || v.sheltered && !best.sheltered || v.sheltered == best.sheltered && distance < shortest) {
			to, best, shortest = from.AddScaled(e.direction, distance), v, distance
		}
	}
	return to, best
}

// isCavity is true of a dark place that is too small for a room, unless a valid probe sees it and so shares its dark.
func (s *scout) isCavity(probes []Probe, indoors *neighbourhood, place kernel.Vec3) bool {
	var memory [mostDonors]neighbour
	near := indoors.nearest(place, memory[:])
	ways := s.followWays(probes, place, near)
	if slices.ContainsFunc(ways[:len(near)], func(w way) bool { return w.surfaces == 0 }) {
		return false
	}
	s.castAround(place, 0, looks)
	v := s.tally(looks)
	return s.isDarkGap(place, &v, largestSolid)
}

// bordersRoom reports whether a probe indoors shares a cell with one in its wall, and cannot see a point.
func (s *scout) bordersRoom(probes []Probe, indoors *neighbourhood, p *Probe, outside kernel.Vec3) bool {
	var memory [mostDonors]neighbour
	near := slices.DeleteFunc(indoors.nearest(p.origin, memory[:]), func(n neighbour) bool { return !s.shareCell(p, &probes[n.probe]) })
	fromWall, fromOutside := s.followWaysFrom(probes, p, near), s.followWays(probes, outside, near)
	for i := range near {
		if fromWall[i].walls == 0 && fromOutside[i].surfaces > 0 {
			return true
		}
	}
	return false
}

func (s *scout) shareCell(a, b *Probe) bool {
	return a.origin.Sub(b.origin).Abs().Largest() <= 2.1*s.reach
}

// isOutsideOf is true of the upright front of a wall, for a probe that nothing encloses. Such a one lies under the
// ground beside a house, and does not belong to the room.
func (s *scout) isOutsideOf(p *Probe, face uint32) bool {
	return !p.sheltered && face&1 == 0 && s.isUpright(face)
}

func (s *scout) isUpright(face uint32) bool { return kernel.Abs(s.facing(face).Y) < 0.5 }

// findExits lists the ways to the surfaces within reach, shortest first.
func (s *scout) findExits(p *Probe, exits []exit) []exit {
	from := p.origin
	s.castAround(from, 0, looks)
	for i, hit := range s.hits {
		if hit.Face == kernel.None || s.isOutsideOf(p, hit.Face) {
			continue
		}
		if hit.Distance < s.reach {
			exits = append(exits, exit{lookDirections[i], hit.Distance})
		}
		if way := s.towardFace(from, hit.Face); way.Length() < s.reach && way.Length() > hit.Distance/1e4 {
			exits = append(exits, exit{way.Unit(), way.Length()})
		}
	}
	slices.SortStableFunc(exits, func(a, b exit) int { return cmp.Compare(a.distance, b.distance) })
	return exits
}

// towardFace returns the way straight to a face's plane or, if that misses the face, to its nearest edge.
func (s *scout) towardFace(from kernel.Vec3, face uint32) kernel.Vec3 {
	a, b, c := s.Corners(face / 2)
	return kernel.Blend(a, b, c, nearestOn(a, b, c, from)).Sub(from)
}

// walk follows a ray through the surfaces within reach, to the first open place.
func (s *scout) walk(p *Probe, direction kernel.Vec3, shunned func(kernel.Vec3) bool) (distance float32, v verdict) {
	const mostLayers, standOff = 4, 0.05
	from := p.origin
	ray := kernel.Ray{Origin: from, Direction: direction, Far: kernel.Unbounded, From: kernel.None}
	hit := s.castOne(ray)
	for layer := 0; layer < mostLayers && hit.Distance < s.reach && !v.open && !s.isOutsideOf(p, hit.Face); layer++ {
		clearance := 2 * s.clearanceAt(from, hit.Face)
		ray.Near, ray.From = max(hit.Distance-clearance, 0), hit.Face/2
		touching := s.castOne(ray)
		enters := s.isSolidBehind(hit.Face) || touching.Distance < hit.Distance+clearance && s.isSolidBehind(touching.Face)
		ray.Near = hit.Distance + clearance
		if hit = s.castOne(ray); enters {
			continue
		}
		distance = min(ray.Near+min(s.reach/10, standOff), (ray.Near+hit.Distance)/2, max(s.reach, ray.Near))
		place := from.AddScaled(direction, distance)
		if v = s.look(place); v.open && v.sheltered && shunned(place) {
			v = verdict{}
		}
	}
	return distance, v
}

// isSolidBehind is true of a front, such as that of the floor under a crate. Only a floor is trusted if it is double-sided.
func (s *scout) isSolidBehind(face uint32) bool {
	return face&1 == 0 && (!s.isDoubleSided(face) || s.facing(face).Y > 0.5)
}
