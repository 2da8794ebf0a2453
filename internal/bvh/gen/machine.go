package main

// A machine turns the operations of the traversal into one instruction set. Scalars are registers that may be
// assigned again; vectors and masks are values, and none lives past a label.
type machine interface {
	scalarUnit
	vectorUnit
	// function emits `func name(frame *frame.Frame, tree *uint32)`.
	function(name string, body func(frame, tree scalar))
}

type scalarUnit interface {
	// constant, load and address return new registers. Loads and stores move 32 bits.
	constant(value int) scalar
	load(from memory) scalar
	address(of memory) scalar
	store(to memory, value scalar)

	set(to, from scalar)
	addTo(to, value scalar)
	update(to scalar, op scalarOp, value int)
	// setIfZero assigns from to to when test is zero, without a branch.
	setIfZero(test, to, from scalar)

	// countBits takes the bits of a mask.
	countBits(of scalar) scalar
	// lowestBit needs a bit to be set.
	lowestBit(of scalar) scalar

	label(name string)
	jumpIfBelow(a, b scalar, label string)
	jumpUnlessBelow(a, b scalar, label string)
}

type vectorUnit interface {
	width() int
	// hold puts an operand in a register, for one that is used more than once.
	hold(value operand) vector
	storeVector(to memory, value vector)
	storeFirst(to memory, value vector)

	apply(op vectorOp, a, b operand) vector
	shift(op scalarOp, a operand, bits int) vector
	// least sets every lane to the smallest, compared as integers.
	least(of vector) vector
	// permute reads only the low bits of each index.
	permute(values operand, indices vector) vector

	compare(test comparison, a, b operand) mask
	both(a, b mask) mask
	either(a, b mask) mask
	choose(test mask, yes, no operand) vector
	bits(of mask) scalar
	// pack moves the chosen lanes of each value to the front; the other lanes are undefined.
	pack(chosen mask, values ...operand) []vector
}

// chosenLanes lists the lanes that are set in the bits of a mask, for the tables behind pack.
func chosenLanes(chosen int) (lanes []int) {
	for lane := 0; chosen>>lane != 0; lane++ {
		if chosen>>lane&1 == 1 {
			lanes = append(lanes, lane)
		}
	}
	return lanes
}

type (
	scalar any
	vector any
	mask   any
	// An operand is a vector, a memory (a whole row), a splat or a literal.
	operand any
	// A splat is one word of memory in every lane.
	splat memory
	// A literal is the same bits in every lane.
	literal uint32
)

// memory is base + index*scale + offset. The index may be nil.
type memory struct {
	base, index   scalar
	scale, offset int
}

func (m memory) plus(offset int) memory {
	m.offset += offset
	return m
}

type scalarOp int

const (
	plus scalarOp = iota
	or
	xor
	shiftLeft
	shiftRight
)

type vectorOp int

const (
	add vectorOp = iota
	subtract
	multiply
	divide
	minFloat
	maxFloat
	addInt
	minInt
	maxInt
	andBits
	orBits
	shiftRightBy
)

// Float comparisons are false for NaN. Integer ones are signed.
type comparison int

const (
	lessFloat comparison = iota
	atMostFloat
	unequalFloat
	atMostInt
	equalInt
	unequalInt
)
