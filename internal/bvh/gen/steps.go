package main

// The vector steps of the traversal. Each mirrors a function in the kernel's tree.go, operation for operation.

import (
	"math"
	"math/bits"

	"github.com/kiln-bake/kiln/internal/bvh/frame"
	"github.com/kiln-bake/kiln/internal/kernel"
)

const signBit = 1 << 31

func float(value float32) literal { return literal(math.Float32bits(value)) }

func integer(value int) literal { return literal(int32(value)) }

// prepareRays works out what the box and triangle tests need, for a vector of rays at a time.
func (t *traversal) prepareRays() {
	ray, count := t.constant(0), t.load(field(t, &layout.Count))
	t.label("prepare")
	t.storeVector(element(t, &layout.Face, ray), t.hold(literal(kernel.None)))
	var origin, direction, size, rows [3]operand
	turn := t.hold(literal(0))
	for axis := range 3 {
		origin[axis], rows[axis] = element(t, &layout.Origin[axis], ray), integer(axis*t.row())
		direction[axis] = t.hold(element(t, &layout.Direction[axis], ray))
		size[axis] = t.apply(andBits, direction[axis], literal(signBit-1))
		nonzero := t.apply(orBits, t.apply(maxInt, size[axis], float(kernel.LeastDirection)), t.apply(andBits, direction[axis], literal(signBit)))
		t.storeVector(element(t, &layout.Backward[axis], ray), t.apply(divide, float(-1), nonzero))
		down := t.shift(shiftRight, direction[axis], 31)
		t.storeVector(element(t, &layout.NearRow[axis], ray), t.shift(shiftLeft, down, bits.TrailingZeros(uint(t.row()))))
		turn = t.apply(orBits, turn, t.shift(shiftLeft, down, 2+axis))
	}
	t.storeVector(element(t, &layout.Turn, ray), turn)

	alongX := t.both(t.compare(atMostFloat, size[1], size[0]), t.compare(atMostFloat, size[2], size[0]))
	alongY := t.compare(atMostFloat, size[2], size[1])
	rotated := func(values [3]operand, axis int) vector {
		return t.choose(alongX, values[(axis+1)%3], t.choose(alongY, values[(axis+2)%3], values[axis]))
	}
	along := t.apply(divide, float(1), rotated(direction, 2))
	for axis := range 3 {
		t.storeVector(element(t, &layout.ShearOrigin[axis], ray), rotated(origin, axis))
		t.storeVector(element(t, &layout.ShearRow[axis], ray), rotated(rows, axis))
		slope := operand(float(-1))
		if axis < 2 {
			slope = rotated(direction, axis)
		}
		t.storeVector(element(t, &layout.Slope[axis], ray), t.apply(multiply, along, slope))
	}
	t.update(ray, plus, t.width())
	t.jumpIfBelow(ray, count, "prepare")
}

// stepNode replaces the node on top of a ray's stack with the children that the ray enters, the nearest on top.
func (t *traversal) stepNode(place scalar) {
	ray, top := t.load(element(t, &layout.AtNode.Ray, place)), t.load(element(t, &layout.AtNode.Top, place))
	node := t.address(memory{t.tree, t.load(element(t, &layout.AtNode.Reference, place)), referenceScale, 0})
	entry, exit := operand(splat(element(t, &layout.Near, ray))), operand(splat(element(t, &layout.Far, ray)))
	for axis := range 3 {
		origin := t.hold(splat(element(t, &layout.Origin[axis], ray)))
		backward := t.hold(splat(element(t, &layout.Backward[axis], ray)))
		side := t.load(element(t, &layout.NearRow[axis], ray))
		plane := func() vector {
			return t.apply(multiply, t.apply(subtract, origin, memory{node, side, 1, 2 * axis * t.row()}), backward)
		}
		entry = t.apply(maxInt, plane(), entry)
		t.update(side, xor, t.row())
		exit = t.apply(minInt, plane(), exit)
	}
	order := t.apply(shiftRightBy, memory{base: node, offset: kernel.OrderRow * t.row()}, splat(element(t, &layout.Turn, ray)))
	entry = t.permute(t.apply(addInt, entry, integer(-kernel.BoxSlack)), order)
	entered := t.compare(atMostInt, entry, t.permute(exit, order))
	pushed := []operand{t.permute(memory{base: node, offset: kernel.ChildRow * t.row()}, order)}
	if !t.anyHit {
		pushed = append(pushed, entry)
	}
	for i, values := range t.pack(entered, pushed...) {
		t.storeVector(t.stackAt(top).plus(i*toEntries), values)
	}
	t.store(element(t, &layout.Stepped.Top, place), t.address(memory{top, t.countBits(t.bits(entered)), word, 0}))
	t.store(element(t, &layout.Stepped.Ray, place), ray)
}

