// Footprints: the cells that bilinear reads of a chart can touch. Coordinates here are in cells, with their centres
// at whole numbers, so a read touches the cells that are less than some reach away along both axes.

package atlas

import "math"

const (
	// inset keeps a chart's rectangle this far inside the outermost texel centres, so that a UV rounded
	// to float32 still gives no weight to the texels beyond.
	inset = 1.0 / 256
	// roundingSlack is how much further than its UVs say a read is taken to reach, for that rounding.
	roundingSlack = inset / 2
)

// reached returns the texels, below count, that are less than reach from the interval low to high.
func reached(low, high, reach float64, count int) (start, end int) {
	return max(int(math.Floor(low-reach))+1, 0), min(int(math.Ceil(high+reach)), count)
}

// slope is a segment ready to be cut into rows.
type slope struct{ x, top, bottom, xAtBottom, xPerY float64 }

func newSlope(a, b vec2) slope {
	if imag(a) > imag(b) {
		a, b = b, a
	}
	return slope{real(a), imag(a), imag(b), real(b), real(b-a) * inverse(imag(b-a))}
}

func (s *slope) at(y float64) float64 { return s.x + (y-s.top)*s.xPerY }

// within returns the range in x of the part that is within reach of row y, which must not be empty.
func (s *slope) within(y, reach float64) (low, high float64) {
	low, high = s.x, s.xAtBottom
	if y-reach > s.top {
		low = s.at(y - reach)
	}
	if y+reach < s.bottom {
		high = s.at(y + reach)
	}
	if low > high {
		return high, low
	}
	return low, high
}

// span is a run of cells in one row.
type span struct{ y, x, length int32 }

// footprint is a set of cells within a block.
type footprint struct {
	width, height int
	spans         []span
	// grain is the least step by which a search moves it. A ragged shape would otherwise creep along each slope it meets.
	grain int
	// leap is a step that visits every span in turn, far from the last, so that an obstacle is met early.
	leap int
}

func leapFor(spans int) int {
	for leap := spans * 5 / 13; leap > 1; leap-- {
		a, b := spans, leap
		for b > 0 {
			a, b = b, a%b
		}
		if a == 1 {
			return leap
		}
	}
	return 1
}

func (f *footprint) fill(width, height int) {
	*f = footprint{width, height, f.spans[:0], 1, leapFor(height)}
	for y := range height {
		f.spans = append(f.spans, span{int32(y), 0, int32(width)})
	}
}

// turnOver makes this the other footprint after half a turn.
func (f *footprint) turnOver(other *footprint) {
	*f = footprint{other.width, other.height, f.spans[:0], other.grain, other.leap}
	for _, s := range other.spans {
		f.spans = append(f.spans, span{int32(f.height) - 1 - s.y, int32(f.width) - s.x - s.length, s.length})
	}
}

// rasteriser finds footprints from outlines alone, so its time does not grow with the triangles inside.
type rasteriser struct{ near, inside bitmap }

// trace finds the footprint of a chart that is stretched over a block: the cells near its outline,
// and those whose centres it holds. The longest span comes first, since it is the likeliest not to fit.
func (r *rasteriser) trace(f *footprint, c *chart, unitFromChart affine, g grid, b block) {
	width, height, reach := int(b.width), int(b.height), g.reach(roundingSlack)
	r.near.reset(width, height)
	r.inside.reset(width, height)
	toCells := unitFromChart.then(g.texelsFromUnit(b)).then(g.cellsFromTexels())
	for _, edge := range c.outline {
		s := newSlope(toCells.point(c.points[edge[0]]), toCells.point(c.points[edge[1]]))
		for y, end := reached(s.top, s.bottom, reach, height); y < end; y++ {
			centre := float64(y)
			low, high := s.within(centre, reach)
			r.near.row(y).set(reached(low, high, reach, width))
			if s.top <= centre && centre < s.bottom {
				r.inside.row(y).flipFrom(int(s.at(centre)) + 1)
			}
		}
	}
	f.width, f.height, f.spans = width, height, f.spans[:0]
	for y := range height {
		row := r.near.row(y)
		for i, word := range r.inside.row(y) {
			row[i] |= word
		}
		for x := row.nextSet(0); x < width; {
			end := row.nextClear(x)
			f.spans = append(f.spans, span{int32(y), int32(x), int32(end - x)})
			if last := len(f.spans) - 1; f.spans[last].length > f.spans[0].length {
				f.spans[0], f.spans[last] = f.spans[last], f.spans[0]
			}
			x = row.nextSet(end)
		}
	}
	f.grain, f.leap = 1+min(width, height)/48, leapFor(len(f.spans))
}
