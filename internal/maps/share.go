package maps

// The mean of a share over a site's rays, some of which may be overheard paths that a guide has weighted.

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// share names the sums that a fold keeps of one.
type share struct{ weight, weightSquares, total, squares float64 }

// share returns the one that a site's row starts with.
func (f *folder) share(site int) share {
	s := &f.rows[site*int(f.Width)+kernel.OpenShare]
	return share{float64(s.X), float64(s.Y), float64(s.Z), float64(s.W)}
}

// worth is how many samples of equal weight would be as good.
func (s share) worth() float64 { return s.weight * s.weight / (s.weightSquares + 1e-30) }

func (s share) mean() float32 { return float32(s.total / (s.weight + 1e-30)) }

// estimate is grey. Samples that all agree may have missed a rare one, which a little variance allows for.
func (s share) estimate() Estimate {
	mean, worth := float64(s.mean()), s.worth()+1e-9
	variance := max(s.squares/(s.weight+1e-30)-mean*mean, 0) + 0.1/(worth+1)
	return Estimate{Light: kernel.Grey(float32(mean)), Variance: float32(3 * variance / max(worth, 1))}
}

// meanOf divides a vector that was summed over the same rays by their weight.
func (s share) meanOf(sum *kernel.Sums) kernel.Vec3 {
	weight := kernel.Total(s.weight + 1e-30)
	return kernel.Vec3{X: float32(sum.X / weight), Y: float32(sum.Y / weight), Z: float32(sum.Z / weight)}
}

// topUp takes from each request the samples that its site has overheard.
func topUp(requests []trace.Request, heard *folder) {
	for i := range requests {
		requests[i].Count -= min(uint32(heard.share(i).worth()+0.5), requests[i].Count)
	}
}
