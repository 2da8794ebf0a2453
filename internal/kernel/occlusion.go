package kernel

// Rays that only ask what is in the way.

// Look sets where a sample's first ray goes, from a point of the unit square, and returns that ray's direction.
func (s *Sample) Look(from *Hemisphere, u, v float32) Vec3 {
	s.Cosine = Sqrt(1 - u)
	s.Toward = from.lobe(s.Cosine, u, v)
	if from.Round != 0 {
		s.Cosine = from.Round
	}
	return from.mirrored(s.Toward)
}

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
