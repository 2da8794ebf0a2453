package maps

// Thickness: how far rays go into the surface before they come out, as a share of their reach.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

func addThickness(p *Plan) error {
	p.chooseReach(&p.ThicknessDistance, 0.1)
	family := &Family{Grain: Smooth, NewGauge: func() Gauge { return &thicknessGauge{plan: p} }}
	p.add(Map{Name: "thickness", Outputs: []Output{{Name: "thickness", Channels: 1, Kind: Share}}, Family: family, Resolve: resolveShare})
	return nil
}

type thicknessGauge struct {
	deaf
	plan   *Plan
	depths []share
}

func (g *thicknessGauge) Measure(ctx context.Context, leads []Estimate, _ []float32) error {
	reach := g.plan.ThicknessDistance
	g.depths = huge.Cleared(g.depths, len(leads))
	err := g.tile.Tracer.Sweep(ctx, trace.Sweep{Reach: reach, Cone: trace.WholeCone, Inward: true}, g.tile.Requests, trace.Hearing(kernel.AllFields, func(samples []kernel.Sample) {
		for i := range samples {
			g.depths[samples[i].Site].add(1, min(samples[i].Sight.Distance/reach, 1))
		}
	}))
	for i := range leads {
		leads[i] = g.depths[i].estimate()
	}
	return err
}
