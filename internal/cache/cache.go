// Package cache builds the bounce cache: the light that each patch of surface reflects, after any number of bounces.
//
// The triangles are ruled into pieces. A piece that a wall crosses is left out; the others are joined into cells
// with the neighbours that they can see. Rays from each cell then note which cells they meet, and the bounces are
// summed over those links without tracing again.
package cache

import (
	"context"
	"fmt"
	"time"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Options says how to build a cache. The result depends on the scene, Samples and Seed alone.
type Options struct {
	// Samples is about how many paths each site will take, which says how exact the cache should be.
	Samples int
	Seed    uint32
	Threads int
	// Tracer returns the tracer of a thread.
	Tracer   func(thread int) *trace.Tracer
	Progress func(done, total int64)
}

type builder struct {
	Options
	*kernel.Scene
	// size is the side of a cell in metres, except on triangles so large that they would take most of the cells.
	size   float32
	levels []uint8 // by triangle: how often size is doubled
	// raysACell is for a cell that fills its square.
	raysACell float32
	blocks    []block
	scratch   []scratch
}

// block is the pieces in a part of space, which one thread works on.
type block struct {
	pieces    []piece // those of each cell together, once there are cells
	cells     []cell
	firstCell uint32
	links
}

type cell struct {
	endPiece uint32
	albedo   kernel.Vec3
	// source is the irradiance that does not come from other cells.
	source kernel.Vec3
	size   float32
// unevenness is the variance of its direct light, with the channels added together.
unevenness float32
}

// Build fills in the world's cache.
func Build(ctx context.Context, world *trace.World, options Options) error {
	b := &builder{Options: options, Scene: world.Scene, scratch: make([]scratch, options.Threads)}
	b.Progress(0, 0)
	t0 := time.Now()
	lap := func(n string) {
		if zLog {
			var r int64
			for i := range b.Threads {
				r += b.Tracer(i).Rays
			}
			println(n, fmt.Sprint(time.Since(t0)), r)
			t0 = time.Now()
		}
	}
	rays := float32(min(max(b.Samples, 16), 1024)) * float32(min(max(len(b.Triangles)/2, 1<<15), 1<<19)) * Env("RAYS", 1)
	b.raysACell = zPer
	if err := b.rule(ctx, rays/b.raysACell); err != nil {
		return err
	}
	lap("rule")
	if err := b.eachBlock(ctx, b.formCells); err != nil {
		return err
	}
	lap("form")
	b.numberCells()
	if err := b.eachBlock(ctx, func(s *scratch, index int) error { return b.fill(ctx, s, index) }); err != nil {
		return err
	}
	lap("fill")
	err := b.solve(ctx)
	lap("solve")
	if zLog {
		println("size", b.size, "cells", len(b.Cache.Cells), "table", len(b.Cache.CellOfPiece), "blocks", len(b.blocks))
	}
	return err
}

func (b *builder) eachBlock(ctx context.Context, visit func(s *scratch, index int) error) error {
	return parallel.For(ctx, b.Threads, len(b.blocks), func(thread, index int) error {
		s := &b.scratch[thread]
		s.tracer = b.Tracer(thread)
		return visit(s, index)
	})
}

// numberCells publishes the cells, still black.
func (b *builder) numberCells() {
	var next uint32
	for i := range b.blocks {
		block := &b.blocks[i]
		block.firstCell = next
		start := uint32(0)
		for _, c := range block.cells {
			for _, p := range block.pieces[start:c.endPiece] {
				b.Cache.CellOfPiece[b.Cache.Grids[p.face/2].Piece(p.face, uint32(p.column), uint32(p.row))] = next
			}
			start, next = c.endPiece, next+1
		}
	}
	b.Cache.Cells = make([]kernel.Cell, next+1)
}
