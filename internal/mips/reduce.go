package mips

// Making a level from the next larger. The light of each chart goes down the levels on its own, so a chart that loses
// a texel at one level still counts in full at the next.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// fragment is the surface of one chart in one texel.
type fragment struct {
	x     int32
	chart chart
	// cover is its area in texels of full size, and trust the weight of its light.
	cover, trust float32
	centre       [2]float32 // from 0 to 1 across the texel
	light        [3]float32
}

// row is the fragments of a row of texels, from left to right.
type row struct {
	fragments []fragment
	starts    []int32 // each texel's first, and then the end
}

func (r *row) reset()    { r.fragments, r.starts = r.fragments[:0], append(r.starts[:0], 0) }
func (r *row) endTexel() { r.starts = append(r.starts, int32(len(r.fragments))) }

// level is an image, and which of its texels belong to a chart.
type level struct {
	image *pixels.Image
	owned []bool
}

func newLevel(size int) *level { return &level{pixels.New(size, size, 3), make([]bool, size*size)} }

// rowSource returns the rows of a level from top up to bottom, which are valid until the worker's next call.
type rowSource func(w *worker, top, bottom int) []row

// reduce returns the level below an image, and its fragments.
func (b *builder) reduce(ctx context.Context, larger *pixels.Image, source rowSource) (*level, rowSource, error) {
	size := larger.Width / 2
	l, rows, windows := newLevel(size), make([]row, size), windowsOf(larger.Width, size)
	err := parallel.Spans(ctx, b.Threads, size, 16, func(thread, top, bottom int) {
		w, first := b.worker(thread), windows[top].first
		band := source(w, first, windows[bottom-1].end())
		for y := top; y < bottom; y++ {
			w.made.reset()
			for x := range size {
				w.tally.gather(band[windows[y].first-first:], &windows[x], &windows[y])
				if len(w.tally.sums) == 0 {
					copy(l.image.At(x, y), larger.At(2*x, 2*y))
				} else {
					*(*[3]float32)(l.image.At(x, y)), l.owned[y*size+x] = w.tally.keenest().mean(), true
				}
				w.made.addTexel(x, w.tally.sums)
			}
			rows[y] = row{slices.Clone(w.made.fragments), slices.Clone(w.made.starts)}
		}
	})
	return l, func(_ *worker, top, bottom int) []row { return rows[top:bottom] }, err
}

func (r *row) addTexel(x int, sums []sum) {
	for i := range sums {
		if s := &sums[i]; float32(s.cover) > 0 && float32(s.trust) > 0 {
			centre := [2]float32{float32(s.centre[0] / s.cover), float32(s.centre[1] / s.cover)}
			r.fragments = append(r.fragments, fragment{int32(x), s.chart, float32(s.cover), float32(s.trust), centre, s.mean()})
		}
	}
	r.endTexel()
}

// gather sums the fragments that read one texel.
func (t *tally) gather(rows []row, across, down *window) {
	// What lies around the texel gives it light only where its chart has next to nothing inside.
	const aroundTrust = 1e-6
	t.reset()
	var s *sum
	for j := range down.taps {
		tapY := &down.taps[j]
		fragments := rows[j].fragments[rows[j].starts[across.first]:rows[j].starts[across.end()]]
		for i := range fragments {
			f := &fragments[i]
			tapX := &across.taps[int(f.x)-across.first]
			inside, read := tapX.inside*tapY.inside, tapX.read.at(f.centre[0])*tapY.read.at(f.centre[1])
			if read <= 0 {
				continue
			}
			if s == nil || s.chart != f.chart {
				s = t.of(f.chart)
			}
			trust := float64(f.trust) * (inside + aroundTrust*read)
			s.reads += float64(f.cover) * read
			if cover := float64(f.cover) * inside; cover > 0 {
				s.cover += cover
				s.centre[0] += cover * tapX.place.at(f.centre[0])
				s.centre[1] += cover * tapY.place.at(f.centre[1])
			}
			s.trust += trust
			s.light[0] += trust * float64(f.light[0])
			s.light[1] += trust * float64(f.light[1])
			s.light[2] += trust * float64(f.light[2])
		}
	}
}
