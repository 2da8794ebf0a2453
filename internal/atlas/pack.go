// Packing: each footprint, largest first, takes the first place on a bitmap of the page where it fits, in the best of
// four turns, so that small charts fill the holes in and between large ones. Compare Nöll and Stricker,
// "Efficient Packing of Arbitrary Shaped Charts for Automatic Texture Atlas Generation" (2011).
//
// Time stays near linear because the page only fills up: a search resumes where the last one for a like shape ended.

package atlas

import (
	"context"
	"math/bits"
)

// spot is where a piece lies.
type spot struct {
	x, y  int32 // in cells
	block       // after turning
	turns uint8 // quarter turns
	page  uint16
}

// texelsFromUnit maps a piece's frame to the page's texels.
func (s *spot) texelsFromUnit(g grid) affine {
	m := quarterTurns[s.turns].then(g.texelsFromUnit(s.block))
	m.origin += times2(complex(float64(s.x), float64(s.y)), float64(g.cell))
	return m
}

// cursor is a place in the order of search: by row, then by column.
type cursor struct{ x, y int32 }

const sizeClasses = 64

// sizeClass is exact for small sides, and has four steps to each doubling above them.
func sizeClass(texels int) int {
	shift := max(bits.Len(uint(texels))-3, 0)
	return 4*shift + texels>>shift
}

type packer struct {
	grid       grid
	taken      bitmap
	longestGap []int32 // by row; never too small, and exact unless the row is stale
	stale      []bool
	// cursors are by kind (a full block, or an outline in each of four turns), then class of width and of height.
	cursors [5][sizeClasses][sizeClasses]cursor

	rescans int
	// squeeze lets a large piece shrink a little to go back into the hole that it was cut from.
	squeeze bool
	journal *journal // nil unless there may be something to undo

	rasteriser rasteriser
	turned     [4]footprint
}

// clear starts an empty page.
func (p *packer) clear() {
	size := p.grid.size
	p.taken.reset(size, size)
	p.longestGap, p.stale = make([]int32, size), make([]bool, size)
	for y := range p.longestGap {
		p.longestGap[y] = int32(size)
	}
	clear(p.cursors[:])
	p.rescans = 0
}

// add places the pieces in the given order at a density in texels a metre, and returns how many fitted before one did not.
func (p *packer) add(ctx context.Context, pieces []piece, order []int32, density float64, spots []spot) (int, error) {
	const mostSqueezed = 32
	holes := false
	for placed, i := range order {
		if err := ctx.Err(); err != nil {
			return placed, err
		}
		b := p.grid.block(&pieces[i], density)
		turns, full := p.shape(&pieces[i], b)
		place, found := p.bestSpot(b, turns, full, true)
		if !found && p.grid.cheap(p.rescans) {
			// Shapes that are only alike share a cursor, which may have passed a place that this one fits.
			p.rescans++
			place, found = p.bestSpot(b, turns, full, false)
		}
		if !found && p.squeeze && holes && placed < mostSqueezed && !pieces[i].kept() {
			place, found = p.squeezeIn(&pieces[i], b)
		}
		if !found {
			return placed, nil
		}
		spots[i], holes = place, holes || (!full && pieces[i].chart.holed)
		p.take(place)
	}
	return len(order), nil
}

func (p *packer) take(place spot) {
	for _, s := range p.turned[place.turns].spans {
		s.x, s.y = s.x+place.x, s.y+place.y
		p.taken.row(int(s.y)).set(int(s.x), int(s.x+s.length))
		p.stale[s.y] = true
		if p.journal != nil {
			p.journal.spans = append(p.journal.spans, s)
		}
	}
}

// squeezeIn looks at every place for a piece that has given up the room for a gap on each side, if it can spare that.
func (p *packer) squeezeIn(piece *piece, b block) (spot, bool) {
	const mostLoss = 0.08
	loss := int32(3 * p.grid.cell)
	if float64(loss) > mostLoss*float64(min(b.across, b.down)) {
		return spot{}, false
	}
	b = p.grid.around(b.across-loss, b.down-loss)
	turns, full := p.shape(piece, b)
	for turn := range turns {
		p.turned[turn].grain = 1
	}
	return p.bestSpot(b, turns, full, false)
}

// shape finds a piece's footprint in each of the turns that differ, and whether it is a full block.
func (p *packer) shape(piece *piece, b block) (turns int, full bool) {
	if !piece.takesFullBlock(b) {
		p.rasteriser.trace(&p.turned[0], piece.chart, piece.unitFromChart, p.grid, b)
		p.rasteriser.trace(&p.turned[1], piece.chart, piece.unitFromChart.then(quarterTurns[1]), p.grid, b.turned())
		p.turned[2].turnOver(&p.turned[0])
		p.turned[3].turnOver(&p.turned[1])
		return 4, false
	}
	p.turned[0].fill(int(b.width), int(b.height))
	if b.width == b.height || piece.kept() {
		return 1, true
	}
	p.turned[1].fill(int(b.height), int(b.width))
	return 2, true
}

// bestSpot returns the first fit of the turn that ends highest on the page.
func (p *packer) bestSpot(b block, turns int, full, resume bool) (best spot, found bool) {
	bottom := p.grid.size
	for turn := range turns {
		f := &p.turned[turn]
		kind := 0
		if !full {
			kind = 1 + turn
		}
		at := &p.cursors[kind][sizeClass(f.width)][sizeClass(f.height)]
		if p.journal != nil {
			p.journal.cursors = append(p.journal.cursors, movedCursor{at, *at})
		}
		if !resume {
			*at = cursor{}
		}
		if p.advance(at, f, bottom) {
			best, found = spot{x: at.x, y: at.y, block: b, turns: uint8(turn)}, true
			bottom = int(at.y) + f.height - 1
		}
		b = b.turned()
	}
	return best, found
}
