package kernel

// Rays that only ask what is in the way.

// Stops draws lots for whether a sheer surface stops such a ray.
func (s *Scene) Stops(hit Hit, key uint32) bool {
	return unit(key) < s.Base(hit.Face/2, hit.At).Alpha*(1-s.transmission(hit.Face/2, hit.At))
}

// Behind moves a surface to its other side. A point in the air has none, and one on no triangle only turns round.
func (s *Scene) Behind(surface *Surface) {
	if surface.Triangle == None {
		surface.Normal, surface.Plane = surface.Normal.Scale(-1), surface.Plane.Scale(-1)
		return
	}
	var front Plane
	s.PlaneOf(2*surface.Triangle, &front)
	s.SurfaceAt(2*surface.Triangle+^bitsOf(front.Facing.Dot(surface.Plane))>>31, surface.At, surface)
}
