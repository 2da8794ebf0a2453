package bake

// From measured sites to pages that an engine can filter.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/denoise"
	"github.com/kiln-bake/kiln/internal/finish"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/mips"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/seam"
	"github.com/kiln-bake/kiln/internal/site"
)

func (b *Bake) finish(ctx context.Context, l *Lightmap, roll *site.Roll, j joins, layers [][]maps.Estimate) (err error) {
	var opinion []maps.Estimate
	if b.PageFilter != nil {
		if opinion, err = b.filterPages(ctx, l, roll, j, layers); err != nil {
			return err
		}
	}
	if b.Denoise {
		if err := j.graph.Filter(ctx, b.Threads, denoise.Layer{Estimates: layers[maps.Sharp], Sharp: true}, denoise.Layer{Estimates: layers[maps.Soft]}); err != nil {
			return err
		}
		b.reclaim()
	}
	err = b.paint(ctx, l, roll, j, func(number int) kernel.Vec3 {
		light := sum(layers, number).Light
		if opinion != nil {
			return denoise.Heed(opinion[number], light)
		}
		return light
	})
	if err == nil {
		err = seam.Sew(ctx, roll, l.Pages, j.stitches)
	}
	if err == nil {
		l.Mips, err = mips.Build(ctx, l.Pages, mips.Options{Layout: b.Sheets[0], Texels: b.texels, Levels: b.Atlases[0].Mips, Threads: b.Threads})
	}
	return err
}

func sum(layers [][]maps.Estimate, number int) (total maps.Estimate) {
	for _, layer := range layers {
		total.Add(layer[number])
	}
	return total
}

// filterPages returns what the page filter makes of each site, with the variance that it was measured with.
func (b *Bake) filterPages(ctx context.Context, l *Lightmap, roll *site.Roll, j joins, layers [][]maps.Estimate) ([]maps.Estimate, error) {
	err := b.paint(ctx, l, roll, j, func(number int) kernel.Vec3 { return sum(layers, number).Light })
	for page := 0; page < len(l.Pages) && err == nil; page++ {
		err = b.PageFilter(ctx, l.Pages[page])
	}
	if err != nil {
		return nil, err
	}
	opinion := make([]maps.Estimate, roll.Sites())
	return opinion, b.eachTexel(ctx, l, roll, func(_ site.Place, entry site.Entry, rgb []float32) {
		opinion[entry.Number()] = maps.Estimate{Light: kernel.Vec3{X: rgb[0], Y: rgb[1], Z: rgb[2]}, Variance: sum(layers, entry.Number()).Variance}
	})
}

// paint puts the sites' light on the pages, and fills the buried texels and the gutters.
func (b *Bake) paint(ctx context.Context, l *Lightmap, roll *site.Roll, j joins, light func(number int) kernel.Vec3) error {
	size := b.Sheets[0].Size
	for len(l.Pages) < b.Sheets[0].Pages {
		l.Pages, l.Coverage = append(l.Pages, pixels.New(size, size, 3)), append(l.Coverage, make(finish.Coverage, size*size))
	}
	err := b.eachTexel(ctx, l, roll, func(place site.Place, entry site.Entry, rgb []float32) {
		value := light(entry.Number())
		rgb[0], rgb[1], rgb[2] = value.X, value.Y, value.Z
		l.Coverage[place.Page][int(place.Y)*size+int(place.X)] = finish.Measured | uint16(entry.Reach)
	})
	j.rim.Fill(l.Pages)
	for page := 0; page < len(l.Pages) && err == nil; page++ {
		err = finish.Fill(ctx, l.Pages[page], l.Coverage[page], b.Threads)
	}
	return err
}

func (b *Bake) eachTexel(ctx context.Context, l *Lightmap, roll *site.Roll, visit func(site.Place, site.Entry, []float32)) error {
	return parallel.For(ctx, b.Threads, roll.Tiles(), func(_, tile int) error {
		for place, entry := range roll.In(tile) {
			visit(place, entry, l.Pages[place.Page].At(int(place.X), int(place.Y)))
		}
		return nil
	})
}
