// The grid of a page: the cells in which charts own it, and the block of cells that a piece takes.
//
// A cell is a texel, unless mips are asked for. The texels that a read touches at one level lie inside those that it
// touches at the next, so it is enough to keep charts apart at the coarsest level, whose texels are the cells.

package atlas

import "math"

// compressionBlock is the side of the blocks in which GPUs compress textures.
const compressionBlock = 4

// Alignment returns the number that the side of a page must be a multiple of, for so many mip levels.
func Alignment(mips int) int {
	if mips == 0 {
		return 1
	}
	return max(1<<mips, compressionBlock)
}

type grid struct {
	size  int  // the side of a page, in cells
	cell  int  // the side of a cell, in texels
	step  int  // the side of a texel of the coarsest level, which is also the least gap between charts
	solid bool // no chart may collapse
}

func newGrid(side, mips int) grid {
	return grid{side / Alignment(mips), Alignment(mips), 1 << mips, false}
}

func (g grid) resized(side int) grid { return grid{side / g.cell, g.cell, g.step, g.solid} }

// side returns the side of a page in texels.
func (g grid) side() int { return g.size * g.cell }

// room returns the most texels that a chart can span.
func (g grid) room() int { return g.side() - g.step }

func (g grid) cells() float64 { return float64(g.size) * float64(g.size) }

// reach returns how near to a cell's centre, in cells, a chart must be to touch it, with some texels of slack.
func (g grid) reach(slack float64) float64 { return 0.5 + (float64(g.step)/2+slack)/float64(g.cell) }

// block is the cells that a piece takes. Its frame lies in the middle of them.
type block struct {
	width, height int32 // in cells
	across, down  int32 // the frame's sides, in texels
}

func (b block) turned() block { return block{b.height, b.width, b.down, b.across} }

// collapseBelow is the length in texels under which a side of a chart shrinks to a cell's centre.
const collapseBelow = 0.7

// collapses reports whether that saves a cell and is safe. A chart can lie on centres alone only where float32
// holds those exactly, and elsewhere a read would touch the neighbours.
func (g grid) collapses() bool { return !g.solid && g.size&(g.size-1) == 0 && g.step == g.cell }

// block rounds a piece's frame to whole texels.
func (g grid) block(p *piece, density float64) block {
	if p.pinned > 0 {
		density = p.pinned
	}
	span := func(texels float64) int32 {
		if texels < collapseBelow && !p.kept() && g.collapses() {
			return 0
		}
		return int32(min(max(texels+0.5, 1), float64(g.room())))
	}
	return g.around(span(p.width*density), span(p.height*density))
}

// around returns the block for a frame of so many texels.
func (g grid) around(across, down int32) block {
	if g.cell == 1 {
		return block{across + 1, down + 1, across, down}
	}
	cell, extra := int32(g.cell), int32(g.step+g.cell-1)
	return block{(across + extra) / cell, (down + extra) / cell, across, down}
}

// texelsFromUnit maps a frame to the texels of its block, with their centres at whole numbers.
func (g grid) texelsFromUnit(b block) affine {
	axis := func(cells, span int32) (length, start float64) {
		length = max(float64(span)-2*inset, 0)
		return length, (float64(int(cells)*g.cell-1) - length) / 2
	}
	width, x := axis(b.width, b.across)
	height, y := axis(b.height, b.down)
	return affine{complex(width, 0), complex(0, height), complex(x, y)}
}

// cellsFromTexels maps between coordinates that have their centres at whole numbers.
func (g grid) cellsFromTexels() affine {
	k := 1 / float64(g.cell)
	return affine{complex(k, 0), complex(0, k), complex((k-1)/2, (k-1)/2)}
}

// demand estimates the cells that the pieces take at a density.
func (g grid) demand(pieces []piece, density float64) float64 {
	total := 0.0
	for i := range pieces {
		b := g.block(&pieces[i], density)
		total += float64(b.width * b.height)
		if !pieces[i].takesFullBlock(b) {
			total -= (1 - pieces[i].chart.coverage) * float64((b.width-2)*(b.height-2))
		}
	}
	return total
}

// densityLimit estimates the density at which the pieces would fill the page without a gap, or one would span it.
func (g grid) densityLimit(pieces []piece) float64 {
	area := 0.0
	for i := range pieces {
		area += pieces[i].area()
	}
	texels := float64(g.side() * g.side())
	low, high := 0.0, float64(g.room())*inverse(longestOf(pieces))
	if area*high*high > 2*texels {
		high = math.Sqrt(2 * texels / area)
	}
	if g.demand(pieces, high) <= g.cells() {
		return high
	}
	for range 10 {
		if middle := (low + high) / 2; g.demand(pieces, middle) <= g.cells() {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// cheap reports whether searching the page for so many pieces takes next to no time, so that it may be tried often.
func (g grid) cheap(pieces int) bool { return pieces*g.size <= 1<<16 }

// sideFor returns the least power of two, from least on, that gives a number of charts so many cells each.
func (g grid) sideFor(charts, cellsEach, least int) int {
	side := max(least, g.cell)
	for side*side < charts*cellsEach*g.cell*g.cell {
		side *= 2
	}
	return side
}
