package trace

// Direct light, at sites and where paths reflect.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// receiver is a point that is about to sample a source.
type receiver struct {
	surface *kernel.Surface
	random  kernel.Vec3
	descent kernel.Descent
	owner   uint32 // its site, path or glint
	// glint is nil where a path reflects diffusely, and means nothing at a site.
	glint *kernel.Glint
}

// mostReceivers is a part of a batch, since some will need no shadow ray.
const mostReceivers = bvh.BatchSize / 4

// Visibility is Gather for how much of one of the scene's lights can be seen, from 0 to 1.
func (t *Tracer) Visibility(ctx context.Context, light uint32, requests []Request, listeners ...Listener) error {
	return t.run(ctx, kernel.Errand{Source: kernel.FromWatched, Watched: light}, requests, listeners)
}

// aim adds the receivers' shadow rays after the first count, and returns how many there are then. At sites it also
// begins their samples.
func (t *Tracer) aim(source kernel.Source, receivers []receiver, count int, atSites bool) int {
	descends := source == kernel.FromLamps || source == kernel.FromBrightCells
	if descends {
		t.descend(source, receivers)
	}
	var shadow, climb kernel.Ray
	climbs := 0
	for i := range receivers {
		r := &receivers[i]
		var light kernel.Vec3
		var picked uint32
		density := float32(kernel.OnlyAimed)
		switch {
		case descends:
			light, density, picked = t.SampleLamps(r.surface, &r.descent, r.random.Y, &shadow)
		case source != kernel.FromWatched:
			light, density, picked = t.SampleLight(source, r.surface, r.random, &shadow)
		case t.TowardLight(t.errand.Watched, r.surface, kernel.Vec2{X: r.random.X, Y: r.random.Y}, &shadow):
			light = kernel.Grey(1)
		}
		if t.gloss != nil && light.Sum() > 0 {
			light = t.weigh(r, light, density, &shadow, count, atSites)
		} else if density != kernel.OnlyAimed {
			light = light.Scale(r.surface.DirectWeight(shadow.Direction, density))
		}
		if light.Sum() <= 0 {
			continue
		}
		if t.ledger != nil {
			t.notePick(source, r, picked, count)
		}
		if atSites {
			sample := &t.finished[count]
			sample.Toward, sample.Cosine = shadow.Direction, r.surface.Counted(source, shadow.Direction)
		}
		if r.surface.Skirts(&shadow) {
			if !t.Raise(r.surface, &shadow, &climb) {
				continue
			}
			t.climbs.Set(climbs, &climb)
			t.behind[climbs] = uint32(count)
			climbs++
		}
		t.shadows.Set(count, &shadow)
		t.carried[count], t.waiting[count] = light, r.owner
		count++
	}
	t.climbs.Resize(climbs)
	t.Rays += int64(climbs)
	t.stopClimbs(t.solid)
	if t.sheer != nil {
		t.stopClimbs(t.sheer)
	}
	return count
}

// stopClimbs takes the light from each raised shadow ray that has been lifted through something.
func (t *Tracer) stopClimbs(tree *bvh.Tree) {
	t.climbs.Any(tree)
	for i, ray := range t.behind[:t.climbs.Len()] {
		t.carried[ray] = t.carried[ray].Scale(t.climbs.Openness(i))
	}
}

// descend takes all the receivers down the lamp tree a level at a time. Each level waits on the one before, so
// one receiver alone would leave the processor mostly idle.
func (t *Tracer) descend(source kernel.Source, receivers []receiver) {
	var going [mostReceivers]uint16
	for i := range receivers {
		receivers[i].descent, going[i] = t.StartDescent(source, receivers[i].random.X), uint16(i)
	}
	for count := len(receivers); count > 0; {
		still := 0
		for _, i := range going[:count] {
			if going[still] = i; t.Descend(&receivers[i].descent, receivers[i].surface) {
				still++
			}
		}
		count = still
	}
}

// dimSource is dimShadows for the samples of a source. Bright cells give reflected light, which veils may hide.
func (t *Tracer) dimSource(source kernel.Source, count int) {
	if t.gloss == nil || t.sheer == nil {
		t.dimShadows(count)
	} else {
		t.blockShadows(count)
		t.crossGlass(count)
	}
	if t.veilsReflect && source == kernel.FromBrightCells {
		t.crossVeils(count)
	}
}

func (t *Tracer) gatherDirect(ctx context.Context, source kernel.Source, s *starts, listeners []Listener) error {
	for count, more := 0, true; more && ctx.Err() == nil; {
		receivers := t.nextReceivers(s)
		count, more = t.aim(source, receivers, count, true), len(receivers) > 0
		if more && count+mostReceivers <= bvh.BatchSize {
			continue
		}
		if t.dimSource(source, count); t.ledger != nil {
			t.shareDirect(source, count)
		}
		for i := range count {
			sample := &t.finished[i]
			sample.Site, sample.Light, sample.Buried, sample.Cell = t.waiting[i], t.carried[i], 0, kernel.None
		}
		t.tell(listeners, t.finished[:count])
		count = 0
	}
	return ctx.Err()
}

func (t *Tracer) nextReceivers(s *starts) []receiver {
	for i := range t.receivers {
		if s.taken == s.request.Count {
			if !s.nextSite() {
				return t.receivers[:i]
			}
			s.spread(s.request.Count)
			s.pairing = s.draw.Pairing()
		}
		r := &t.receivers[i]
		r.surface, r.random, r.owner = &t.surfaces[i], s.samples.Point(s.pairing.Of(s.taken)), uint32(s.site)
		s.point(s.taken, r.surface)
		s.taken++
	}
	return t.receivers[:]
}

// aimAll samples a source from so many places along paths, and returns how many shadow rays it has traced.
func (t *Tracer) aimAll(source kernel.Source, places int, describe func(place int, r *receiver)) (count int) {
	for first := 0; first < places; first += mostReceivers {
		receivers := t.receivers[:min(places-first, mostReceivers)]
		for i := range receivers {
			describe(first+i, &receivers[i])
		}
		count = t.aim(source, receivers, count, false)
	}
	t.dimSource(source, count)
	return count
}

func (t *Tracer) illuminate(source kernel.Source, paths []uint16) {
	count := t.aimAll(source, len(paths), func(i int, r *receiver) {
		path := &t.paths[paths[i]]
		r.surface, r.glint, r.random, r.owner = &path.From, nil, path.RandomPoint(), uint32(paths[i])
	})
	if t.ledger != nil {
		t.shareIllumination(source, count)
	}
	for i, path := range t.waiting[:count] {
		t.paths[path].Illuminate(t.carried[i])
	}
}
