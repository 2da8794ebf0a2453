package kernel

// Surface is a point from which rays leave.
type Surface struct {
	// Origin lies off the triangle by just more than the rounding errors, so no ray needs a bias.
	Origin Vec3
	// Normal is the shading normal and Plane the triangle's own. Both are unit, and on the side that rays leave.
	Normal, Plane Vec3
	Triangle      uint32
	At            Vec2
	// Round is 0, or AllRound for a point in the air. That has no normals, and takes light from every side alike.
	Round float32
}

// AllRound is the mean cosine of a light over all the ways that a surface could face.
const AllRound = 0.25

// Plane is a face, ready to place points on.
type Plane struct {
	Facing Vec3 // unit
	// Clearance is how far a point must stand off the face to be above it in spite of rounding.
	Clearance float32

	corner, toB, toC Vec3
	margin           float32
}

// PlaneOf sets up a face.
func (s *Scene) PlaneOf(face uint32, plane *Plane) {
	a, b, c := s.Corners(face / 2)
	toB, toC := b.Sub(a), c.Sub(a)
	cross := toB.Cross(toC)
	perArea := 1 / Sqrt(cross.Dot(cross)+tiny)
	facing := cross.Scale(fromBits(bitsOf(perArea) | face<<31))
	size := Larger(toB.Abs().Largest(), toC.Abs().Largest())
	plane.Facing, plane.corner, plane.toB, plane.toC = facing, a, toB, toC
	plane.Clearance = roundingNear(a.Abs().Dot(facing.Abs()), size)
	if s.HasTwin(face / 2) {
		// A ray is only told to ignore its own triangle, and the test's error in depth grows as the twin gets thinner.
		plane.Clearance *= Smaller(Larger(size*size*perArea/2, 1), 32)
	}
	plane.margin = Smaller(4*roundingNear(a.Abs().Largest(), size)*size*perArea, 1.0/3)
}

// Above returns the point just clear of the face. One on the very edge could round to the far side of the wall
// that meets it there, so it is moved inward too. Any other must stay, since a wall may cross the face beside it.
func (p *Plane) Above(at Vec2) Vec3 {
	if at.X < p.margin || at.Y < p.margin || at.X+at.Y > 1-p.margin {
		keep := 1 - 3*p.margin
		at = Vec2{at.X*keep + p.margin, at.Y*keep + p.margin}
	}
	return p.corner.AddScaled(p.toB, at.X).AddScaled(p.toC, at.Y).AddScaled(p.Facing, p.Clearance)
}

// SurfaceAt sets up a point of a face.
func (s *Scene) SurfaceAt(face uint32, at Vec2, surface *Surface) {
	var plane Plane
	s.PlaneOf(face, &plane)
	s.SurfaceOn(&plane, face, at, surface)
}

// SurfaceOn is SurfaceAt for a face that is already set up.
func (s *Scene) SurfaceOn(plane *Plane, face uint32, at Vec2, surface *Surface) {
	surface.Origin, surface.Plane, surface.Normal, surface.Triangle = plane.Above(at), plane.Facing, plane.Facing, face/2
	surface.At, surface.Round = at, 0
	t := &s.Triangles[face/2]
	smooth := Blend(s.Vertices[t.A].Normal, s.Vertices[t.B].Normal, s.Vertices[t.C].Normal, at)
	if lean := smooth.Dot(plane.Facing); lean != 0 && Abs(lean) < 1-16*Epsilon {
		surface.Normal = smooth.Scale(fromBits(bitsOf(1/Sqrt(smooth.Dot(smooth)+tiny)) | bitsOf(lean)&signBit))
	}
}

// roundingNear bounds how far a computed point, and the triangle test, may stray from a triangle of some size
// at some distance from the scene's origin.
func roundingNear(distance, size float32) float32 { return Epsilon * (8*distance + 32*size) }

// Leave sets a ray from the surface in a unit direction. Large structs are set field by field throughout the kernel:
// Go copies them in 16-byte moves, which stall on values that were just stored in smaller parts.
func (p *Surface) Leave(direction Vec3, far float32, ray *Ray) {
	ray.Origin, ray.Near, ray.Direction, ray.Far, ray.From = p.Origin, 0, direction, far, p.Triangle
}

// Hemisphere draws cosine-weighted directions over a surface, or even ones around a point in the air.
type Hemisphere struct {
	Surface
	tangent, bitangent Vec3
}

// Orient must follow a change of the surface. The frame turns smoothly with the normal, so that rays from
// neighbouring points stay evenly spread; it jumps only at one direction, which no wall is likely to face.
func (h *Hemisphere) Orient() {
	across := h.Normal.Cross(Vec3{0.3713907, 0.5570860, 0.7427814})
	if across.Dot(across) < 1e-4 {
		across = h.Normal.Cross(Vec3{1, 0, 0})
	}
	h.tangent = across.Unit()
	h.bitangent = h.Normal.Cross(h.tangent)
}

// Direction maps the unit square to a direction. One that a leaning normal would send into the surface is
// mirrored out of it, so smooth shading loses no light.
func (h *Hemisphere) Direction(u, v float32) Vec3 {
	var unused Bearing
	return h.Look(u, v, &unused)
}

// Bearing is where a sample's light comes from.
type Bearing struct {
	// Toward is as the site's shading normal has it, and Cosine is the share of the radiance that the irradiance counts.
	Toward Vec3
	Cosine float32
}

// Look is Direction for a site's first ray, whose bearing it sets.
func (h *Hemisphere) Look(u, v float32, bearing *Bearing) Vec3 {
	around := onCircle(v)
	radius, cosine := Sqrt(u), Sqrt(1-u)
	d := h.Normal.Scale(cosine).AddScaled(h.tangent, radius*around.X).AddScaled(h.bitangent, radius*around.Y)
	if h.Round != 0 {
		d, cosine = Vec3{2 * radius * cosine * around.X, 1 - 2*u, 2 * radius * cosine * around.Y}, h.Round
	}
	bearing.Toward, bearing.Cosine = d, cosine
	if rise := d.Dot(h.Plane); rise < 0 {
		return d.AddScaled(h.Plane, -2*rise)
	}
	return d
}

// Response is the irradiance from unit radiance in a direction, per steradian. It is pi times the density of
// Hemisphere.Direction: the cosine, plus that of the mirrored direction.
func (p *Surface) Response(direction Vec3) float32 {
	rise, cosine := direction.Dot(p.Plane), direction.Dot(p.Normal)
	if rise <= 0 {
		return p.Round
	}
	return positive(cosine) + positive(cosine-2*rise*p.Normal.Dot(p.Plane))
}

// cosine is the irradiance from one lux in a direction, as an engine would shade it.
func (p *Surface) cosine(direction Vec3) float32 { return positive(direction.Dot(p.Normal)) + p.Round }

// Counted is the share of the radiance from a direction that a sample of a source counts as irradiance.
func (p *Surface) Counted(source Source, direction Vec3) float32 {
	if source == FromSuns || source == FromLamps {
		return p.cosine(direction)
	}
	return Larger(p.cosine(direction), p.Response(direction))
}
