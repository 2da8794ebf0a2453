package maps

// F0: the colour of the reflection, seen head on.

import "github.com/kiln-bake/kiln/internal/kernel"

func addSpecular(p *Plan) error {
	return p.addSurface(surfaceMap{Output: Output{Name: "specular", Channels: 3, Kind: Colour}, onPatch: func(s *spot) kernel.Vec3 {
		m := &s.material.PBR
		base, metalRough := s.reader(baseTexture, s.material.BaseTexture), s.reader(metalRoughTexture, m.MetalRoughTexture)
		strength, tint := s.reader(specularTexture, m.SpecularTexture), s.reader(specularColorTexture, m.SpecularColorTexture)
		return s.mean(func(at kernel.Vec2) kernel.Vec3 {
			metallic := m.Metallic * metalRough.at(at).RGB.Z
			facing := m.Facing(tint.at(at).RGB).Scale(m.Specular * strength.at(at).Alpha * (1 - metallic))
			if metallic == 0 {
				return facing
			}
			return facing.AddScaled(s.base(base, at).RGB, metallic)
		})
	}})
}
