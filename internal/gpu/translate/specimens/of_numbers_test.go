package kernel

// Operators, conversions and constants.

type Inputs struct {
	A, B uint32
	I, J int32
	X, Y float32
}

type Words [12]uint32

func bit(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}

func ints(a, b, c, d, e, f int32) Words {
	return Words{uint32(a), uint32(b), uint32(c), uint32(d), uint32(e), uint32(f)}
}

func floats(a, b, c, d, e, f float32) Words {
	return Words{bitsOf(a), bitsOf(b), bitsOf(c), bitsOf(d), bitsOf(e), bitsOf(f)}
}

func truths(a, b, c, d, e, f bool) Words {
	return Words{bit(a), bit(b), bit(c), bit(d), bit(e), bit(f)}
}

func (in Inputs) UnsignedOperators() Words {
	a, b := in.A, in.B
	return Words{a + b, a - b, a * b, a / max(b, 1), a % max(b, 1), a & b, a | b, a ^ b, a &^ b, -a, ^a, +a}
}

func (in Inputs) SignedArithmeticWraps() Words {
	return ints(in.I+in.J, in.I-in.J, in.I*in.J, -in.I, +in.I, -(-in.I)-(-1))
}

func (in Inputs) SignedOverflowIsNotAssumedAway() Words {
	i := in.I
	return truths(i+1 > i, i-1 < i, i*2/2 == i, -i < 0, i<<1>>1 == i, max(i, -i) >= 0)
}

func (in Inputs) SignedBits() Words {
	return ints(in.I&in.J, in.I|in.J, in.I^in.J, in.I&^in.J, ^in.I, in.I&^-8)
}

func (in Inputs) SignedDivisionTruncates() Words {
	return ints(in.I/7, in.I%7, in.I/8, in.I%8, in.I/(1<<31-1), in.I%100%9%2)
}

func (in Inputs) UnsignedShifts() Words {
	a, b := in.A, in.B
	return Words{a << b, a >> b, a << 31, a >> 31, a << (b & 63), a >> (in.J & 63), 1 << b, 0xFFFFFFFF >> b, a << 0, a >> (b % 40) << 3}
}

func (in Inputs) SignedShifts() Words {
	return ints(in.I<<in.B, in.I>>in.B, in.I<<31, in.I>>31, -8>>in.B, -1<<(in.J&63))
}

func (in Inputs) LongShiftsThatACompilerCanFold() Words {
	far := uint32(32)
	return Words{in.A << far, in.A >> far, in.A << (far + 1), uint32(in.I << far), uint32(in.I >> far), uint32(in.I >> (far << 26))}
}

func (in Inputs) Precedence() Words {
	a, b := in.A, in.B
	return Words{a + b<<3, a&b + 1, a | b ^ 5, a ^ b&7, a - b | 1, a>>1*3 + b, bit(a&1 == b&1), a - (b - 1), ^a >> 31, -a >> 1}
}

func (in Inputs) UnsignedComparisons() Words {
	return truths(in.A < in.B, in.A <= in.B, in.A > in.B, in.A >= in.B, in.A == in.B, in.A != in.B)
}

func (in Inputs) SignedComparisons() Words {
	return truths(in.I < in.J, in.I <= in.J, in.I > in.J, in.I >= in.J, in.I == in.J, in.I != in.J)
}

func (in Inputs) FloatComparisons() Words {
	return truths(in.X < in.Y, in.X <= in.Y, in.X > in.Y, in.X >= in.Y, in.X == in.Y, in.X != in.Y)
}

func (in Inputs) Booleans() Words {
	type flag bool
	p, q := in.A&1 == 1, flag(in.B > 2)
	return truths(!p, p && bool(q), p || bool(!q), p == bool(q), p != (in.I < 0), p || in.I < 0 && in.J < 0)
}

func (in Inputs) FloatOperators() Words {
	return floats(in.X+in.Y, in.X-in.Y, in.X*in.Y, -in.X, +in.X, Abs(in.Y))
}

func (in Inputs) RoughlyDivisionAndRoots() Words {
	x, y := max(Abs(in.X), 1e-9), max(Abs(in.Y), 1e-9)
	z := x
	z /= -y
	return floats(x/y, 1/y, x/3, z, Sqrt(x), Sqrt(2))
}

