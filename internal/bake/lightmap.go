package bake

// A lightmap takes two passes over the tiles. The survey takes a few samples everywhere, to learn where the noise
// is; the main pass spends the rest of the effort there.

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/finish"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Lightmap is the irradiance on each page.
type Lightmap struct {
	Pages []*pixels.Image
	// Sites counts the texels that were measured, and Paths the bounce samples that they took.
	Sites, Paths int64
}

type pass uint32

const (
	surveyPass pass = iota
	mainPass
)

// Lightmap measures every texel and fills the gutters.
func (b *Bake) Lightmap(ctx context.Context) (*Lightmap, error) {
	var sources []kernel.Source
	for source := range kernel.Sources {
		if b.World.Has(source) {
			sources = append(sources, source)
		}
	}
	surveys := make([]survey, b.texels.Tiles())
	err := b.eachTile(ctx, "survey", func(int) int64 { return 1 }, func(w *worker, tile int) error {
		return b.survey(ctx, w, tile, sources, &surveys[tile])
	})
	if err != nil {
		return nil, err
	}
	plan, err := b.planEffort(ctx, surveys, sources)
	if err != nil {
		return nil, err
	}
	if plan.sites == 0 {
		return nil, errors.New("no triangle with any area lies on the lightmap")
	}

	size := b.Layout.Size
	lightmap := &Lightmap{Sites: plan.sites}
	var coverage []finish.Coverage
	for range b.Layout.Pages {
		lightmap.Pages, coverage = append(lightmap.Pages, pixels.New(size, size, 3)), append(coverage, make(finish.Coverage, size*size))
	}
	var paths atomic.Int64
	err = b.eachTile(ctx, "light", func(tile int) int64 { return plan.cost(&surveys[tile]) }, func(w *worker, tile int) error {
		light, taken, err := b.measure(ctx, w, tile, plan, &surveys[tile])
		paths.Add(taken)
		page, left, top := b.texels.Corner(tile)
		for i, e := range light {
			texel := w.tile.Sites[i]
			x, y := left+int(texel.X), top+int(texel.Y)
			copy(lightmap.Pages[page].At(x, y), []float32{e.X, e.Y, e.Z})
			coverage[page][y*size+x] = finish.Measured | uint16(texel.Reach)
		}
		surveys[tile] = survey{}
		return err
	})
	for page := 0; page < len(coverage) && err == nil; page++ {
		err = finish.Fill(ctx, lightmap.Pages[page], coverage[page], b.Threads)
	}
	lightmap.Paths = paths.Load()
	return lightmap, err
}

// eachTile visits the tiles that have sites, and reports progress by their cost.
func (b *Bake) eachTile(ctx context.Context, stage string, cost func(tile int) int64, visit func(w *worker, tile int) error) error {
	var total int64
	costs, order := make([]int64, b.texels.Tiles()), make([]int, b.texels.Tiles())
	for tile := range costs {
		costs[tile], order[tile] = cost(tile), tile
		total += costs[tile]
	}
	// The dearest go first, so that the threads finish together.
	slices.SortStableFunc(order, func(a, b int) int { return int(costs[b] - costs[a]) })
	var done atomic.Int64
	b.Progress(stage, 0, total)
	return parallel.For(ctx, b.Threads, len(order), func(thread, rank int) (err error) {
		w, tile := b.worker(thread), order[rank]
		if b.texels.Fill(tile, &w.tile); len(w.tile.Sites) > 0 {
			err = visit(w, tile)
		}
		b.Progress(stage, done.Add(costs[tile]), total)
		return err
	})
}

// gather samples a source at each site of the worker's tile.
func (b *Bake) gather(ctx context.Context, w *worker, tile int, p pass, source kernel.Source, count func(site int) uint32, collect func([]kernel.Sample)) error {
	key := kernel.Hash(kernel.Hash(kernel.Hash(b.Seed, uint32(p)), uint32(source)), uint32(tile))
	w.requests = w.requests[:0]
	for i, texel := range w.tile.Sites {
		place := uint32(texel.Y)*site.TileSize + uint32(texel.X)
		w.requests = append(w.requests, trace.Request{Patches: w.tile.Patches(i), Key: kernel.Hash(key, place), Count: count(i)})
	}
	return w.tracer.Gather(ctx, source, w.requests, collect)
}

// measure returns the light at each site of a tile, and the number of paths behind it.
func (b *Bake) measure(ctx context.Context, w *worker, tile int, plan *effortPlan, s *survey) (light []kernel.Vec3, paths int64, err error) {
	light = make([]kernel.Vec3, len(s.sites))
	totals, shares := make(maps.Irradiance, len(s.sites)), make([]allowance, len(s.sites))
	for _, source := range plan.sources {
		clear(totals)
		plan.allow(s, source, kernel.Hash(b.Seed, uint32(tile)), shares)
		if err := b.gather(ctx, w, tile, mainPass, source, func(i int) uint32 { return shares[i].count }, totals.Add); err != nil {
			return nil, 0, err
		}
		for i, share := range shares {
			light[i] = light[i].AddScaled(s.sources[source].totals[i], share.perSurveySample).AddScaled(totals[i], share.perSample)
			if source == kernel.FromBounce {
				paths += int64(share.count + b.Effort.surveyCount(source))
			}
		}
	}
	return light, paths, nil
}
