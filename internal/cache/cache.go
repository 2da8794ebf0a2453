// Package cache builds the bounce cache: the light that each patch of surface reflects, after any number of bounces.
//
// The triangles are ruled into pieces. A piece that a wall crosses is left out; the others are joined into cells
// with the neighbours that they can see. Rays from each cell then note which cells they meet, and the bounces are
// summed over those links without tracing again.
package cache

import (
	"context"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/lpe"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Options says how to build a cache. The result depends on the scene, Samples and Seed alone.
type Options struct {
	// Samples is about how many paths each site will take, which says how exact the cache should be.
	Samples int
	Seed    uint32
	Threads int
	// Split may be nil. If it is ByGroup, its classes of light get channels, which leave the whole as it is.
	Split *lpe.Split
	// Tracer returns the tracer of a thread, which is left undivided.
	Tracer   func(thread int) *trace.Tracer
	Progress func(done, total int64)
	// Reclaim, if set, is called when a step has left much memory unused.
	Reclaim func()
}

type builder struct {
	Options
	*kernel.Scene
	device *gpu.Device
	// size is the side of a cell in metres, except on triangles so large that they would take most of the cells.
	size   float32
	levels []uint8 // by triangle: how often size is doubled
	// mostCells is one triangle's fair share.
	mostCells float32
	// leastArea is that of a triangle with cells.
	leastArea float32
	stoodOn   pieceSet
	blocks    []block
	scratch   []scratch
	// byClass is nil without channels.
	byClass *lpe.Split
}

// block is the pieces in a part of space, which one thread works on.
type block struct {
	pieces    []piece // those of each cell together, once there are cells
	cells     []cell
	firstCell uint32
	links
	channels channels
	awake    []update
}

type cell struct {
	endPiece uint32
	albedo   kernel.Vec3
	// direct is the irradiance from suns, the sky image and lamps, and fromLamps the last of these.
	// found is what its paths found on their way to other cells.
	direct, found, fromLamps kernel.Vec3
	area                     float32
	size                     float32
	// unevenness is the variance of its direct light, with the channels added together.
	unevenness float32
}

func (k *block) piecesOf(cell int) []piece {
	if cell == 0 {
		return k.pieces[:k.cells[0].endPiece]
	}
	return k.pieces[k.cells[cell-1].endPiece:k.cells[cell].endPiece]
}

// Build fills in the world's cache, in the place of any that it has.
func Build(ctx context.Context, world *trace.World, options Options) error {
	b := &builder{Options: options, Scene: world.Scene, device: world.Device, scratch: make([]scratch, world.Device.Workers(options.Threads))}
	scene.DropCache(b.Scene)
	b.Cache.Filling = 1
	defer func() { b.Cache.Filling = 0 }()
	// The cache's own error must stay well below the noise of the sites. More triangles suggest more to resolve.
	// The cap bounds its memory, at a point where that error is about a percent.
	paths := min(float32(max(b.Samples, 16))*float32(min(max(len(b.Triangles)*3/8, 3<<13), 1<<18)), 1<<23)
	b.Progress(0, 0)
	if err := b.rule(ctx, paths/pathsACell); err != nil {
		return err
	}
	b.reclaim()
	if err := b.findIslands(ctx); err != nil {
		return err
	}
	if err := b.eachBlock(ctx, 0, b.formCells); err != nil {
		return err
	}
	b.numberCells()
	b.openChannels()
	b.reclaim()
	if err := b.eachBlock(ctx, 1, b.fillDirect); err != nil {
		return err
	}
	if err := b.addBrightestCells(ctx); err != nil {
		return err
	}
	if err := b.eachBlock(ctx, 2, b.fillLinks); err != nil {
		return err
	}
	b.reclaim()
	if err := b.solve(ctx); err != nil {
		return err
	}
	if err := b.solveChannels(ctx); err != nil {
		return err
	}
	err := b.addIndoorBrightCells(ctx)
	b.toShares(b.Cache.Shares)
	return err
}

func (b *builder) reclaim() {
	if b.Reclaim != nil {
		clear(b.scratch)
		b.Reclaim()
	}
}

// eachBlock reports progress as one of three passes.
func (b *builder) eachBlock(ctx context.Context, pass int, visit func(context.Context, *scratch, int) error) error {
	var done atomic.Int64
	device := b.device
	if pass == 0 {
		device = nil // it gathers nothing
	}
	return device.For(ctx, b.Threads, len(b.blocks), func(thread, index int) error {
		s := &b.scratch[thread]
		s.tracer = b.Tracer(thread)
		s.tracer.Divide(b.byClass)
		defer s.tracer.Divide(nil)
		defer func() { b.Progress(int64(pass*len(b.blocks))+done.Add(1), int64(3*len(b.blocks))) }()
		return visit(ctx, s, index)
	})
}

// numberCells publishes the cells, still black.
func (b *builder) numberCells() {
	var next uint32
	for i := range b.blocks {
		block := &b.blocks[i]
		block.firstCell = next
		for index := range block.cells {
			for _, p := range block.piecesOf(index) {
				b.Cache.CellOfPiece[b.indexOf(p)] = next
			}
			next++
		}
	}
	b.Cache.Cells = make([]kernel.Cell, next+1)
}
