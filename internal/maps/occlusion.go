package maps

// The family of occlusion, whose lead is ambient occlusion: the cosine-weighted share of directions that are open.

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/huge"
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
	open   []share
	extras []occlusionExtras
}

// occlusionExtras sums all directions, those that are open, and the colours seen.
type occlusionExtras struct{ toward, openToward, tint sum }

func (g *occlusionGauge) Begin(tile *Tile) {
	g.tile, g.open = tile, huge.Cleared(g.open, len(tile.Requests))
	if g.family.Sums > 0 {
		g.extras = huge.Cleared(g.extras, len(tile.Requests))
	}
	g.sweep = trace.Sweep{Reach: g.plan.AODistance, Cone: g.plan.AOCone, Nearest: g.plan.AOFalloff > 0 || g.family.tint >= 0}
}

func (g *occlusionGauge) Overhear(samples []kernel.Sample) {
	if g.sweep.Cone == trace.WholeCone {
		g.add(samples)
	}
}

func (g *occlusionGauge) add(samples []kernel.Sample) {
	reach, falloff, extras := g.sweep.Reach, g.plan.AOFalloff, g.family.Sums > 0
	for i := range samples {
		sample := &samples[i]
		// Without a branch, which would go either way.
		open := float32(int32((sample.Sight.Face | math.Float32bits(reach-sample.Sight.Distance)) >> 31))
		if falloff > 0 && open == 0 {
			open = 1 - float32(math.Pow(float64(1-sample.Sight.Distance/reach), float64(falloff)))
		}
		if g.open[sample.Site].add(sample.Began, open); extras {
			g.addExtras(sample, open)
		}
	}
}

func (g *occlusionGauge) addExtras(sample *kernel.Sample, open float32) {
	e, tint := &g.extras[sample.Site], kernel.Grey(open)
	e.toward.add(sample.Toward, sample.Began)
	e.openToward.add(sample.Toward, sample.Began*open)
	if g.family.tint >= 0 && open < 1 {
		tint = tint.AddScaled(g.tile.Tracer.Base(sample.Sight.Face/2, sample.Sight.At).RGB, 1-open)
	}
	e.tint.add(tint, sample.Began)
}

func (g *occlusionGauge) Measure(ctx context.Context, leads []Estimate, sums []float32) error {
	topUp(g.tile.Requests, func(site int) *share { return &g.open[site] })
	if err := g.tile.Tracer.Sweep(ctx, g.sweep, g.tile.Requests, trace.Hearing(kernel.AllFields, g.add)); err != nil {
		return err
	}
	for i := range leads {
		leads[i] = g.open[i].estimate()
		own := sums[i*g.family.Sums:]
		if g.family.bent >= 0 {
			put(own[g.family.bent:], g.bentNormal(i))
		}
		if g.family.tint >= 0 {
			put(own[g.family.tint:], g.extras[i].tint.over(g.open[i].weight))
		}
	}
	return nil
}
