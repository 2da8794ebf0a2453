package bvh

// The cheapest cut of many triangles, found by sorting them into bins.
//
// Wald, "On fast Construction of SAH-based Bounding Volume Hierarchies", 2007.

import (
	"context"
	"math"
	"math/bits"

	"github.com/kiln-bake/kiln/internal/parallel"
)

const binCount = 16

type bin struct {
	box
	count int32
}

type binning [3][binCount]bin

// ruler maps the centres of items onto bins.
type ruler struct {
	start [3]int32
	scale [3]int64
}

func centresOf(items []item) (low, high [3]int32) {
	low, high = [3]int32{math.MaxInt32, math.MaxInt32, math.MaxInt32}, [3]int32{}
	for i := range items {
		x, y, z := items[i].centre(0), items[i].centre(1), items[i].centre(2)
		low[0], low[1], low[2] = min(low[0], x), min(low[1], y), min(low[2], z)
		high[0], high[1], high[2] = max(high[0], x), max(high[1], y), max(high[2], z)
	}
	return low, high
}

func rulerOver(items []item) ruler {
	low, high := centresOf(items)
	r := ruler{start: low}
	for axis := range r.scale {
		r.scale[axis] = binCount << 40 / (int64(high[axis]-low[axis]) + 1)
	}
	return r
}

func (r *ruler) bin(it *item, axis int) int {
	return int(int64(it.centre(axis)-r.start[axis])*r.scale[axis]>>40) & (binCount - 1)
}

func (b *binning) fill(items []item, r *ruler) {
	for axis := range b {
		for i := range b[axis] {
			b[axis][i] = bin{box: emptyBox()}
		}
	}
	for i := range items {
		it := &items[i]
		x, y, z := &b[0][r.bin(it, 0)], &b[1][r.bin(it, 1)], &b[2][r.bin(it, 2)]
		x.include(&it.box)
		y.include(&it.box)
		z.include(&it.box)
		x.count, y.count, z.count = x.count+1, y.count+1, z.count+1
	}
}

func (b *bin) merge(other *bin) {
	b.include(&other.box)
	b.count += other.count
}

// cut is a way to split: the bins up to and including last go to the first side.
type cut struct {
	axis, last int
	sides      [2]bin
	cost       float32
}

// cheapestCut has an infinite cost when all the items share a bin.
func (b *builder) cheapestCut(bins *binning) cut {
	best := cut{cost: float32(math.Inf(1))}
	for axis := range bins {
		var above [binCount]bin
		above[binCount-1] = bins[axis][binCount-1]
		for i := binCount - 2; i > 0; i-- {
			above[i] = above[i+1]
			above[i].merge(&bins[axis][i])
		}
		below := bin{box: emptyBox()}
		for i := 0; i < binCount-1 && above[i+1].count > 0; i++ {
			if bins[axis][i].count == 0 {
				continue
			}
			below.merge(&bins[axis][i])
			if cost := b.weigh(&below) + b.weigh(&above[i+1]); cost < best.cost {
				best = cut{axis, i, [2]bin{below, above[i+1]}, cost}
			}
		}
	}
	return best
}

// weigh counts the slots of whole leaves as well as the triangles, since a leaf costs the same however full it is.
func (b *builder) weigh(side *bin) float32 {
	return side.area() * float32(b.slotsFor(side.count)+side.count)
}

func (s *shape) slotsFor(triangles int32) int32 {
	return (triangles + s.testedAtOnce - 1) & -s.testedAtOnce
}

func (b *builder) cutBetweenBins(ctx context.Context, items []item, threads int) cut {
	r := rulerOver(items)
	var bins binning
	if threads > 1 && len(items) >= parallelBinning {
		bins = binInParallel(ctx, items, r, threads)
	} else {
		bins.fill(items, &r)
	}
	best := b.cheapestCut(&bins)
	if best.sides[0].count == 0 {
		return halve(items)
	}
	partition(items, &r, best.axis, best.last)
	return best
}

func binInParallel(ctx context.Context, items []item, r ruler, threads int) binning {
	shares := make([]binning, threads)
	// The caller relies on the counts, so this short step is never cut off.
	_ = parallel.For(context.WithoutCancel(ctx), threads, threads, func(_, i int) error {
		shares[i].fill(items[len(items)*i/threads:len(items)*(i+1)/threads], &r)
		return nil
	})
	for _, share := range shares[1:] {
		for axis := range share {
			for i := range share[axis] {
				shares[0][axis][i].merge(&share[axis][i])
			}
		}
	}
	return shares[0]
}

// partition swaps every item, which is quicker than a branch that goes either way.
func partition(items []item, r *ruler, axis, last int) {
	below := 0
	for i := range items {
		isBelow := int(uint(r.bin(&items[i], axis)-last-1) >> (bits.UintSize - 1))
		items[i], items[below] = items[below], items[i]
		below += isBelow
	}
}
