// Readings: comparing the surface on the two sides of a wall.

package walls

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

// reading is taken at one point of a run.
type reading struct {
	contact *contact
	point   scene.Vec
	// contrast is the difference of the light on the two sides over its sum, or zero if one cannot be seen.
	// Noise raises it, so a doubtful wall is cut.
	contrast float32
	// isDarker says that the wall's front is the darker side.
	isDarker bool
	// farFace is the triangle that ends the wall, if it is thin, and otherwise None.
	farFace uint32
}

// sight is the surface that stands for one side of a reading.
type sight struct {
	trace.Lookout
	at    kernel.Vec2
	found bool
	isLip bool // the floor ends just past it
}

func (n *Inspector) read(ctx context.Context, t *trace.Tracer, runs []run) error {
	var all []*reading
	for i := range runs {
		runs[i].placeReadings()
		for k := range runs[i].readings {
			all = append(all, &runs[i].readings[k])
		}
	}
	all, backs := n.lookAside(t, all, nil)
	seen, fronts := n.lookAside(t, all, &backs)
	findFarFaces(t, seen)
	if n.AnyLight {
		for i, r := range seen {
			if fronts[i].Burial == trace.Open || backs[i].Burial == trace.Open || fronts[i].Burial != backs[i].Burial {
				r.contrast = 1
			}
		}
		return nil
	}
	requests := make([]trace.Request, 0, 2*len(seen))
	for i, r := range seen {
		// Both sides take the same random numbers, so that equal light reads about equal.
		key := kernel.Hash(r.contact.floor, uint32(i))
		for _, s := range [2]*sight{&fronts[i], &backs[i]} {
			requests = append(requests, trace.Request{Key: key, Patches: []kernel.Patch{{Face: 2 * s.Triangle, Corner: s.at, End: 1}}})
		}
	}
	light, err := gatherLight(ctx, t, requests)
	for i, r := range seen {
		front, back := light[2*i], light[2*i+1]
		if total := front.Sum() + back.Sum(); total > 0 {
			r.contrast, r.isDarker = front.Sub(back).Abs().Sum()/total, front.Sum() < back.Sum()
		} else if (fronts[i].Burial == trace.Open || backs[i].Burial == trace.Open) && !fronts[i].isLip && !backs[i].isLip {
			// A dim room may read as black as a sealed one.
			r.contrast = 1
		}
	}
	return err
}

// placeReadings gives one to every stretch that is worth a cut, since the rest of the run may be hidden.
func (r *run) placeReadings() {
	count := max(inARow, int(math.Ceil(r.length/leastRun)))
	passed := 0.0
	for i := range r.contacts {
		c := &r.contacts[i]
		length := c.texels()
		for len(r.readings) < count {
			stagger := 0.5
			if r.isPieced { // or all could fall on the joints of bricks
				_, stagger = math.Modf(0.5 + float64(len(r.readings))*math.Phi)
			}
			share := ((float64(len(r.readings))+stagger)*r.length/float64(count) - passed) / length
			if share > 1 {
				break
			}
			r.readings = append(r.readings, reading{contact: c, point: c.ends[0].Toward(c.ends[1], share), farFace: kernel.None})
		}
		passed += length
	}
}

// lookAside finds surface that can be seen behind the wall of each reading or, given those, in front of it.
// It keeps only the readings that have some.
func (n *Inspector) lookAside(t *trace.Tracer, readings []*reading, backs *[]sight) ([]*reading, []sight) {
	side := -1.0
	if backs != nil {
		side = 1
	}
	best := make([]sight, len(readings))
	// The last two are for a floor that only just sticks out past the wall.
	for _, depth := range [...]float64{0.4, 1.2, reach, hover, hover / 8} {
		var asking []*reading
		var owners []*sight
		for i, r := range readings {
			if !best[i].found || best[i].Burial != trace.Open && depth > hover {
				asking, owners = append(asking, r), append(owners, &best[i])
			}
		}
		for i, s := range n.sightsAt(t, asking, side*depth) {
			if s.found {
				s.isLip = depth <= hover
				*owners[i] = s
			}
		}
	}
	kept := 0
	for i := range readings {
		if best[i].found {
			readings[kept], best[kept] = readings[i], best[i]
			if backs != nil {
				(*backs)[kept] = (*backs)[i]
			}
			kept++
		}
	}
	return readings[:kept], best[:kept]
}

// sightsAt finds the surface some texels in front of each reading, unless it is buried.
func (n *Inspector) sightsAt(t *trace.Tracer, readings []*reading, depth float64) []sight {
	sights := make([]sight, len(readings))
	var rays []kernel.Ray
	var owners []int
	for i, r := range readings {
		f := n.floorOf(r.contact.floor)
		p := r.point.AddScaled(scene.Widen(r.contact.across), depth*f.texel)
		if w := f.weights(p); min(w[0], w[1], 1-w[0]-w[1]) >= 0 {
			sights[i] = sight{at: kernel.Vec2{X: float32(w[0]), Y: float32(w[1])}, found: true}
			sights[i].Triangle = r.contact.floor
			continue
		}
		lift := 0.7 * math.Abs(depth) * f.texel
		rays = append(rays, kernel.Ray{Origin: p.AddScaled(f.up, lift).Narrow(), Direction: f.up.Scale(-1).Narrow(), Far: float32(2 * lift), From: kernel.None})
		owners = append(owners, i)
	}
	t.Hits(rays, func(ray int, hit kernel.Hit) {
		// Another object counts only if it carries on from the floor, as the next tile does.
		c := readings[owners[ray]].contact
		if hit.Face&1 == 0 && (n.Flat.RunOf(hit.Face/2).Instance == n.Flat.RunOf(c.floor).Instance || kernel.Abs(hit.Distance-rays[ray].Far/2) < hover*c.texel) {
			sights[owners[ray]] = sight{at: hit.At, found: true}
			sights[owners[ray]].Triangle = hit.Face / 2
		}
	})
	var lookouts []trace.Lookout
	owners = owners[:0]
	for i := range sights {
		if s := &sights[i]; s.found {
			lookouts, owners = append(lookouts, n.lookoutAt(s.Triangle, s.at, float64(readings[i].contact.texel))), append(owners, i)
		}
	}
	lookAround(t, lookouts)
	for k, i := range owners {
		sights[i].Lookout, sights[i].found = lookouts[k], lookouts[k].Burial != trace.Buried
	}
	return sights
}

// findFarFaces looks through the foot of each wall.
func findFarFaces(t *trace.Tracer, readings []*reading) {
	rays := make([]kernel.Ray, len(readings))
	for i, r := range readings {
		c := r.contact
		origin := r.point.Narrow().AddScaled(c.up, 2*hover*c.texel).AddScaled(c.across, -c.texel/1024)
		rays[i] = kernel.Ray{Origin: origin, Direction: c.across.Scale(-1), Far: reach * c.texel, From: c.wall}
	}
	t.Hits(rays, func(ray int, hit kernel.Hit) {
		if hit.Face&1 == 1 {
			readings[ray].farFace = hit.Face / 2
		}
	})
}
