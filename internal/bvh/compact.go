package bvh

// The tree in a GPU's layout, placed level by level so that the children of a node lie side by side.

import (
	"context"
	"fmt"
	"math/bits"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// A node has room for this many levels of the binary tree, whatever their shape.
const levelsInNode = 3

var compactShape = shape{
	width: kernel.CompactWidth, leafSize: kernel.CompactLeaf, testedAtOnce: 1, testCost: 0.5,
	sweepsUpTo: mostSwept, cutsSlivers: true, mostLevels: levelsInNode * kernel.CompactLevels,
}

// family is the branches in a compact node's slots, and where its children and its triangles start.
type family struct {
	slots               [kernel.CompactWidth]*branch
	contents            uint32
	firstNode, firstRow uint32
}

// BuildCompact makes a GPU's tree over some of a scene's triangles. The result does not depend on threads.
func BuildCompact(ctx context.Context, scene *kernel.Scene, triangles []uint32, threads int) (kernel.CompactTree, error) {
	b := &builder{scene: scene, shape: compactShape, grid: gridOver(scene.Vertices)}
	if b.grid.reach > kernel.CompactReach {
		return kernel.CompactTree{}, fmt.Errorf("the scene reaches %.3g m from its middle, too far for a GPU: remove what lies there, or bake on the CPU", b.grid.reach)
	}
	return b.compact(ctx, triangles, threads)
}

func (b *builder) compact(ctx context.Context, triangles []uint32, threads int) (kernel.CompactTree, error) {
	root, err := b.grow(ctx, triangles, threads)
	if err != nil {
		return kernel.CompactTree{}, err
	}
	// An empty tree gets one unused triangle, since a device takes no empty buffer.
	tree := kernel.CompactTree{Triangles: make([]kernel.TriangleRow, 3*max(len(b.order), 1))}
	var rows uint32
	for level, levelsBelow := []*branch{root}, b.mostLevels/levelsInNode-1; len(level) > 0; levelsBelow-- {
		families := make([]family, len(level))
		err := parallel.Spans(ctx, threads, len(level), 64, func(_, start, end int) {
			for i := start; i < end; i++ {
				families[i] = b.familyOf(level[i], levelsBelow)
			}
		})
		if err != nil {
			return kernel.CompactTree{}, err
		}
		first := len(tree.Nodes)
		tree.Nodes = append(tree.Nodes, make([]kernel.CompactNode, len(level))...)
		level = placeChildren(families, uint32(len(tree.Nodes)), &rows)
		err = parallel.Spans(ctx, threads, len(families), 64, func(_, start, end int) {
			for i := start; i < end; i++ {
				tree.Nodes[first+i] = b.compactNode(&families[i])
				b.writeRows(tree.Triangles, &families[i])
			}
		})
		if err != nil {
			return kernel.CompactTree{}, err
		}
	}
	return tree, nil
}

// familyOf follows the plan of the collapse, unless that might leave a child more levels than the stack allows.
func (b *builder) familyOf(node *branch, levelsBelow int) family {
	wide := b.widen(node)
	for _, child := range wide.slots[:wide.count] {
		if !child.isLeaf() && int(child.height) > levelsInNode*levelsBelow {
			wide = wideNode{}
			wide.takeLevels(node, levelsInNode)
			break
		}
	}
	f := family{slots: seat(wide.slots[:wide.count], &node.box)}
	for slot, child := range f.slots {
		switch {
		case child == nil:
		case child.isLeaf():
			f.contents |= (1<<child.count - 1) << (4 * slot)
		default:
			f.contents |= kernel.NodeBit << (4 * slot)
		}
	}
	return f
}

func (w *wideNode) takeLevels(node *branch, levels int) {
	if levels == 0 || node.isLeaf() {
		w.take(node, 1)
		return
	}
	w.takeLevels(&node.children[0], levels-1)
	w.takeLevels(&node.children[1], levels-1)
}

// placeChildren gives out the nodes from firstNode on and the next rows, and returns the branches of those nodes.
func placeChildren(families []family, firstNode uint32, rows *uint32) (below []*branch) {
	for i := range families {
		f := &families[i]
		f.firstNode, f.firstRow = firstNode+uint32(len(below)), *rows
		*rows += 3 * uint32(bits.OnesCount32(f.contents&^(kernel.NodeBit*0x11111111)))
		for slot, child := range f.slots {
			if f.contents>>(4*slot)&kernel.NodeBit != 0 {
				below = append(below, child)
			}
		}
	}
	return below
}

func (b *builder) writeRows(rows []kernel.TriangleRow, f *family) {
	rows = rows[f.firstRow:]
	for _, child := range f.slots {
		if child == nil || !child.isLeaf() {
			continue
		}
		for _, triangle := range b.order[child.first:][:child.count] {
			first, second, third := b.scene.Corners(triangle)
			if !finite(first) || !finite(second) || !finite(third) {
				first, second, third = kernel.Vec3{}, kernel.Vec3{}, kernel.Vec3{} // a GPU may do anything with NaN
			}
			for axis := range uint32(3) {
				rows[axis] = kernel.TriangleRow{A: first.Axis(axis), B: second.Axis(axis), C: third.Axis(axis), Triangle: triangle}
			}
			rows = rows[3:]
		}
	}
}
