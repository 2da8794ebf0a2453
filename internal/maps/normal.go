package maps

// The shading normal, with the material's normal texture applied.

import (
	"cmp"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

func addNormal(p *Plan) error {
	m := surfaceMap{Output: Output{Name: "normal", Channels: 3, Kind: Vector}, pointwise: true, onPatch: worldNormal}
	switch p.NormalSpace {
	case "object":
		m.onPatch = objectNormal
	case "tangent":
		m.Tangent, m.onPatch = true, tangentNormal
	}
	p.wantBumps()
	// The normal of a point in the air, and of a site whose normals cancel.
	up := kernel.Vec3{Y: 1}
	if m.Tangent {
		up = kernel.Vec3{Z: 1}
	}
	m.onSite = func(_ *spot, request *trace.Request) (kernel.Vec3, bool) {
		point := request.Point
		if point == nil || point.Triangle != kernel.None {
			return up, false
		}
		if m.Tangent || point.Round != 0 {
			return up, true
		}
		return point.Normal, true
	}
	m.resolve = func(mean kernel.Vec3) kernel.Vec3 { return cmp.Or(mean.Unit(), up) }
	return p.addSurface(m)
}

func (p *Plan) wantBumps() {
	p.Bumps = slices.ContainsFunc(p.Scene.Materials, func(m scene.Material) bool { return m.NormalTexture != nil })
}

func tangentNormal(s *spot) kernel.Vec3 {
	m := &s.material.PBR
	if m.NormalTexture == kernel.None {
		return kernel.Vec3{Z: 1}
	}
	bumps := s.reader(normalTexture, m.NormalTexture)
	return s.mean(func(at kernel.Vec2) kernel.Vec3 { return m.Bump(bumps.at(at).RGB) })
}

func worldNormal(s *spot) kernel.Vec3 {
	m := &s.material.PBR
	bumps := s.reader(normalTexture, m.NormalTexture)
	if m.NormalTexture != kernel.None && s.tangents.stale(s.number) {
		s.tangents.value = s.plan.Tangents.Of(s.number)
	}
	if s.plane.stale(s.number) {
		s.flat.PlaneOf(2*s.number, &s.plane.value)
	}
	front := s.mean(func(at kernel.Vec2) kernel.Vec3 {
		var surface kernel.Surface
		if s.flat.SurfaceOn(&s.plane.value, 2*s.number, at, &surface); m.NormalTexture == kernel.None {
			return surface.Normal
		}
		return s.tangents.value.Turn(at, surface.Normal, m.Bump(bumps.at(at).RGB))
	})
	if s.patch.Face&1 != 0 {
		return front.Scale(-1)
	}
	return front
}

func objectNormal(s *spot) kernel.Vec3 { return s.plan.inObject(s.number, worldNormal(s)) }

// inObject undoes the transform of normals of a triangle's instance, which takes its transpose.
func (p *Plan) inObject(triangle uint32, normal kernel.Vec3) kernel.Vec3 {
	world, t := scene.Widen(normal), &p.Scene.Instances[p.Flat.RunOf(triangle).Instance].WorldFromObject
	var own [3]float64
	for i := range own {
		own[i] = t[0][i]*world.X + t[1][i]*world.Y + t[2][i]*world.Z
	}
	return scene.VecOf(own).Unit().Narrow()
}
