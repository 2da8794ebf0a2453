package maps

// The radiance that a surface gives off, before alpha.

import "github.com/kiln-bake/kiln/internal/kernel"

func addEmission(p *Plan) error {
	return p.addSurface(surfaceMap{Output: Output{Name: "emission", Channels: 3, Kind: Light}, onPatch: func(s *spot) kernel.Vec3 {
		return s.material.Emission.Mul(s.meanOf(emissionTexture, s.material.EmissionTexture))
	}})
}
