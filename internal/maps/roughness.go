package maps

// glTF's roughness: its factor times its texture.

import "github.com/kiln-bake/kiln/internal/kernel"

func addRoughness(p *Plan) error {
	return p.addSurface(surfaceMap{Output: Output{Name: "roughness", Channels: 1, Kind: Share}, onPatch: func(s *spot) kernel.Vec3 {
		return kernel.Vec3{X: s.material.PBR.Roughness * s.meanOf(metalRoughTexture, s.material.PBR.MetalRoughTexture).Y}
	}})
}
