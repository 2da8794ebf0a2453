package kernel

// A ray against a triangle, in either layout of the tree.
//
// Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection", 2013.

// shear maps a ray onto the axis along which it runs fastest.
type shear struct {
	origin, slope Vec3
	x, y, z       uint32
	near          float32
	from          uint32
}

func shearOf(ray Ray) shear {
	size := ray.Direction.Abs()
	z := uint32(2)
	if size.Y <= size.X && size.Z <= size.X {
		z = 0
	} else if size.Z <= size.Y {
		z = 1
	}
	x, y := (z+1)%3, (z+2)%3
	along := 1 / ray.Direction.Axis(z)
	return shear{
		Vec3{ray.Origin.Axis(x), ray.Origin.Axis(y), ray.Origin.Axis(z)},
		Vec3{ray.Direction.Axis(x) * along, ray.Direction.Axis(y) * along, -along},
		x, y, z, ray.Near, ray.From,
	}
}

// Each product below is wrapped in float32() to forbid fusing: the two triangles on an edge must round alike.

// testTriangle moves a hit to a triangle that the ray meets sooner. The corners' axes are in the ray's order.
func (s *shear) testTriangle(first, second, third Vec3, triangle uint32, hit *Hit) {
	a, b, c := s.corner(first), s.corner(second), s.corner(third)
	weightA := float32(c.X*b.Y) - float32(c.Y*b.X)
	weightB := float32(a.X*c.Y) - float32(a.Y*c.X)
	weightC := float32(b.X*a.Y) - float32(b.Y*a.X)
	// Weights that are all zero would make NaNs.
	if (weightA < 0 || weightB < 0 || weightC < 0) == (weightA > 0 || weightB > 0 || weightC > 0) {
		return
	}
	share := 1 / (weightA + weightB + weightC)
	facing := share * s.slope.Z
	distance := (float32(weightA*a.Z) + float32(weightB*b.Z) + float32(weightC*c.Z)) * facing
	if s.near < distance && distance < hit.Distance && triangle != s.from {
		*hit = Hit{distance, Vec2{weightB * share, weightC * share}, 2*triangle + ^bitsOf(facing)>>31}
	}
}

func (s *shear) corner(p Vec3) Vec3 {
	depth := s.origin.Z - p.Z
	return Vec3{s.origin.X - p.X - float32(s.slope.X*depth), s.origin.Y - p.Y - float32(s.slope.Y*depth), depth}
}
