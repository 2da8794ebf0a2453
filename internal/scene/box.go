package scene

import "github.com/kiln-bake/kiln/internal/kernel"

// Box has its sides along the axes.
type Box struct{ Low, High kernel.Vec3 }

// NoBox holds nothing.
func NoBox() Box { return Box{kernel.Grey(kernel.Unbounded), kernel.Grey(-kernel.Unbounded)} }

// With returns the box that also holds a point.
func (b Box) With(p kernel.Vec3) Box { return Box{b.Low.Min(p), b.High.Max(p)} }

// Join returns the box that holds both.
func (b Box) Join(o Box) Box { return Box{b.Low.Min(o.Low), b.High.Max(o.High)} }

// Size returns its sides.
func (b Box) Size() kernel.Vec3 { return b.High.Sub(b.Low) }

// Grown moves each side outward.
func (b Box) Grown(by float32) Box {
	return Box{b.Low.Sub(kernel.Grey(by)), b.High.Add(kernel.Grey(by))}
}

// Meets reports whether two boxes share a point.
func (b Box) Meets(o Box) bool {
	return b.Low.X <= o.High.X && b.Low.Y <= o.High.Y && b.Low.Z <= o.High.Z && o.Low.X <= b.High.X && o.Low.Y <= b.High.Y && o.Low.Z <= b.High.Z
}

// BoxOf returns the bounds of a triangle.
func BoxOf(s *kernel.Scene, triangle uint32) Box {
	a, b, c := s.Corners(triangle)
	return Box{a, a}.With(b).With(c)
}

// BoundsOf returns those of all the vertices.
func BoundsOf(s *kernel.Scene) Box {
	bounds := NoBox()
	for i := range s.Vertices {
		bounds = bounds.With(s.Vertices[i].Position)
	}
	return bounds
}
