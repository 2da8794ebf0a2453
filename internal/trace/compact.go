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

// UseDevice lets a GPU, which may be nil, take the gathers inside its For. It needs trees of its own, which are built
// beside whatever comes first.
func (w *World) UseDevice(ctx context.Context, device *gpu.Device, kinds func() scene.Kinds, threads int) {
	if device == nil || w.Device != nil {
		return
	}
	geometry := &kernel.Scene{Vertices: w.Vertices, Triangles: w.Triangles}
	w.Device, w.compact = device, sync.OnceValues(func() (trees [3]kernel.CompactTree, err error) {
		k := kinds()
		for i, triangles := range [3][]uint32{k.Solid, k.Sheer, k.Veils} {
			if err == nil && (i == 0 || len(triangles) > 0) {
				trees[i], err = bvh.BuildCompact(ctx, geometry, triangles, threads)
			}
		}
		return trees, err
	})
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

func (t *Tracer) describe() (world *kernel.World, err error) {
	world = &kernel.World{Scene: *t.Scene}
	if t.sheer != nil {
		world.Layers |= kernel.SheerTree
	}
	if t.veils != nil {
		world.Layers |= kernel.VeilTree
	}
	if t.veilsReflect {
		world.VeilsReflect = 1
	}
	if t.ledger != nil {
		world.Split = *t.ledger.Split
	}
	world.Trees, err = t.compact()
	return world, err
}
