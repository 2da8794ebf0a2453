package mips

// Which chart lies on each texel of a page at full size.

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/site"
)

const (
	// leastCover keeps the thinnest sliver's weights within the range of float32.
	leastCover = 1e-8
	// mixedTrust is the weight of a texel that holds several charts, which serves only a chart with no other near.
	mixedTrust = 1e-12
	centreUnit = 1.0 / math.MaxUint16
)

// surface is a page, and the chart that covers the most of each of its texels.
type surface struct {
	page   *pixels.Image
	texels []covered
}

type covered struct {
	chart  chart
	cover  float32
	centre [2]uint16 // in units of centreUnit
	reach  uint8     // as in site.Texel
	mixed  bool
}

func (b *builder) findSurface(ctx context.Context, number int) (*surface, error) {
	s := &surface{texels: make([]covered, b.Layout.Size*b.Layout.Size)}
	tiles := b.Texels.Tiles() / b.Layout.Pages
	return s, parallel.For(ctx, b.Threads, tiles, func(thread, index int) error {
		w := b.worker(thread)
		b.Texels.Fill(number*tiles+index, &w.tile, true)
		_, left, top := b.Texels.Corner(number*tiles + index)
		for i, texel := range w.tile.Sites {
			c, share, mixed := w.largestChart(w.tile.Patches(i), b.charts)
			x, y, centre := left+int(texel.X), top+int(texel.Y), [2]float64{0.5, 0.5}
			if texel.Reach != math.MaxUint8 {
				centre = w.centreOf(w.tile.Patches(i), x, y)
			}
			s.texels[y*b.Layout.Size+x] = covered{
				c, max(share*texel.Cover, leastCover), [2]uint16{inUnits(centre[0]), inUnits(centre[1])}, texel.Reach, mixed,
			}
		}
		return nil
	})
}

// largestChart returns the chart with the largest share of a site, and whether there are others.
func (w *worker) largestChart(patches []kernel.Patch, charts []chart) (c chart, share float32, mixed bool) {
	if len(patches) == 1 {
		return charts[patches[0].Face/2], 1, false
	}
	w.tally.reset()
	for i := range patches {
		w.tally.of(charts[patches[i].Face/2]).reads += float64(patches[i].End - patches[i].Start)
	}
	largest := w.tally.keenest()
	return largest.chart, float32(largest.reads), len(w.tally.sums) > 1
}

// centreOf returns where a site's middle lies in its texel. A collapsed chart lies on the very border of one, and
// the middle of the texel would seem to read the next chart's padding.
func (w *worker) centreOf(patches []kernel.Patch, x, y int) (centre [2]float64) {
	var footprint site.Footprint
	for i := range patches {
		patch := &patches[i]
		w.finder.Footprint(patch.Face/2, &footprint)
		at, share := footprint.At(patch.Middle()), float64(patch.End-patch.Start)
		centre[0], centre[1] = centre[0]+(float64(at.X)-float64(x))*share, centre[1]+(float64(at.Y)-float64(y))*share
	}
	return centre
}

func inUnits(share float64) uint16 { return uint16(min(max(share, 0), 1)/centreUnit + 0.5) }

// band is the surface's rowSource. The fragments of a whole page would take more than twice the page's memory.
func (s *surface) band(w *worker, top, bottom int) []row {
	for y := top; y < bottom; y++ {
		if y-top == len(w.band) {
			w.band = append(w.band, row{})
		}
		s.fragments(y, &w.band[y-top])
	}
	return w.band[:bottom-top]
}

func (s *surface) fragments(y int, r *row) {
	r.reset()
	for x, texel := range s.texels[y*s.page.Width:][:s.page.Width] {
		if texel.chart != noChart {
			trust := texel.cover
			if texel.mixed {
				trust *= mixedTrust
			}
			centre := [2]float32{float32(texel.centre[0]) * centreUnit, float32(texel.centre[1]) * centreUnit}
			r.fragments = append(r.fragments, fragment{int32(x), texel.chart, texel.cover, trust, centre, [3]float32(s.page.At(x, y))})
		}
		r.endTexel()
	}
}

// isRead reports whether bilinear filtering at full size reads a texel.
func (s *surface) isRead(x, y int) bool {
	size := s.page.Width
	if s.texels[y*size+x].chart != noChart {
		return true
	}
	for bit, step := range site.Neighbours {
		fromX, fromY := x-step[0], y-step[1]
		if uint(fromX) < uint(size) && uint(fromY) < uint(size) && s.texels[fromY*size+fromX].reach>>bit&1 != 0 {
			return true
		}
	}
	return false
}
