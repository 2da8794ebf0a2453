package maps

// The family of occlusion, whose lead is ambient occlusion: the cosine-weighted share of directions that are open.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

type occlusionFamily struct {
	Family
	// bent and tint are the first sums of those maps, or negative.
	bent, tint int
	// evenRise is the mean cosine of the rays.
	evenRise float32
}

func (p *Plan) occlusion() *occlusionFamily {
	f := shared[occlusionFamily](p)
	if f.NewGauge == nil {
		f.bent, f.tint, f.Grain, f.NewGauge = -1, -1, Smooth, func() Gauge { return &occlusionGauge{plan: p, family: f} }
		p.chooseReach(&p.AODistance, 0.1)
	}
	return f
}

func addAO(p *Plan) error {
	p.add(Map{Name: "ao", Outputs: []Output{{Name: "ao", Channels: 1, Kind: Share}}, Family: &p.occlusion().Family, Resolve: resolveShare})
	return nil
}

func resolveShare(site *Site, values []float32) { values[0] = min(max(site.Lead.X, 0), 1) }

type occlusionGauge struct {
	plan   *Plan
	family *occlusionFamily
	tile   *Tile
	sweep  trace.Sweep
	rays   folder
}

func (g *occlusionGauge) Begin(tile *Tile) {
	fold := kernel.Fold{Kind: kernel.FoldOcclusion, Width: kernel.OpenShare + 1, Reach: g.plan.AODistance, Falloff: g.plan.AOFalloff}
	if g.family.tint >= 0 {
		fold.Width = kernel.ColoursSeen + 1
	} else if g.family.bent >= 0 {
		fold.Width = kernel.OpenDirections + 1
	}
	g.rays.begin(len(tile.Requests), fold)
	g.tile, g.sweep = tile, trace.Sweep{Reach: fold.Reach, Cone: g.plan.AOCone, Nearest: fold.Falloff > 0 || g.family.tint >= 0}
}

func (g *occlusionGauge) Overhear() (trace.Listener, bool) {
	return g.rays.listener(), g.sweep.Cone == trace.WholeCone
}

func (g *occlusionGauge) Measure(ctx context.Context, leads []Estimate, sums []float32) error {
	topUp(g.tile.Requests, &g.rays)
	if err := g.tile.Tracer.Sweep(ctx, g.sweep, g.tile.Requests, g.rays.listener()); err != nil {
		return err
	}
	for i := range leads {
		open, own := g.rays.share(i), sums[i*g.family.Sums:]
		leads[i] = open.estimate()
		if g.family.bent >= 0 {
			put(own[g.family.bent:], g.bentNormal(i))
		}
		if g.family.tint >= 0 {
			put(own[g.family.tint:], open.meanOf(&g.rays.row(i)[kernel.ColoursSeen]))
		}
	}
	return nil
}
