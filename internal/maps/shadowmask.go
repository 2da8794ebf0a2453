package maps

// The shadowmask: how much of each light a site can see, four lights to an image.

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

const mostMaskedLights = 64

type shadowFamily struct {
	Family
	lights []uint32
}

// addShadowmask waits for the flattened scene, which alone knows whether the sky has a sun.
func addShadowmask(p *Plan) error {
	f := &shadowFamily{Family: Family{Grain: Edged}}
	f.NewGauge = func() Gauge { return &shadowGauge{family: f} }
	p.add(Map{Name: "shadowmask", Family: &f.Family, Resolve: func(site *Site, values []float32) {
		clear(values)
		for i, seen := range site.Sums {
			values[i] = min(max(seen, 0), 1)
		}
	}})
	p.onBind = append(p.onBind, func() error {
		names := f.chooseLights(p)
		if len(names) == 0 {
			return errors.New("shadowmask: the scene has no lamp or sun; add one, or --sky sun")
		}
		if f.Sums = len(names); f.Sums > mostMaskedLights {
			return fmt.Errorf("shadowmask: it takes up to %d lights, not %d; pick some with --shadow-lights", mostMaskedLights, f.Sums)
		}
		m := p.Map("shadowmask")
		if m.Outputs = numbered((len(names)+3)/4, Output{Name: m.Name, Kind: Share}); len(m.Outputs) == 1 {
			m.Outputs[0].Name = m.Name
		}
		for i, four := range slices.Collect(slices.Chunk(names, 4)) {
			m.Outputs[i].Labels, m.Outputs[i].Channels = four, max(len(four), 3)
		}
		return nil
	})
	return nil
}

func (f *shadowFamily) chooseLights(p *Plan) (names []string) {
	add := func(light uint32, name string) { f.lights, names = append(f.lights, light), append(names, name) }
	for _, light := range p.ShadowLights {
		add(uint32(light), p.Scene.Lights[light].Name)
	}
	if p.ShadowLights != nil {
		return names
	}
	if slices.ContainsFunc(p.Flat.Suns, func(sun kernel.Sun) bool { return sun.Light == kernel.None }) {
		add(kernel.None, "sky")
	}
	for i := range p.Scene.Lights {
		if light := &p.Scene.Lights[i]; light.Kind.CastsShadows() && light.Intensity != [3]float32{} {
			add(uint32(i), light.Name)
		}
	}
	return names
}

type shadowGauge struct {
	deaf
	family *shadowFamily
	seen   folder
}

func (g *shadowGauge) Measure(ctx context.Context, leads []Estimate, sums []float32) error {
	requests := g.tile.Requests
	for nth, light := range g.family.lights {
		g.seen.begin(len(requests), kernel.Fold{Kind: kernel.FoldVisibility, Width: 1})
		if err := g.tile.Tracer.Visibility(ctx, light, requests, g.seen.listener()); err != nil {
			return err
		}
		for i := range requests {
			count := float32(max(requests[i].Count, 1))
			seen := float32(g.seen.rows[i].X) / count
			sums[i*g.family.Sums+nth] = seen
			var channels [3]float32
			channels[nth%3] = seen
			leads[i].Add(Estimate{Light: vec(channels[:]), Variance: max(seen*(1-seen), 0) / count})
		}
	}
	return nil
}
