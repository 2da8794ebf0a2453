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
// those of the room, which must not get the light of the sky.
func (s *scout) findOpenPlace(from kernel.Vec3) (to kernel.Vec3, best verdict) {
	const mostTries, tooAlike = 10, 0.75
	var memory [mostTries]kernel.Vec3
	var exits [2 * looks]exit
	tried, shortest := memory[:0], float32(0)
	for _, e := range s.findExits(from, exits[:0]) {
		if len(tried) == mostTries || best.sheltered && e.distance >= shortest {
			break
		}
		if slices.ContainsFunc(tried, func(other kernel.Vec3) bool { return other.Dot(e.direction) > tooAlike }) {
			continue
		}
		tried = append(tried, e.direction)
		distance, v := s.walk(from, e.direction)
		if v.open && (!best.open || v.sheltered && !best.sheltered || v.sheltered == best.sheltered && distance < shortest) {
			to, best, shortest = from.AddScaled(e.direction, distance), v, distance
		}
	}
	return to, best
}

// bordersRoom reports whether a probe indoors shares a cell with a point in its wall, and cannot see another point.
func (s *scout) bordersRoom(probes []Probe, indoors *neighbourhood, inWall, outside kernel.Vec3) bool {
	var memory [mostDonors]neighbour
	near := slices.DeleteFunc(indoors.nearest(inWall, memory[:]), func(n neighbour) bool {
		return probes[n.probe].origin.Sub(inWall).Abs().Largest() > 2.1*s.reach
	})
	fromWall, fromOutside := s.followWays(probes, inWall, near), s.followWays(probes, outside, near)
	for i := range near {
		if fromWall[i].walls == 0 && fromOutside[i].surfaces > 0 {
			return true
		}
	}
	return false
}

// findExits lists the ways to the surfaces within reach, shortest first.
func (s *scout) findExits(from kernel.Vec3, exits []exit) []exit {
	s.castAround(from, 0, looks)
	for i, hit := range s.hits {
		if hit.Face == kernel.None {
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
func (s *scout) walk(from, direction kernel.Vec3) (distance float32, v verdict) {
	const mostLayers, standOff = 4, 0.05
	ray := kernel.Ray{Origin: from, Direction: direction, Far: kernel.Unbounded, From: kernel.None}
	hit := s.castOne(ray)
	for layer := 0; layer < mostLayers && hit.Distance < s.reach && !v.open; layer++ {
		clearance := 2 * s.clearanceAt(from, hit.Face)
		ray.Near, ray.From = max(hit.Distance-clearance, 0), hit.Face/2
		touching := s.castOne(ray)
		enters := s.isSolidBehind(hit.Face) || touching.Distance < hit.Distance+clearance && s.isSolidBehind(touching.Face)
		ray.Near = hit.Distance + clearance
		if hit = s.castOne(ray); enters {
			continue
		}
		distance = min(ray.Near+min(s.reach/10, standOff), (ray.Near+hit.Distance)/2, max(s.reach, ray.Near))
		v = s.look(from.AddScaled(direction, distance))
	}
	return distance, v
}

// isSolidBehind is true of a front, such as that of the floor under a crate. Only a floor is trusted if it is double-sided.
func (s *scout) isSolidBehind(face uint32) bool {
	return face&1 == 0 && (!s.isDoubleSided(face) || s.facing(face).Y > 0.5)
}
