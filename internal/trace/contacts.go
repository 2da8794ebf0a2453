package trace

// Finding what lies exactly in a surface, where rays alone cannot tell the sides apart.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// FindContacts marks the triangles that lie back to back or under a glow, and keeps a lamp that lies in a single-sided face from
// shining out of its back, and one with a radius from reaching through what is near it. The lights must have been added.
func (w *World) FindContacts(ctx context.Context, threads int, tracer func(thread int) *Tracer) error {
	twinned := newMarks(len(w.Triangles))
	err := parallel.Spans(ctx, threads, len(w.Triangles), bvh.BatchSize, func(thread, start, end int) {
		tracer(thread).findTwins(uint32(start), uint32(end), twinned.set)
	})
	if err == nil {
		err = w.findFlush(ctx, threads, tracer)
	}
	if w.Twinned = twinned.words(); err != nil {
		return err
	}
	return parallel.Spans(ctx, threads, len(w.Lamps), bvh.BatchSize/3, func(thread, start, end int) {
		tracer(thread).findHorizons(w.Lamps[start:end])
		tracer(thread).fitBalls(w.Lamps[start:end])
	})
}

// findTwins shoots a ray through the middle of each triangle from just behind it.
func (t *Tracer) findTwins(start, end uint32, mark func(triangle uint32)) {
	count := 0
	for triangle := start; triangle < end; triangle++ {
		if t.MaterialOf(triangle).Flags&kernel.DoubleSided == 0 {
			t.aimThrough(2*triangle+1, count)
			count++
		}
	}
	t.findHits(count)
	for i := range count {
		if triangle, other := t.rays.Ray(i).From, t.rays.Hit(i).Face; t.AreTwins(2*triangle+1, other) {
			mark(triangle)
			mark(other / 2)
		}
	}
}

// aimThrough sets a ray of the batch from just above the middle of a face to just below it.
func (t *Tracer) aimThrough(face uint32, place int) {
	var plane kernel.Plane
	t.PlaneOf(face, &plane)
	t.rays.Set(place, &kernel.Ray{Origin: plane.Above(kernel.Vec2{X: 0.31, Y: 0.35}), Direction: plane.Facing.Scale(-1), Far: 2 * plane.Clearance, From: face / 2})
}

func (t *Tracer) isPanel(lamp *kernel.Lamp) bool {
	return lamp.Shape != 0 && t.LampShapes[lamp.Shape-1].Form != kernel.Ball
}

// contactReach is how near a lamp must be to a face to lie in it.
func contactReach(lamp *kernel.Lamp) float32 {
	return 64 * kernel.Epsilon * (lamp.Position.Abs().Largest() + 1)
}

// findHorizons shoots a short ray through each lamp along each axis.
func (t *Tracer) findHorizons(lamps []kernel.Lamp) {
	var rays []kernel.Ray
	var owners []*kernel.Lamp
	for i := range lamps {
		if lamp := &lamps[i]; lamp.Triangle == kernel.None && !t.isPanel(lamp) {
			reach := contactReach(lamp)
			for _, axis := range [3]kernel.Vec3{{X: 1}, {Y: 1}, {Z: 1}} {
				rays = append(rays, kernel.Ray{Origin: lamp.Position.AddScaled(axis, -reach), Direction: axis, Far: 2 * reach, From: kernel.None})
				owners = append(owners, lamp)
			}
		}
	}
	t.Hits(rays, func(ray int, hit kernel.Hit) {
		if triangle := hit.Face / 2; t.MaterialOf(triangle).Flags&(kernel.DoubleSided|kernel.Sheer) == 0 && !t.HasTwin(triangle) {
			var front kernel.Plane
			t.PlaneOf(2*triangle, &front)
			owners[ray].Horizon = front.Facing
		}
	})
}
