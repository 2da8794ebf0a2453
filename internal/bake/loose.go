package bake

// Measuring sites that lie on no page.

import (
	"context"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

type looseTile struct {
	sites []site.Loose
	// patches holds the same as the sites, since a request takes a slice.
	patches []kernel.Patch
	key     uint32
}

func (t *looseTile) count() int { return len(t.sites) }

func (t *looseTile) request(stream uint32, into []trace.Request) []trace.Request {
	into = into[:0]
	for i := range t.sites {
		request := trace.Request{Point: t.sites[i].Point, Key: kernel.Hash(kernel.Hash(t.key, stream), uint32(i)), Uneven: t.sites[i].Point == nil}
		if t.patches[i].Face != kernel.None {
			request.Patches = t.patches[i : i+1]
		}
		into = append(into, request)
	}
	return into
}

func (t *looseTile) allot(source kernel.Source, requests []trace.Request) {
	t.allotShares(requests)
	for i := 0; i < len(requests) && source != kernel.FromBounce; i++ {
		requests[i].Count = max(min(requests[i].Count, 4), requests[i].Count/2)
	}
}

func (t *looseTile) allotShares(requests []trace.Request) {
	for i := range requests {
		requests[i].Count = max(t.sites[i].Samples, 1)
	}
}

func (t *looseTile) expect(int, kernel.Source) (light, variance float32) { return 0, 0 }

// looseTiles returns where each tile starts, and then the end. They are small enough to share among threads.
func looseTiles(sites []site.Loose) (starts []int, samples int64) {
	const mostSites, mostSamples = site.TileSize * site.TileSize, 1 << 15
	taken := int64(mostSamples)
	for i := range sites {
		if taken >= mostSamples || i-starts[len(starts)-1] == mostSites {
			starts, taken = append(starts, i), 0
		}
		taken, samples = taken+int64(sites[i].Samples), samples+int64(sites[i].Samples)
	}
	return append(starts, len(sites)), samples
}

// Measure returns a row and a frame for each site, in the layer that was last entered. Each call takes other random numbers.
func (b *Bake) Measure(ctx context.Context, l *Layer, sites []site.Loose) (rows []float32, frames []maps.Frame, err error) {
	b.streams++
	measured := b.newMeasurement(len(sites), true, nil)
	starts, total := looseTiles(sites)
	var done atomic.Int64
	b.Progress("light", 0, total)
	err = b.World.Device.For(ctx, b.Threads, len(starts)-1, func(thread, index int) error {
		t := &looseTile{sites: sites[starts[index]:starts[index+1]], key: kernel.Hash(kernel.Hash(^b.Seed, b.streams), uint32(index))}
		var samples int64
		for i := range t.sites {
			t.patches, samples = append(t.patches, t.sites[i].Patch), samples+int64(t.sites[i].Samples)
		}
		defer func() { b.Progress("light", done.Add(samples), total) }()
		m := meter{Bake: b, worker: b.worker(thread), measurement: measured, sites: t, first: starts[index]}
		if err := m.measureExact(ctx); err != nil {
			return err
		}
		return m.measureNoisy(ctx)
	})
	if err != nil {
		return nil, nil, err
	}
	l.Paths += measured.paths.Load()
	return measured.rows(l.Maps, len(sites)), measured.frames, nil
}

func (m *measurement) rows(plan *maps.Plan, sites int) []float32 {
	width := plan.RowWidth()
	rows := make([]float32, sites*width)
	for family, r := range m.families {
		start, end := plan.RowOf(family)
		for i := range sites {
			row := rows[i*width:][start:end]
			if copy(row[len(row)-family.Sums:], r.of(family, i)); r.leads != nil {
				row[0], row[1], row[2] = r.leads[i].Light.X, r.leads[i].Light.Y, r.leads[i].Light.Z
			}
		}
	}
	return rows
}
