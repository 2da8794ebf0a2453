// Package trace runs the kernel's steps on the CPU, each over a batch of rays between calls to the vector traversal.
package trace

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// World is a scene that is ready for rays. What may let light through has a tree of its own, so that the
// traversal never asks about alpha, and no decal can hide the wall it lies on from a ray.
type World struct {
	*kernel.Scene
	// The veils cast nothing, so shadow rays never look at them. Only solid is never nil.
	solid, sheer, veils      *bvh.Tree
	veilsReflect, glassTurns bool
	kernel                   bvh.Kernel

	// These are nil unless UseDevice has set them.
	Device  *gpu.Device
	compact func() ([3]kernel.CompactTree, error)
	spare   *spareBatches

	// Watch, if set, is shown each batch before it is traced. It may be called from several goroutines.
	Watch func(batch *bvh.Batch, shadows bool)
}

// NewWorld builds the trees. It reads only the geometry and the materials' flags.
func NewWorld(ctx context.Context, flat *scene.Flat, k bvh.Kernel, threads int) (*World, error) {
	return newWorld(ctx, &flat.Scene, flat.Kinds(), k, threads)
}

func newWorld(ctx context.Context, s *kernel.Scene, kinds scene.Kinds, k bvh.Kernel, threads int) (*World, error) {
	w := &World{Scene: s, kernel: k}
	w.veilsReflect = slices.ContainsFunc(kinds.Veils, func(triangle uint32) bool { return s.MaterialOf(triangle).Flags&kernel.BouncesNothing == 0 })
	w.glassTurns = s.Glossy() && slices.ContainsFunc(kinds.Sheer, func(triangle uint32) bool { return s.MaterialOf(triangle).Flags&kernel.Transmits != 0 })
	var err error
	if w.solid, err = bvh.Build(ctx, s, kinds.Solid, k, threads); err == nil && len(kinds.Sheer) > 0 {
		w.sheer, err = bvh.Build(ctx, s, kinds.Sheer, k, threads)
	}
	if err == nil && len(kinds.Veils) > 0 {
		w.veils, err = bvh.Build(ctx, s, kinds.Veils, k, threads)
	}
	return w, err
}

// Retire frees all but the geometry. No ray may be traced afterwards.
func (w *World) Retire() {
	w.Device.Vacate()
	*w = World{Scene: w.Scene}
	*w.Scene = kernel.Scene{Vertices: w.Vertices, Triangles: w.Triangles, Materials: w.Materials}
}

// Tracer is one thread's memory for tracing a world. Once made, it allocates nothing.
type Tracer struct {
	*World
	// Rays counts all that it has traced on the CPU.
	Rays int64

	batches
	origins  []kernel.Hemisphere
	paths    [bvh.BatchSize]kernel.Path
	finished [bvh.BatchSize]kernel.Sample
	// For each shadow ray: the light that it carries, and the path or site that is waiting for it.
	carried [bvh.BatchSize]kernel.Vec3
	waiting [bvh.BatchSize]uint32
	// For each ray that follows up another: that one's index.
	behind [bvh.BatchSize]uint32

	receivers [mostReceivers]receiver
	surfaces  [mostReceivers]kernel.Surface
	// gloss is nil among matte materials.
	gloss *gloss
	// ledger is nil unless the light is being shared out. The last one is kept to be used again.
	ledger, lastLedger *ledger
	// unlit stands in for lit during Escapes.
	lit, unlit *World
	errand     kernel.Errand
	offloader  *offloader
	// warmed takes the loads that are only made to fill the processor's cache.
	warmed float32
}

