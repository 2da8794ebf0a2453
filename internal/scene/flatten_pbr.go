package scene

// The parts of glTF's materials that a Lambert reflector lacks, for the kernel.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

func (f *Flat) addPBR(material int, m *Material) kernel.PBR {
	pbr := kernel.PBR{
		Metallic: m.Metallic, Roughness: m.Roughness, Specular: m.Specular, SpecularColor: vec3(m.SpecularColor),
		IOR: m.IOR, NormalScale: m.NormalScale, Thickness: m.Thickness,

		MetalRoughTexture:    f.addTexture(material, m.MetalRoughTexture, kernel.Filtered),
		SpecularTexture:      f.addTexture(material, m.SpecularTexture, kernel.Filtered),
		SpecularColorTexture: f.addTexture(material, m.SpecularColorTexture, kernel.SRGB|kernel.Filtered),
		NormalTexture:        f.addTexture(material, m.NormalTexture, kernel.Filtered),
	}
	if m.IOR == 0 {
		pbr.IOR = kernel.InfiniteIOR
	}
	if m.Thickness > 0 && m.AttenuationDistance > 0 {
		var absorption [3]float32
		for c, left := range m.AttenuationColor {
			absorption[c] = float32(min(-math.Log(float64(left))/float64(m.AttenuationDistance), kernel.Brightest))
		}
		pbr.Absorption = vec3(absorption)
	}
	return pbr
}
