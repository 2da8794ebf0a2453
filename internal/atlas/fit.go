// Fitting: the search for the highest density at which all pieces go on the page.

package atlas

import (
	"context"
	"math"
	"slices"
)

// fit packs the pieces as large as it can and returns their places, and the density.
func (g grid) fit(ctx context.Context, pieces []piece, limit float64) ([]spot, float64, error) {
	tolerance := 0.012
	if g.cheap(len(pieces)) {
		tolerance = 0.002
	} else if len(pieces) > 50000 {
		tolerance = 0.03
	}
	search := newSearch(g, pieces)
	search.packer.squeeze = true
	// Step down from the limit in growing strides until the pieces fit, then bisect the last stride.
	low, high := limit, limit
	for stride := tolerance; ; stride = min(2*stride, 0.5) {
		if low *= 1 - stride; low < limit/1e4 {
			low = 0
		}
		fits, err := search.try(ctx, low)
		if err != nil {
			return nil, 0, err
		}
		if fits {
			break
		}
		if low == 0 {
			return nil, 0, g.tooSmall(len(pieces))
		}
		high = low
	}
	for low > 0 && high-low > 1.1*tolerance*high {
		middle := (low + high) / 2
		fits, err := search.try(ctx, middle)
		if err != nil {
			return nil, 0, err
		}
		if fits {
			low = middle
		} else {
			high = middle
		}
	}
	return search.best, low, nil
}

// bulks are ways to say which pieces are largest, best first.
var bulks = [...]func(p *piece) float64{
	func(p *piece) float64 { return p.width * (p.height + p.width/16) },
	func(p *piece) float64 { return p.width + p.height },
	func(p *piece) float64 { return p.height + p.width/8 },
	func(p *piece) float64 { return p.area() + p.width*p.width/64 },
}

// search keeps the last packing that succeeded.
type search struct {
	packer      packer
	pieces      []piece
	orders      [len(bulks)][]int32
	best, trial []spot
}

func newSearch(g grid, pieces []piece) *search {
	return &search{packer: packer{grid: g}, pieces: pieces, best: make([]spot, len(pieces)), trial: make([]spot, len(pieces))}
}

// try reports whether the pieces fit at a density.
func (s *search) try(ctx context.Context, density float64) (bool, error) {
	for i, bulk := range bulks {
		if s.orders[i] == nil {
			s.orders[i] = largestFirst(s.pieces, bulk)
		}
		s.packer.clear()
		placed, err := s.packer.add(ctx, s.pieces, s.orders[i], density, s.trial)
		if placed == len(s.pieces) {
			s.best, s.trial = s.trial, s.best
			return true, nil
		}
		// When one of the first few pieces fails, the order may be to blame rather than the area.
		if err != nil || !s.packer.grid.cheap(placed) {
			return false, err
		}
	}
	return false, nil
}

func largestFirst(pieces []piece, bulk func(p *piece) float64) []int32 {
	keys := make([]uint64, len(pieces))
	for i := range pieces {
		// The bits of a positive float sort as it does, and the index takes the place of the least of them.
		keys[i] = ^math.Float64bits(bulk(&pieces[i]))&^math.MaxUint32 | uint64(i)
	}
	slices.Sort(keys)
	order := make([]int32, len(pieces))
	for i, key := range keys {
		order[i] = int32(key)
	}
	return order
}
