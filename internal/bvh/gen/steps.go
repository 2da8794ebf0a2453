package main

// The vector steps of the traversal. Each mirrors a function in the kernel's tree.go, operation for operation.

import (
	"math"
	"math/bits"

	"github.com/kiln-bake/kiln/internal/bvh/frame"
	"github.com/kiln-bake/kiln/internal/kernel"
)

const signBit = 1 << 31

// prefetchRows is how much of a ray's next node or leaf is asked for a round ahead.
const prefetchRows = 0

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
func (t *traversal) stepNode(ray scalar) {
	top := t.load(element(t, &layout.Top, ray))
	node := t.address(memory{t.tree, t.load(t.stackAt(top)), referenceScale, 0})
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
	t.store(element(t, &layout.Top, ray), t.address(memory{top, t.countBits(t.bits(entered)), word, 0}))
	t.markStepped(ray)
}

// crossing is how a ray meets each triangle of a leaf.
type crossing struct {
	hit                                       mask
	distance, weightB, weightC, share, facing vector
}

// stepLeaf tests the leaf on top of a ray's stack, and records a hit without branching on it.
func (t *traversal) stepLeaf(ray scalar) {
	top := t.load(element(t, &layout.Top, ray))
	leaf := t.address(memory{t.tree, t.load(t.stackAt(top)), referenceScale, -kernel.LeafBit * referenceScale})
	found := t.crossLeaf(ray, leaf)
	if t.anyHit {
		t.endOnHit(ray, top, found)
	} else {
		t.keepNearest(ray, leaf, found)
	}
	t.markStepped(ray)
}

func (t *traversal) crossLeaf(ray, leaf scalar) crossing {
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
	}
	fold := func(op vectorOp, values [3]vector) vector {
		return t.apply(op, t.apply(op, values[0], values[1]), values[2])
	}
	for corner := range 3 {
		depth[corner] = t.apply(multiply, weights[corner], depth[corner])
	}
	share := t.apply(divide, float(1), fold(add, weights))
	facing := t.apply(multiply, share, splat(element(t, &layout.Slope[2], ray)))
	distance := t.apply(multiply, fold(add, depth), facing)

	zero := t.hold(float(0))
	hit := t.either(t.compare(atMostFloat, zero, fold(minFloat, weights)), t.compare(atMostFloat, fold(maxFloat, weights), zero))
	hit = t.both(hit, t.compare(unequalInt, memory{base: leaf, offset: kernel.IndexRow * t.row()}, splat(element(t, &layout.From, ray))))
	hit = t.both(hit, t.compare(lessFloat, splat(element(t, &layout.Near, ray)), distance))
	hit = t.both(hit, t.compare(lessFloat, distance, splat(element(t, &layout.Far, ray))))
	return crossing{hit, distance, weights[1], weights[2], share, facing}
}

// endOnHit empties the stack of a ray that is blocked. Its face only says whether it is.
func (t *traversal) endOnHit(ray, top scalar, found crossing) {
	face := t.bits(found.hit)
	bottom := t.load(element(t, &layout.Bottom, ray))
	t.setIfZero(face, bottom, top)
	t.store(element(t, &layout.Top, ray), bottom)
	t.update(face, plus, -1)
	t.store(element(t, &layout.Face, ray), face)
}

func (t *traversal) keepNearest(ray, leaf scalar, found crossing) {
	nearest := t.least(t.choose(found.hit, found.distance, splat(element(t, &layout.Far, ray))))
	t.storeFirst(element(t, &layout.Far, ray), nearest)
	winners := t.bits(t.both(found.hit, t.compare(equalInt, found.distance, nearest)))
	target := t.address(memory{base: ray})
	t.setIfZero(winners, target, t.constant(frame.Rays))
	t.update(winners, or, 1<<(t.width()-1))
	slot := t.lowestBit(winners)

	pick := func(spill int, values vector) scalar {
		t.storeVector(field(t, &layout.Spill[spill]), values)
		return t.load(element(t, &layout.Spill[spill], slot))
	}
	t.store(element(t, &layout.WeightB, target), pick(0, t.apply(multiply, found.weightB, found.share)))
	t.store(element(t, &layout.WeightC, target), pick(1, t.apply(multiply, found.weightC, found.share)))
	side := pick(2, found.facing)
	t.update(side, shiftRight, 31)
	t.update(side, xor, 1)
	triangle := t.load(memory{leaf, slot, word, kernel.IndexRow * t.row()})
	t.store(element(t, &layout.Face, target), t.address(memory{side, triangle, 2, 0}))
}
