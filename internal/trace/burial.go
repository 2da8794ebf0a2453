package trace

// Telling the points that lie inside or under other geometry from those that can be seen.

import (
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Burial says whether a point of a surface can be seen.
type Burial uint8

// The burials.
const (
	Open Burial = iota
	// Enclosed is shut in by the backs of double-sided faces. That may be a crate, or a room made from a cube.
	Enclosed
	// Buried is behind single-sided faces, or covered too closely to be seen.
	Buried
)

// Lookout is a point that asks about its burial.
type Lookout struct {
	kernel.Surface
	// Gap is the height under which a cover hides the point, whichever way the cover faces.
	Gap float32
	// Burial is the answer.
	Burial Burial

	tally
}

// tally counts what a lookout has seen. Hard backs are those of single-sided faces, and undersides those of the ground.
type tally struct {
	escapes, covers, backs, hardBacks, undersides uint8
}

// A lookout looks all round in so many directions. The first two are opposite, and settle most open points.
const (
	looks      = 8
	firstLooks = 2
)

// LookAround sets the burial of each lookout. Points of one plane look the same ways, so neighbours agree.
func (t *Tracer) LookAround(lookouts []Lookout) {
	const atOnce = bvh.BatchSize / firstLooks
	for first := 0; first < len(lookouts); first += atOnce {
		some := lookouts[first:min(first+atOnce, len(lookouts))]
		var memory [atOnce]*Lookout
		asking := memory[:0]
		for i := range some {
			l := &some[i]
			l.Burial, l.tally = Open, tally{}
			asking = append(asking, l)
		}
		for look := 0; look < looks && len(asking) > 0; look += firstLooks {
			t.lookBothWays(asking, look)
			unsettled := asking[:0]
			for _, l := range asking {
				if !l.settle(uint8(look + firstLooks)) {
					unsettled = append(unsettled, l)
				}
			}
			asking = unsettled
		}
	}
}

func (t *Tracer) lookBothWays(lookouts []*Lookout, look int) {
	// The squared sine of the angle from the normal, and the share of a turn.
	way := [looks / 2]kernel.Vec2{{X: 0.6, Y: 0.02}, {X: 0.6, Y: 0.27}, {X: 0.25, Y: 0.145}, {X: 0.25, Y: 0.395}}[look/2]
	var from kernel.Hemisphere
	var directions [2]kernel.Vec3
	var ray kernel.Ray
	for i, l := range lookouts {
		if l.Plane != from.Plane {
			from.Normal, from.Plane = l.Plane, l.Plane
			from.Orient()
			directions = [2]kernel.Vec3{from.Direction(way.X, way.Y), from.Direction(way.X, way.Y+0.5)}
		}
		for side, direction := range directions {
			l.Leave(direction, kernel.Unbounded, &ray)
			t.rays.Set(2*i+side, &ray)
		}
	}
	t.findHits(2 * len(lookouts))
	rise := kernel.Sqrt(1 - way.X)
	var fronts [bvh.BatchSize]*Lookout
	doubtful := 0
	for i := range 2 * len(lookouts) {
		l, hit := lookouts[i/2], t.rays.Hit(i)
		if hit.Face == kernel.None {
			l.escapes++
			continue
		}
		switch material := t.MaterialOf(hit.Face / 2); {
		case material.Flags&kernel.Sheer != 0 && t.Transmittance(hit).Sum() > 0:
			l.escapes++
		case !material.Shows(hit.Face):
			l.hardBacks++
			if t.isGround(hit.Face / 2) {
				l.undersides++
			}
		case hit.Distance*rise < l.Gap:
			l.covers++
		case hit.Face&1 == 1:
			l.backs++
		}
	}
	for i := range 2 * len(lookouts) {
		l, hit := lookouts[i/2], t.rays.Hit(i)
		if l.hardBacks > 0 && hit.Face&1 == 0 && hit.Distance*rise >= l.Gap && t.MaterialOf(hit.Face/2).Flags&(kernel.Sheer|kernel.DoubleSided) == 0 {
			t.sendOn(i, doubtful)
			fronts[doubtful] = l
			doubtful++
		}
	}
	t.lookThrough(fronts[:doubtful])
}

func (t *Tracer) isGround(triangle uint32) bool {
	a, b, c := t.Corners(triangle)
	return b.Sub(a).Cross(c.Sub(a)).Unit().Y > 0.5
}

// sendOn makes a ray go on past its hit, as an earlier ray of the batch.
func (t *Tracer) sendOn(from, to int) {
	ray := t.rays.Ray(from)
	ray.Origin, ray.Near, ray.Far, ray.From = ray.Origin.AddScaled(ray.Direction, ray.Far), 0, kernel.Unbounded, t.rays.Hit(from).Face/2
	t.rays.Set(to, &ray)
}

// lookThrough follows rays that have entered a solid. One that then leaves two began inside the other.
func (t *Tracer) lookThrough(lookouts []*Lookout) {
	for range 2 {
		t.findHits(len(lookouts))
		left := lookouts[:0]
		for i, l := range lookouts {
			if face := t.rays.Hit(i).Face; face != kernel.None && !t.MaterialOf(face/2).Shows(face) {
				t.sendOn(i, len(left))
				left = append(left, l)
			}
		}
		lookouts = left
	}
	for _, l := range lookouts {
		l.hardBacks++
	}
}

// settle reports whether so many looks have decided the matter. A point just behind one large face sees it in half
// of them. That is open air, unless the face is the ground and there is no room below it.
func (l *Lookout) settle(looked uint8) bool {
	const leastHardBacks, mostFronts = 3, 2
	fronts, shut := looked-l.escapes-l.hardBacks-l.covers-l.backs, l.hardBacks+l.covers
	switch {
	case shut >= looks-1 || shut == looked && looked >= looks/2 || l.hardBacks >= leastHardBacks && shut > looks/2:
		l.Burial = Buried
	case l.hardBacks == 0 && (l.escapes > 0 || fronts > min(mostFronts, looked/2)):
	case l.backs == looked && looked >= looks/2:
		l.Burial = Enclosed
	case looked < looks:
		return false
	case l.undersides >= leastHardBacks && l.undersides > fronts:
		l.Burial = Buried
	case l.escapes == 0 && fronts <= mostFronts && l.backs+l.hardBacks > 0:
		l.Burial = Enclosed
	}
	return true
}
