// Fitting: the search for the highest density at which all pieces go on the page.

package atlas

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// piece is what gets one place on the page: a chart of an instance, or all the kept UVs of one. Its frame is in metres.
type piece struct {
	frame
	chart *chart // nil for kept UVs
}

func (p *piece) kept() bool { return p.chart == nil }

// takesFullBlock reports whether tracing the piece's outline could free no texel worth having.
func (p *piece) takesFullBlock(width, height int) bool {
	return p.kept() || min(width, height) <= 2 || (1-p.chart.coverage)*float64((width-1)*(height-1)) < 1
}

// grid is the texels of a page.
type grid struct{ size int }

// collapseBelow is the length in texels under which a side of a chart shrinks to a texel's centre.
const collapseBelow = 0.7

// leastSide is the fewest texels that a side of a chart can take. A chart can lie on texel centres alone only where
// float32 holds those exactly, and elsewhere a read would touch the neighbours.
func (g grid) leastSide() int {
	if g.size&(g.size-1) == 0 {
		return 1
	}
	return 2
}

// block returns the texels that a piece's frame takes, with its borders moved to the nearest texel centres.
func (g grid) block(p *piece, density float64) (width, height int) {
	least := g.leastSide()
	if p.kept() {
		least = 2
	}
	side := func(texels float64) int {
		if texels < collapseBelow {
			return least
		}
		return min(int(texels+0.5)+1, g.size)
	}
	return side(p.width * density), side(p.height * density)
}

// demand estimates the texels that the pieces take at a density.
func (g grid) demand(pieces []piece, density float64) float64 {
	total := 0.0
	for i := range pieces {
		width, height := g.block(&pieces[i], density)
		total += float64(width * height)
		if !pieces[i].takesFullBlock(width, height) {
			total -= (1 - pieces[i].chart.coverage) * float64((width-2)*(height-2))
		}
	}
	return total
}

// densityLimit estimates the density at which the pieces would fill the page without a gap, or one would span it.
func (g grid) densityLimit(pieces []piece) float64 {
	longest, area := 0.0, 0.0
	for i := range pieces {
		longest = max(longest, pieces[i].width, pieces[i].height)
		area += pieces[i].area()
	}
	texels := float64(g.size * g.size)
	low, high := 0.0, float64(g.size-1)*inverse(longest)
	if area*high*high > 2*texels {
		high = math.Sqrt(2 * texels / area)
	}
	if g.demand(pieces, high) <= texels {
		return high
	}
	for range 10 {
		if middle := (low + high) / 2; g.demand(pieces, middle) <= texels {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

func (p *piece) area() float64 {
	if p.kept() {
		return p.width * p.height
	}
	return p.width * p.height * p.chart.coverage
}

// cheap reports whether searching the page for so many pieces takes next to no time, so that it may be tried often.
func (g grid) cheap(pieces int) bool { return pieces*g.size <= 1<<16 }

// fit packs the pieces as large as it can and returns their places.
func (g grid) fit(ctx context.Context, pieces []piece, limit float64) ([]spot, error) {
	tolerance := 0.012
	if g.cheap(len(pieces)) {
		tolerance = 0.002
	} else if len(pieces) > 50000 {
		tolerance = 0.03
	}
	search := search{packer: packer{grid: g}, pieces: pieces, best: make([]spot, len(pieces)), trial: make([]spot, len(pieces))}
	// Step down from the limit in growing strides until the pieces fit, then bisect the last stride.
	low, high := limit, limit
	for stride := tolerance; ; stride = min(2*stride, 0.5) {
		if low *= 1 - stride; low < limit/1e4 {
			low = 0
		}
		fits, err := search.try(ctx, low)
		if err != nil {
			return nil, err
		}
		if fits {
			break
		}
		if low == 0 {
			return nil, g.tooSmall(len(pieces))
		}
		high = low
	}
	for low > 0 && high-low > 1.1*tolerance*high {
		middle := (low + high) / 2
		fits, err := search.try(ctx, middle)
		if err != nil {
			return nil, err
		}
		if fits {
			low = middle
		} else {
			high = middle
		}
	}
	return search.best, nil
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

// try reports whether the pieces fit at a density.
func (s *search) try(ctx context.Context, density float64) (bool, error) {
	for i, bulk := range bulks {
		if s.orders[i] == nil {
			s.orders[i] = largestFirst(s.pieces, bulk)
		}
		placed, err := s.packer.pack(ctx, s.pieces, s.orders[i], density, s.trial)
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

// sizeFor returns the least power of two, from least on, that gives a number of charts so many texels each.
func sizeFor(charts, texelsEach, least int) int {
	size := least
	for size*size < charts*texelsEach {
		size *= 2
	}
	return size
}

func (g grid) tooSmall(charts int) error {
	return fmt.Errorf("the scene's %d charts do not fit on a page of %d texels a side; --size %d would do",
		charts, g.size, sizeFor(charts, crampedTexels, 2))
}
