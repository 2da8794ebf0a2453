package maps

// glTF's metallic: its factor times its texture.

import "github.com/kiln-bake/kiln/internal/kernel"

func addMetallic(p *Plan) error {
	return p.addSurface(surfaceMap{Output: Output{Name: "metallic", Channels: 1, Kind: Share}, onPatch: func(s *spot) kernel.Vec3 {
		return kernel.Vec3{X: s.material.PBR.Metallic * s.meanOf(metalRoughTexture, s.material.PBR.MetalRoughTexture).Z}
	}})
}
