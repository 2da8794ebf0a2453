package trace

// Glowing panels that are set flush into a ceiling or a wall, which would otherwise hide them from some rays.

import (
	"context"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// findFlush marks the dark triangles in the plane of each glowing one that lies on any. A mark too many only costs rays.
func (w *World) findFlush(ctx context.Context, threads int, tracer func(thread int) *Tracer) error {
	marks := newMarks(len(w.Triangles))
	isDark := func(triangle uint32) bool { return w.MaterialOf(triangle).Flags&kernel.Glows == 0 }
	err := parallel.Spans(ctx, threads, len(w.LampOfTriangle), bvh.BatchSize, func(thread, start, end int) {
		t, count := tracer(thread), 0
		for triangle := uint32(start); triangle < uint32(end); triangle++ {
			if !isDark(triangle) {
				t.aimThrough(2*triangle, count)
				count++
			}
		}
		t.findHitsAmong(t.rays, count, nil, nil)
		for i := range count {
			if t.rays.Blocked(i) && isDark(t.rays.Hit(i).Face/2) {
				w.eachInPlane(t.rays.Ray(i).From, func(other uint32) {
					if isDark(other) {
						marks.set(other)
					}
				})
			}
		}
	})
	w.UnderGlow = marks.words()
	return err
}

// eachInPlane visits the solid triangles that lie in a triangle's plane, and whose bounds meet its own.
func (w *World) eachInPlane(triangle uint32, visit func(other uint32)) {
	var plane kernel.Plane
	w.PlaneOf(2*triangle, &plane)
	a, b, c := w.Corners(triangle)
	margin := kernel.Grey(plane.Clearance)
	w.solid.AllNear(a.Min(b).Min(c).Sub(margin), a.Max(b).Max(c).Add(margin), func(other uint32) bool {
		var own kernel.Plane
		w.PlaneOf(2*other, &own)
		if corner, _, _ := w.Corners(other); kernel.Abs(own.Facing.Dot(plane.Facing)) > 0.999 && kernel.Abs(corner.Sub(a).Dot(own.Facing)) <= own.Clearance+plane.Clearance {
			visit(other)
		}
		return true
	})
}

// marks has a bit for each triangle, which any thread may set.
type marks struct {
	bits []uint32
	any  atomic.Bool
}

func newMarks(triangles int) *marks { return &marks{bits: make([]uint32, triangles/32+1)} }

func (m *marks) set(triangle uint32) {
	atomic.OrUint32(&m.bits[triangle/32], 1<<(triangle%32))
	m.any.Store(true)
}

// words is nil if none is set.
func (m *marks) words() []uint32 {
	if !m.any.Load() {
		return nil
	}
	return m.bits
}
