package denoise

// A site's own samples give a rough variance, and too high a one where spreading them evenly has paid. How far the
// site strays from its neighbours gives another, which is too high at an edge. Both are averaged, and the lower wins.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
)

type variances struct{ sampled, strayed float32 }

func meanOf(values []variances, i int, a, b Link) variances {
	own, first, second := values[i], values[a.site()], values[b.site()]
	return variances{(own.sampled + first.sampled + second.sampled) * (1.0 / 3), (own.strayed + first.strayed + second.strayed) * (1.0 / 3)}
}

func (f *filter) steadyVariance(ctx context.Context, estimates []maps.Estimate) error {
	const (
		// A site with a firefly keeps some of its own variance, so that it is spread.
		ownShare = 0.5
		// Nine sites are few, and too low a variance would leave a speck.
		strayMargin = 2.3
	)
	rough, rows := make([]variances, len(estimates)), make([]variances, len(estimates))
	for _, step := range [...]func(start, end int){
		func(start, end int) {
			for i := start; i < end; i++ {
				rough[i] = variances{estimates[i].Variance, f.stray(estimates, i)}
			}
		},
		func(start, end int) {
			for i := start; i < end; i++ {
				rows[i] = meanOf(rough, i, f.Links[i][0], f.Links[i][1])
			}
		},
		func(start, end int) {
			for i := start; i < end; i++ {
				mean := meanOf(rows, i, f.Links[i][2], f.Links[i][3])
				sampled := mean.sampled + ownShare*kernel.Larger(estimates[i].Variance-mean.sampled, 0)
				estimates[i].Variance = sampled * kernel.Smaller(strayMargin*mean.strayed/(mean.sampled+1e-36), 1)
			}
		},
	} {
		if err := f.each(ctx, step); err != nil {
			return err
		}
	}
	return nil
}

// stray estimates a site's variance from its difference to the mean of its neighbours.
func (f *filter) stray(estimates []maps.Estimate, i int) float32 {
	var total kernel.Vec3
	others := 0
	for _, link := range &f.Links[i] {
		if total = total.Add(estimates[link.site()].Light.Sub(estimates[i].Light)); int(link.site()) != i {
			others++
		}
	}
	return kernel.Smaller(total.Dot(total)/(float32(others*(others+1))+1e-9), maps.MostVariance)
}
