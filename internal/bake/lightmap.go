package bake

// A lightmap takes two passes over the tiles. The survey takes a few samples everywhere, to learn where the noise
// is; the main pass spends the rest of the effort there.

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/cache"
	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/finish"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Lightmap is the irradiance on each page.
type Lightmap struct {
	Pages    []*pixels.Image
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

type pass uint32

const (
	surveyPass pass = iota
	mainPass
)

// Lightmap measures every texel and fills the gutters.
func (b *Bake) Lightmap(ctx context.Context) (*Lightmap, error) {
	if b.Cached {
		err := cache.Build(ctx, b.World, cache.Options{
			Samples: b.Effort.Typical(), Seed: b.Seed, Threads: b.Threads,
			Tracer: b.tracer, Reclaim: b.reclaim,
			Progress: func(done, total int64) { b.Progress("cache", done, total) },
		})
		if err != nil {
			return nil, err
		}
		b.reclaim()
	}
	plan, err := b.planEffort(ctx)
	if err != nil {
		return nil, err
	}
	size := b.Layout.Size
	lightmap := &Lightmap{Sites: plan.Sites}
	for range b.Layout.Pages {
		lightmap.Pages = append(lightmap.Pages, pixels.New(size, size, 3))
		lightmap.Coverage = append(lightmap.Coverage, make(finish.Coverage, size*size))
	}
	var paths atomic.Int64
	err = b.eachTile(ctx, mainPass, plan.Cost, func(w *worker, tile int) error {
		light, taken, err := b.measure(ctx, w, tile, plan)
		paths.Add(taken)
		page, left, top := b.texels.Corner(tile)
		for i, e := range light {
			texel := w.tile.Sites[i]
			x, y := left+int(texel.X), top+int(texel.Y)
			rgb := lightmap.Pages[page].At(x, y)
			rgb[0], rgb[1], rgb[2] = e.X, e.Y, e.Z
			lightmap.Coverage[page][y*size+x] = finish.Measured | uint16(texel.Reach)
		}
		return err
	})
	for page := 0; page < len(lightmap.Pages) && err == nil; page++ {
		err = finish.Fill(ctx, lightmap.Pages[page], lightmap.Coverage[page], b.Threads)
	}
	lightmap.Paths = paths.Load()
	return lightmap, err
}

func (b *Bake) planEffort(ctx context.Context) (*effort.Plan, error) {
	survey := effort.NewSurvey(b.World.Scene, b.Effort, b.texels.Tiles(), b.texels.Pitch)
	err := b.eachTile(ctx, surveyPass, func(int) int64 { return 1 }, func(w *worker, tile int) error {
		survey.Begin(&w.surveyor, tile, &w.tile)
		for _, source := range survey.Sources {
			b.request(w, tile, surveyPass, source)
			w.surveyor.Allot(source, w.requests)
			if err := w.tracer.Gather(ctx, source, w.requests, w.surveyor.Add); err != nil {
				return err
			}
		}
		w.surveyor.End()
		return nil
	})
	if err != nil {
		return nil, err
	}
	plan, err := survey.Plan(ctx, b.Threads)
	if err == nil && plan.Sites == 0 {
		err = errors.New("no triangle with any area lies on the lightmap")
	}
	return plan, err
}

// eachTile visits the tiles that have sites, and reports progress by their cost.
func (b *Bake) eachTile(ctx context.Context, p pass, cost func(tile int) int64, visit func(w *worker, tile int) error) error {
	stage := [...]string{surveyPass: "survey", mainPass: "light"}[p]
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
		if b.texels.Fill(tile, &w.tile, p == mainPass); len(w.tile.Sites) > 0 {
			for _, triangle := range b.texels.Triangles(tile) {
				w.tracer.Warm(triangle)
			}
			err = visit(w, tile)
		}
		b.Progress(stage, done.Add(costs[tile]), total)
		return err
	})
}

// request lists the sites of the worker's tile, as yet with no samples.
func (b *Bake) request(w *worker, tile int, p pass, source kernel.Source) {
	key := kernel.Hash(kernel.Hash(kernel.Hash(b.Seed, uint32(p)), uint32(source)), uint32(tile))
	w.requests = w.requests[:0]
	for i, texel := range w.tile.Sites {
		place := uint32(texel.Y)*site.TileSize + uint32(texel.X)
		w.requests = append(w.requests, trace.Request{Patches: w.tile.Patches(i), Key: kernel.Hash(key, place)})
	}
}

// measure returns the light at each site of a tile, and the number of paths behind it.
func (b *Bake) measure(ctx context.Context, w *worker, tile int, plan *effort.Plan) (light []kernel.Vec3, paths int64, err error) {
	w.light.Reset(len(w.tile.Sites))
	for _, source := range plan.Sources {
		b.request(w, tile, mainPass, source)
		plan.Allot(tile, source, w.requests)
		if err := w.tracer.Gather(ctx, source, w.requests, w.light.Add); err != nil {
			return nil, 0, err
		}
		for i := range w.requests {
			w.light.EndSource(i, w.requests[i].Count)
			if source == kernel.FromBounce {
				paths += int64(w.requests[i].Count)
			}
		}
	}
	return w.light.Values, paths, nil
}
