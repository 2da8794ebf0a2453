package vertex

// Rays that tell whether anything stands between two nearby points of the surface.

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// mostInFan is how many of the other triangles at a vertex one of them looks at.
const mostInFan = 12

// lineOver returns a ray between a point on each of the triangles of two corners, which lie at one place. It runs just
// high enough to clear the bend of the surface.
func (s *surface) lineOver(corners [2]uint32, at [2]kernel.Vec2) kernel.Ray {
	a, b := &s.triangles[corners[0]/3], &s.triangles[corners[1]/3]
	vertex, normal, lift := s.positionOf(corners[0]), s.normalOf(corners[0]), min(a.gap(), b.gap())/2
	if a == b {
		normal = a.facing
	}
	var ends [2]kernel.Vec3
	var plane kernel.Plane
	for i, t := range [2]*triangle{a, b} {
		s.Flat.PlaneOf(2*t.number, &plane)
		ends[i] = plane.Above(at[i])
		lift += kernel.Abs(ends[i].Sub(vertex).Dot(normal))
	}
	return kernel.Ray{Origin: ends[0].AddScaled(normal, lift), Direction: ends[1].Sub(ends[0]), Far: 1, From: a.number}
}

// sightLines is some rays, each between two numbered things.
type sightLines struct {
	tracer *trace.Tracer
	rays   []kernel.Ray
	pairs  [][2]uint32
}

func (l *sightLines) add(from, to uint32, ray kernel.Ray) {
	l.rays, l.pairs = append(l.rays, ray), append(l.pairs, [2]uint32{from, to})
}

// trace visits the pairs that see each other, and empties the list.
func (l *sightLines) trace(visit func(from, to uint32)) {
	l.tracer.Blocked(l.rays, func(ray int) { l.pairs[ray][0] = kernel.None })
	for _, pair := range l.pairs {
		if pair[0] != kernel.None {
			visit(pair[0], pair[1])
		}
	}
	l.rays, l.pairs = l.rays[:0], l.pairs[:0]
}
