package denoise

// A site's own samples give a rough variance, and too high a one where spreading them evenly has paid. How far the
// site strays from its neighbours gives another, which is too high at an edge. Both are averaged, and the lower wins.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/maps"
)

// steadyVariance holds the two variances in the first channels of the spare estimates, and averages them by way of
// the other two.
func (f *filter) steadyVariance(ctx context.Context, estimates []maps.Estimate) error {
	spare := f.spare
	steps := []func(i int, links *[4]Link){
		func(i int, links *[4]Link) {
			stray, own := estimates[i].Light.Scale(0), estimates[i].Light
			others := float32(0)
			for _, link := range links {
				if int(link.site()) != i {
					stray, others = stray.Add(estimates[link.site()].Light.Sub(own)), others+1
				}
			}
			spare[i].Light.X, spare[i].Light.Y = estimates[i].Variance, min(stray.Dot(stray)/(others*(others+1)+1e-9), 1e34)
		},
	}
	for range blurs {
		steps = append(steps, func(i int, links *[4]Link) {
			own, a, b := &spare[i], &spare[links[0].site()], &spare[links[1].site()]
			own.Light.Z, own.Variance = (own.Light.X+a.Light.X+b.Light.X)/3, (own.Light.Y+a.Light.Y+b.Light.Y)/3
		}, func(i int, links *[4]Link) {
			own, a, b := &spare[i], &spare[links[2].site()], &spare[links[3].site()]
			own.Light.X, own.Light.Y = (own.Light.Z+a.Light.Z+b.Light.Z)/3, (own.Variance+a.Variance+b.Variance)/3
		})
	}
	steps = append(steps, func(i int, _ *[4]Link) {
		sampled, strayed := spare[i].Light.X, spare[i].Light.Y
		own := estimates[i].Variance
		estimates[i].Variance = (sampled + ownWeight*max(own-sampled, 0)) * min(strayWeight*strayed/(sampled+1e-36), 1)
	})
	for _, step := range steps {
		if err := f.each(ctx, func(start, end int) {
			for i := start; i < end; i++ {
				step(i, &f.Links[i])
			}
		}); err != nil {
			return err
		}
	}
	return nil
}
