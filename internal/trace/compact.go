package trace

// The world as a GPU has it.

import (
	"context"
	"sync"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// UseDevice lets a GPU take the gathers inside its For. Its own trees are built, and its programs
// compiled, beside whatever comes first.
func (w *World) UseDevice(ctx context.Context, device *gpu.Device, kinds scene.Kinds, threads int) {
	geometry := &kernel.Scene{Vertices: w.Vertices, Triangles: w.Triangles}
	w.Device, w.spare, w.compact = device, new(spareBatches), sync.OnceValues(func() (trees [3]kernel.CompactTree, err error) {
		for i, triangles := range [3][]uint32{kinds.Solid, kinds.Sheer, kinds.Veils} {
			if err == nil && (i == 0 || len(triangles) > 0) {
				trees[i], err = bvh.BuildCompact(ctx, geometry, triangles, threads)
			}
		}
		return trees, err
	})
	go w.compact() //nolint:errcheck // the first gather is told
	device.Expect(w.outline())
}

// worldKey tells apart the worlds that tracers give a device at once. Each has an unlit one of its own, but they are alike.
func (t *Tracer) worldKey() any {
	key := struct {
		*World
		*kernel.Split
		unlit   bool
		bounces uint32
	}{World: t.World, unlit: t.World == t.unlit, bounces: t.Bounces}
	if key.unlit {
		key.World = t.lit
	}
	if t.ledger != nil {
		key.Split = t.ledger.Split
	}
	return key
}

// outline leaves out the trees and any split.
func (w *World) outline() *kernel.World {
	world := &kernel.World{Scene: *w.Scene}
	if w.sheer != nil {
		world.Layers |= kernel.SheerTree
	}
	if w.veils != nil {
		world.Layers |= kernel.VeilTree
	}
	if w.veilsReflect {
		world.VeilsReflect = 1
	}
	return world
}

func (t *Tracer) describe() (world *kernel.World, err error) {
	if world = t.outline(); t.ledger != nil {
		world.Split = *t.ledger.Split
	}
	world.Trees, err = t.compact()
	return world, err
}
