package probe

// Moving a probe out of a wall, and finding the surface nearest to one.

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

// move looks for the nearest open place within reach. It prefers one indoors: a probe in an outer wall is blended
// with those of the room, which must not get the light of the sky.
func (s *scout) move(p *Probe) (moved bool) {
	const mostTries, tooAlike = 10, 0.75
	var memory [mostTries]kernel.Vec3
	var exits [2 * looks]exit
	from, tried, best, shortest := p.origin, memory[:0], 0, float32(0)
	for _, e := range s.findExits(from, exits[:0]) {
		if len(tried) == mostTries || p.sheltered && moved && e.distance >= shortest {
			break
		}
		if slices.ContainsFunc(tried, func(other kernel.Vec3) bool { return other.Dot(e.direction) > tooAlike }) {
			continue
		}
		tried = append(tried, e.direction)
		distance, v := s.walk(from, e.direction)
		if worth := (v.worth() + 1) / 2; worth > best || worth == best && moved && distance < shortest {
			p.origin, p.sheltered, moved, best, shortest = from.AddScaled(e.direction, distance), v.sheltered, true, worth, distance
		}
	}
	return moved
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
		ray.Near = hit.Distance + clearance
		hit = s.castOne(ray)
		distance = min(ray.Near+min(s.reach/10, standOff), (ray.Near+hit.Distance)/2, max(s.reach, ray.Near))
		v = s.look(from.AddScaled(direction, distance))
	}
	return distance, v
}

// findNearest sets a probe's face: the nearest that its rays meet, or one that a ray toward that one meets.
func (s *scout) findNearest(p *Probe) {
	nearest := float32(kernel.Unbounded)
	consider := func(hit kernel.Hit) (nearer bool) {
		if hit.Face == kernel.None {
			return false
		}
		a, b, c := s.Corners(hit.Face / 2)
		at := nearestOn(a, b, c, p.origin)
		distance := kernel.Blend(a, b, c, at).Sub(p.origin).Length()
		if nearer = distance < nearest; nearer {
			p.Face, p.At, nearest = hit.Face, at, distance
		}
		return nearer
	}
	s.castAround(p.origin, 0, looks)
	for _, hit := range s.hits {
		consider(hit)
	}
	// On a fine mesh the nearest triangle is seldom one of those, but it lies straight below.
	for step := 0; step < 4 && p.Face != kernel.None; step++ {
		if !consider(s.castOne(kernel.Ray{Origin: p.origin, Direction: s.facing(p.Face).Scale(-1), Far: kernel.Unbounded, From: kernel.None})) {
			break
		}
	}
	if p.Face != kernel.None && !s.MaterialOf(p.Face/2).Shows(p.Face) {
		p.Face &^= 1
	}
}

// nearestOn returns the weights of the point of a triangle that is nearest to p.
func nearestOn(a, b, c, p kernel.Vec3) (at kernel.Vec2) {
	toB, toC, toP := b.Sub(a), c.Sub(a), p.Sub(a)
	cross := toB.Cross(toC)
	normal, area := cross.Unit(), cross.Length()
	at = kernel.Vec2{X: toP.Cross(toC).Dot(normal) / area, Y: toB.Cross(toP).Dot(normal) / area}
	if at.X >= 0 && at.Y >= 0 && at.X+at.Y <= 1 {
		return at
	}
	along := func(from, to kernel.Vec3) float32 {
		edge := to.Sub(from)
		return min(max(p.Sub(from).Dot(edge)/(edge.Dot(edge)+1e-37), 0), 1)
	}
	across := along(b, c)
	onEdges := [3]kernel.Vec2{{X: along(a, b)}, {Y: along(a, c)}, {X: 1 - across, Y: across}}
	return slices.MinFunc(onEdges[:], func(one, other kernel.Vec2) int {
		return cmp.Compare(kernel.Blend(a, b, c, one).Sub(p).Length(), kernel.Blend(a, b, c, other).Sub(p).Length())
	})
}
