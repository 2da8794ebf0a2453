package bvh

// The binary tree, split top-down by the surface area heuristic.

import (
	"context"
	"math/bits"
	"sync"
)

const (
	// Below this many triangles a subtree is not worth a goroutine, and above parallelBinning one is too few.
	parallelSubtree = 1 << 11
	parallelBinning = 1 << 15
)

// item is a triangle while the tree is built.
type item struct {
	box
	triangle uint32
}

// branch is a node of the binary tree. It covers a run of the builder's items.
type branch struct {
	box
	first, count uint32
	word         uint32     // where its wide node starts, if it has one
	children     *[2]branch // nil in a leaf; the first lies lower on axis
	axis         uint8
	height       uint8 // the most steps down to a leaf
	plan
}

// split builds the tree under a branch, on up to threads goroutines, and returns the costs of its collapse.
func (b *builder) split(ctx context.Context, node *branch, level, threads int) forestCosts {
	if node.count <= 1 || int(node.count) <= b.leafSize && node.area() < 4*b.rent || b.isQuad(node) || ctx.Err() != nil {
		return b.planLeaf(node)
	}
	b.divide(ctx, node, level, threads)
	var costs [2]forestCosts
	if node.count < parallelSubtree || !b.spareThreads.TryAcquire(1) {
		costs[0] = b.split(ctx, &node.children[0], level+1, threads)
		costs[1] = b.split(ctx, &node.children[1], level+1, threads)
		return b.planBranch(node, &costs[0], &costs[1])
	}
	var other sync.WaitGroup
	var second forestCosts
	other.Go(func() {
		defer b.spareThreads.Release(1)
		second = b.split(ctx, &node.children[1], level+1, threads/2)
	})
	costs[0] = b.split(ctx, &node.children[0], level+1, threads-threads/2)
	// While this goroutine waits, another may take its place.
	b.spareThreads.Release(1)
	other.Wait()
	_ = b.spareThreads.Acquire(context.WithoutCancel(ctx), 1)
	return b.planBranch(node, &costs[0], &second)
}

// divide gives a branch its children.
func (b *builder) divide(ctx context.Context, node *branch, level, threads int) {
	items := b.items[node.first : node.first+node.count]
	var best cut
	switch {
	case level+bits.Len32(node.count) >= b.mostLevels:
		best = halve(items)
	case len(items) <= b.sweepsUpTo:
		best = sweep(items)
	default:
		best = b.cutBetweenBins(ctx, items, threads)
	}
	below := uint32(best.sides[0].count)
	node.axis = uint8(best.axis)
	node.children = &[2]branch{
		{box: best.sides[0].box, first: node.first, count: below},
		{box: best.sides[1].box, first: node.first + below, count: node.count - below},
	}
}

// halve splits items that no plane separates, or that would make the tree too deep.
func halve(items []item) cut {
	halves := cut{sides: [2]bin{{box: emptyBox()}, {box: emptyBox()}}}
	for i := range items {
		halves.sides[2*i/len(items)].merge(&bin{items[i].box, 1})
	}
	return halves
}