// NewTracer returns a tracer for one goroutine.
func (w *World) NewTracer() *Tracer {
	t := &Tracer{World: w, lit: w, origins: make([]kernel.Hemisphere, kernel.MostOrigins)}
	if w.spare == nil {
		t.batches = w.newBatches()
	}
	if w.Glossy() {
		t.gloss = &gloss{glints: make([]glint, 0, bvh.BatchSize)}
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
func (t *Tracer) findHits(count int) { t.findHitsAmong(t.rays, count, t.sheer, t.veils) }

// findBlockers is findHits without the surfaces that cast nothing.
func (t *Tracer) findBlockers(count int) { t.findHitsAmong(t.rays, count, t.sheer, nil) }

// findHitsAmong searches the solid tree and two others, which may be nil.
func (t *Tracer) findHitsAmong(rays *bvh.Batch, count int, sheer, veils *bvh.Tree) {
	rays.Resize(count)
	t.count(rays, false)
	if sheer == nil && veils == nil {
		t.closest(rays, t.solid)
		return
	}
	// A ray's Near only says which sheer surfaces it has passed. The wall on which the last one lay must stop it.
	t.layers.CopyRays(rays)
	for i := range count {
		rays.SetNear(i, 0)
	}
	t.closest(rays, t.solid)
	for _, tree := range [2]*bvh.Tree{sheer, veils} {
		if tree == nil {
			continue
		}
		for i := range count {
			rays.SetNear(i, t.layers.Near(i))
			t.layers.SetHit(i, rays.Hit(i))
		}
		t.closest(t.layers, tree)
		for i := range count {
			if t.layers.Blocked(i) {
				rays.SetHit(i, t.layers.Hit(i))
			}
		}
	}
}

// closest traces a batch and chooses between faces that lie on one another.
func (t *Tracer) closest(batch *bvh.Batch, tree *bvh.Tree) {
	batch.Closest(tree)
	if len(t.Twinned)+len(t.UnderGlow) == 0 {
		return
	}
	count := 0
	for i := range batch.Len() {
		if hit := batch.Hit(i); t.MayGiveWay(hit.Face) {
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
		if twin := t.shadows.Hit(i); t.GivesWay(batch.Hit(int(ray)).Face, twin.Face) {
			batch.SetHit(int(ray), twin)
		}
	}
}

// dimShadows traces the first rays of t.shadows, and leaves in t.carried the light that gets through.
func (t *Tracer) dimShadows(count int) {
	if t.blockShadows(count); t.sheer != nil {
		t.crossLayers(t.sheer, count, func(shadow uint32, hit kernel.Hit) bool {
			t.carried[shadow] = t.carried[shadow].Mul(t.Transmittance(hit))
			return t.carried[shadow].Sum() > 0
		})
	}
}

// blockShadows is dimShadows for the solid surfaces alone.
func (t *Tracer) blockShadows(count int) {
	t.shadows.Resize(count)
	t.count(t.shadows, true)
	t.shadows.Any(t.solid)
	for i := range count {
		t.carried[i] = t.carried[i].Scale(t.shadows.Openness(i))
	}
}

// crossLayers follows the shadow rays that no solid blocks through a tree, each for as long as cross says.
func (t *Tracer) crossLayers(tree *bvh.Tree, count int, cross func(shadow uint32, hit kernel.Hit) bool) {
	open := 0
	for i := range count {
		if !t.shadows.Blocked(i) {
			ray := t.shadows.Ray(i)
			t.layers.Set(open, &ray)
			t.behind[open] = uint32(i)
			open++
		}
	}
	for open > 0 {
		open = t.crossLayer(tree, t.shadows, open, cross)
	}
}

// crossLayer takes each ray among the layers past its next surface, and returns how many go on. Whole holds
// the rays that they follow up.
func (t *Tracer) crossLayer(tree *bvh.Tree, whole *bvh.Batch, count int, cross func(shadow uint32, hit kernel.Hit) bool) (going int) {
	t.layers.Resize(count)
	t.layers.Closest(tree)
	for i := range count {
		if !t.layers.Blocked(i) {
			continue
		}
		if shadow, hit := t.behind[i], t.layers.Hit(i); cross(shadow, hit) {
			ray := t.layers.Ray(i)
			ray.Far = whole.Ray(int(shadow)).Far
			t.Pass(&ray, hit)
			t.layers.Set(going, &ray)
			t.behind[going] = shadow
			going++
		}
	}
	return going
}
