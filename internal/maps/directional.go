package maps

// The dominant direction: the mean of the directions that the irradiance comes from, packed as Unity packs it.

import "github.com/kiln-bake/kiln/internal/kernel"

type directions struct{}

func (directions) fold() kernel.Fold { return kernel.Fold{Kind: kernel.FoldDirections} }

func (directions) even(frame *Frame) (weights [mostWeights]float32) {
	if !frame.Round {
		put(weights[:], frame.Normal.Scale(2.0/3))
	}
	return weights
}

func addDirectional(p *Plan) error {
	light := p.light()
	first := light.project(allPaths, directions{}, 3)
	p.add(Map{
		Name: "directional", Outputs: []Output{{Name: "directional", Channels: 4, Kind: Share}}, Family: &light.Family,
		Resolve: func(site *Site, values []float32) {
			sums := site.Sums[first:]
			toward := kernel.Vec3{X: vec(sums).Luminance(), Y: vec(sums[3:]).Luminance(), Z: vec(sums[6:]).Luminance()}
			toward = toward.Scale(1 / (site.Lead.Luminance() + 1e-36))
			toward = toward.Scale(0.5 / max(toward.Length(), 1))
			put(values, toward.Add(kernel.Grey(0.5)))
			if values[3] = 0.5; !site.Frame.Round {
				values[3] += toward.Dot(site.Frame.Normal)
			}
		},
	})
	return nil
}
