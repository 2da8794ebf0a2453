package maps

// The share of a site that alpha leaves standing.

import "github.com/kiln-bake/kiln/internal/kernel"

func addOpacity(p *Plan) error {
	return p.addSurface(surfaceMap{Output: Output{Name: "opacity", Channels: 1, Kind: Share}, onPatch: func(s *spot) kernel.Vec3 {
		kind := baseTexture
		switch {
		case s.material.Flags&kernel.Masked != 0:
			kind = maskTexture
		case s.material.Flags&kernel.Blended == 0:
			return kernel.Grey(1)
		}
		base := s.reader(kind, s.material.BaseTexture)
		return s.mean(func(at kernel.Vec2) kernel.Vec3 { return kernel.Vec3{X: s.base(base, at).Alpha} })
	}})
}
