package bake

// The two passes over the tiles. The survey looks at where each site lies and takes a few samples everywhere, to learn
// where the noise is; the main pass spends the rest of the effort there.

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/bury"
	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

type pass uint32

const (
	surveyPass pass = iota
	mainPass
)

// surveyed is what is known of the sites before they are measured.
type surveyed struct {
	roll    *site.Roll
	burials *bury.Burials
	plan    *effort.Plan
}

func (b *Bake) survey(ctx context.Context) (s surveyed, err error) {
	s.roll = b.texels.NewRoll()
	s.burials = bury.New(s.roll, b.Effort.Typical(), b.FillBuried)
	survey := effort.NewSurvey(b.World.Scene, b.Effort, b.texels.Tiles(), b.texels.Pitch)
	err = b.eachTile(ctx, surveyPass, func(int) int64 { return 1 }, func(w *worker, tile int) error {
		s.burials.Examine(w.digger, tile, &w.tile)
		s.burials.Narrow(w.digger, tile, &w.tile)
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
		return s, err
	}
	if s.roll.Close(); s.roll.Sites() == 0 {
		return s, errors.New("no triangle with any area lies on the lightmap")
	}
	s.plan, err = survey.Plan(ctx, b.Threads)
	return s, err
}

// measure returns the light at each site, in so many layers, and the number of paths behind it.
func (b *Bake) measure(ctx context.Context, s surveyed, layerCount int) (layers [][]maps.Estimate, paths int64, err error) {
	for range layerCount {
		layers = append(layers, make([]maps.Estimate, s.roll.Sites()))
	}
	var total atomic.Int64
	err = b.eachTile(ctx, mainPass, s.plan.Cost, func(w *worker, tile int) error {
		s.burials.Narrow(w.digger, tile, &w.tile)
		w.light.Reset(len(w.tile.Sites))
		first, _ := s.roll.Range(tile)
		for _, source := range s.plan.Sources {
			b.request(w, tile, mainPass, source)
			s.plan.Allot(tile, source, w.requests)
			if err := w.tracer.Gather(ctx, source, w.requests, w.light.Add); err != nil {
				return err
			}
			estimates, samples := layers[maps.LayerOf(source)%layerCount][first:], int64(0)
			for i := range w.requests {
				w.light.EndSource(i, w.requests[i].Count, &estimates[i])
				samples += int64(w.requests[i].Count)
			}
			if source == kernel.FromBounce {
				total.Add(samples)
			}
		}
		return nil
	})
	return layers, total.Load(), err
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
		if b.texels.Fill(tile, &w.tile, p == surveyPass); len(w.tile.Sites) > 0 {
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