func product(a, b float32) float32 { return float32(a * b) }

func (in Inputs) RoundedProductsAreNotFused() Words {
	x, y := in.X, in.Y
	sum := -float32(x * y)
	sum += float32(y * x)
	return floats(float32(x*y)+x, y-float32(x*x), float32(x*x)-float32(y*y), Abs(sum), float32(x+0x1.8p23)-0x1.8p23, float32(x*3)*7)
}

func (in Inputs) AProductStaysRoundedInItsCaller() Words {
	return Words{bitsOf(product(in.X, in.Y) + in.X), bitsOf(in.Y - product(in.X, in.X))}
}

func (in Inputs) MinAndMaxOfFloatsTellZerosApart() Words {
	return floats(min(in.X, in.Y), max(in.X, in.Y), min(in.X, 0), max(0, in.X), min(in.X, in.Y, 0.5), max(in.X))
}

func (in Inputs) MinAndMaxOfIntegers() Words {
	return Words{min(in.A, in.B), max(in.A, in.B, 9), uint32(min(in.I, in.J, 5)), uint32(max(in.I, -5)), min(in.A, 1<<31)}
}

func (in Inputs) Conversions() Words {
	type metres float32
	return Words{
		uint32(in.I), bit(int32(in.A) < 0), bitsOf(float32(in.A)), bitsOf(float32(in.I)), uint32(int32(in.X)),
		uint32(int32(metres(in.Y))), uint32(int32(in.A) >> 4), uint32(in.I) >> 4,
	}
}

func (in Inputs) Intrinsics() Words {
	return Words{onesIn(in.A), highestOne(in.A), onesIn(7), highestOne(0), highestOne(1 << 31), bitsOf(fromBits(in.A>>9|0x3F800000) - 1), bitsOf(Abs(-2))}
}

func (in Inputs) TotalsOfFewTerms() Words {
	var sums [2]Total
	for i := range 3 {
		sums[i%2] += Total(float32(in.A & 0xFFFF))
	}
	sums[1] -= 0.5
	return Words{bitsOf(float32(sums[0])), bitsOf(float32(max(sums[1], 2))), bit(sums[0] > sums[1])}
}

type colour uint32

const (
	red colour = 1 << iota
	_
	blue
	huge = 1 << 100
)

func (in Inputs) IntegerConstants() Words {
	const least, third = int32(-1 << 31), 1.0 / 3
	return Words{
		in.A + 0xFFFFFFFF, uint32(in.I + least), bit(in.I > least), uint32(in.I - -5), in.A + huge>>98, in.A * (third * 9),
		uint32(colour(in.A)&blue | red), in.A + 'é', in.A ^ ^uint32(1), in.A + uint32(len("four")+len(Words{})), in.A + 1e3, 7 / 2 * in.A,
	}
}

func (in Inputs) FloatConstants() Words {
	const tenth float32 = 0.1
	return floats(in.X*(0.1+0.2), in.X-(-tenth*3), min(in.X, 0x1.fffffep127), max(in.X, 0x1p-126), in.X+16777217, in.X*(7/2))
}

func (in Inputs) AssignmentOperators() Words {
	w, i, x := Words{in.A, in.A, in.A, in.A, in.A, in.A, in.A, in.A}, in.I, in.X
	w[0] += in.B
	w[0] *= 3
	w[1] -= in.B
	w[2] /= in.B | 1
	w[3] %= in.B | 1
	w[4] &= in.B
	w[4] |= 4
	w[5] ^= in.B
	w[5] &^= 6
	w[6] <<= in.B
	w[7] >>= in.B
	w[8]--
	i++
	i /= 3
	i >>= in.B & 1
	i %= 1000
	x++
	x *= in.Y
	w[9], w[10] = uint32(i), bitsOf(x)
	return w
}

func (in Inputs) IntsForIndices(cells []Cell) Words {
	last := len(cells) - 1
	last -= 4
	return Words{uint32(last), bit(last < 0), cells[-last].P, uint32(last / 2), uint32(last >> 30 & 9), bitsOf(float32(last)), uint32(min(last, 3) % 2)}
}
