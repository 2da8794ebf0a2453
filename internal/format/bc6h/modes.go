// The fourteen layouts of a block, and the ways to part its texels.

package bc6h

import (
	"fmt"
	"strings"
)

// mode is one layout. The first end has baseBits in each channel. The others are differences from it, unless
// deltaBits is as large.
type mode struct {
	code, codeBits int
	regions        int
	baseBits       int
	deltaBits      [3]int
	fields         []field
}

// field is a run of bits from one channel of one end.
type field struct{ end, channel, shift, bits uint8 }

// Each list starts with the finest mode, and ends with the one that can hold any ends. A field is a channel, an end
// and a bit or range of bits, in the block's order.
var (
	oneRegionModes = []mode{
		newMode(0b01111, "r0:0-9 g0:0-9 b0:0-9 r1:0-3 r0:15 r0:14 r0:13 r0:12 r0:11 r0:10 "+
			"g1:0-3 g0:15 g0:14 g0:13 g0:12 g0:11 g0:10 b1:0-3 b0:15 b0:14 b0:13 b0:12 b0:11 b0:10"),
		newMode(0b01011, "r0:0-9 g0:0-9 b0:0-9 r1:0-7 r0:11 r0:10 g1:0-7 g0:11 g0:10 b1:0-7 b0:11 b0:10"),
		newMode(0b00111, "r0:0-9 g0:0-9 b0:0-9 r1:0-8 r0:10 g1:0-8 g0:10 b1:0-8 b0:10"),
		newMode(0b00011, "r0:0-9 g0:0-9 b0:0-9 r1:0-9 g1:0-9 b1:0-9"),
	}
	twoRegionModes = []mode{
		newMode(0b00010, "r0:0-9 g0:0-9 b0:0-9 r1:0-4 r0:10 g2:0-3 g1:0-3 g0:10 b3:0 g3:0-3 "+
			"b1:0-3 b0:10 b3:1 b2:0-3 r2:0-4 b3:2 r3:0-4 b3:3"),
		newMode(0b00110, "r0:0-9 g0:0-9 b0:0-9 r1:0-3 r0:10 g3:4 g2:0-3 g1:0-4 g0:10 g3:0-3 "+
			"b1:0-3 b0:10 b3:1 b2:0-3 r2:0-3 b3:0 b3:2 r3:0-3 g2:4 b3:3"),
		newMode(0b01010, "r0:0-9 g0:0-9 b0:0-9 r1:0-3 r0:10 b2:4 g2:0-3 g1:0-3 g0:10 b3:0 g3:0-3 "+
			"b1:0-4 b0:10 b2:0-3 r2:0-3 b3:1-2 r3:0-3 b3:4 b3:3"),
		newMode(0b00, "g2:4 b2:4 b3:4 r0:0-9 g0:0-9 b0:0-9 r1:0-4 g3:4 g2:0-3 g1:0-4 b3:0 g3:0-3 "+
			"b1:0-4 b3:1 b2:0-3 r2:0-4 b3:2 r3:0-4 b3:3"),
		newMode(0b01110, "r0:0-8 b2:4 g0:0-8 g2:4 b0:0-8 b3:4 r1:0-4 g3:4 g2:0-3 g1:0-4 b3:0 g3:0-3 "+
			"b1:0-4 b3:1 b2:0-3 r2:0-4 b3:2 r3:0-4 b3:3"),
		newMode(0b10010, "r0:0-7 g3:4 b2:4 g0:0-7 b3:2 g2:4 b0:0-7 b3:3-4 r1:0-5 g2:0-3 g1:0-4 b3:0 g3:0-3 "+
			"b1:0-4 b3:1 b2:0-3 r2:0-5 r3:0-5"),
		newMode(0b10110, "r0:0-7 b3:0 b2:4 g0:0-7 g2:5 g2:4 b0:0-7 g3:5 b3:4 r1:0-4 g3:4 g2:0-3 g1:0-5 g3:0-3 "+
			"b1:0-4 b3:1 b2:0-3 r2:0-4 b3:2 r3:0-4 b3:3"),
		newMode(0b11010, "r0:0-7 b3:1 b2:4 g0:0-7 b2:5 g2:4 b0:0-7 b3:5 b3:4 r1:0-4 g3:4 g2:0-3 g1:0-4 b3:0 g3:0-3 "+
			"b1:0-5 b2:0-3 r2:0-4 b3:2 r3:0-4 b3:3"),
		newMode(0b01, "g2:5 g3:4-5 r0:0-6 b3:0-1 b2:4 g0:0-6 b2:5 b3:2 g2:4 b0:0-6 b3:3 b3:5 b3:4 "+
			"r1:0-5 g2:0-3 g1:0-5 g3:0-3 b1:0-5 b2:0-3 r2:0-5 r3:0-5"),
		newMode(0b11110, "r0:0-5 g3:4 b3:0-1 b2:4 g0:0-5 g2:5 b2:5 b3:2 g2:4 b0:0-5 g3:5 b3:3 b3:5 b3:4 "+
			"r1:0-5 g2:0-3 g1:0-5 g3:0-3 b1:0-5 b2:0-3 r2:0-5 r3:0-5"),
	}
)

