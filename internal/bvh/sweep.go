package bvh

// The split of a few triangles, where clearing and merging bins would be most of the work.

import "math"

// mostSwept is the most items that sweep takes.
const mostSwept = 16

// sweep sorts items along the axis on which their centres spread most, and returns the cheapest cut between two.
func sweep(items []item) cut {
	best := cut{axis: longestAxis(centresOf(items)), cost: float32(math.Inf(1))}
	for i := 1; i < len(items); i++ {
		moved, to := items[i], i
		for ; to > 0 && items[to-1].centre(best.axis) > moved.centre(best.axis); to-- {
			items[to] = items[to-1]
		}
		items[to] = moved
	}
	var above [mostSwept]box
	bounds := emptyBox()
	for i := len(items) - 1; i > 0; i-- {
		bounds.include(&items[i].box)
		above[i] = bounds
	}
	bounds = emptyBox()
	for i := 1; i < len(items); i++ {
		bounds.include(&items[i-1].box)
		cost := bounds.area()*float32(i) + above[i].area()*float32(len(items)-i)
		// Ties go to the middle, which keeps a pile of equal triangles shallow.
		if cost < best.cost || cost == best.cost && 2*i <= len(items) {
			best.cost, best.sides = cost, [2]bin{{bounds, int32(i)}, {above[i], int32(len(items) - i)}}
		}
	}
	return best
}

// isQuad reports whether a branch is two triangles that each nearly fill its box. Half of all sweeps would be of those.
func (b *builder) isQuad(node *branch) bool {
	return node.count == 2 && b.sweepsUpTo > 0 && b.items[node.first].area()+b.items[node.first+1].area() >= 1.7*node.area()
}
