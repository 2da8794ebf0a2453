package kernel

// A ray against the eight boxes of a compact node.
//
// The distance to a side is one multiplication and one addition. Its error has a part in proportion to the distance,
// which exitSlack outweighs, and a part of at most 1/200 of a step, which CompactMargin does.

const (
	// exitSlack covers 64 roundings; a GPU's reciprocals, here and in the triangle test, are each worth six.
	exitSlack = 1 + 64*Epsilon
	// leastSlope stands in for a zero in a direction, as a part of its largest component.
	leastSlope = 1.0 / (1 << 60)
)

// course is a ray as the test of a compact node wants it.
type course struct {
	origin, inverse        Vec3
	earlyX, earlyY, earlyZ uint32 // the slots that the ray comes to first on each axis
}

func courseOf(ray Ray) course {
	d := ray.Direction
	least := Larger(d.Abs().Largest()*leastSlope, LeastDirection)
	return course{
		ray.Origin, Vec3{reciprocal(d.X, least), reciprocal(d.Y, least), reciprocal(d.Z, least)},
		0x0f0f0f0f ^ signMask(d.X), 0x00ff00ff ^ signMask(d.Y), 0x0000ffff ^ signMask(d.Z),
	}
}

func signMask(x float32) uint32 { return uint32(int32(bitsOf(x)) >> 31) }

// nearest picks the one of some slots' bits that the ray comes to first.
func (c *course) nearest(slots uint32) uint32 {
	return preferring(preferring(preferring(slots, c.earlyZ), c.earlyY), c.earlyX)
}

func preferring(slots, early uint32) uint32 {
	if slots&early != 0 {
		return slots & early
	}
	return slots
}

// passage is how a ray crosses a node's grid on one axis.
type passage struct {
	in, out     uint32 // the lines of four slots
	start, pace float32
}

func passageOf(low, high uint32, toCorner, step, inverse float32) passage {
	p := passage{low, high, toCorner * inverse, step * inverse}
	if inverse < 0 {
		p.in, p.out = high, low
	}
	return p
}

// to returns the distance to one of four lines, as bits that compare the way the distances do. NVIDIA's cards convert
// a byte at a quarter of the rate of logic, but in another unit, so half of the lines go each way.
func (p *passage) to(lines, slot, bias uint32) int32 {
	if slot >= 2 {
		return int32(bitsOf(float32(lines>>(8*slot)&0xff)*p.pace + p.start))
	}
	return int32(bitsOf(fromBits(lines<<(8-8*slot)&0xff00|bias)*p.pace + (p.start - LineBias*p.pace)))
}

// entered sets all four bits of each slot whose box the ray passes through between near and far.
func (c *course) entered(node *CompactNode, near, far float32) uint32 {
	const upperHalf = 0xffff0000
	toCorner, bias := node.Corner.Sub(c.origin), node.StepZAndBias&upperHalf
	step := Vec3{fromBits(node.StepsXY << 16), fromBits(node.StepsXY & upperHalf), fromBits(node.StepZAndBias << 16)}
	signs := uint32(0)
	for half := range uint32(2) {
		x := passageOf(node.X.Low[1-half], node.X.High[1-half], toCorner.X, step.X, c.inverse.X)
		y := passageOf(node.Y.Low[1-half], node.Y.High[1-half], toCorner.Y, step.Y, c.inverse.Y)
		z := passageOf(node.Z.Low[1-half], node.Z.High[1-half], toCorner.Z, step.Z, c.inverse.Z)
		for fromLast := range uint32(4) {
			slot := 3 - fromLast
			entry := max(x.to(x.in, slot, bias), y.to(y.in, slot, bias), z.to(z.in, slot, bias), int32(bitsOf(near)))
			exit := min(x.to(x.out, slot, bias), y.to(y.out, slot, bias), z.to(z.out, slot, bias), int32(bitsOf(far)))
			// One instruction shifts in the sign of the gap, with three bits that are dropped below.
			signs = signs<<4 | bitsOf(fromBits(uint32(entry))-fromBits(uint32(exit))*exitSlack)>>28
		}
	}
	return (signs >> 3 & everySlot) * 15
}
