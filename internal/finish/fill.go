// Package finish turns measured texels into a page that an engine can filter.
package finish

import (
	"context"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/site"
)

// Coverage says of each texel of a page whether it was measured, and holds its site.Texel.Reach in the low byte.
type Coverage []uint16

// Measured is the bit of Coverage for a texel that is a site.
const Measured = 1 << 8

// Fill gives a value to every texel that was not measured. One that filtering reads takes it from the surface that
// is being filtered; the rest take it from whatever is near, so that no black creeps into an engine's mipmaps.
func Fill(ctx context.Context, page *pixels.Image, coverage Coverage, threads int) error {
	known := make([]bool, len(coverage))
	err := parallel.Spans(ctx, threads, page.Height, 32, func(_, top, bottom int) {
		for y := top; y < bottom; y++ {
			for x := range page.Width {
				known[y*page.Width+x] = coverage[y*page.Width+x] != 0 || fillGutter(page, coverage, x, y)
			}
		}
	})
	if err != nil {
		return err
	}
	return fillFromCoarser(ctx, page, known, threads)
}

// fillGutter reports whether a texel had a measured neighbour.
func fillGutter(page *pixels.Image, coverage Coverage, x, y int) bool {
	texel, best, count := page.At(x, y), 0, float32(0)
	for bit, step := range site.Neighbours {
		fromX, fromY := x-step[0], y-step[1]
		if uint(fromX) >= uint(page.Width) || uint(fromY) >= uint(page.Height) {
			continue
		}
		neighbour := coverage[fromY*page.Width+fromX]
		rank := site.Rank(bit, uint8(neighbour))
		if neighbour == 0 || rank < best {
			continue
		}
		if rank > best {
			best, count = rank, 0
		}
		count++
		runningMean(texel, page.At(fromX, fromY), count)
	}
	return count > 0
}

// runningMean takes the count-th value into a mean.
func runningMean(mean, value []float32, count float32) {
	if count == 1 {
		clear(mean)
	}
	share := 1 / count
	for c := range mean {
		mean[c] += (value[c] - mean[c]) * share
	}
}

// fillFromCoarser averages the known texels down a pyramid, and fills the others from the first level that has any.
func fillFromCoarser(ctx context.Context, fine *pixels.Image, known []bool, threads int) error {
	if len(known) == 1 {
		return nil
	}
	coarse := pixels.New((fine.Width+1)/2, (fine.Height+1)/2, fine.Channels)
	counts, coarseKnown := make([]uint8, coarse.Width*coarse.Height), make([]bool, coarse.Width*coarse.Height)
	eachTexel := func(isKnown bool, visit func(texel, parent []float32, index int)) error {
		return parallel.Spans(ctx, threads, fine.Height, 64, func(_, top, bottom int) {
			for y := top; y < bottom; y++ {
				for x := range fine.Width {
					if known[y*fine.Width+x] == isKnown {
						visit(fine.At(x, y), coarse.At(x/2, y/2), y/2*coarse.Width+x/2)
					}
				}
			}
		})
	}
	err := eachTexel(true, func(texel, parent []float32, index int) {
		counts[index]++
		coarseKnown[index] = true
		runningMean(parent, texel, float32(counts[index]))
	})
	if err == nil {
		err = fillFromCoarser(ctx, coarse, coarseKnown, threads)
	}
	if err != nil {
		return err
	}
	return eachTexel(false, func(texel, parent []float32, _ int) { copy(texel, parent) })
}
