package probe

// Finding the surface nearest to a probe, whose material it takes.

import (
	"cmp"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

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
