package maps

// Tinted occlusion: ambient occlusion times the mean colour seen, where an occluder shows its base colour and open
// directions are white.

import "github.com/kiln-bake/kiln/internal/kernel"

func addTintedOcclusion(p *Plan) error {
	f := p.occlusion()
	f.tint = f.Reserve(3)
	f.Apart = append(f.Apart, f.tint)
	p.add(Map{
		Name: "tinted-occlusion", Outputs: []Output{{Name: "tinted-occlusion", Channels: 3, Kind: Share}}, Family: &f.Family,
		Resolve: func(site *Site, values []float32) {
			put(values, vec(site.Sums[f.tint:]).Scale(site.Lead.X).Max(kernel.Vec3{}).Min(kernel.Grey(1)))
		},
	})
	return nil
}
