package trace

// Rays from sites that only ask what is in the way.

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// WholeCone is all that a site can see.
const WholeCone = 180

// Sweep describes some cosine-weighted rays.
type Sweep struct {
	Reach float32
	// Cone is the full angle around the normal, in degrees. A point in the air sees every way regardless.
	Cone float32
	// Nearest asks for the hit, and not only whether there is one.
	Nearest bool
	// Inward sends them into the surface, to the nearest place where they come out.
	Inward bool
}

// Sweep is Gather for such rays. Its samples have only Site, Toward, Cosine, Began and Sight.
func (t *Tracer) Sweep(ctx context.Context, sweep Sweep, requests []Request, listeners ...Listener) error {
	s := startsOf(t.Scene, requests)
	for ctx.Err() == nil {
		count := 0
		for count < bvh.BatchSize && (s.taken < s.request.Count || t.nextLookouts(&s, sweep.Inward)) {
			count = t.startLooks(&s, &sweep, count)
		}
		if count == 0 {
			break
		}
		if sweep.Inward {
			t.findExits(count, sweep.Reach)
		} else {
			t.findSights(count, sweep.Nearest)
		}
		t.tell(listeners, t.finished[:count])
	}
	return ctx.Err()
}

func (t *Tracer) nextLookouts(s *starts, inward bool) bool {
	more := t.nextOrigins(s)
	for i := 0; more && inward && i < len(t.origins); i++ {
		t.Behind(&t.origins[i].Surface)
		t.origins[i].Orient()
	}
	return more
}

// startLooks is startPaths for a sweep. A sample's Sector holds the key for its lots.
func (t *Tracer) startLooks(s *starts, sweep *Sweep, count int) int {
	spread := float32(1)
	if sweep.Cone < WholeCone && t.origins[0].Round == 0 {
		spread = float32(1-math.Cos(float64(sweep.Cone)*math.Pi/180)) / 2
	}
	origin, end := t.share(s, count)
	var ray kernel.Ray
	for ; count < end; count, s.taken = count+1, s.taken+1 {
		random, from, sample := s.samples.Point(s.taken), &t.origins[origin], &t.finished[count]
		sample.Site, sample.Sector, sample.Began = uint32(s.site), s.request.Key+2+s.taken, kernel.Pi
		from.Leave(from.Look(random.X*spread, random.Y, &sample.Bearing), sweep.Reach, &ray)
		t.rays.Set(count, &ray)
		if origin++; origin == len(t.origins) {
			origin = 0
		}
	}
	return count
}

// findSights sets the Sight of the first samples. Unless the nearest is asked for, only its Face means anything.
func (t *Tracer) findSights(count int, nearest bool) {
	t.rays.Resize(count)
	if t.count(t.rays, !nearest); nearest {
		t.closest(t.rays, t.solid)
		for i := range count {
			t.finished[i].Sight = t.rays.Hit(i)
		}
	} else {
		t.rays.Any(t.solid)
		for i := range count {
			t.finished[i].Sight.Face, t.finished[i].Sight.Distance = t.rays.Hit(i).Face, 0
		}
	}
	if t.sheer == nil {
		return
	}
	going := 0
	for i := range count {
		ray := t.rays.Ray(i)
		t.layers.Set(going, &ray)
		if t.behind[going] = uint32(i); nearest || !t.rays.Blocked(i) {
			going++
		}
	}
	for layer := uint32(0); going > 0; layer++ {
		going = t.crossLayer(t.sheer, t.rays, going, func(owner uint32, hit kernel.Hit) bool {
			sample := &t.finished[owner]
			stops := t.Stops(hit, kernel.Hash(sample.Sector, layer))
			if stops {
				sample.Sight = hit
			}
			return !stops
		})
	}
}

// findExits sets the distance to the first back of a face. A front belongs to another solid that reaches into this one.
func (t *Tracer) findExits(count int, reach float32) {
	const mostFronts = 8
	var owners [bvh.BatchSize]uint16
	for i := range count {
		owners[i], t.finished[i].Sight.Distance = uint16(i), 0
	}
	for fronts := 0; count > 0; fronts++ {
		t.findHits(count)
		going := 0
		for i, owner := range owners[:count] {
			sample, hit := &t.finished[owner], t.rays.Hit(i)
			sample.Sight.Face, sample.Sight.Distance = hit.Face, sample.Sight.Distance+hit.Distance
			if inAir := sample.Cosine == kernel.AllRound; hit.Face&1 == 0 && !inAir && fronts < mostFronts {
				t.sendOn(i, going)
				ray := t.rays.Ray(going)
				ray.Far = max(reach-sample.Sight.Distance, 0)
				t.rays.Set(going, &ray)
				owners[going] = owner
				going++
			}
		}
		count = going
	}
}
