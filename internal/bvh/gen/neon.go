package main

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
)

// neon makes a vector of eight lanes out of two registers. It keeps masks in vectors.
type neon struct {
	arm64
	literals []quad
	// What has been derived from a vector is kept for its next use.
	maskBits    map[halves]register
	byteIndices map[halves]halves
}

// halves is the low and the high lanes of a vector. They are the same register when all lanes are alike.
type halves [2]register

// quad is the contents of one register.
type quad [4]uint32

const (
	quadSize  = 16
	neonWidth = 8
	maskCount = 1 << neonWidth
)

func newNEON() *neon {
	return &neon{maskBits: map[halves]register{}, byteIndices: map[halves]halves{}}
}

func (*neon) width() int { return neonWidth }

func uniform(r register) halves { return halves{r, r} }

func (m *neon) freshPair() halves {
	low := m.fresh(pairs)
	return halves{low, {low.of, 1}}
}

// An opcode is an instruction on three vector registers. Go's assembler knows few of them, so all are encoded here.
type opcode struct {
	mnemonic, lanes string
	bits            uint32
}

var (
	neonOpcodes = map[vectorOp]opcode{
		add: {"FADD", "4S", 0x4e20d400}, subtract: {"FSUB", "4S", 0x4ea0d400},
		multiply: {"FMUL", "4S", 0x6e20dc00}, divide: {"FDIV", "4S", 0x6e20fc00},
		minFloat: {"FMIN", "4S", 0x4ea0f400}, maxFloat: {"FMAX", "4S", 0x4e20f400},
		addInt: {"ADD", "4S", 0x4ea08400}, minInt: {"SMIN", "4S", 0x4ea06c00}, maxInt: {"SMAX", "4S", 0x4ea06400},
		andBits: {"AND", "16B", 0x4e201c00}, orBits: {"ORR", "16B", 0x4ea01c00},
	}
	// These ask whether the first source is the greater, so they take their operands swapped.
	neonComparisons = map[comparison]opcode{
		lessFloat: {"FCMGT", "4S", 0x6ea0e400}, atMostFloat: {"FCMGE", "4S", 0x6e20e400},
		atMostInt: {"CMGE", "4S", 0x4ea03c00}, equalInt: {"CMEQ", "4S", 0x6ea08c00},
	}
	subtractInt     = opcode{"SUB", "4S", 0x6ea08400}
	multiplyInt     = opcode{"MUL", "4S", 0x4ea09c00}
	shiftLeftBy     = opcode{"USHL", "4S", 0x6ea04400}
	xorBits         = opcode{"EOR", "16B", 0x6e201c00}
	floatDistance   = opcode{"FABD", "4S", 0x6ea0d400}
	minOfNeighbours = opcode{"SMINP", "4S", 0x4ea0ac00}
)

// encoding prints as an instruction's word, once its registers are allocated.
type encoding struct {
	opcode
	to, a, b register
}

func (e encoding) String() string {
	return fmt.Sprintf("0x%08x", e.bits|uint32(e.b.number()<<16|e.a.number()<<5|e.to.number()))
}

// encode notes the instruction in Arm's own syntax, with the destination first.
func (m *neon) encode(op opcode, to, a, b register) register {
	m.emit("WORD $%v // %s %v.%s, %v.%s, %v.%s", encoding{op, to, a, b}, op.mnemonic, to, op.lanes, a, op.lanes, b, op.lanes)
	return to
}

func (m *neon) lanewise(op opcode, a, b operand) halves {
	x, y := m.halvesOf(a), m.halvesOf(b)
	if x[0] == x[1] && y[0] == y[1] {
		return uniform(m.encode(op, m.fresh(singles), x[0], y[0]))
	}
	to := m.freshPair()
	for i := range to {
		m.encode(op, to[i], x[i], y[i])
	}
	return to
}

func (m *neon) loadQuad(value quad) register {
	if !slices.Contains(m.literals, value) {
		m.literals = append(m.literals, value)
	}
	to := m.fresh(singles)
	m.emit("FMOVQ %d(%v), %v", quadSize*slices.Index(m.literals, value), m.literalTable, asFloat{to})
	return to
}

// Loads and stores of two registers at once have short offsets.
const pairReach = 64 * quadSize

func (m *neon) halvesOf(value operand) halves {
	switch value := value.(type) {
	case literal:
		return uniform(m.loadQuad(quad{uint32(value), uint32(value), uint32(value), uint32(value)}))
	case splat:
		base, offset := m.reach(memory(value))
		to := m.fresh(singles)
		m.emit("FMOVS %d(%v), %v", offset, base, asFloat{to})
		m.emit("VDUP %v.S[0], %v.S4", to, to)
		return uniform(to)
	case memory:
		base, offset := m.reach(value)
		to := m.freshPair()
		if offset < pairReach {
			m.emit("FLDPQ %d(%v), (%v, %v)", offset, base, asFloat{to[0]}, asFloat{to[1]})
			return to
		}
		for i, half := range to {
			m.emit("FMOVQ %d(%v), %v", offset+i*quadSize, base, asFloat{half})
		}
		return to
	}
	return value.(halves)
}

func (m *neon) hold(value operand) vector { return m.halvesOf(value) }

func (m *neon) storeVector(to memory, value vector) {
	from := m.halvesOf(value)
	base, offset := m.reach(to)
	if offset < pairReach {
		m.emit("FSTPQ (%v, %v), %d(%v)", asFloat{from[0]}, asFloat{from[1]}, offset, base)
		return
	}
	for i, half := range from {
		m.emit("FMOVQ %v, %d(%v)", asFloat{half}, offset+i*quadSize, base)
	}
}

