package bvh

import (
	"context"
	"math"
	"runtime/debug"

	"golang.org/x/sync/semaphore"

	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// Tree is a hierarchy laid out for one kernel.
type Tree struct {
	kernel.Tree
	kernel    Kernel
	stackSize uint32
}

// LargeScene is the number of triangles from which memory matters more than time, so that it pays to hand some
// back before taking more.
const LargeScene = 200_000

// shape is what a layout asks of the split and the collapse.
type shape struct {
	width, leafSize int
	// A leaf's triangles are tested so many at once, a power of two, and that costs testCost times a node's test.
	testedAtOnce int32
	testCost     float32
	// rentInTriangles is the rent, as a multiple of a triangle's mean area.
	rentInTriangles float32
	// sweepsUpTo is the most triangles that are split without bins.
	sweepsUpTo int
	// cutsSlivers lets a triangle be in several leaves.
	cutsSlivers bool
	// mostLevels bounds a path through the binary tree, and with it the traversal's stack.
	mostLevels int
}

type builder struct {
	scene *kernel.Scene
	shape
	// rent is the area that a node or leaf must save to be worth its memory.
	rent         float32
	grid         grid
	items        []item
	order        []uint32
	spareThreads *semaphore.Weighted
}

// Build makes the tree over some of a scene's triangles. The result does not depend on threads.
func Build(ctx context.Context, scene *kernel.Scene, triangles []uint32, k Kernel, threads int) (*Tree, error) {
	b := &builder{scene: scene, grid: gridOver(scene.Vertices)}
	b.shape = shape{width: k.Width, leafSize: k.Width, testedAtOnce: int32(k.Width), testCost: 1.5, rentInTriangles: 3, mostLevels: 64}
	root, err := b.grow(ctx, triangles, threads)
	if err != nil {
		return nil, err
	}
	var p placing
	b.place(&p, root, 1)
	tree := &Tree{kernel.Tree{Words: huge.Words(int(p.end) + kernel.LeafRows*b.width), Width: uint32(b.width)}, k, uint32(p.levels * b.width)}
	err = parallel.Spans(ctx, threads, len(p.nodes), 64, func(_, start, end int) {
		for _, node := range p.nodes[start:end] {
			b.writeNode(tree.Words, node, p.end)
		}
	})
	return tree, err
}

// grow makes the binary tree with the plan of its collapse, and puts the triangles in its order.
func (b *builder) grow(ctx context.Context, triangles []uint32, threads int) (*branch, error) {
	b.items = make([]item, len(triangles))
	b.spareThreads = semaphore.NewWeighted(int64(threads))
	b.spareThreads.TryAcquire(1)
	err := parallel.Spans(ctx, threads, len(triangles), parallelSubtree, func(_, start, end int) {
		for i := start; i < end; i++ {
			b.items[i] = item{b.grid.enclose(b.scene.Corners(triangles[i])), triangles[i]}
		}
	})
	if err != nil {
		return nil, err
	}
	root := &branch{box: emptyBox()}
	var area float64
	for i := range b.items {
		root.include(&b.items[i].box)
		area += float64(b.items[i].area())
	}
	meanArea := float32(area / float64(max(len(b.items), 1)))
	if b.cutsSlivers {
		if err := b.cutSlivers(ctx, meanArea, threads); err != nil {
			return nil, err
		}
	}
	b.rent, root.count = b.rentInTriangles*meanArea, uint32(len(b.items))
	b.split(ctx, root, 0, threads)
	if err := ctx.Err(); err != nil {
		return nil, err
	}

	// The items take as much memory as the tree will, and only their order is still needed.
	b.order = make([]uint32, len(b.items))
	for i := range b.items {
		b.order[i] = b.items[i].triangle
	}
	b.items = nil
	if len(b.order) > LargeScene {
		debug.FreeOSMemory()
	}
	return root, nil
}

// placing lays the wide tree out depth first, each node followed by its own leaves.
type placing struct {
	nodes  []*branch
	end    uint32
	levels int
}

func (b *builder) place(p *placing, node *branch, level int) {
	p.nodes, p.levels = append(p.nodes, node), max(p.levels, level)
	node.word = p.end
	wide := b.widen(node)
	p.end += uint32(kernel.NodeRows * b.width)
	for _, child := range wide.slots[:wide.count] {
		if child.isLeaf() {
			p.end += uint32(kernel.LeafRows * b.width)
		}
	}
	for _, child := range wide.slots[:wide.count] {
		if !child.isLeaf() {
			b.place(p, child, level+1)
		}
	}
}

// writeNode writes a node and its leaves. Spare slots get boxes that are inside out, and lead to an empty leaf
// for the sake of rays full of NaN.
func (b *builder) writeNode(words []uint32, node *branch, emptyLeaf uint32) {
	w := b.width
	wide := b.widen(node)
	rows := words[node.word:][:kernel.NodeRows*w]
	leaf := node.word + uint32(len(rows))
	copy(rows[kernel.OrderRow*w:], wide.order[:w])
	for slot, child := range wide.slots[:w] {
		filled := child != nil && child.count > 0
		for axis := range 3 {
			low, high := float32(math.Inf(1)), float32(math.Inf(-1))
			if filled {
				low, high = b.grid.side(axis, child.low[axis], -1), b.grid.side(axis, child.high[axis], 1)
			}
			rows[2*axis*w+slot], rows[(2*axis+1)*w+slot] = math.Float32bits(low), math.Float32bits(high)
		}
		reference := &rows[kernel.ChildRow*w+slot]
		switch {
		case !filled:
			*reference = emptyLeaf/2 + kernel.LeafBit
		case !child.isLeaf():
			*reference = child.word / 2
		default:
			*reference = leaf/2 + kernel.LeafBit
			b.writeLeaf(words[leaf:][:kernel.LeafRows*w], b.order[child.first:][:child.count])
			leaf += uint32(kernel.LeafRows * w)
		}
	}
}

func (b *builder) writeLeaf(rows []uint32, triangles []uint32) {
	w := b.width
	for slot, triangle := range triangles {
		first, second, third := b.scene.Corners(triangle)
		for corner, p := range [3]kernel.Vec3{first, second, third} {
			at := 3*corner*w + slot
			rows[at], rows[at+w], rows[at+2*w] = math.Float32bits(p.X), math.Float32bits(p.Y), math.Float32bits(p.Z)
		}
		rows[kernel.IndexRow*w+slot] = triangle
	}
}
