// Package mips makes mip levels that never mix charts, and pads the charts so that an engine's own levels do not either.
//
// A texel belongs to the chart whose bilinear reads give it the most weight. It holds the mean light of that chart
// inside it or, in a gutter, of that chart's surface just outside it.
package mips

import (
	"context"
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/site"
)

// Options say what the pages show and how many levels to make.
type Options struct {
	Layout *atlas.Layout
	Texels *site.Texels
	// Levels counts those below the full size.
	Levels, Threads int
}

type builder struct {
	Options
	charts  []chart
	workers []*worker
}

// worker is one thread's scratch memory.
type worker struct {
	tile   site.Tile
	finder site.Finder
	tally  tally
	band   []row
	made   row
}

func (b *builder) worker(thread int) *worker {
	if b.workers[thread] == nil {
		b.workers[thread] = &worker{finder: b.Texels.Finder(), tally: tally{places: map[chart]int{}}}
	}
	return b.workers[thread]
}

// Build returns the levels of each page of some maps, by map, page and level, from half size down. Each has half the side of the last, rounded down, and
// they end early at one texel. Build also fills the padding of the pages themselves, but changes no texel that
// bilinear filtering reads at full size.
func Build(ctx context.Context, options Options, pagesByMap ...[]*pixels.Image) ([][][]*pixels.Image, error) {
	size := options.Layout.Size
	misfit := func(page *pixels.Image) bool { return page.Width != size || page.Height != size }
	images := make([][][]*pixels.Image, len(pagesByMap))
	for m, pages := range pagesByMap {
		if len(pages) != options.Layout.Pages || slices.ContainsFunc(pages, misfit) {
			return nil, fmt.Errorf("mips need the layout's %d pages of %d texels a side", options.Layout.Pages, size)
		}
		images[m] = make([][]*pixels.Image, len(pages))
	}
	if options.Levels < 1 || size < 2 {
		return images, nil
	}
	b := &builder{Options: options, workers: make([]*worker, max(options.Threads, 1))}
	var err error
	b.charts, err = findCharts(ctx, b.Texels.Flat(), b.Layout, b.Threads)
	for page := 0; page < b.Layout.Pages && err == nil; page++ {
		var s *surface
		s, err = b.findSurface(ctx, page)
		for m := 0; m < len(images) && err == nil; m++ {
			images[m][page], err = b.inThrees(ctx, s, pagesByMap[m][page])
		}
	}
	if err != nil {
		return nil, err
	}
	return images, nil
}

// inThrees makes the levels of a page with any number of channels.
func (b *builder) inThrees(ctx context.Context, s *surface, page *pixels.Image) (images []*pixels.Image, err error) {
	if page.Channels == 3 {
		return b.page(ctx, s, page)
	}
	for first := 0; first < page.Channels; first += 3 {
		three := pixels.New(page.Width, page.Height, 3)
		copyChannels(three, 0, page, first)
		levels, err := b.page(ctx, s, three)
		if err != nil {
			return nil, err
		}
		copyChannels(page, first, three, 0)
		for i, level := range levels {
			if first == 0 {
				images = append(images, pixels.New(level.Width, level.Height, page.Channels))
			}
			copyChannels(images[i], first, level, 0)
		}
	}
	return images, nil
}

// copyChannels copies as many as both have from their firsts on.
func copyChannels(to *pixels.Image, toFirst int, from *pixels.Image, fromFirst int) {
	for y := range to.Height {
		for x := range to.Width {
			copy(to.At(x, y)[toFirst:], from.At(x, y)[fromFirst:])
		}
	}
}

func (b *builder) page(ctx context.Context, s *surface, page *pixels.Image) (images []*pixels.Image, err error) {
	s.page = page
	var levels []*level
	for larger, source := page, rowSource(s.band); len(levels) < b.Levels && larger.Width > 1; {
		var l *level
		if l, source, err = b.reduce(ctx, larger, source); err != nil {
			return nil, err
		}
		levels, images, larger = append(levels, l), append(images, l.image), l.image
	}
	if len(levels) == 1 {
		levels[0].completeBlocks()
	}
	for i := len(levels) - 2; i >= 0 && err == nil; i-- {
		l := levels[i]
		err = b.pad(ctx, l.image, levels[i+1], func(x, y int) (take bool) {
			owned := &l.owned[y*l.image.Width+x]
			take, *owned = !*owned, true
			return take
		})
	}
	if err != nil {
		return nil, err
	}
	return images, b.pad(ctx, page, levels[0], func(x, y int) bool { return !s.isRead(x, y) })
}

// pad offers each texel of an image the light of the smaller level's texel there, if a chart owns that. Going from the
// smallest level up, a texel ends with the light of the finest level that reads the place, which is the nearest.
func (b *builder) pad(ctx context.Context, image *pixels.Image, smaller *level, takes func(x, y int) bool) error {
	size, half := image.Width, smaller.image.Width
	under := make([]int, size)
	for i := range under {
		under[i] = (2*i + 1) * half / (2 * size)
	}
	return parallel.Spans(ctx, b.Threads, size, 32, func(_, top, bottom int) {
		for y := top; y < bottom; y++ {
			for x := range size {
				if smaller.owned[under[y]*half+under[x]] && takes(x, y) {
					*(*[3]float32)(image.At(x, y)) = [3]float32(smaller.image.At(under[x], under[y]))
				}
			}
		}
	})
}

// completeBlocks gives a chart the rest of each 4x4 block of the page in which it owns some of the first level.
// A second level would do that, since its texels are those blocks.
func (l *level) completeBlocks() {
	size := l.image.Width
	for y := range size {
		for x := range size {
			for other := 1; other < 4 && !l.owned[y*size+x]; other++ {
				if fromX, fromY := x^(other&1), y^(other>>1); fromX < size && fromY < size && l.owned[fromY*size+fromX] {
					copy(l.image.At(x, y), l.image.At(fromX, fromY))
					l.owned[y*size+x] = true
				}
			}
		}
	}
}
