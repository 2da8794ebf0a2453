package maps

// The mean of a share over a site's rays, some of which may be overheard paths that a guide has weighted.

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

type share struct{ weight, weightSquares, total, squares float64 }

func (s *share) add(weight, value float32) {
	w, v := float64(weight), float64(value)
	s.weight, s.weightSquares, s.total, s.squares = s.weight+w, s.weightSquares+w*w, s.total+w*v, s.squares+w*v*v
}

// worth is how many samples of equal weight would be as good.
func (s *share) worth() float64 { return s.weight * s.weight / (s.weightSquares + 1e-30) }

func (s *share) mean() float32 { return float32(s.total / (s.weight + 1e-30)) }

// estimate is grey. Samples that all agree may have missed a rare one, which a little variance allows for.
func (s *share) estimate() Estimate {
	mean, worth := float64(s.mean()), s.worth()+1e-9
	variance := max(s.squares/(s.weight+1e-30)-mean*mean, 0) + 0.1/(worth+1)
	return Estimate{kernel.Grey(float32(mean)), float32(3 * variance / max(worth, 1))}
}

// topUp takes from each request the samples that its site has overheard.
func topUp(requests []trace.Request, heard func(site int) *share) {
	for i := range requests {
		requests[i].Count -= min(uint32(heard(i).worth()+0.5), requests[i].Count)
	}
}

// sum is a vector that can take a million samples.
type sum struct{ x, y, z float64 }

func (s *sum) add(v kernel.Vec3, weight float32) {
	s.x, s.y, s.z = s.x+float64(v.X*weight), s.y+float64(v.Y*weight), s.z+float64(v.Z*weight)
}

func (s *sum) over(weight float64) kernel.Vec3 {
	weight += 1e-30
	return kernel.Vec3{X: float32(s.x / weight), Y: float32(s.y / weight), Z: float32(s.z / weight)}
}
