package kernel

import (
	"math"
	"math/rand/v2"
	"testing"
	"unsafe"
)

func TestCompactElementsFillWholeVectorLoads(t *testing.T) {
	if node, row := unsafe.Sizeof(CompactNode{}), unsafe.Sizeof(TriangleRow{}); node != 80 || row != 16 {
		t.Errorf("a node has %d bytes and a row %d", node, row)
	}
}

// Each ray ends in one point, which on each axis lies only the margin inside a box one step wide.
func TestGrazedBoxIsEnteredThoughReciprocalsAreThreeStepsOff(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	power := func(low, high float64) float64 { return math.Pow(10, low+(high-low)*random.Float64()) }
	for range 100_000 {
		size, far, slot := power(-6, 7), float32(power(-3, 3)), random.Uint32N(CompactWidth)
		away := size * power(-4, 4)
		var corner, step, origin, direction [3]float32
		var sides [3]CompactSides
		for axis := range 3 {
			corner[axis], step[axis] = float32(size*random.NormFloat64()), fromBits(bitsOf(float32(size*power(-6, -2)))&^0xffff)
			line := random.Uint32N(255)
			sides[axis].Low[slot/4], sides[axis].High[slot/4] = line<<(slot%4*8), (line+1)<<(slot%4*8)
			inside := [2]float64{CompactMargin, 1 - CompactMargin}[random.IntN(2)]
			point := float64(corner[axis]) + (float64(line)+inside)*float64(step[axis])
			origin[axis] = float32(point + away*random.NormFloat64())
			direction[axis] = float32((point - float64(origin[axis])) / float64(far))
		}
		node := CompactNode{
			Corner: Vec3{corner[0], corner[1], corner[2]}, X: sides[0], Y: sides[1], Z: sides[2],
			StepsXY: bitsOf(step[0])>>16 | bitsOf(step[1]), StepZAndBias: bitsOf(step[2])>>16 | bitsOf(LineBias),
		}
		c := courseOf(Ray{Origin: Vec3{origin[0], origin[1], origin[2]}, Direction: Vec3{direction[0], direction[1], direction[2]}})
		for _, inverse := range []*float32{&c.inverse.X, &c.inverse.Y, &c.inverse.Z} {
			*inverse = fromBits(bitsOf(*inverse) + 6*random.Uint32N(2) - 3)
		}
		if c.entered(&node, far, far)>>(4*slot)&15 != 15 {
			t.Fatalf("%+v, at %g, misses slot %d of %+v", c, far, slot, node)
		}
	}
}

func TestSlotsAreTakenFromTheCornerThatARayComesFrom(t *testing.T) {
	for octant := range uint32(8) {
		along := func(axis uint32) float32 { return 1 - 2*float32(octant>>axis&1) }
		c, slots := courseOf(Ray{Direction: Vec3{along(0), along(1), along(2)}}), uint32(nodeBits)
		for rank := range uint32(CompactWidth) {
			next := c.nearest(slots)
			if want := uint32(NodeBit) << (4 * (rank ^ octant)); next != want {
				t.Fatalf("octant %d, rank %d: got %08x, want %08x", octant, rank, next, want)
			}
			slots ^= next
		}
	}
}
