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
	errand := kernel.Errand{Source: kernel.FromSweep, Reach: sweep.Reach, Spread: 1}
	if sweep.Cone < WholeCone {
		errand.Spread = float32(1-math.Cos(float64(sweep.Cone)*math.Pi/180)) / 2
	}
	if sweep.Inward {
		errand.Flags = kernel.Inward
	} else if sweep.Nearest {
		errand.Flags = kernel.Nearest
	}
	return t.run(ctx, errand, requests, listeners)
}

func (t *Tracer) sweep(ctx context.Context, s *starts, listeners []Listener) error {
	for inward := t.errand.Flags&kernel.Inward != 0; ctx.Err() == nil; {
		count := 0
		for count < bvh.BatchSize && (s.taken < s.request.Count || t.nextLookouts(s, inward)) {
			count = t.startLooks(s, count)
		}
		if count == 0 {
			break
		}
		if inward {
			t.findExits(count)
		} else {
			t.findSights(count, t.errand.Flags&kernel.Nearest != 0)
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

// startLooks is startPaths for a sweep.
func (t *Tracer) startLooks(s *starts, count int) int {
	origin, end := t.share(s, count)
	var ray kernel.Ray
	for ; count < end; count, s.taken = count+1, s.taken+1 {
		t.finished[count].Site = uint32(s.site)
		t.errand.Look(&t.origins[origin], s.samples.Point(s.taken), s.draw.KeyOf(s.taken), &t.finished[count], &ray)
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
			t.finished[i].Sight.Face = t.rays.Hit(i).Face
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
			return t.Sifts(&t.finished[owner], hit, layer)
		})
	}
}

// findExits sets the distance to the first back of a face.
func (t *Tracer) findExits(count int) {
	var owners [bvh.BatchSize]uint16
	for i := range count {
		owners[i] = uint16(i)
	}
	for fronts := uint32(0); count > 0; fronts++ {
		t.findHits(count)
		going := 0
		for i, owner := range owners[:count] {
			if ray := t.rays.Ray(i); t.Enters(&t.finished[owner], t.rays.Hit(i), fronts, t.errand.Reach, &ray) {
				t.rays.Set(going, &ray)
				owners[going] = owner
				going++
			}
		}
		count = going
	}
}
