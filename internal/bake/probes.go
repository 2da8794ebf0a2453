package bake

// Placing and measuring a set of probes.

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/probe"
	"github.com/kiln-bake/kiln/internal/site"
)

// Probes returns the maps of the entered layer at some probes. The remedy is for those that stand inside something.
func (b *Bake) Probes(ctx context.Context, set *probe.Set, remedy probe.State) ([]maps.Values, error) {
	l, plan := b.layer, b.layer.Maps
	var placed atomic.Int64
	placing := probe.Placing{
		Flat: b.Flat, Tracer: b.tracer, Threads: b.Threads, Remedy: remedy, Lit: plan.Light != nil,
		Nearest:  slices.ContainsFunc(plan.Families, func(f *maps.Family) bool { return f.Grain == maps.Exact }),
		Progress: func(probes int) { b.Progress("place", placed.Add(int64(probes)), int64(len(set.Probes))) },
	}
	b.Progress("place", 0, int64(len(set.Probes)))
	if err := set.Place(ctx, placing); err != nil {
		return nil, err
	}
	sites := probeSites(set)
	if err := b.allotToProbes(ctx, set, sites); err != nil {
		return nil, err
	}
	rows, frames, err := b.Measure(ctx, l, sites)
	if err != nil {
		return nil, err
	}
	l.Sites = int64(len(sites))
	b.Progress("finish", 0, 0)
	placing.Progress = nil
	if err := set.Fill(ctx, placing, rows, noisyColumns(plan)); err != nil {
		return nil, err
	}
	return plan.ResolveRows(rows, frames), nil
}

func probeSites(set *probe.Set) []site.Loose {
	sites, points := make([]site.Loose, len(set.Probes)), make([]kernel.Surface, len(set.Probes))
	for i := range sites {
		p := &set.Probes[i]
		if sites[i].Patch = (kernel.Patch{Face: p.Face, Corner: p.At, End: 1}); !p.OnFace || p.State == probe.Moved {
			points[i] = p.Point()
			sites[i].Point = &points[i]
		}
	}
	return sites
}

// noisyColumns lists those of a row that depend on what a site sees. The others hold even inside a wall.
func noisyColumns(plan *maps.Plan) (columns []int) {
	for _, family := range plan.Families {
		for column, end := plan.RowOf(family); column < end && family.Grain != maps.Exact; column++ {
			columns = append(columns, column)
		}
	}
	return columns
}

// allotToProbes sets the samples of their sites.
func (b *Bake) allotToProbes(ctx context.Context, set *probe.Set, sites []site.Loose) error {
	l := b.layer
	allot := func(samples uint32) {
		for i := range sites {
			if sites[i].Samples = samples; set.Probes[i].State == probe.Filled {
				sites[i].Samples = 1
			}
		}
	}
	if l.Effort.Samples > 0 || !l.Maps.IsNoisy() {
		allot(uint32(max(l.Effort.Samples, 1)))
		return nil
	}
	pilot, report := set.NewPilot(l.Maps, l.Effort), b.Progress
	defer func() { b.Progress = report }()
	allot(pilot.Samples)
	for round := range int64(probe.Rounds) {
		b.Progress = func(_ string, done, total int64) { report("survey", round*total+done, probe.Rounds*total) }
		rows, _, err := b.Measure(ctx, l, sites)
		if err != nil {
			return err
		}
		pilot.Add(rows)
	}
	counts, err := pilot.Counts(ctx, b.Threads)
	for i, count := range counts {
		sites[i].Samples = count
	}
	return err
}
