package maps

// Radiosity normal maps: the irradiance for three normals in tangent space.
//
// McTaggart, "Half-Life 2 / Valve Source Shading", 2004.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

func addRNM(p *Plan) error {
	const perRoot3, perRoot2, perRoot6 = 0.57735027, 1 / math.Sqrt2, 0.40824829
	normals := []kernel.Vec3{{X: 2 * perRoot6, Z: perRoot3}, {X: -perRoot6, Y: perRoot2, Z: perRoot3}, {X: -perRoot6, Y: -perRoot2, Z: perRoot3}}
	light, paths := p.light(), allPaths
	if p.RNMIndirect {
		paths = indirectPaths
	}
	first, matched, whole := light.project(paths, &facings{normals, true}, len(normals)), p.RNMMatched, 0
	if matched && p.RNMIndirect {
		whole, _ = light.sum(paths)
	}
	p.add(Map{
		Name: "rnm", Outputs: numbered(len(normals), Output{Name: "rnm", Channels: 3, Kind: Light, Tangent: true}), Family: &light.Family,
		Resolve: func(site *Site, values []float32) {
			for i := range values {
				values[i] = kernel.Larger(site.Sums[first+i], 0)
			}
			mean := site.Lead
			if matched && p.RNMIndirect {
				mean = vec(site.Sums[whole:])
			}
			for c := uint32(0); c < 3 && matched; c++ {
				scale := mean.Axis(c) / ((values[c]+values[3+c]+values[6+c])/3 + 1e-36)
				values[c], values[3+c], values[6+c] = values[c]*scale, values[3+c]*scale, values[6+c]*scale
			}
		},
	})
	return nil
}
