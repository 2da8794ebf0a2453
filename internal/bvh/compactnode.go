package bvh

// One node of a GPU's tree: which child takes which slot, and their boxes in bytes.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// seat gives out the slots, and swaps any two for as long as that moves children towards their slots' corners.
func seat(children []*branch, parent *box) (slots [kernel.CompactWidth]*branch) {
	// outward is how far each slot's child lies towards each corner.
	var outward [kernel.CompactWidth][kernel.CompactWidth]int64
	for slot, child := range children {
		slots[slot] = child
		for axis := range 3 {
			offset := int64(child.centre(axis)) - int64(parent.centre(axis))
			for corner := range 1 << axis {
				outward[slot][corner+1<<axis] = outward[slot][corner] + offset
			}
		}
	}
	for swapped := true; swapped; {
		swapped = false
		for a := range slots {
			for b := range a {
				if outward[a][b]+outward[b][a] > outward[a][a]+outward[b][b] {
					slots[a], slots[b], outward[a], outward[b], swapped = slots[b], slots[a], outward[b], outward[a], true
				}
			}
		}
	}
	return slots
}

func (b *builder) compactNode(f *family) kernel.CompactNode {
	node := kernel.CompactNode{Contents: f.contents, FirstNode: f.firstNode, FirstRow: f.firstRow}
	if f.contents == 0 {
		return node
	}
	bounds := emptyBox()
	for _, child := range f.slots {
		if child != nil {
			bounds.include(&child.box)
		}
	}
	x, y, z := b.grid.scaleOver(&bounds, 0), b.grid.scaleOver(&bounds, 1), b.grid.scaleOver(&bounds, 2)
	node.Corner = kernel.Vec3{X: x.corner, Y: y.corner, Z: z.corner}
	node.StepsXY, node.StepZAndBias = halvesOf(x.step, y.step), halvesOf(z.step, kernel.LineBias)
	node.X, node.Y, node.Z = x.sidesOf(f, 0), y.sidesOf(f, 1), z.sidesOf(f, 2)
	return node
}

func halvesOf(lower, upper float32) uint32 {
	return math.Float32bits(lower)>>16 | math.Float32bits(upper)
}

// scale is a node's 256 lines on one axis.
type scale struct {
	corner, step float32
	// A line of the builder's grid lies at start + line*ratio steps.
	start, ratio float64
}

func (g *grid) scaleOver(bounds *box, axis int) scale {
	// A step of leastStep is far from denormal, even when it is divided by a long direction.
	const leastStep, lowerHalf = 1e-20, 0xffff
	low, high := float64(bounds.low[axis])*g.step, float64(bounds.high[axis])*g.step
	// The corner's rounding can lengthen the step, and with it the margin that the corner must leave.
	for step := max((high-low)/254, leastStep); ; step *= 2 {
		corner := roundedOut(g.corner[axis]+low-2*kernel.CompactMargin*step, -1)
		start := g.corner[axis] - float64(corner)
		needed := float32(max((start+high)/(255-2*kernel.CompactMargin), leastStep))
		rounded := math.Float32frombits((math.Float32bits(needed) + lowerHalf) &^ lowerHalf)
		if start+low >= kernel.CompactMargin*float64(rounded) {
			return scale{corner, rounded, start / float64(rounded), g.step / float64(rounded)}
		}
	}
}

func (s *scale) sidesOf(f *family, axis int) (sides kernel.CompactSides) {
	for slot, child := range f.slots {
		if child != nil {
			low := s.start + float64(child.low[axis])*s.ratio - kernel.CompactMargin
			high := s.start + float64(child.high[axis])*s.ratio + kernel.CompactMargin
			sides.Low[slot/4] |= uint32(max(low, 0)) << (slot % 4 * 8)
			sides.High[slot/4] |= uint32(math.Ceil(high)) << (slot % 4 * 8)
		}
	}
	return sides
}
