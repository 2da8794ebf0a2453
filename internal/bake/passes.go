package bake

// The two passes over the tiles. The survey looks at where each site lies and takes a few samples everywhere, to learn
// where the noise is; the main pass spends the rest of the effort there.

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/bury"
	"github.com/kiln-bake/kiln/internal/denoise"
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
	*effort.Survey
}

func (b *Bake) survey(ctx context.Context) (s surveyed, err error) {
	s.roll = b.texels.NewRoll()
	s.burials = bury.New(s.roll, b.Effort.Typical(), b.FillBuried)
	s.Survey = effort.NewSurvey(b.World.Scene, b.Effort, b.texels.Tiles(), b.texels.Pitch)
	err = b.eachTile(ctx, surveyPass, func(int) int64 { return 1 }, func(w *worker, tile int) error {
		s.burials.Examine(w.digger, tile, &w.tile)
		s.burials.Narrow(w.digger, tile, &w.tile)
		s.Begin(&w.surveyor, tile, &w.tile)
		for _, source := range s.Sources {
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
	return s, nil
}

// measure returns the light at each site, and the number of paths behind it. For a denoiser, whose graph may be nil,
// it keeps the layers apart.
func (b *Bake) measure(ctx context.Context, s surveyed, graph *denoise.Graph) (layers [][]maps.Estimate, paths int64, err error) {
	layerCount, need := 1, func(int, int) float32 { return 1 }
	if graph != nil {
		layerCount, need = maps.Layers, func(tile, site int) float32 {
			first, _ := s.roll.Range(tile)
			return graph.Need(first + site)
		}
	}
	plan, err := s.Plan(ctx, b.Threads, need)
	if err != nil {
		return nil, 0, err
	}
	for range layerCount {
		layers = append(layers, make([]maps.Estimate, s.roll.Sites()))
	}
	var total atomic.Int64
	err = b.eachTile(ctx, mainPass, plan.Cost, func(w *worker, tile int) error {
		s.burials.Narrow(w.digger, tile, &w.tile)
		w.light.Reset(len(w.tile.Sites))
		first, _ := s.roll.Range(tile)
		for _, source := range plan.Sources {
			b.request(w, tile, mainPass, source)
			plan.Allot(tile, source, w.requests)
			if err := w.tracer.Gather(ctx, source, w.requests, w.light.Add); err != nil {
				return err
			}
			estimates, samples := layers[maps.LayerOf(source)%layerCount][first:], int64(0)
			for i := range w.requests {
				usual, variance := plan.Expect(tile, i, source)
				estimate := w.light.EndSource(i, w.requests[i].Count, variance)
				if graph != nil && source != kernel.FromSuns {
					graph.Tame(first+i, &estimate, w.requests[i].Count, usual)
				}
				estimates[i].Add(estimate)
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
	const mostEvenPatches = 4 // what the diagonal of a quad leaves in a texel
	w.requests = append(w.requests[:0], make([]trace.Request, len(w.tile.Sites))...)
	for i, texel := range w.tile.Sites {
		place := uint32(texel.Y)*site.TileSize + uint32(texel.X)
		request := &w.requests[i]
		request.Patches, request.Key = w.tile.Patches(i), kernel.Hash(key, place)
		request.Uneven = len(request.Patches) > mostEvenPatches
		// Unfiltered, its regular pattern would look worse than grain.
		if b.Denoise {
			request.Weave = kernel.WeaveAt(key, uint32(texel.X), uint32(texel.Y))
		}
	}
}
