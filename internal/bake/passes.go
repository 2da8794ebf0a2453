package bake

// The two passes over the tiles of the pages. The survey looks at where each site lies and takes a few samples
// everywhere, to learn where the noise is; the main pass spends the rest of the effort there.

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/bury"
	"github.com/kiln-bake/kiln/internal/denoise"
	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/kernel"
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
	roll *site.Roll
	// burials is nil if all the maps are exact, and light if none needs light.
	burials *bury.Burials
	light   *effort.Survey
}

func (b *Bake) survey(ctx context.Context, texels *site.Texels) (s surveyed, err error) {
	l := b.layer
	if s.roll = texels.NewRoll(); l.Maps.IsNoisy() {
		s.burials = bury.New(s.roll, l.Effort.Typical(), l.FillBuried)
	}
	if l.Maps.Light != nil {
		s.light = effort.NewSurvey(b.World.Scene, l.Effort, texels.Tiles(), texels.Pitch)
	}
	err = b.eachTile(ctx, texels, surveyPass, func(int) int64 { return 1 }, func(w *worker, t *texelTile) error {
		if s.burials == nil {
			s.roll.Add(t.index, t.Sites, nil)
			return nil
		}
		if s.burials.Examine(w.digger, t.index, t.Tile); s.light == nil {
			return nil
		}
		s.burials.Narrow(w.digger, t.index, t.Tile)
		s.light.Begin(&w.surveyor, t.index, t.Tile)
		for _, source := range s.light.Sources {
			w.requests = t.request(uint32(source), w.requests)
			w.surveyor.Allot(source, w.requests)
			if err := w.tracer.Gather(ctx, source, w.requests, trace.Hearing(kernel.LightField|kernel.SectorField, w.surveyor.Add)); err != nil {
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

// measureTexels takes the denoiser's graph, which may be nil.
func (b *Bake) measureTexels(ctx context.Context, s surveyed, graph *denoise.Graph) (measured *measurement, err error) {
	need := func(tile, site int) float32 {
		if graph == nil {
			return 1
		}
		first, _ := s.roll.Range(tile)
		return graph.Need(first + site)
	}
	var plan *effort.Plan
	cost := func(tile int) int64 { first, end := s.roll.Range(tile); return int64(end - first) }
	if s.light != nil {
		if plan, err = s.light.Plan(ctx, b.Threads, need); err != nil {
			return nil, err
		}
		cost = plan.Cost
	}
	var shares *effort.Shares
	if b.layer.Maps.HasNoisyGauge() {
		shares = effort.NewShares(b.layer.Effort, s.roll, need, plan != nil)
	}
	measured = b.newMeasurement(s.roll.Sites(), false, graph)
	return measured, b.eachTile(ctx, s.roll.Texels, mainPass, cost, func(w *worker, t *texelTile) error {
		t.plan, t.shares = plan, shares
		m := meter{Bake: b, worker: w, measurement: measured, sites: t}
		m.first, _ = s.roll.Range(t.index)
		if err := m.measureExact(ctx); err != nil || s.burials == nil {
			return err
		}
		s.burials.Narrow(w.digger, t.index, t.Tile)
		return m.measureNoisy(ctx)
	})
}

// eachTile visits the tiles that have sites, and reports progress by their cost.
func (b *Bake) eachTile(ctx context.Context, texels *site.Texels, p pass, cost func(tile int) int64, visit func(*worker, *texelTile) error) error {
	stage := [...]string{surveyPass: "survey", mainPass: "light"}[p]
	var total int64
	costs, order := make([]int64, texels.Tiles()), make([]int, texels.Tiles())
	for tile := range costs {
		costs[tile], order[tile] = cost(tile), tile
		total += costs[tile]
	}
	// The dearest go first, so that the threads finish together.
	slices.SortStableFunc(order, func(a, b int) int { return int(costs[b] - costs[a]) })
	var done atomic.Int64
	b.Progress(stage, 0, total)
	return b.World.Device.For(ctx, b.Threads, len(order), func(thread, rank int) (err error) {
		w, tile := b.worker(thread), order[rank]
		if texels.Fill(tile, &w.tile, p == surveyPass); len(w.tile.Sites) > 0 {
			for _, triangle := range texels.Triangles(tile) {
				w.tracer.Warm(triangle)
			}
			// Unfiltered, the weave's regular pattern would look worse than grain.
			err = visit(w, &texelTile{Tile: &w.tile, texels: texels, index: tile, key: kernel.Hash(b.Seed, uint32(p)), woven: b.layer.Denoise})
		}
		b.Progress(stage, done.Add(costs[tile]), total)
		return err
	})
}

type texelTile struct {
	*site.Tile
	texels *site.Texels
	index  int
	key    uint32
	woven  bool
	plan   *effort.Plan
	shares *effort.Shares
}

func (t *texelTile) count() int { return len(t.Sites) }

func (t *texelTile) request(stream uint32, into []trace.Request) []trace.Request {
	key := kernel.Hash(kernel.Hash(t.key, stream), uint32(t.index))
	const mostEvenPatches = 4 // what the diagonal of a quad leaves in a texel
	into = append(into[:0], make([]trace.Request, len(t.Sites))...)
	for i, texel := range t.Sites {
		request := &into[i]
		request.Patches, request.Key = t.Patches(i), kernel.Hash(key, uint32(texel.Y)*site.TileSize+uint32(texel.X))
		if request.Uneven = len(request.Patches) > mostEvenPatches; t.woven {
			request.Weave = kernel.WeaveAt(key, uint32(texel.X), uint32(texel.Y))
		}
	}
	return into
}

func (t *texelTile) allot(source kernel.Source, requests []trace.Request) {
	t.plan.Allot(t.index, source, requests)
}

func (t *texelTile) allotShares(requests []trace.Request) { t.shares.Allot(t.index, requests) }

func (t *texelTile) expect(site int, source kernel.Source) (light, variance float32) {
	return t.plan.Expect(t.index, site, source)
}
