package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	x86 "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// amd64 is what AVX2 and AVX-512 have in common.
type amd64 struct {
	newVector func() reg.VecVirtual
	// foldsSplats says that an instruction can broadcast its memory operand.
	foldsSplats bool
	literals    map[literal]x86.Mem
}

func (*amd64) function(name string, body func(frame, tree scalar)) {
	build.TEXT(name, attr.NOSPLIT, "func(frame, tree *uint32)")
	body(build.Load(build.Param("frame"), build.GP64()), build.Load(build.Param("tree"), build.GP64()))
	build.VZEROUPPER()
	build.RET()
}

func wide(s scalar) reg.Register   { return s.(reg.GP).As64() }
func narrow(s scalar) reg.Register { return s.(reg.GP).As32() }

func place(m memory) x86.Mem {
	if m.index == nil {
		return x86.Mem{Base: wide(m.base), Disp: m.offset}
	}
	return x86.Mem{Base: wide(m.base), Index: wide(m.index), Scale: uint8(m.scale), Disp: m.offset}
}

// into runs an instruction whose destination is a new 32-bit register.
func into(instruction func(from, to x86.Op), from x86.Op) scalar {
	to := build.GP64()
	instruction(from, to.As32())
	return to
}

func (*amd64) constant(value int) scalar     { return into(build.MOVL, x86.U32(value)) }
func (*amd64) load(from memory) scalar       { return into(build.MOVL, place(from)) }
func (*amd64) store(to memory, value scalar) { build.MOVL(narrow(value), place(to)) }
func (*amd64) set(to, from scalar)           { build.MOVQ(wide(from), wide(to)) }
func (*amd64) addTo(to, value scalar)        { build.ADDQ(wide(value), wide(to)) }
func (*amd64) countBits(of scalar) scalar    { return into(build.POPCNTL, narrow(of)) }
func (*amd64) lowestBit(of scalar) scalar    { return into(build.TZCNTL, narrow(of)) }
func (*amd64) label(name string)             { build.Label(name) }

func (*amd64) address(of memory) scalar {
	to := build.GP64()
	if of.index == nil && of.offset == 0 {
		build.MOVQ(wide(of.base), to)
	} else {
		build.LEAQ(place(of), to)
	}
	return to
}

func (*amd64) update(to scalar, op scalarOp, value int) {
	switch op {
	case shiftLeft:
		build.SHLQ(x86.U8(value), wide(to))
	case shiftRight:
		build.SHRQ(x86.U8(value), wide(to))
	default:
		map[scalarOp]func(a, b x86.Op){plus: build.ADDQ, or: build.ORQ, xor: build.XORQ}[op](x86.I32(value), wide(to))
	}
}

func (*amd64) setIfZero(test, to, from scalar) {
	build.TESTL(narrow(test), narrow(test))
	build.CMOVQEQ(wide(from), wide(to))
}

func (*amd64) jumpIfBelow(a, b scalar, label string) {
	build.CMPQ(wide(a), wide(b))
	build.JB(x86.LabelRef(label))
}

func (*amd64) jumpUnlessBelow(a, b scalar, label string) {
	build.CMPQ(wide(a), wide(b))
	build.JAE(x86.LabelRef(label))
}

// source returns an operand as avo wants it, and whether it is one word to be broadcast.
func (m *amd64) source(value operand) (op x86.Op, single bool) {
	switch value := value.(type) {
	case memory:
		return place(value), false
	case splat:
		return place(memory(value)), true
	case literal:
		if _, known := m.literals[value]; !known {
			m.literals[value] = build.ConstData(fmt.Sprintf("word%08x", uint32(value)), x86.U32(value))
		}
		return m.literals[value], true
	}
	return value.(reg.Register), false
}

func (m *amd64) hold(value operand) vector {
	from, single := m.source(value)
	if x86.IsRegister(from) {
		return value
	}
	to := m.newVector()
	if single {
		build.VBROADCASTSS(from, to)
	} else {
		build.VMOVUPS(from, to)
	}
	return to
}

func (m *amd64) register(value operand) reg.Register { return m.hold(value).(reg.Register) }

// emit writes a vector instruction whose last source may lie in memory. The other operands follow it, in Go's order.
func (m *amd64) emit(opcode string, immediate x86.Op, last operand, rest ...x86.Op) {
	from, single := m.source(last)
	instruction := &ir.Instruction{Opcode: opcode}
	if single && m.foldsSplats {
		instruction.Suffixes = []string{"BCST"}
	} else if single {
		from = m.register(last)
	}
	if immediate != nil {
		instruction.Operands = []x86.Op{immediate}
	}
	instruction.Operands = append(append(instruction.Operands, from), rest...)
	instruction.Inputs = append([]x86.Op{from}, rest[:len(rest)-1]...)
	instruction.Outputs = rest[len(rest)-1:]
	build.Instruction(instruction)
}

func (m *amd64) binary(opcode string, immediate x86.Op, a, b operand) vector {
	to := m.newVector()
	m.emit(opcode, immediate, b, m.register(a), to)
	return to
}

var x86Opcodes = map[vectorOp]string{
	add: "VADDPS", subtract: "VSUBPS", multiply: "VMULPS", divide: "VDIVPS", minFloat: "VMINPS", maxFloat: "VMAXPS",
	addInt: "VPADDD", minInt: "VPMINSD", maxInt: "VPMAXSD", andBits: "VANDPS", orBits: "VORPS", shiftRightBy: "VPSRLVD",
}

// The predicates of VCMPPS.
var floatPredicates = map[comparison]x86.U8{lessFloat: 0x11, atMostFloat: 0x12, unequalFloat: 0x0c}

func (m *amd64) apply(op vectorOp, a, b operand) vector { return m.binary(x86Opcodes[op], nil, a, b) }

func (m *amd64) permute(values operand, indices vector) vector {
	return m.binary("VPERMD", nil, indices, values)
}

func (m *amd64) shift(op scalarOp, a operand, bits int) vector {
	to := m.newVector()
	m.emit(map[scalarOp]string{shiftLeft: "VPSLLD", shiftRight: "VPSRLD"}[op], x86.U8(bits), m.hold(a), to)
	return to
}

func (m *amd64) storeVector(to memory, value vector) { build.VMOVUPS(m.register(value), place(to)) }

func (*amd64) storeFirst(to memory, value vector) { build.VMOVSS(value.(reg.Vec).AsX(), place(to)) }

// The shuffles that swap neighbouring pairs, and neighbours.
const (
	swapPairs      = x86.U8(0x4e)
	swapNeighbours = x86.U8(0xb1)
)

// leastOfFour finishes least, once every group of four lanes is alike.
func (m *amd64) leastOfFour(of vector) vector {
	for _, swap := range []x86.U8{swapPairs, swapNeighbours} {
		swapped := m.newVector()
		build.VPSHUFD(swap, m.register(of), swapped)
		of = m.apply(minInt, of, swapped)
	}
	return of
}
