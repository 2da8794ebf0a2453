package bake

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/trace"
)

// measureLight samples each source in turn, and lets the gauges overhear the paths.
func (m *meter) measureLight(ctx context.Context, tracer *trace.Tracer, gauges []*gauge) error {
	family := m.layer.Maps.Light
	if family == nil {
		return nil
	}
	if !tracer.SightBlocks() {
		gauges = nil
	}
	tracer.Divide(m.layer.split)
	defer tracer.Divide(nil)
	m.light.Reset(m.sites.count())
	var listeners []trace.Listener
	for source := range kernel.Sources {
		if !tracer.Has(source) {
			continue
		}
		m.requests = m.sites.request(uint32(source), m.requests)
		m.sites.allot(source, m.requests)
		m.settle(m.requests)
		listeners = append(listeners[:0], m.light.Listener())
		if family.Sums > 0 {
			listeners = m.projector.Begin(family, m.tileFrames(), source, m.requests, listeners)
		}
		for i := 0; i < len(gauges) && source == kernel.FromBounce; i++ {
			if listener, listens := gauges[i].Overhear(); listens {
				listeners = append(listeners, listener)
			}
		}
		if err := tracer.Gather(ctx, source, m.requests, listeners...); err != nil {
			return err
		}
		m.endSource(family, source)
	}
	return nil
}

func (m *meter) endSource(family *maps.LightFamily, source kernel.Source) {
	into, samples := m.families[&family.Family], int64(0)
	if m.aimed != nil && maps.LayerOf(source) == maps.Sharp {
		into = m.aimed
	}
	for i := range m.requests {
		count, number, kept := m.requests[i].Count, m.first+i, float32(1)
		if count == 0 {
			continue
		}
		usual, variance := m.sites.expect(i, source)
		estimate := m.light.EndSource(i, count, variance)
		if m.graph != nil && source != kernel.FromSuns {
			kept = m.graph.Tame(number, &estimate, count, usual)
		}
		if into.leads[number].Add(estimate); family.Sums > 0 {
			m.projector.EndSource(i, count, kept, into.of(&family.Family, number))
		}
		if m.graph != nil && family.Apart != nil {
			m.projector.AddVariances(i, count, kept, variance/(estimate.Light.Dot(estimate.Light)+1e-30), into.variances[number*len(family.Apart):])
		}
		samples += int64(count)
	}
	if source == kernel.FromBounce {
		m.paths.Add(samples)
	}
}
