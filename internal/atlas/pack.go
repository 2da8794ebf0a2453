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

// spot is where a piece lies on the page.
type spot struct {
	x, y          int32
	width, height int32 // in texels, after turning
	turns         int32 // quarter turns
}

// texelsFromUnit maps a piece's frame to the page's texels.
func (s spot) texelsFromUnit() affine {
	m := quarterTurns[s.turns].then(texelsFromUnit(int(s.width), int(s.height)))
	m.origin += complex(float64(s.x), float64(s.y))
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

	rasteriser rasteriser
	turned     [4]footprint
}

// pack places the pieces in the given order at a density in texels a metre, and returns how many fitted before one did not.
func (p *packer) pack(ctx context.Context, pieces []piece, order []int32, density float64, spots []spot) (int, error) {
	size := p.grid.size
	p.taken.reset(size, size)
	p.longestGap, p.stale = make([]int32, size), make([]bool, size)
	for y := range p.longestGap {
		p.longestGap[y] = int32(size)
	}
	clear(p.cursors[:])
	rescans := 0
	for placed, i := range order {
		if err := ctx.Err(); err != nil {
			return placed, err
		}
		turns, full := p.shape(&pieces[i], density)
		place, found := p.bestSpot(turns, full, true)
		if !found && p.grid.cheap(rescans) {
			// Shapes that are only alike share a cursor, which may have passed a place that this one fits.
			rescans++
			place, found = p.bestSpot(turns, full, false)
		}
		if !found {
			return placed, nil
		}
		spots[i] = place
		for _, s := range p.turned[place.turns].spans {
			y, x := int(place.y+s.y), int(place.x+s.x)
			p.taken.row(y).set(x, x+int(s.length))
			p.stale[y] = true
		}
	}
	return len(order), nil
}

// shape finds a piece's footprint in each of the turns that differ, and whether it is a full block.
func (p *packer) shape(piece *piece, density float64) (turns int, full bool) {
	width, height := p.grid.block(piece, density)
	full = piece.takesFullBlock(width, height)
	if full {
		p.turned[0].fill(width, height)
	} else {
		p.rasteriser.trace(&p.turned[0], piece.chart, piece.unitFromChart, width, height)
	}
	switch {
	case !full:
		p.rasteriser.trace(&p.turned[1], piece.chart, piece.unitFromChart.then(quarterTurns[1]), height, width)
		p.turned[2].turnOver(&p.turned[0])
		p.turned[3].turnOver(&p.turned[1])
		return 4, false
	case width == height || piece.kept():
		return 1, true
	default:
		p.turned[1].fill(height, width)
		return 2, true
	}
}

// bestSpot returns the first fit of the turn that ends highest on the page.
func (p *packer) bestSpot(turns int, full, resume bool) (best spot, found bool) {
	bottom := p.grid.size
	for turn := range turns {
		f := &p.turned[turn]
		kind := 0
		if !full {
			kind = 1 + turn
		}
		at := &p.cursors[kind][sizeClass(f.width)][sizeClass(f.height)]
		if !resume {
			*at = cursor{}
		}
		if p.advance(at, f, bottom) {
			best, found = spot{at.x, at.y, int32(f.width), int32(f.height), int32(turn)}, true
			bottom = int(at.y) + f.height - 1
		}
	}
	return best, found
}

// advance moves a cursor to the first place where a footprint fits above the row bottom, if there is one.
func (p *packer) advance(at *cursor, f *footprint, bottom int) bool {
	culprit := 0
	for ; int(at.y)+f.height <= bottom; at.x, at.y = 0, at.y+int32(f.grain) {
		if s := f.spans[culprit]; p.longestGap[at.y+s.y] < s.length {
			continue
		}
		var fits bool
		if culprit, fits = p.slide(at, f, culprit); fits {
			return true
		}
		if y := int(at.y + f.spans[culprit].y); p.stale[y] {
			p.longestGap[y], p.stale[y] = int32(p.taken.row(y).longestGap(p.grid.size)), false
		}
	}
	return false
}

// slide lets each span in turn push the cursor along its row, until none needs to or the row ends.
// It starts with the given span, and on failure returns the one that found no room.
func (p *packer) slide(at *cursor, f *footprint, i int) (culprit int, fits bool) {
	x, last := int(at.x), p.grid.size-f.width
	for settled := 0; ; {
		s := f.spans[i]
		y, offset := int(at.y+s.y), int(s.x)
		if p.longestGap[y] < s.length {
			return i, false
		}
		pushed := p.taken.row(y).nextGap(x+offset, last+offset, int(s.length)) - offset
		if pushed > last {
			return i, false
		}
		if pushed != x {
			x, settled = min(max(pushed, x+f.grain), last), 0
			continue
		}
		if settled++; settled == len(f.spans) {
			at.x = int32(x)
			return i, true
		}
		if i += f.leap; i >= len(f.spans) {
			i -= len(f.spans)
		}
	}
}
