package trace

// The steps that glossy materials add.

import (
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// gloss is a tracer's memory for them.
type gloss struct {
	glints []glint
	// crossings goes by shadow ray.
	crossings [bvh.BatchSize]kernel.Crossing
}

type glint struct {
	kernel.Glint
	// state is that of the ledger's automaton after the reflection.
	path, state uint32
}

// meet takes a path's hit. One that Passes has its next ray set already, whether or not it turned.
func (t *Tracer) meet(index int) kernel.Event {
	p, hit, count := &t.paths[index], t.rays.Hit(index), len(t.gloss.glints)
	g := &t.gloss.glints[:count+1][count]
	var turn kernel.Turn
	event, found := t.Meet(p, t.rays.Direction(index), hit, &g.Glint, &turn)
	if g.Weight.Sum() > 0 {
		g.path, t.gloss.glints = uint32(index), t.gloss.glints[:count+1]
	}
	if l := t.ledger; l != nil {
		t.shareFound(p, hit.Face, found)
		if g.Weight.Sum() > 0 {
			g.state = l.After(l.states[p.Tally], hit.Face/2, g.Lobe.Scatter())
		}
		if event == kernel.Turns {
			l.noteScatter(p, hit.Face/2, turn.Scatter)
		}
	}
	switch event {
	case kernel.Turns:
		t.rays.Set(index, &turn.Ray)
		return kernel.Passes
	case kernel.Passes:
		t.pass(index, &turn.Ray)
		t.rays.Set(index, &turn.Ray)
	}
	return event
}

// illuminateGlints samples each source from those that meet has listed, and drops them.
func (t *Tracer) illuminateGlints() {
	glints := t.gloss.glints
	t.gloss.glints = glints[:0]
	for source := kernel.FromSuns; source < kernel.Sources; source++ {
		if !t.Has(source) {
			continue
		}
		count := t.aimAll(source, len(glints), func(i int, r *receiver) {
			g := &glints[i]
			r.surface, r.glint, r.random, r.owner = &g.Surface, &g.Glint, t.paths[g.path].RandomPoint(), uint32(i)
		})
		for i, owner := range t.waiting[:count] {
			g := &glints[owner]
			p, light := &t.paths[g.path], g.Weight.Mul(t.carried[i])
			p.Light = p.Light.Add(light)
			if l := t.ledger; l != nil && light.Sum() > 0 {
				t.ShareAimed(l.Split, l.of(p.Tally), g.state, source, l.picks[i], light)
			}
		}
	}
}

// weigh turns a sample of a source into what its shadow ray carries, and readies that ray for glass.
func (t *Tracer) weigh(r *receiver, light kernel.Vec3, density float32, shadow *kernel.Ray, place int, atSite bool) kernel.Vec3 {
	var response float32
	if !atSite && r.glint != nil {
		light, response = t.Glance(r.glint, light, density, shadow)
	} else {
		light, response = t.Receive(r.surface, light, density, shadow, atSite)
	}
	if t.sheer != nil {
		t.gloss.crossings[place].Begin(density, response)
	}
	return light
}

// crossGlass dims the first shadow rays, which weigh has readied.
func (t *Tracer) crossGlass(count int) {
	t.crossLayers(t.sheer, count, func(shadow uint32, hit kernel.Hit) bool {
		return t.Cross(&t.gloss.crossings[shadow], t.shadows.Direction(int(shadow)), hit)
	})
	for i := range count {
		if !t.shadows.Blocked(i) {
			t.carried[i] = t.carried[i].Mul(t.Crossed(&t.gloss.crossings[i], t.shadows.Ray(i).Far))
		}
	}
}
