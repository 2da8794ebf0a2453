// Shortening: cutting charts that lie flat but would not go on a page, or would waste it.

package atlas

import (
	"cmp"
	"math"
	"slices"
)

// shorten divides a chart that is longer than it may be. It also halves one that would hold down the density of the
// whole page: a large hollow frame, inside which no other large chart can go, or a strip longer than the page,
// unless its triangles run its whole length.
func (c *chart) shorten(p *patch, expected forecast) grouping {
	const mostSpan, hollowCoverage, largeShare = 0.75, 0.2, 0.004
	width, height, page := c.frame.width, c.frame.height, expected.page
	oversize := width > expected.longest
	long := width > page && c.coverage*height < width/4
	hollow := c.coverage < hollowCoverage && width*height > largeShare*page*page
	if len(p.faces) < 2 || (!oversize && !long && !hollow) {
		return grouping{}
	}
	along := make([]float64, len(c.points))
	for i, point := range c.points {
		along[i] = width * real(c.frame.unitFromChart.point(point))
	}
	if oversize {
		// Each band is flattened anew, which may change its length a little.
		if bands := p.bands(along, 0.99*expected.longest); bands.count() > 1 {
			return bands
		}
	}
	if halves, span := p.halve(along); oversize || hollow || span < mostSpan {
		return halves
	}
	return grouping{}
}

// bands divides a patch across a coordinate, given by point, into connected pieces that come as near to a width as
// they can. Halving would leave pieces of little over half a page, no two of which share one.
func (p *patch) bands(coordinate []float64, width float64) grouping {
	type interval struct {
		low, high float64
		face      int
	}
	faces := make([]interval, len(p.faces))
	for f := range faces {
		a, b, c := coordinate[p.corners[3*f]], coordinate[p.corners[3*f+1]], coordinate[p.corners[3*f+2]]
		faces[f] = interval{min(a, b, c), max(a, b, c), f}
	}
	slices.SortFunc(faces, func(a, b interval) int { return cmp.Or(cmp.Compare(a.high, b.high), a.face-b.face) })
	// From here on, low is where this face and all later ones start.
	for i := len(faces) - 2; i >= 0; i-- {
		faces[i].low = min(faces[i].low, faces[i+1].low)
	}
	bandOf, band, end := make([]int, len(faces)), 0, math.Inf(-1)
	for i, f := range faces {
		if f.high > end {
			// A face wider than a band would otherwise give each of its neighbours a band of its own.
			band, end = i, max(f.low+width, f.high+width/4)
		}
		bandOf[f.face] = band
	}
	return p.connect(func(a, b int32) bool { return bandOf[a] == bandOf[b] })
}
