package kernel

// Lamps with an area, which both shadow rays and bounce rays can find.

// sight is the way from a surface to a point of a triangle.
type sight struct {
	direction Vec3
	distance  float32
	// cosine is at the triangle, and negative for its back.
	cosine, area float32
}

// aimAt sets the shadow ray to a point of a triangle.
func (s *Scene) aimAt(triangle uint32, at Vec2, surface *Surface, shadow *Ray, view *sight) {
	a, b, c := s.Corners(triangle)
	cross := b.Sub(a).Cross(c.Sub(a))
	toLamp := Blend(a, b, c, at).Sub(surface.Origin)
	distance, doubleArea := Sqrt(toLamp.Dot(toLamp)+tiny), Sqrt(cross.Dot(cross)+tiny)
	direction := toLamp.Scale(1 / distance)
	view.direction, view.distance, view.cosine, view.area = direction, distance, -direction.Dot(cross)/doubleArea, doubleArea/2

	// The triangle test's error along the ray grows as the triangle is seen thinner.
	size := Larger(b.Sub(a).Abs().Largest(), c.Sub(a).Abs().Largest())
	stray := (roundingNear(a.Abs().Largest()+distance, size) + 8*Epsilon*size*size*size/doubleArea) / (Abs(view.cosine) + tiny)
	surface.Leave(direction, distance-Smaller(stray, distance/64), shadow)
}

// perSteradian converts a density per unit of area.
func perSteradian(density, distance, cosine float32) float32 {
	return density * distance * distance / (Abs(cosine) + 1e-9)
}

func (s *Scene) sampleGlow(triangle uint32, chance float32, surface *Surface, at Vec2, shadow *Ray) (radiance Vec3, density float32) {
	var view sight
	s.aimAt(triangle, at, surface, shadow, &view)
	material := s.MaterialOf(triangle)
	if view.cosine == 0 || !material.Shows(bitsOf(view.cosine)>>31) {
		return Vec3{}, OnlyAimed
	}
	radiance = s.Emission(triangle, at)
	if material.Flags&Sheer != 0 {
		radiance = radiance.Scale(s.Base(triangle, at).Alpha)
	}
	return radiance, perSteradian(chance/view.area, view.distance, view.cosine)
}

func (s *Scene) sampleCell(lamp *Lamp, chance float32, surface *Surface, random Vec2, shadow *Ray) (radiance Vec3, density float32) {
	patch := patchAmong(s.LampPatches[lamp.FirstPatch:][:lamp.Patches], random.X)
	var view sight
	at := patch.Point(random.X, random.Y)
	s.aimAt(patch.Face/2, at, surface, shadow, &view)
	if view.cosine == 0 || bitsOf(view.cosine)>>31 != patch.Face&1 {
		return Vec3{}, OnlyAimed
	}
	if radiance = lamp.Intensity; s.Glossy() {
		var lobe Lobe
		s.lobeAt(patch.Face/2, at, view.direction, &lobe)
		radiance = radiance.Scale(lobe.Body)
	}
	return radiance, perSteradian(chance/lamp.Area, view.distance, view.cosine)
}

// bounceShare is the weight of a bounce ray that met a lamp of some area: what sampling that lamp leaves over.
func (s *Scene) bounceShare(lamp uint32, area float32, p *Path, direction Vec3, hit Hit) float32 {
	if !s.hasLamps() {
		return 1
	}
	a, b, c := s.Corners(hit.Face / 2)
	if p.bends > 0 { // the shadow ray would have gone straight
		straight := Blend(a, b, c, hit.At).Sub(p.From.Origin)
		direction, hit.Distance = straight.Unit(), straight.Length()
	}
	density := perSteradian(s.lampChance(&p.From, lamp)/area, hit.Distance, direction.Dot(b.Sub(a).Cross(c.Sub(a)).Unit()))
	return foundShare(density, p.responseTo(direction))
}

// glowFound returns the radiance for a bounce ray that met a glowing triangle.
func (s *Scene) glowFound(p *Path, direction Vec3, hit Hit) Vec3 {
	triangle := hit.Face / 2
	radiance := s.Emission(triangle, hit.At)
	if lamp := s.LampOfTriangle[triangle]; lamp != None {
		return radiance.Scale(s.bounceShare(lamp, s.Area(triangle), p, direction, hit))
	}
	return radiance
}
