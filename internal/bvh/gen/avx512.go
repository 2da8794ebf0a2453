package main

import (
	"github.com/mmcloughlin/avo/build"
	x86 "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx512 needs the F and DQ subsets.
type avx512 struct{ amd64 }

func (*avx512) width() int { return 16 }

func (m *avx512) least(of vector) vector {
	for _, swap := range []x86.U8{swapPairs, swapNeighbours} {
		of = m.apply(minInt, of, m.binary("VSHUFI32X4", swap, of, of))
	}
	return m.leastOfFour(of)
}

func (m *avx512) compare(test comparison, a, b operand) mask {
	opcode, predicate := "VPCMPD", map[comparison]x86.U8{equalInt: 0, atMostInt: 2, unequalInt: 4}[test]
	if float, ok := floatPredicates[test]; ok {
		opcode, predicate = "VCMPPS", float
	}
	to := build.K()
	m.emit(opcode, predicate, b, m.register(a), to)
	return to
}

func joinMasks(instruction func(a, b, to x86.Op), a, b mask) mask {
	to := build.K()
	instruction(a.(reg.Register), b.(reg.Register), to)
	return to
}

func (*avx512) both(a, b mask) mask   { return joinMasks(build.KANDW, a, b) }
func (*avx512) either(a, b mask) mask { return joinMasks(build.KORW, a, b) }
func (*avx512) bits(of mask) scalar   { return into(build.KMOVW, of.(reg.Register)) }

func (m *avx512) choose(test mask, yes, no operand) vector {
	to := m.newVector()
	m.emit("VPBLENDMD", nil, yes, m.register(no), test.(reg.Register), to)
	return to
}

// pack compresses in a register: compressing straight to memory is many times slower on AMD processors.
func (m *avx512) pack(chosen mask, values ...operand) []vector {
	packed := make([]vector, len(values))
	for i, value := range values {
		to := m.newVector()
		build.VPCOMPRESSD_Z(m.register(value), chosen.(reg.Register), to)
		packed[i] = to
	}
	return packed
}