func (m *neon) storeFirst(to memory, value vector) {
	base, offset := m.reach(to)
	m.emit("FMOVS %v, %d(%v)", asFloat{m.halvesOf(value)[0]}, offset, base)
}

func (m *neon) apply(op vectorOp, a, b operand) vector {
	if op == shiftRightBy {
		return m.lanewise(shiftLeftBy, a, m.lanewise(subtractInt, literal(0), b))
	}
	return m.lanewise(neonOpcodes[op], a, b)
}

func (m *neon) shift(op scalarOp, a operand, bits int) vector {
	if op == shiftRight {
		bits = -bits
	}
	return m.lanewise(shiftLeftBy, a, integer(bits))
}

func (m *neon) least(of vector) vector {
	from := m.halvesOf(of)
	least := m.apply(minInt, uniform(from[0]), uniform(from[1]))
	for range 2 {
		least = m.lanewise(minOfNeighbours, least, least)
	}
	return least
}

func (m *neon) compare(test comparison, a, b operand) mask {
	switch test {
	case unequalInt:
		return m.lanewise(xorBits, m.compare(equalInt, a, b), integer(-1))
	case unequalFloat:
		return m.compare(lessFloat, float(0), m.lanewise(floatDistance, a, b))
	default:
		return m.lanewise(neonComparisons[test], b, a)
	}
}

func (m *neon) both(a, b mask) mask   { return m.apply(andBits, a, b) }
func (m *neon) either(a, b mask) mask { return m.apply(orBits, a, b) }

func (m *neon) choose(test mask, yes, no operand) vector {
	selector, set, unset, to := m.halvesOf(test), m.halvesOf(yes), m.halvesOf(no), m.freshPair()
	for i := range to {
		m.emit("VMOV %v.B16, %v.B16", selector[i], to[i])
		m.emit("VBSL %v.B16, %v.B16, %v.B16", unset[i], set[i], to[i])
	}
	return to
}

// sharedBits narrows a mask to one register, keeps a different bit of each lane and adds the lanes up.
func (m *neon) sharedBits(of halves) register {
	if _, known := m.maskBits[of]; !known {
		sum := m.fresh(singles)
		m.emit("VUZP1 %v.H8, %v.H8, %v.H8", of[1], of[0], sum)
		m.encode(neonOpcodes[andBits], sum, sum, m.loadQuad(quad{1 | 2<<16, 4 | 8<<16, 16 | 32<<16, 64 | 128<<16}))
		m.emit("VADDV %v.H8, %v", sum, sum)
		m.maskBits[of] = m.compute("FMOVS %v", asFloat{sum})
	}
	return m.maskBits[of]
}

// bits returns a copy, because the caller may assign to it.
func (m *neon) bits(of mask) scalar { return m.compute("MOVD %v", m.sharedBits(of.(halves))) }

// The indices of the bytes of lane n are n*laneStep + firstLane.
const (
	laneStep  = 0x04040404
	firstLane = 0x03020100
)

func (m *neon) shuffleBytes(values operand, indices halves) vector {
	table, to := m.halvesOf(values), m.freshPair()
	for i := range to {
		m.emit("VTBL %v.B16, [%v.B16, %v.B16], %v.B16", indices[i], table[0], table[1], to[i])
	}
	return to
}

func (m *neon) permute(values operand, indices vector) vector {
	key := indices.(halves)
	if _, known := m.byteIndices[key]; !known {
		lanes := m.apply(andBits, indices, literal(neonWidth-1))
		m.byteIndices[key] = m.apply(orBits, m.lanewise(multiplyInt, lanes, literal(laneStep)), literal(firstLane)).(halves)
	}
	return m.shuffleBytes(values, m.byteIndices[key])
}

func (m *neon) pack(chosen mask, values ...operand) []vector {
	indices := m.halvesOf(memory{m.packingTable, m.sharedBits(chosen.(halves)), 2 * quadSize, 0})
	packed := make([]vector, len(values))
	for i, value := range values {
		packed[i] = m.shuffleBytes(value, indices)
	}
	return packed
}

// source returns the assembly file, with the functions emitted so far and their tables.
func (m *neon) source() []byte {
	var packings [maskCount][neonWidth]uint32
	var counts [maskCount]uint8
	for chosen := range maskCount {
		for place, lane := range chosenLanes(chosen) {
			packings[chosen][place] = uint32(lane)*laneStep + firstLane
		}
		counts[chosen] = uint8(bits.OnesCount(uint(chosen)))
	}
	return slices.Concat([]byte("// Code generated by gen. DO NOT EDIT.\n\n#include \"textflag.h\"\n"+m.text.String()),
		dataTable("literals", m.literals), dataTable("packings", packings), dataTable("counts", counts))
}

func dataTable(name string, values any) []byte {
	data, err := binary.Append(nil, binary.LittleEndian, values)
	if err != nil {
		panic(err)
	}
	text := fmt.Appendf(nil, "\nGLOBL %s<>(SB), RODATA|NOPTR, $%d\n", name, len(data))
	for at := 0; at < len(data); at += 8 {
		if value := binary.LittleEndian.Uint64(data[at:]); value != 0 {
			text = fmt.Appendf(text, "DATA %s<>+%d(SB)/8, $0x%016x\n", name, at, value)
		}
	}
	return text
}
