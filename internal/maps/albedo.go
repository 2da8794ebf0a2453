package maps

// The base colour: factor, texture and vertex colour.

import "github.com/kiln-bake/kiln/internal/kernel"

func addAlbedo(p *Plan) error {
	return p.addSurface(surfaceMap{Output: Output{Name: "albedo", Channels: 3, Kind: Colour}, onPatch: func(s *spot) kernel.Vec3 {
		if len(s.flat.Colors) == 0 {
			return s.material.Base.RGB.Mul(s.meanOf(baseTexture, s.material.BaseTexture))
		}
		base := s.reader(baseTexture, s.material.BaseTexture)
		return s.mean(func(at kernel.Vec2) kernel.Vec3 { return s.base(base, at).RGB })
	}})
}

func (s *spot) base(texture *textureReader, at kernel.Vec2) kernel.Color {
	return s.flat.BaseFrom(s.material, s.triangle, at, texture.at(at))
}
