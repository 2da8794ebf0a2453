package trace

import (
	"context"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Request asks for samples of one site.
type Request struct {
	Patches []kernel.Patch
	Key     uint32 // the source of all its random numbers
	Count   uint32
}

// Gather samples one source at each requested site, and hands the samples to collect in runs. A sample's Site is
// its request's index. Black samples may be left out. The order depends on nothing but the requests.
func (t *Tracer) Gather(ctx context.Context, source kernel.Source, requests []Request, collect func([]kernel.Sample)) error {
	s := starts{scene: t.Scene, requests: requests, site: -1}
	if source == kernel.FromBounce {
		return t.gatherPaths(ctx, &s, collect)
	}
	return t.gatherDirect(ctx, source, &s, collect)
}

func (t *Tracer) gatherDirect(ctx context.Context, source kernel.Source, s *starts, collect func([]kernel.Sample)) error {
	var shadow kernel.Ray
	for more := true; more && ctx.Err() == nil; {
		count := 0
		for count < bvh.BatchSize {
			if more = s.next(1); !more {
				break
			}
			if light := t.SampleLight(source, &s.from.Surface, s.random(), &shadow); light.Sum() > 0 {
				t.shadows.Set(count, &shadow)
				t.carried[count], t.waiting[count] = light, uint32(s.site)
				count++
			}
		}
		t.dimShadows(count)
		for i := range count {
			t.finished[i] = kernel.Sample{Site: t.waiting[i], Light: t.carried[i]}
		}
		collect(t.finished[:count])
	}
	return ctx.Err()
}

// raysAnOrigin is how many bounce rays may leave from one point of a site. Light varies far more with direction
// than across a site, and setting up a point costs as much as half a ray.
const raysAnOrigin = 8

// gatherPaths keeps the batch full, starting new paths as old ones end.
func (t *Tracer) gatherPaths(ctx context.Context, s *starts, collect func([]kernel.Sample)) error {
	for live := 0; ctx.Err() == nil; {
		for ; live < bvh.BatchSize && s.next(raysAnOrigin); live++ {
			direction := t.paths[live].Start(uint32(s.site), s.key(), &s.from, s.random())
			ray := s.from.Leave(direction, kernel.Unbounded)
			t.rays.Set(live, &ray)
		}
		if live == 0 {
			break
		}
		var ended int
		live, ended = t.advance(live)
		collect(t.finished[:ended])
	}
	return ctx.Err()
}

// advance traces one ray of each path. Those that go on move to the front, and the others to t.finished.
func (t *Tracer) advance(count int) (live, ended int) {
	t.findHits(count)
	var reflected, passing [bvh.BatchSize]uint16
	var reflections, passes int
	for i := range count {
		switch t.Arrive(&t.paths[i], t.rays.Direction(i), t.rays.Hit(i)) {
		case kernel.Ends:
			t.finished[ended] = t.paths[i].Sample
			ended++
		case kernel.Passes:
			passing[passes] = uint16(i)
			passes++
		case kernel.Reflects:
			reflected[reflections] = uint16(i)
			reflections++
		}
	}
	for source := kernel.FromSuns; source < kernel.Sources; source++ {
		if t.Has(source) {
			t.illuminate(source, reflected[:reflections])
		}
	}

	// Both lists are in order, so merging them never writes over a path that is still to be read.
	for r, p := 0, 0; r < reflections || p < passes; {
		var i int
		var ray kernel.Ray
		if p < passes && (r == reflections || passing[p] < reflected[r]) {
			i, p = int(passing[p]), p+1
			ray = t.rays.Ray(i)
			ray.Near, ray.Far = t.rays.Hit(i).Beyond(), kernel.Unbounded
		} else if i, r = int(reflected[r]), r+1; !t.paths[i].Bounce(&ray) {
			t.finished[ended] = t.paths[i].Sample
			ended++
			continue
		}
		t.paths[live] = t.paths[i]
		t.rays.Set(live, &ray)
		live++
	}
	return live, ended
}

func (t *Tracer) illuminate(source kernel.Source, paths []uint16) {
	var shadow kernel.Ray
	count := 0
	for _, path := range paths {
		if light := t.Illuminate(&t.paths[path], source, &shadow); light.Sum() > 0 {
			t.shadows.Set(count, &shadow)
			t.carried[count], t.waiting[count] = light, uint32(path)
			count++
		}
	}
	t.dimShadows(count)
	for i, path := range t.waiting[:count] {
		t.paths[path].Light = t.paths[path].Light.Add(t.carried[i])
	}
}
