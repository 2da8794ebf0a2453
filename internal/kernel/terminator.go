package kernel

// Light on a smooth surface of few facets. A facet can face away from a light that its normals still face, and
// would then be in its own shadow. Its shadow rays leave from the curved surface that the normals stand for.
//
// Hanika, "Hacking the Shadow Terminator", 2021.

// Skirts reports whether a shadow ray sets out below the plane of its surface.
func (p *Surface) Skirts(shadow *Ray) bool { return shadow.Direction.Dot(p.Plane) <= -p.Round }

// Raise moves the start of such a ray up to the curved surface, and sets the climb that must be clear too, since
// it may lead through a wall. It returns false where the surface does not bulge, and so hides the light.
func (s *Scene) Raise(surface *Surface, shadow, climb *Ray) bool {
	t := &s.Triangles[surface.Triangle]
	rise := Blend(toTangentPlane(surface, &s.Vertices[t.A]), toTangentPlane(surface, &s.Vertices[t.B]), toTangentPlane(surface, &s.Vertices[t.C]), surface.At)
	if rise.Dot(surface.Plane) <= 0 {
		return false
	}
	surface.Leave(rise, 1, climb)
	shadow.Origin, shadow.From = surface.Origin.Add(rise), None
	if shadow.Far < Unbounded {
		toLight := shadow.Direction.Scale(shadow.Far).Sub(rise)
		shadow.Direction, shadow.Far = toLight.Unit(), toLight.Length()
	}
	return true
}

// toTangentPlane is the way up from a point to the plane that a vertex's normal gives, or zero if it is above that.
func toTangentPlane(surface *Surface, vertex *Vertex) Vec3 {
	normal := vertex.Normal
	if normal.Dot(surface.Plane) < 0 {
		normal = normal.Scale(-1)
	}
	return normal.Scale(positive(vertex.Position.Sub(surface.Origin).Dot(normal)))
}
