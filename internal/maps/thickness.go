package maps

// Thickness: how far rays go into the surface before they come out, as a share of their reach.

import (
	"context"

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
	depths folder
}

func (g *thicknessGauge) Measure(ctx context.Context, leads []Estimate, _ []float32) error {
	reach := g.plan.ThicknessDistance
	g.depths.begin(len(leads), kernel.Fold{Kind: kernel.FoldThickness, Width: 1, Reach: reach})
	err := g.tile.Tracer.Sweep(ctx, trace.Sweep{Reach: reach, Cone: trace.WholeCone, Inward: true}, g.tile.Requests, g.depths.listener())
	for i := range leads {
		leads[i] = g.depths.share(i).estimate()
	}
	return err
}
