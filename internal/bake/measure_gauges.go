package bake

import (
	"context"

	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/trace"
)

// gauge is one thread's, with its memory.
type gauge struct {
	maps.Gauge
	family *maps.Family
	tile   maps.Tile
	readings
}

// beginGauges starts those of the exact families, or of the others.
func (m *meter) beginGauges(tracer *trace.Tracer, exact bool) (begun []*gauge) {
	for i, family := range m.layer.Maps.Families {
		if family.NewGauge == nil || (family.Grain == maps.Exact) != exact {
			continue
		}
		if m.gauges[family] == nil {
			m.gauges[family] = &gauge{Gauge: family.NewGauge(), family: family}
		}
		g := m.gauges[family]
		g.tile = maps.Tile{Tracer: tracer, Requests: m.sites.request(uint32(kernel.Sources)+uint32(i), g.tile.Requests), Frames: m.tileFrames()}
		if t, paged := m.sites.(*texelTile); paged {
			g.tile.Texel = t.texels.Side
		}
		if !exact {
			m.sites.allotShares(g.tile.Requests)
			m.settle(g.tile.Requests)
		}
		if !exact && len(begun) == 0 && m.layer.Maps.Light == nil {
			m.countPaths(g.tile.Requests)
		}
		g.Begin(&g.tile)
		begun = append(begun, g)
	}
	return begun
}

func (m *meter) countPaths(requests []trace.Request) {
	var paths int64
	for i := range requests {
		paths += int64(requests[i].Count)
	}
	m.paths.Add(paths)
}

func (m *meter) finishGauges(ctx context.Context, gauges []*gauge) error {
	for _, g := range gauges {
		sites, width, into := len(g.tile.Requests), g.family.Sums, m.families[g.family]
		g.leads, g.sums = huge.Cleared(g.leads, sites), huge.Cleared(g.sums, sites*width)
		if err := g.Measure(ctx, g.leads, g.sums); err != nil {
			return err
		}
		for i := range sites {
			if m.skips(i) {
				continue
			}
			if copy(into.of(g.family, m.first+i), g.of(g.family, i)); into.leads != nil {
				into.leads[m.first+i] = g.leads[i]
			}
		}
	}
	return nil
}