func (t *traversal) leafAt(place scalar) scalar {
	reference := t.load(element(t, &layout.AtLeaf.Reference, place))
	return t.address(memory{t.tree, reference, referenceScale, -kernel.LeafBit * referenceScale})
}

func (t *traversal) fold(op vectorOp, values [3]vector) vector {
	return t.apply(op, t.apply(op, values[0], values[1]), values[2])
}

// crossingAt addresses one row of what stepLeaf left for the nth ray that it queued for stepCrossing.
func (t *traversal) crossingAt(n scalar, row *[frame.Lanes * frame.Widest]float32) memory {
	return memory{t.frame, n, 1, offsetOf(row)}
}

// stepLeaf finds the triangles that a ray's line passes through, in the leaf on top of its stack. Most often there
// is none, so the long way on to a hit is left to stepCrossing, for the rays that need it.
func (t *traversal) stepLeaf(place scalar) {
	ray, leaf := t.load(element(t, &layout.AtLeaf.Ray, place)), t.leafAt(place)
	stepped := t.sum(t.atNode, place)
	t.store(element(t, &layout.Stepped.Ray, stepped), ray)
	t.store(element(t, &layout.Stepped.Top, stepped), t.load(element(t, &layout.AtLeaf.Top, place)))
	var corners [3][3]vector // by axis, then corner
	for _, axis := range []int{2, 0, 1} {
		origin := t.hold(splat(element(t, &layout.ShearOrigin[axis], ray)))
		row := t.load(element(t, &layout.ShearRow[axis], ray))
		for corner := range 3 {
			corners[axis][corner] = t.apply(subtract, origin, memory{leaf, row, 1, 3 * corner * t.row()})
		}
		if axis < 2 {
			slope := t.hold(splat(element(t, &layout.Slope[axis], ray)))
			for corner, depth := range corners[2] {
				corners[axis][corner] = t.apply(subtract, corners[axis][corner], t.apply(multiply, slope, depth))
			}
		}
	}
	x, y, depth := corners[0], corners[1], corners[2]
	var weights [3]vector
	for corner := range 3 {
		next, last := (corner+1)%3, (corner+2)%3
		weights[corner] = t.apply(subtract, t.apply(multiply, x[last], y[next]), t.apply(multiply, y[last], x[next]))
		depth[corner] = t.apply(multiply, weights[corner], depth[corner])
	}
	zero := t.hold(float(0))
	inside := t.either(t.compare(atMostFloat, zero, t.fold(minFloat, weights)), t.compare(atMostFloat, t.fold(maxFloat, weights), zero))
	inside = t.both(inside, t.compare(unequalInt, memory{base: leaf, offset: kernel.IndexRow * t.row()}, splat(element(t, &layout.From, ray))))
	// A total of zero leads to no distance, so it stands for all the ways to miss.
	total := t.choose(inside, t.fold(add, weights), zero)

	rows := t.rowsOf(place)
	t.storeVector(t.crossingAt(rows, &layout.Crossings.Total), total)
	t.storeVector(t.crossingAt(rows, &layout.Crossings.Depth), t.fold(add, depth))
	if !t.anyHit {
		t.storeVector(t.crossingAt(rows, &layout.Crossings.WeightB), weights[1])
		t.storeVector(t.crossingAt(rows, &layout.Crossings.WeightC), weights[2])
	}
	crossed := t.bits(t.compare(unequalFloat, total, zero))
	t.store(element(t, &layout.AtCrossing, t.atCrossing), place)
	t.update(crossed, plus, 1<<t.width()-1)
	t.update(crossed, shiftRight, t.width())
	t.addTo(t.atCrossing, crossed)
}

