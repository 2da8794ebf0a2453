// Package trace runs the kernel's steps on the CPU, each over a batch of rays between calls to the vector traversal.
package trace

import (
	"context"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// World is a scene that is ready for rays. What may let light through has a tree of its own, so that the
// traversal never asks about alpha, and no decal can hide the wall it lies on from a ray.
type World struct {
	*kernel.Scene
	solid, sheer *bvh.Tree // sheer may be nil

	// Watch, if set, is shown each batch before it is traced. It may be called from several goroutines.
	Watch func(batch *bvh.Batch, shadows bool)
}

// NewWorld builds the trees. It reads only the geometry and the materials' flags.
func NewWorld(ctx context.Context, flat *scene.Flat, k bvh.Kernel, threads int) (*World, error) {
	w := &World{Scene: &flat.Scene}
	solid, sheer := flat.SolidAndSheer()
	var err error
	if w.solid, err = bvh.Build(ctx, w.Scene, solid, k, threads); err == nil && len(sheer) > 0 {
		w.sheer, err = bvh.Build(ctx, w.Scene, sheer, k, threads)
	}
	return w, err
}

// Retire frees all but the geometry. No ray may be traced afterwards.
func (w *World) Retire() {
	*w = World{Scene: w.Scene}
	*w.Scene = kernel.Scene{Vertices: w.Vertices, Triangles: w.Triangles, Materials: w.Materials}
}

// Tracer is one thread's memory for tracing a world. Once made, it allocates nothing.
type Tracer struct {
	*World
	// Rays counts all that it has traced.
	Rays int64

	rays, shadows, climbs, layers *bvh.Batch
	origins                       []kernel.Hemisphere
	paths                         [bvh.BatchSize]kernel.Path
	finished                      [bvh.BatchSize]kernel.Sample
	// For each shadow ray: the light that it carries, and the path or site that is waiting for it.
	carried [bvh.BatchSize]kernel.Vec3
	waiting [bvh.BatchSize]uint32
	// For each ray that follows up another: that one's index.
	behind [bvh.BatchSize]uint32

	receivers [mostReceivers]receiver
	surfaces  [mostReceivers]kernel.Surface
	// warmed takes the loads that are only made to fill the processor's cache.
	warmed float32
}

// mostOrigins bounds the points from which one site's paths leave.
const mostOrigins = 512

// NewTracer returns a tracer for one goroutine.
func (w *World) NewTracer() *Tracer {
	t := &Tracer{World: w, rays: new(bvh.Batch), shadows: new(bvh.Batch), climbs: new(bvh.Batch), origins: make([]kernel.Hemisphere, mostOrigins)}
	if w.sheer != nil {
		t.layers = new(bvh.Batch)
	}
	return t
}

// Warm brings a triangle into the processor's cache. A loop of nothing else has many such loads under way at once.
func (t *Tracer) Warm(triangle uint32) {
	corners := &t.Triangles[triangle]
	t.warmed = t.Vertices[corners.A].Position.X + t.Vertices[corners.B].Position.X + t.Vertices[corners.C].Position.X
}

func (t *Tracer) count(batch *bvh.Batch, shadows bool) {
	t.Rays += int64(batch.Len())
	if t.Watch != nil {
		t.Watch(batch, shadows)
	}
}

// findHits finds the nearest hit of the first rays of t.rays.
func (t *Tracer) findHits(count int) {
	t.rays.Resize(count)
	t.count(t.rays, false)
	if t.sheer == nil {
		t.closest(t.rays, t.solid)
		return
	}
	// A ray's Near only says which sheer surfaces it has passed. The wall on which the last one lay must stop it.
	t.layers.CopyRays(t.rays)
	for i := range count {
		t.rays.SetNear(i, 0)
	}
	t.closest(t.rays, t.solid)
	for i := range count {
		t.rays.SetNear(i, t.layers.Near(i))
		t.layers.SetHit(i, t.rays.Hit(i))
	}
	t.closest(t.layers, t.sheer)
	for i := range count {
		if t.layers.Blocked(i) {
			t.rays.SetHit(i, t.layers.Hit(i))
		}
	}
}

// closest traces a batch and, of two triangles that lie back to back, gives each ray the one that faces it.
func (t *Tracer) closest(batch *bvh.Batch, tree *bvh.Tree) {
	batch.Closest(tree)
	if len(t.Twinned) == 0 {
		return
	}
	count := 0
	for i := range batch.Len() {
		if hit := batch.Hit(i); t.HasTwin(hit.Face/2) && hit.Face&1 == 1 {
			ray := batch.Ray(i)
			kernel.SeekTwin(&ray, hit)
			t.shadows.Set(count, &ray)
			t.behind[count] = uint32(i)
			count++
		}
	}
	t.shadows.Resize(count)
	t.count(t.shadows, false)
	t.shadows.Closest(tree)
	for i, ray := range t.behind[:count] {
		if twin := t.shadows.Hit(i); t.AreTwins(batch.Hit(int(ray)).Face, twin.Face) {
			batch.SetHit(int(ray), twin)
		}
	}
}

// dimShadows traces the first rays of t.shadows, and leaves in t.carried the light that gets through.
func (t *Tracer) dimShadows(count int) {
	t.shadows.Resize(count)
	t.count(t.shadows, true)
	t.shadows.Any(t.solid)
	open := 0
	for i := range count {
		t.carried[i] = t.carried[i].Scale(t.shadows.Openness(i))
		if t.sheer != nil && !t.shadows.Blocked(i) {
			ray := t.shadows.Ray(i)
			t.layers.Set(open, &ray)
			t.behind[open] = uint32(i)
			open++
		}
	}
	for open > 0 {
		open = t.crossLayer(open)
	}
}

// crossLayer takes each ray among the layers past its next sheer surface, and returns how many go on.
func (t *Tracer) crossLayer(count int) (going int) {
	t.layers.Resize(count)
	t.layers.Closest(t.sheer)
	for i := range count {
		if !t.layers.Blocked(i) {
			continue
		}
		shadow, hit := t.behind[i], t.layers.Hit(i)
		t.carried[shadow] = t.carried[shadow].Mul(t.Transmittance(hit))
		if t.carried[shadow].Sum() > 0 {
			ray := t.layers.Ray(i)
			ray.Far = t.shadows.Ray(int(shadow)).Far
			t.Pass(&ray, hit)
			t.layers.Set(going, &ray)
			t.behind[going] = shadow
			going++
		}
	}
	return going
}
