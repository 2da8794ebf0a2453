package cache

// Summing the bounces over the links.

import (
	"context"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

const (
	// A cell has settled when a bounce adds less than this share to its light.
	settled = 5e-4
	// A few cells in white crannies take far longer than the rest, and hardly show.
	stragglers = 2e-3
	mostSweeps = 1024
)

// solve adds one bounce a sweep. Each sweep reads only the one before, so the threads cannot affect the result.
func (b *builder) solve(ctx context.Context) error {
	cells := b.Cache.Cells
	before, after := make([]kernel.Vec3, len(cells)), make([]kernel.Vec3, len(cells))
	for sweep := range mostSweeps {
		var moving atomic.Int64
		err := parallel.For(ctx, b.Threads, len(b.blocks), func(_, index int) error {
			moving.Add(b.blocks[index].sweep(before, after))
			return nil
		})
		if err != nil {
			return err
		}
		before, after = after, before
		if float64(moving.Load()) <= stragglers*float64(len(cells)) {
			if zLog {
				println("sweeps", sweep)
			}
			break
		}
	}
	for i := range b.blocks {
		block := &b.blocks[i]
		for j, c := range block.cells {
			index := int(block.firstCell) + j
			cells[index] = kernel.Cell{Radiance: before[index], Nearest: (zNear+zNear2*min(1,kernel.Sqrt(c.unevenness)*c.albedo.Largest()/(kernel.Pi*before[index].Sum()+1e-30))) * c.size}
		}
	}
	return nil
}

// sweep returns how many of the block's cells have not settled.
func (k *block) sweep(before, after []kernel.Vec3) (moving int64) {
	var start linkEnds
	for i, end := range k.ends {
		var seen kernel.Vec3
		for _, other := range k.plain[start.plain:end.plain] {
			seen = seen.Add(before[other])
		}
		seen = seen.Scale(kernel.Pi)
		for _, link := range k.tinted[start.tinted:end.tinted] {
			seen = seen.Add(before[link.cell].Mul(link.weight))
		}
		c, index := &k.cells[i], int(k.firstCell)+i
		after[index] = c.source.AddScaled(seen, end.perPath).Mul(c.albedo).Scale(1 / kernel.Pi)
		if after[index].Sub(before[index]).Sum() > settled*after[index].Sum() {
			moving++
		}
		start = end
	}
	return moving
}
