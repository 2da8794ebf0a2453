package bake

// Measuring every family of maps at one tile of sites, whatever kind they are.

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/denoise"
	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/trace"
)

// tile is some sites, and the effort that they are to get.
type tile interface {
	count() int
	// request lists them with the random numbers of a stream, and as yet no samples.
	request(stream uint32, into []trace.Request) []trace.Request
	// allot sets their samples of a source, and allotShares those of a gauge.
	allot(source kernel.Source, requests []trace.Request)
	allotShares(requests []trace.Request)
	// expect returns the usual light around a site, and the variance of one sample of a source.
	expect(site int, source kernel.Source) (light, variance float32)
}

// readings is what a family has measured at all the sites.
type readings struct {
	leads []maps.Estimate // nil for an exact family
	sums  []float32
	// variances has one for each three sums that are Apart, or is nil if they have the lead's.
	variances []float32
	edged     bool
}

func (r *readings) of(family *maps.Family, site int) []float32 {
	return r.sums[site*family.Sums:][:family.Sums]
}

// measurement is all that is known of a layer's sites. For a denoiser, the light's aimed sources are kept apart.
type measurement struct {
	families map[*maps.Family]*readings
	aimed    *readings
	frames   []maps.Frame
	graph    *denoise.Graph
	paths    atomic.Int64
}

func (b *Bake) newMeasurement(sites int, framed bool, graph *denoise.Graph) *measurement {
	plan := b.layer.Maps
	m := &measurement{families: map[*maps.Family]*readings{}, graph: graph}
	for _, family := range plan.Families {
		r := &readings{sums: huge.Floats(sites * family.Sums), edged: family.Grain == maps.Edged}
		if family.Grain != maps.Exact {
			r.leads = make([]maps.Estimate, sites)
		}
		m.families[family], framed = r, framed || family.Framed
	}
	if graph != nil && plan.Light != nil && b.hasAimedLight() {
		m.aimed = &readings{make([]maps.Estimate, sites), huge.Floats(sites * plan.Light.Sums), make([]float32, sites*len(plan.Light.Apart)), true}
	}
	if graph != nil && plan.Light != nil {
		m.families[&plan.Light.Family].variances = make([]float32, sites*len(plan.Light.Apart))
	}
	if framed {
		m.frames = make([]maps.Frame, sites)
	}
	return m
}

func (b *Bake) hasAimedLight() bool {
	for source := range kernel.Sources {
		if maps.LayerOf(source) == maps.Sharp && b.World.Has(source) {
			return true
		}
	}
	return false
}

// meter measures one tile, whose sites are numbered from first on.
type meter struct {
	*Bake
	*worker
	*measurement
	sites tile
	first int
	// skipped, unless nil, marks the sites that belong to the other world.
	skipped []bool
}

func (m *meter) tileFrames() []maps.Frame {
	if m.frames == nil {
		return nil
	}
	return m.frames[m.first:][:m.sites.count()]
}

func (m *meter) findFrames() {
	if m.frames == nil {
		return
	}
	m.requests = m.sites.request(0, m.requests)
	framer := m.newFramer()
	for i := range m.tileFrames() {
		m.frames[m.first+i] = framer.of(&m.requests[i])
	}
}

// measureExact measures the families that have no noise.
func (m *meter) measureExact(ctx context.Context) error {
	if !slices.ContainsFunc(m.layer.Maps.Families, func(f *maps.Family) bool { return f.Grain == maps.Exact }) {
		return nil
	}
	m.findFrames()
	return m.finishGauges(ctx, m.beginGauges(m.worker.tracer, true))
}

// measureNoisy measures the others. Sites that receive nothing from other surfaces have a turn of their own.
func (m *meter) measureNoisy(ctx context.Context) error {
	m.findFrames()
	tracers := []*trace.Tracer{m.worker.tracer}
	if m.lone != nil {
		m.requests = m.sites.request(0, m.requests)
		for i := range m.requests {
			m.skipped = append(m.skipped, m.isAlone(&m.requests[i]))
		}
		tracers = append(tracers, m.loneTracer)
	}
	for _, tracer := range tracers {
		if m.skipped == nil || slices.Contains(m.skipped, false) {
			gauges := m.beginGauges(tracer, false)
			if err := m.measureLight(ctx, tracer, gauges); err != nil {
				return err
			}
			if err := m.finishGauges(ctx, gauges); err != nil {
				return err
			}
		}
		for i := range m.skipped {
			m.skipped[i] = !m.skipped[i]
		}
	}
	return nil
}

func (b *Bake) isAlone(request *trace.Request) bool {
	triangle := request.Triangle()
	return triangle != kernel.None && b.layer.Alone[b.Flat.RunOf(triangle).Instance]
}

func (m *meter) skips(site int) bool { return m.skipped != nil && m.skipped[site] }

// settle gives each site the least samples that were asked for, or none if it is skipped.
func (m *meter) settle(requests []trace.Request) {
	least := uint32(m.layer.Maps.Supersample * m.layer.Maps.Supersample)
	for i := 0; i < len(requests) && (least > 1 || m.skipped != nil); i++ {
		request := &requests[i]
		if request.Count, request.Uneven = max(request.Count, least), request.Uneven || least > 1; m.skips(i) {
			request.Count = 0
		}
	}
}
