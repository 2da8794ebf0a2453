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
	plan  *Plan
	tile  *Tile
	sites []response
}

type response struct {
	// normal is in tangent space, with the normal texture applied.
	normal   kernel.Vec3
	steepest float32
	open     share
	// direct sums the response times each term, and bare what the cosine alone would give, with its sign.
	direct, bare, bounced [6]float64
}

func (g *ptmGauge) Begin(tile *Tile) {
	g.tile, g.sites = tile, huge.Cleared(g.sites, len(tile.Requests))
	for i := range g.sites {
		g.sites[i].normal, g.sites[i].steepest = g.bumpedNormal(i), kernel.Sqrt(float32(max(tile.Requests[i].Count, 16)))
	}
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

func (g *ptmGauge) Overhear(samples []kernel.Sample) {
	for i := range samples {
		sample := &samples[i]
		r, toward := &g.sites[sample.Site], g.tile.Frames[sample.Site].Local(sample.Toward)
		if toward.Z <= 0 {
			continue
		}
		open := float32(int32(sample.Sight.Face >> 31))
		// A point in the air stands for a level surface, though its rays go every way alike.
		weight, lean := sample.Began*min(toward.Z/(sample.Cosine+1e-9), 1/kernel.AllRound), r.normal.Dot(toward)
		if r.open.add(weight, open); r.normal.Z < 1 {
			lean *= perCosine(toward.Z, r.steepest)
		} else {
			lean = 1
		}
		for k, term := range termsAt(toward.X, toward.Y) {
			r.bare[k] += float64(weight * lean * term)
			r.direct[k] += float64(weight * kernel.Larger(lean, 0) * open * term)
		}
	}
}

func (g *ptmGauge) addBounced(samples []kernel.Sample) {
	for i := range samples {
		sample := &samples[i]
		r, toward := &g.sites[sample.Site], g.tile.Frames[sample.Site].Local(sample.Toward)
		if toward.Z <= 0 || sample.Sight.Face == kernel.None {
			continue
		}
		share := sample.Light.Luminance() / float32(g.tile.Requests[sample.Site].Count)
		for k, term := range termsAt(toward.X, toward.Y) {
			r.bounced[k] += float64(share * term)
		}
	}
}

func (g *ptmGauge) Measure(ctx context.Context, leads []Estimate, sums []float32) error {
	requests, tracer := g.tile.Requests, g.tile.Tracer
	if g.plan.PTMBounces > 0 {
		if err := tracer.Escapes(ctx, uint32(g.plan.PTMBounces), requests, trace.Hearing(kernel.AllFields, g.addBounced)); err != nil {
			return err
		}
	}
	topUp(requests, func(site int) *share { return &g.sites[site].open })
	if err := tracer.Sweep(ctx, trace.Sweep{Reach: kernel.Unbounded, Cone: trace.WholeCone}, requests, trace.Hearing(kernel.AllFields, g.Overhear)); err != nil {
		return err
	}
	for i := range g.sites {
		r, means := &g.sites[i], sums[i*len(polynomial{}):]
		// The bare response's means are known, so what the samples get wrong of them is taken off.
		n, open := r.normal, r.open.mean()
		for k, bare := range (polynomial{n.Z / 8, n.Z / 8, 0, n.X / 3, n.Y / 3, n.Z / 2}) {
			means[k] = open*bare + float32((r.direct[k]-float64(open)*r.bare[k])/(2*r.open.weight+1e-30)+r.bounced[k]/(2*kernel.Pi))
		}
		// The denoiser must see where only the normal changes.
		leads[i] = r.open.estimate()
		leads[i].Light = kernel.Vec3{X: 2 * means[5], Y: 1 + 3*means[3], Z: 1 + 3*means[4]}.Max(kernel.Vec3{})
	}
	return nil
}
