package maps

// Measuring the response to a light from any direction. A ray or a path that leaves the scene in some direction has
// found the way that such a light would take to the site.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

type ptmGauge struct {
	plan          *Plan
	tile          *Tile
	stances       []kernel.Stance
	rays, escapes folder
}

func (g *ptmGauge) Begin(tile *Tile) {
	g.tile, g.stances = tile, huge.Cleared(g.stances, len(tile.Requests))
	for i := range g.stances {
		count := float32(tile.Requests[i].Count)
		g.stances[i] = kernel.Stance{Axes: tile.Frames[i].axes(), Bumped: g.bumpedNormal(i), Steepest: kernel.Sqrt(max(count, 16)), Count: count}
	}
	g.rays.begin(len(g.stances), kernel.Fold{Kind: kernel.FoldResponse, Width: kernel.ResponseWidth, Stances: g.stances})
	g.escapes.begin(len(g.stances), kernel.Fold{Kind: kernel.FoldBouncedResponse, Width: kernel.BouncedResponseWidth, Stances: g.stances})
}

func (g *ptmGauge) bumpedNormal(site int) kernel.Vec3 {
	request, frame := &g.tile.Requests[site], &g.tile.Frames[site]
	if !g.plan.Bumps || frame.Round {
		return kernel.Vec3{Z: 1}
	}
	if request.Point != nil {
		return frame.Local(g.plan.Tangents.Bumped(request.Point))
	}
	const count = 8
	var total kernel.Vec3
	var surface kernel.Surface
	points, at := kernel.NewLattice(0, count), 0
	for i := range uint32(count) {
		point := points.Point(i)
		at = kernel.PatchAt(request.Patches, at, point.X)
		g.tile.Tracer.SurfaceAt(request.Patches[at].Face, request.Patches[at].Point(point.X, point.Y), &surface)
		total = total.AddScaled(g.plan.Tangents.Bumped(&surface), 1.0/count)
	}
	return frame.Local(total)
}

func (g *ptmGauge) Overhear() (trace.Listener, bool) { return g.rays.listener(), true }

// byTerm returns the response that starts a row.
func byTerm(row []kernel.Sums) [len(polynomial{})]kernel.Total {
	return [...]kernel.Total{row[0].X, row[0].Y, row[0].Z, row[1].X, row[1].Y, row[1].Z}
}

func (g *ptmGauge) Measure(ctx context.Context, leads []Estimate, sums []float32) error {
	requests, tracer := g.tile.Requests, g.tile.Tracer
	if g.plan.PTMBounces > 0 {
		if err := tracer.Escapes(ctx, uint32(g.plan.PTMBounces), requests, g.escapes.listener()); err != nil {
			return err
		}
	}
	topUp(requests, &g.rays)
	if err := tracer.Sweep(ctx, trace.Sweep{Reach: kernel.Unbounded, Cone: trace.WholeCone}, requests, g.rays.listener()); err != nil {
		return err
	}
	for i := range g.stances {
		row, rays, means := g.rays.row(i), g.rays.share(i), sums[i*len(polynomial{}):]
		direct, bare, bounced := byTerm(row[kernel.DirectResponse:]), byTerm(row[kernel.BareResponse:]), byTerm(g.escapes.row(i))
		// The bare response's means are known, so what the samples get wrong of them is taken off.
		n, open := g.stances[i].Bumped, rays.mean()
		for k, known := range (polynomial{n.Z / 8, n.Z / 8, 0, n.X / 3, n.Y / 3, n.Z / 2}) {
			means[k] = open*known + float32((direct[k]-kernel.Total(open)*bare[k])/kernel.Total(2*rays.weight+1e-30)+bounced[k]/(2*kernel.Pi))
		}
		// The denoiser must see where only the normal changes.
		leads[i] = rays.estimate()
		leads[i].Light = kernel.Vec3{X: 2 * means[5], Y: 1 + 3*means[3], Z: 1 + 3*means[4]}.Max(kernel.Vec3{})
	}
	return nil
}