// rowsOf returns the offset of the crossing of the ray at a place in the queue of leaves.
func (t *traversal) rowsOf(place scalar) scalar {
	rows := t.address(memory{base: place})
	t.update(rows, shiftLeft, bits.TrailingZeros(uint(t.row())))
	return rows
}

// stepCrossing finishes the test of a leaf, and records a hit without branching on it.
func (t *traversal) stepCrossing(crossing scalar) {
	place := t.load(element(t, &layout.AtCrossing, crossing))
	ray, rows := t.load(element(t, &layout.AtLeaf.Ray, place)), t.rowsOf(place)
	top := t.load(element(t, &layout.AtLeaf.Top, place))
	share := t.apply(divide, float(1), t.crossingAt(rows, &layout.Crossings.Total))
	facing := t.apply(multiply, share, splat(element(t, &layout.Slope[2], ray)))
	distance := t.apply(multiply, facing, t.crossingAt(rows, &layout.Crossings.Depth))
	far := t.hold(splat(element(t, &layout.Far, ray)))
	hit := t.both(t.compare(lessFloat, splat(element(t, &layout.Near, ray)), distance), t.compare(lessFloat, distance, far))
	if t.anyHit {
		// A blocked ray's stack is emptied. Its face only says that it is blocked.
		face := t.bits(hit)
		bottom := t.load(element(t, &layout.Bottom, ray))
		t.setIfZero(face, bottom, top)
		t.store(element(t, &layout.Stepped.Top, t.sum(t.atNode, place)), bottom)
		t.update(face, plus, -1)
		t.store(element(t, &layout.Face, ray), face)
		return
	}

	nearest := t.least(t.choose(hit, distance, far))
	t.storeFirst(element(t, &layout.Far, ray), nearest)
	t.store(element(t, &layout.Stepped.Top, t.sum(t.atNode, place)), t.cull(top, nearest))
	winners := t.bits(t.both(hit, t.compare(equalInt, distance, nearest)))
	leaf := t.leafAt(place)
	t.setIfZero(winners, ray, t.constant(frame.Rays))
	t.update(winners, or, 1<<(t.width()-1))
	slot := t.lowestBit(winners)
	pick := func(spill int, values vector) scalar {
		t.storeVector(field(t, &layout.Spill[spill]), values)
		return t.load(element(t, &layout.Spill[spill], slot))
	}
	t.store(element(t, &layout.WeightB, ray), pick(0, t.apply(multiply, share, t.crossingAt(rows, &layout.Crossings.WeightB))))
	t.store(element(t, &layout.WeightC, ray), pick(1, t.apply(multiply, share, t.crossingAt(rows, &layout.Crossings.WeightC))))
	side := pick(2, facing)
	t.update(side, shiftRight, 31)
	t.update(side, xor, 1)
	triangle := t.load(memory{leaf, slot, word, kernel.IndexRow * t.row()})
	t.store(element(t, &layout.Face, ray), t.address(memory{side, triangle, 2, 0}))
}

// cull drops what lies beyond a hit from the top vector of a stack, and returns the new top. What it leaves
// further down is only visited in vain.
func (t *traversal) cull(top scalar, far vector) scalar {
	references := t.stackAt(top).plus(-t.row())
	entries := t.hold(references.plus(toEntries))
	wanted := t.compare(atMostInt, entries, far)
	for i, values := range t.pack(wanted, references, entries) {
		t.storeVector(references.plus(i*toEntries), values)
	}
	return t.address(memory{top, t.countBits(t.bits(wanted)), word, -t.row()})
}
