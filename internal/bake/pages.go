package bake

// The steps of a layer at texels, in order.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/bury"
	"github.com/kiln-bake/kiln/internal/denoise"
	"github.com/kiln-bake/kiln/internal/finish"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/seam"
)

// Picture is one output of a map.
type Picture struct {
	Map string
	maps.Output
	Pages []*pixels.Image
	// Mips goes by page, and then by level from half size down.
	Mips [][]*pixels.Image
}

// Pages is a layer's pictures, in the order of its maps.
type Pages struct {
	Pictures []*Picture
	Coverage []finish.Coverage
	// OnSurface, in a part, tells for each texel of a page whether it is any of the layer's sites.
	OnSurface func(page int) []bool
}

// joins is how the sites meet each other, which depends on the geometry alone.
type joins struct {
	rim      bury.Rim
	stitches []seam.Stitch
	graph    *denoise.Graph // nil without a denoiser
}

// Texels measures the layer that was last entered at each of its texels, and finishes the pages. If it is the last
// to be baked, the world is freed as early as it can be.
func (b *Bake) Texels(ctx context.Context, last bool) (*Pages, error) {
	l := b.layer
	all, err := b.texelsOf(ctx, l)
	if b.texels = nil; err != nil {
		return nil, err
	}
	texels := all
	if l.choice != nil {
		texels = all.Within(l.choice.Traced)
	}
	sites, err := b.survey(ctx, texels)
	if err != nil {
		return nil, err
	}
	j, err := b.findJoins(ctx, sites)
	if err != nil {
		return nil, err
	}
	leaveDevice := j.graph.UseDevice(b.Device)
	defer leaveDevice()
	measured, err := b.measureTexels(ctx, sites, j.graph)
	if err != nil {
		return nil, err
	}
	l.Sites, l.Paths = int64(sites.roll.Sites()), measured.paths.Load()
	b.Progress("finish", 0, 0)
	if last {
		b.World.Retire()
	}
	b.reclaim()
	f := finisher{Layer: l, joins: j, measured: measured, roll: sites.roll, threads: b.Threads, reclaim: b.reclaim}
	pages, err := f.finish(ctx)
	if err == nil && l.choice != nil {
		err = b.cutOut(ctx, all, pages)
	}
	return pages, err
}

func (b *Bake) findJoins(ctx context.Context, sites surveyed) (j joins, err error) {
	if sites.burials == nil {
		return j, nil
	}
	defer sites.roll.ForgetSpots()
	// A read of the smallest mip level reaches a texel and a half of its own.
	depth := 3 << b.layer.Mips / 2
	if j.rim, err = sites.burials.FindRim(ctx, depth, b.Threads, b.digger); err != nil {
		return j, err
	}
	if j.stitches, err = seam.Find(ctx, sites.roll, b.Threads, b.tracer); err != nil || !b.layer.Denoise {
		return j, err
	}
	j.graph, err = denoise.Connect(ctx, sites.roll, b.Threads, b.tracer)
	return j, err
}
