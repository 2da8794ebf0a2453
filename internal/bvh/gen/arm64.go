package main

import (
	"fmt"
	"maps"
	"math/bits"
	"strings"
)

// arm64 is the scalar half of the NEON machine.
type arm64 struct {
	listing
	text strings.Builder
	// anchors are the addresses worked out since the last label, which later loads and stores may share.
	anchors map[memory]register
	// The addresses of the constant tables stay in registers.
	literalTable, packingTable, countTable register
}

func (m *arm64) function(name string, body func(frame, tree scalar)) {
	m.listing, m.anchors = listing{labels: map[string]int{}}, map[memory]register{}
	m.literalTable, m.packingTable = m.compute("MOVD $literals<>(SB)"), m.compute("MOVD $packings<>(SB)")
	m.countTable = m.compute("MOVD $counts<>(SB)")
	body(m.compute("MOVD frame+0(FP)"), m.compute("MOVD tree+8(FP)"))
	m.emit("RET")
	fmt.Fprintf(&m.text, "\n// func %s(frame, tree *uint32)\nTEXT ·%[1]s(SB), NOSPLIT, $0-16\n", name)
	m.writeTo(&m.text)
}

// compute emits an instruction whose destination is a new register.
func (m *arm64) compute(format string, sources ...any) register {
	to := m.fresh(generals)
	m.emit(format+", %v", append(sources, to)...)
	return to
}

// assign emits an instruction whose destination is an old register, which makes the anchors built on it stale.
func (m *arm64) assign(to scalar, format string, sources ...any) {
	m.emit(format+", %v", append(sources, to)...)
	maps.DeleteFunc(m.anchors, func(at memory, _ register) bool { return at.base == to || at.index == to })
}

// reach splits a place into a register and an offset that fits in any load or store. Arm64 cannot add both an
// index and an offset, and its offsets span only a few of the frame's columns.
func (m *arm64) reach(at memory) (base register, offset int) {
	const span = 4096 * word
	offset = at.offset % span
	return m.anchor(at.plus(-offset)), offset
}

func (m *arm64) anchor(at memory) register {
	if at.index == nil && at.offset == 0 {
		return at.base.(register)
	}
	if _, known := m.anchors[at]; !known {
		if at.offset == 0 {
			m.anchors[at] = m.indexed(at)
		} else {
			m.anchors[at] = m.compute("ADD $%d, %v", at.offset, m.anchor(at.plus(-at.offset)))
		}
	}
	return m.anchors[at]
}

func (m *arm64) indexed(at memory) register {
	if at.index == nil {
		return m.compute("MOVD %v", at.base)
	}
	return m.compute("ADD %v<<%d, %v", at.index, bits.TrailingZeros(uint(at.scale)), at.base)
}

// address shares no anchor, because the caller may assign to the result.
func (m *arm64) address(of memory) scalar {
	to := m.indexed(of)
	if of.offset != 0 {
		m.update(to, plus, of.offset)
	}
	return to
}

func (m *arm64) load(from memory) scalar {
	base, offset := m.reach(from)
	return m.compute("MOVWU %d(%v)", offset, base)
}

func (m *arm64) store(to memory, value scalar) {
	base, offset := m.reach(to)
	m.emit("MOVW %v, %d(%v)", value, offset, base)
}

func (m *arm64) constant(value int) scalar { return m.compute("MOVD $%d", value) }
func (m *arm64) set(to, from scalar)       { m.assign(to, "MOVD %v", from) }
func (m *arm64) addTo(to, value scalar)    { m.assign(to, "ADD %v", value) }

func (m *arm64) update(to scalar, op scalarOp, value int) {
	if op == plus && value < 0 {
		m.assign(to, "SUB $%d", -value)
		return
	}
	m.assign(to, "%s $%d", map[scalarOp]string{plus: "ADD", or: "ORR", xor: "EOR", shiftLeft: "LSL", shiftRight: "LSR"}[op], value)
}

func (m *arm64) setIfZero(test, to, from scalar) {
	m.emit("CMPW $0, %v", test)
	m.assign(to, "CSEL EQ, %v, %v", from, to)
}

// countBits looks the answer up: the instruction for it would need a trip through the vector registers.
func (m *arm64) countBits(of scalar) scalar { return m.compute("MOVBU (%v)(%v)", m.countTable, of) }

func (m *arm64) lowestBit(of scalar) scalar { return m.compute("CLZW %v", m.compute("RBITW %v", of)) }

func (m *arm64) label(name string) {
	m.mark(name)
	clear(m.anchors)
}

func (m *arm64) jumpIfBelow(a, b scalar, label string) {
	m.emit("CMP %v, %v", b, a)
	m.jump("BLO", label)
}

func (m *arm64) jumpUnlessBelow(a, b scalar, label string) {
	m.emit("CMP %v, %v", b, a)
	m.jump("BHS", label)
}
