package bvh

// Finding the triangles near a place.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// AllNear reports whether every triangle whose bounds reach into a box passes a test. It stops at the first that fails.
func (t *Tree) AllNear(low, high kernel.Vec3, passes func(triangle uint32) bool) bool {
	return t.allNear(0, &[3][2]float32{{low.X, high.X}, {low.Y, high.Y}, {low.Z, high.Z}}, passes)
}

func (t *Tree) allNear(reference uint32, box *[3][2]float32, passes func(uint32) bool) bool {
	w := t.Width
	rows := t.Words[(reference&^kernel.LeafBit)*2:]
	value := func(row, slot uint32) float32 { return math.Float32frombits(rows[row*w+slot]) }
	for slot := range w {
		near, spare := true, true
		if reference&kernel.LeafBit == 0 {
			for axis := uint32(0); axis < 3 && near; axis++ {
				near = value(2*axis, slot) <= box[axis][1] && value(2*axis+1, slot) >= box[axis][0]
			}
			if near && !t.allNear(rows[kernel.ChildRow*w+slot], box, passes) {
				return false
			}
			continue
		}
		for axis := uint32(0); axis < 3 && near; axis++ {
			a, b, c := value(axis, slot), value(3+axis, slot), value(6+axis, slot)
			low, high := box[axis][0], box[axis][1]
			near, spare = (a <= high || b <= high || c <= high) && (a >= low || b >= low || c >= low), spare && a == b && a == c
		}
		if near && !spare && !passes(rows[kernel.IndexRow*w+slot]) {
			return false
		}
	}
	return true
}
