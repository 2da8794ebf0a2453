package bake

// Baking a part of a layer at texels, and telling which texels of the finished pages are its own.

import (
	"context"
	"image"
	"math"
	"slices"
	"sync"

	"github.com/kiln-bake/kiln/internal/finish"
	"github.com/kiln-bake/kiln/internal/mips"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/site"
)

// texelsOf takes those that were found while the scene was prepared, if they are the layer's.
func (b *Bake) texelsOf(ctx context.Context, l *Layer) (*site.Texels, error) {
	if b.texels != nil && l.View == b.Sheets[0] && b.texels.Flat() == b.Flat {
		return b.texels, nil
	}
	return site.NewTexels(ctx, b.Flat, l.View, b.Threads)
}

// mipReach is how many texels around a place the smallest level depends on.
func (l *Layer) mipReach() int { return 3 << l.Mips }

// ChooseTexels finds those of a layer's Part, and returns how many they are. The layer had so many in all.
func (b *Bake) ChooseTexels(ctx context.Context, l *Layer, all int64) (int, error) {
	// The denoiser's steps add up to 16 texels, but the weights at the far end are next to nothing.
	const filterReach = 10
	texels, err := b.texelsOf(ctx, l)
	if err != nil {
		return 0, err
	}
	margin := l.mipReach()
	if l.Denoise && l.Maps.IsNoisy() {
		margin += filterReach
	}
	if l.choice, err = texels.Choose(ctx, l.Part, margin, b.Threads); err != nil {
		return 0, err
	}
	l.Effort.Share = min(float64(l.choice.Traced.Count())/float64(max(all, 1)), 1)
	return l.choice.Sites, nil
}

// cutOut leaves NaN in the texels that are not the part's, and no pictures on the pages that it does not reach.
func (b *Bake) cutOut(ctx context.Context, texels *site.Texels, pages *Pages) error {
	owned, err := b.ownership(ctx, texels)
	if err != nil {
		return err
	}
	found := make([]func() []bool, len(owned))
	for page := range found {
		found[page] = sync.OnceValue(func() []bool { return onSurface(texels, page) })
	}
	pages.OnSurface = func(page int) []bool { return found[page]() }
	for _, picture := range pages.Pictures {
		for page, levels := range owned {
			if !slices.ContainsFunc(levels[0].Values, func(share float32) bool { return share > 0 }) {
				picture.Pages[page], picture.Mips[page] = nil, nil
				continue
			}
			for level, fresh := range slices.Concat(picture.Pages[page:page+1], picture.Mips[page]) {
				blank(fresh, levels[level], b.layer.Part.Window, b.layer.View.Size)
			}
		}
	}
	return nil
}

func onSurface(texels *site.Texels, page int) []bool {
	var tile site.Tile
	size := texels.Size()
	on := make([]bool, size*size)
	for index := range texels.Tiles() {
		if own, left, top := texels.Corner(index); own == page {
			texels.Fill(index, &tile, true)
			for _, texel := range tile.Sites {
				on[(top+int(texel.Y))*size+left+int(texel.X)] = true
			}
		}
	}
	return on
}

// blank takes a window, or nil, on a page of some size.
func blank(fresh, owned *pixels.Image, window *image.Rectangle, size int) {
	side, none := fresh.Width, slices.Repeat([]float32{float32(math.NaN())}, fresh.Channels)
	for y := range side {
		for x := range side {
			if owned.At(x, y)[0] <= 0 || window != nil && !window.Overlaps(image.Rect(x*size/side, y*size/side, (x+1)*size/side, (y+1)*size/side)) {
				copy(fresh.At(x, y), none)
			}
		}
	}
}

// ownership finishes pages on which the part's sites are 1 and all others 0, and returns the levels of each. What is
// not 0 there takes some of its value from the part.
func (b *Bake) ownership(ctx context.Context, all *site.Texels) ([][]*pixels.Image, error) {
	l, size := b.layer, all.Size()
	texels := all.Within(all.TilesAround(l.choice.Own, 2*l.mipReach()))
	pages, coverage := make([]*pixels.Image, l.View.Pages), make([]finish.Coverage, l.View.Pages)
	for page := range pages {
		pages[page], coverage[page] = pixels.New(size, size, 1), make(finish.Coverage, size*size)
	}
	err := parallel.For(ctx, b.Threads, texels.Tiles(), func(thread, index int) error {
		tile := &b.workers[thread].tile
		texels.Fill(index, tile, true)
		page, left, top := texels.Corner(index)
		for _, texel := range tile.Sites {
			at := (top+int(texel.Y))*size + left + int(texel.X)
			if coverage[page][at] = finish.Measured | uint16(texel.Reach); l.choice.Own.Has(index, texel) {
				pages[page].Values[at] = 1
			}
		}
		return nil
	})
	for page := 0; page < len(pages) && err == nil; page++ {
		err = finish.Fill(ctx, pages[page], coverage[page], b.Threads)
		for at, share := range pages[page].Values {
			// A gutter between two charts, and a texel past the gutters, is filled from whatever is nearest.
			if share > 0 && (share < 1 || !texels.Touches(l.choice.Own, site.Place{Page: int32(page), X: int32(at % size), Y: int32(at / size)})) {
				pages[page].Values[at] = 0
			}
		}
	}
	if err != nil {
		return nil, err
	}
	smaller, err := mips.Build(ctx, mips.Options{Layout: l.View, Texels: texels, Levels: l.Mips, Threads: b.Threads}, pages)
	if err != nil {
		return nil, err
	}
	levels := make([][]*pixels.Image, len(pages))
	for page := range pages {
		levels[page] = slices.Concat(pages[page:page+1], smaller[0][page])
	}
	return levels, nil
}
