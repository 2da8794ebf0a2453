package trace

// Telling the points that lie inside or under other geometry from those that can be seen.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Burial says whether a point of a surface can be seen.
type Burial uint8

// The burials.
const (
	Open Burial = iota
	// Enclosed is probably buried, but may be in a room: one made from a double-sided cube looks like a crate.
	Enclosed
	// Buried is inside a single-sided solid, under the ground, or covered too closely to be seen.
	Buried
)

// SmallestRoom is the size in metres that tells a room from a crate, where nothing else does.
const SmallestRoom = 1.5

// Lookout is a point that asks about its burial.
type Lookout struct {
	kernel.Surface
	// Gap is the height under which a cover hides the point, whichever way the cover faces.
	Gap float32
	// Burial is the answer.
	Burial Burial

	tally
}

// tally counts what a lookout has seen. Hard backs are those of single-sided faces, and undersides any backs that face down.
type tally struct {
	escapes, fronts, backs, hardBacks, undersides uint8
	// distant counts the hits that a room would fit before.
	distant uint8
}

// A lookout looks all round in so many directions, two opposite ones at a time. The first two settle most open points.
const looks = 8

// LookAround sets the burial of each lookout. Points of one plane look the same ways, so neighbours agree.
func (t *Tracer) LookAround(lookouts []Lookout) {
	defer t.giveBack(t.borrow())
	var memory [bvh.BatchSize / 2]*Lookout
	for some := range slices.Chunk(lookouts, len(memory)) {
		asking := t.lookUpward(some, memory[:0])
		for looked := uint8(0); len(asking) > 0; looked += 2 {
			t.lookBothWays(asking, looked/2)
			asking = slices.DeleteFunc(asking, func(l *Lookout) bool { return l.settle(looked + 2) })
		}
	}
}

// lookUpward settles the lookouts that have a close cover, and appends the others to a list.
func (t *Tracer) lookUpward(lookouts []Lookout, uncovered []*Lookout) []*Lookout {
	var ray kernel.Ray
	for i := range lookouts {
		lookouts[i].Leave(lookouts[i].Plane, lookouts[i].Gap, &ray)
		t.shadows.Set(i, &ray)
		t.carried[i] = kernel.Grey(1)
	}
	t.dimShadows(len(lookouts))
	for i := range lookouts {
		l := &lookouts[i]
		if l.Burial, l.tally = Buried, (tally{}); t.carried[i].Sum() > 0 {
			l.Burial, uncovered = Open, append(uncovered, l)
		}
	}
	return uncovered
}

func (t *Tracer) lookBothWays(lookouts []*Lookout, pair uint8) {
	// The squared sine of the angle from the normal, and the share of a turn.
	way := [looks / 2]kernel.Vec2{{X: 0.6, Y: 0.02}, {X: 0.6, Y: 0.27}, {X: 0.25, Y: 0.145}, {X: 0.25, Y: 0.395}}[pair]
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
	t.findBlockers(2 * len(lookouts))
	for i := range 2 * len(lookouts) {
		t.note(lookouts[i/2], t.rays.Hit(i))
	}
	var doubtful [bvh.BatchSize]*Lookout
	count := 0
	for i := range 2 * len(lookouts) {
		l, face := lookouts[i/2], t.rays.Hit(i).Face
		if l.hardBacks > 0 && face&1 == 0 && t.MaterialOf(face/2).Flags&(kernel.Sheer|kernel.DoubleSided) == 0 {
			t.sendOn(i, count)
			doubtful[count] = l
			count++
		}
	}
	t.lookThrough(doubtful[:count])
}

func (t *Tracer) note(seen *Lookout, hit kernel.Hit) {
	if hit.Face == kernel.None {
		seen.escapes++
		return
	}
	// In a scene of tiny units, a room is told by its texels.
	const gapsARoom = 400
	if hit.Distance > min(SmallestRoom, gapsARoom*seen.Gap) {
		seen.distant++
	}
	switch material := t.MaterialOf(hit.Face / 2); {
	case material.Flags&kernel.Sheer != 0 && t.Transmittance(hit).Sum() > 0:
		seen.escapes++
		return
	case hit.Face&1 == 0:
		seen.fronts++
		return
	case material.Shows(hit.Face):
		seen.backs++
	default:
		seen.hardBacks++
	}
	if a, b, c := t.Corners(hit.Face / 2); b.Sub(a).Cross(c.Sub(a)).Unit().Y > 0.5 {
		seen.undersides++
	}
}

// sendOn makes a ray go on past its hit, as an earlier ray of the batch.
func (t *Tracer) sendOn(from, to int) {
	ray := t.rays.Ray(from)
	ray.GoOn(t.rays.Hit(from), kernel.Unbounded)
	t.rays.Set(to, &ray)
}

// lookThrough follows rays that have entered a solid. One that then leaves two began inside the other.
func (t *Tracer) lookThrough(lookouts []*Lookout) {
	for range 2 {
		t.findBlockers(len(lookouts))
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
		l.fronts, l.hardBacks = l.fronts-1, l.hardBacks+1
	}
}

// settle reports whether so many looks have decided the matter. A point just behind one large face sees it in half
// of them. That is open air, unless the face is the ground with no room below it, or the other half is close too, as
// inside a box that has no bottom.
func (l *Lookout) settle(looked uint8) bool {
	const half, mostFronts = looks / 2, 2
	backs := l.backs + l.hardBacks
	switch {
	case l.hardBacks > half || l.hardBacks == looked && looked >= half:
		l.Burial = Buried
	case backs == looked && looked >= half && l.hardBacks == 0:
		l.Burial = Enclosed
	case backs == 0 && (l.distant > 0 || looked >= half) || l.escapes > 0 && l.hardBacks+l.undersides == 0:
	case looked < looks:
		return false
	case l.undersides >= half-1 && l.hardBacks >= half-1 && l.undersides > l.fronts:
		l.Burial = Buried
	case l.undersides >= half-1 && l.fronts == 0,
		l.escapes == 0 && (l.fronts <= mostFronts || l.distant == 0 && backs >= half-1):
		l.Burial = Enclosed
	}
	return true
}
