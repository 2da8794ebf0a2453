package bake

// The steps of a lightmap, in order.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/bury"
	"github.com/kiln-bake/kiln/internal/cache"
	"github.com/kiln-bake/kiln/internal/denoise"
	"github.com/kiln-bake/kiln/internal/finish"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/seam"
)

// Lightmap is the irradiance on each page.
type Lightmap struct {
	Pages []*pixels.Image
	// Mips goes by page, and then by level from half size down.
	Mips     [][]*pixels.Image
	Coverage []finish.Coverage
	// Sites counts the texels that were measured, and Paths the bounce samples that they took.
	Sites, Paths int64
}

// IsBlack reports whether no texel has any light.
func (l *Lightmap) IsBlack() bool {
	return !slices.ContainsFunc(l.Pages, func(page *pixels.Image) bool {
		return slices.ContainsFunc(page.Values, func(value float32) bool { return value > 0 })
	})
}

// joins is how the sites meet each other, which depends on the geometry alone.
type joins struct {
	rim      bury.Rim
	stitches []seam.Stitch
	graph    *denoise.Graph // nil without a denoiser
}

// Lightmap measures every texel, and finishes the pages. It can be called once.
func (b *Bake) Lightmap(ctx context.Context) (*Lightmap, error) {
	if err := b.buildCache(ctx); err != nil {
		return nil, err
	}
	sites, err := b.survey(ctx)
	if err != nil {
		return nil, err
	}
	j, err := b.findJoins(ctx, sites)
	if err != nil {
		return nil, err
	}
	layers, paths, err := b.measure(ctx, sites, j.graph)
	if err != nil {
		return nil, err
	}
	lightmap := &Lightmap{Sites: int64(sites.roll.Sites()), Paths: paths}
	b.Progress("finish", 0, 0)
	b.World.Retire()
	b.reclaim()
	return lightmap, b.finish(ctx, lightmap, sites.roll, j, layers)
}

func (b *Bake) buildCache(ctx context.Context) error {
	if !b.Cached {
		return nil
	}
	defer b.reclaim()
	return cache.Build(ctx, b.World, cache.Options{
		Samples: b.Effort.Typical(), Seed: b.Seed, Threads: b.Threads,
		Tracer: b.tracer, Reclaim: b.reclaim,
		Progress: func(done, total int64) { b.Progress("cache", done, total) },
	})
}

func (b *Bake) findJoins(ctx context.Context, sites surveyed) (j joins, err error) {
	defer sites.roll.ForgetSpots()
	// A read of the smallest mip level reaches a texel and a half of its own.
	depth := 3 << b.Atlases[0].Mips / 2
	if j.rim, err = sites.burials.FindRim(ctx, depth, b.Threads, b.digger); err != nil {
		return j, err
	}
	if j.stitches, err = seam.Find(ctx, sites.roll, b.Threads, b.tracer); err != nil || !b.Denoise {
		return j, err
	}
	j.graph, err = denoise.Connect(ctx, sites.roll, b.Threads, b.tracer)
	return j, err
}