func newMode(code int, layout string) mode {
	m := mode{code: code, codeBits: 5}
	if code < 2 {
		m.codeBits = 2
	}
	var widths [4][3]int
	for text := range strings.FieldsSeq(layout) {
		var first, last uint8
		_, _ = fmt.Sscanf(text[3:], "%d-%d", &first, &last) // A single bit has no second number.
		f := field{end: text[1] - '0', channel: uint8(strings.IndexByte("rgb", text[0])), shift: first, bits: max(first, last) - first + 1}
		m.fields = append(m.fields, f)
		m.regions = max(m.regions, int(f.end)/2+1)
		widths[f.end][f.channel] += int(f.bits)
	}
	m.baseBits, m.deltaBits = widths[0][0], widths[1]
	return m
}

// findMode returns the mode of a block with this first byte, or nil if that is reserved.
func findMode(first byte) *mode {
	for _, modes := range [][]mode{oneRegionModes, twoRegionModes} {
		for i := range modes {
			if m := &modes[i]; int(first)&(1<<m.codeBits-1) == m.code {
				return m
			}
		}
	}
	return nil
}

// reaches reports whether an end can be this far from the first.
func (m *mode) reaches(channel int, delta int32) bool {
	return m.deltaBits[0] == m.baseBits || extendSign(delta, m.deltaBits[channel]) == delta
}

// weights returns where each index lies between the ends of a region, in 64ths.
func (m *mode) weights() []int32 {
	if m.regions == 2 {
		return coarseWeights
	}
	return fineWeights
}

var (
	fineWeights   = []int32{0, 4, 9, 13, 17, 21, 26, 30, 34, 38, 43, 47, 51, 55, 60, 64}
	coarseWeights = []int32{0, 9, 18, 27, 37, 46, 55, 64}
)

// shapes have a bit for each texel of the second region.
var shapes = [32]uint16{
	0xcccc, 0x8888, 0xeeee, 0xecc8, 0xc880, 0xfeec, 0xfec8, 0xec80, 0xc800, 0xffec, 0xfe80, 0xe800, 0xffe8, 0xff00, 0xfff0, 0xf000,
	0xf710, 0x008e, 0x7100, 0x08ce, 0x008c, 0x7310, 0x3100, 0x8cce, 0x088c, 0x3110, 0x6666, 0x366c, 0x17e8, 0x0ff0, 0x718e, 0x399c,
}

// anchors has, for each shape, the texel of the second region whose index lacks its top bit. That of the first is 0.
var anchors = [32]int{15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 2, 8, 2, 2, 8, 8, 15, 2, 8, 2, 2, 8, 8, 2, 2}
