package oidn

// The network invents light where the page is far darker than its mean, as in a closed room, and overshoots at edges.
// Noise lies on both sides of the truth, so no texel need leave the range of the measurements around it.

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

const boundRadius = 2

// bound keeps each filtered value between the least and the greatest of the noisy ones near it.
func bound(ctx context.Context, filtered, noisy *pixels.Image, threads int) error {
	return parallel.Spans(ctx, threads, noisy.Height, 16, func(_, top, bottom int) {
		for y := top; y < bottom; y++ {
			for x := range noisy.Width {
				texel := filtered.At(x, y)
				for c := range texel {
					texel[c] = bounded(texel[c], noisy, x, y, c)
				}
			}
		}
	})
}

func bounded(value float32, noisy *pixels.Image, x, y, channel int) float32 {
	low, high := float32(math.MaxFloat32), float32(0)
	for j := max(y-boundRadius, 0); j <= min(y+boundRadius, noisy.Height-1); j++ {
		for i := max(x-boundRadius, 0); i <= min(x+boundRadius, noisy.Width-1); i++ {
			near := noisy.At(i, j)[channel]
			if low, high = min(low, near), max(high, near); low <= value && value <= high {
				return value
			}
		}
	}
	if value < low {
		return low
	}
	return high
}
