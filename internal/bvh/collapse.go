package bvh

// The collapse of the binary tree into wide nodes, by the dynamic programme that gives the least total area.
//
// Ylitie, Karras and Laine, "Efficient Incoherent Ray Traversal on GPUs Through Compressed Wide BVHs", 2017.

import "github.com/kiln-bake/kiln/internal/bvh/frame"

// forestCosts holds, for each n, the least cost of a subtree that may take n+1 slots of the node above it.
type forestCosts [frame.Widest]float32

// plan remembers the choices behind a branch's forestCosts.
type plan struct {
	// firstSlots[n] is how many of n+1 slots go to the first child; 0 means that the branch stays whole.
	firstSlots [frame.Widest]uint8
	// ownFirstSlots is the same for the slots of the branch's own node, when it stays whole; 0 makes it a leaf.
	ownFirstSlots uint8
}

func (b *builder) leafCost(node *branch) float32 {
	tests := b.slotsFor(int32(node.count)) / b.testedAtOnce
	return b.testCost*float32(tests)*node.area() + b.rent
}

func (b *builder) planLeaf(node *branch) (costs forestCosts) {
	cost := b.leafCost(node)
	for n := range b.width {
		costs[n] = cost
	}
	return costs
}

func (b *builder) planBranch(node *branch, first, second *forestCosts) forestCosts {
	node.height = 1 + max(node.children[0].height, node.children[1].height)
	var costs forestCosts
	for n := 1; n < b.width; n++ {
		best, slots := first[0]+second[n-1], 1
		for k := 1; k < n; k++ {
			if cost := first[k] + second[n-1-k]; cost < best {
				best, slots = cost, k+1
			}
		}
		costs[n], node.firstSlots[n] = best, uint8(slots)
	}
	node.ownFirstSlots = node.firstSlots[b.width-1]
	costs[0] = node.area() + b.rent + costs[b.width-1]
	if int(node.count) <= b.leafSize && b.leafCost(node) <= costs[0] {
		costs[0], node.ownFirstSlots = b.leafCost(node), 0
	}
	for n := 1; n < b.width; n++ {
		if costs[0] <= costs[n] {
			costs[n], node.firstSlots[n] = costs[0], 0
		}
	}
	return costs
}

func (p *plan) isLeaf() bool { return p.ownFirstSlots == 0 }

// wideNode is the branches that fill one node's slots.
type wideNode struct {
	slots [frame.Widest]*branch
	count int
	// order is the node's order row.
	order [frame.Widest]uint32
}

func (b *builder) widen(node *branch) wideNode {
	var wide wideNode
	if node.isLeaf() {
		wide.take(node, 1)
	} else {
		wide.takeChildren(node, int(node.ownFirstSlots), b.width)
	}
	const everyOctant = 0x11111111
	for spare := wide.count; spare < b.width; spare++ {
		wide.order[spare] = uint32(spare) * everyOctant
	}
	return wide
}

func (w *wideNode) take(node *branch, slots int) {
	if firstSlots := int(node.firstSlots[slots-1]); firstSlots > 0 {
		w.takeChildren(node, firstSlots, slots)
		return
	}
	w.slots[w.count], w.order[w.count] = node, uint32(w.count)*0x11111111
	w.count++
}

// takeChildren fills slots from both children, then puts the far child's first in the order of each octant.
func (w *wideNode) takeChildren(node *branch, firstSlots, slots int) {
	start := w.count
	w.take(&node.children[0], firstSlots)
	middle := w.count
	w.take(&node.children[1], slots-firstSlots)

	// A ray that runs up the axis reaches the second child last.
	upward := [3]uint32{0x0f0f0f0f, 0x00ff00ff, 0x0000ffff}[node.axis]
	before := w.order
	for rank := start; rank < w.count; rank++ {
		swapped := start + (rank-start+middle-start)%(w.count-start)
		w.order[rank] = before[rank]&^upward | before[swapped]&upward
	}
}
