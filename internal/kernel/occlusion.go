package kernel

// Rays that only ask what is in the way.

// Look begins a sweep's sample, whose Sector holds the key for its lots. A point in the air sees every way.
func (e *Errand) Look(from *Hemisphere, random Vec3, key uint32, sample *Sample, ray *Ray) {
	if from.Round == 0 {
		random.X *= e.Spread
	}
	sample.Sector, sample.Began, sample.Sight.Distance = key, Pi, 0
	from.Leave(from.Look(random.X, random.Y, &sample.Bearing), e.Reach, ray)
}

// Sifts draws lots for whether a sheer surface lets such a ray through, after so many others. If not, it is the Sight.
func (s *Scene) Sifts(sample *Sample, hit Hit, layers uint32) bool {
	stops := unit(Hash(sample.Sector, layers)) < s.Base(hit.Face/2, hit.At).Alpha*(1-s.transmission(hit.Face/2, hit.At))
	if stops {
		sample.Sight = hit
	}
	return !stops
}

// Enters takes an Inward ray as far as a hit, after so many others. A front belongs to another solid that reaches into
// this one, and the ray is then set to go on. One with a twin only touches it.
func (s *Scene) Enters(sample *Sample, hit Hit, fronts uint32, reach float32, ray *Ray) bool {
	const mostFronts = 8
	sample.Sight.Face, sample.Sight.Distance = hit.Face, sample.Sight.Distance+hit.Distance
	if inAir := sample.Cosine == AllRound; hit.Face&1 == 1 || inAir || fronts >= mostFronts || s.HasTwin(hit.Face/2) {
		return false
	}
	ray.GoOn(hit, positive(reach-sample.Sight.Distance))
	return true
}

// GoOn starts a ray afresh at its hit.
func (r *Ray) GoOn(hit Hit, far float32) {
	r.Origin, r.Near, r.Far, r.From = r.Origin.AddScaled(r.Direction, hit.Distance), 0, far, hit.Face/2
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
