package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	x86 "github.com/mmcloughlin/avo/operand"
)

// avx2 keeps its masks in vector registers.
type avx2 struct {
	amd64
	packings x86.Mem
}

// packingTable lists, for each mask of eight lanes, the chosen lanes a byte each.
func packingTable() x86.Mem {
	table := build.GLOBL("packings", attr.RODATA|attr.NOPTR)
	for chosen := range 256 {
		var lanes uint64
		for place, lane := range chosenLanes(chosen) {
			lanes |= uint64(lane) << (8 * place)
		}
		build.DATA(8*chosen, x86.U64(lanes))
	}
	return table
}

func (*avx2) width() int { return 8 }

func (m *avx2) least(of vector) vector {
	return m.leastOfFour(m.apply(minInt, of, m.binary("VPERM2I128", x86.U8(1), of, of)))
}

func (m *avx2) compare(test comparison, a, b operand) mask {
	switch test {
	case equalInt:
		return m.binary("VPCMPEQD", nil, a, b)
	case unequalInt:
		return m.binary("VPXOR", nil, m.compare(equalInt, a, b), integer(-1))
	case atMostInt:
		return m.binary("VPXOR", nil, m.binary("VPCMPGTD", nil, a, b), integer(-1))
	default:
		return m.binary("VCMPPS", floatPredicates[test], a, b)
	}
}

func (m *avx2) both(a, b mask) mask   { return m.apply(andBits, a, b) }
func (m *avx2) either(a, b mask) mask { return m.apply(orBits, a, b) }
func (m *avx2) bits(of mask) scalar   { return into(build.VMOVMSKPS, m.register(of)) }

func (m *avx2) choose(test mask, yes, no operand) vector {
	to := m.newVector()
	build.VBLENDVPS(m.register(test), m.register(yes), m.register(no), to)
	return to
}

func (m *avx2) pack(chosen mask, values ...operand) []vector {
	table, lanes := build.GP64(), m.newVector()
	build.LEAQ(m.packings, table)
	build.VPMOVZXBD(place(memory{table, m.bits(chosen), 8, 0}), lanes)
	packed := make([]vector, len(values))
	for i, value := range values {
		packed[i] = m.permute(value, lanes)
	}
	return packed
}
