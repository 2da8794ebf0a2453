// A block's contents, its bits, and the values that it stands for.

package bc6h

import (
	"encoding/binary"
	"math"
)

// largestLevel is the bits of the largest half.
const largestLevel = 0x7bff

type block struct {
	mode  *mode
	shape int
	// ends are two for each region, with the mode's baseBits.
	ends    [4][3]int32
	indices [16]uint8
}

// second has a bit for each texel of the second region.
func (b *block) second() uint16 {
	if b.mode.regions == 1 {
		return 0
	}
	return shapes[b.shape]
}

func (b *block) anchor(region int) int {
	if region == 0 || b.mode.regions == 1 {
		return 0
	}
	return anchors[b.shape]
}

func (b *block) indexBits(texel int) uint {
	if texel == 0 || texel == b.anchor(1) {
		return uint(4 - b.mode.regions)
	}
	return uint(5 - b.mode.regions)
}

// queue is 128 bits that enter at the top and leave at the bottom.
type queue struct{ low, high uint64 }

func (q *queue) push(value int32, bits uint) {
	q.low, q.high = q.low>>(bits&63)|q.high<<(-bits&63), q.high>>(bits&63)|uint64(value)<<(-bits&63)
}

func (q *queue) pop(bits uint) int32 {
	value := int32(q.low & (1<<bits - 1))
	q.push(0, bits)
	return value
}

func (b *block) pack(out []byte) {
	var q queue
	m := b.mode
	q.push(int32(m.code), uint(m.codeBits))
	for _, f := range m.fields {
		value := b.ends[f.end][f.channel]
		if f.end > 0 && m.deltaBits[0] < m.baseBits {
			value -= b.ends[0][f.channel]
		}
		q.push(value>>f.shift, uint(f.bits))
	}
	if m.regions == 2 {
		q.push(int32(b.shape), 5)
	}
	for texel, index := range b.indices {
		q.push(int32(index), b.indexBits(texel))
	}
	binary.LittleEndian.PutUint64(out, q.low)
	binary.LittleEndian.PutUint64(out[8:], q.high)
}

func unpack(data []byte, m *mode, signed bool) block {
	q, b := queue{binary.LittleEndian.Uint64(data), binary.LittleEndian.Uint64(data[8:])}, block{mode: m}
	q.pop(uint(m.codeBits))
	for _, f := range m.fields {
		b.ends[f.end][f.channel] |= q.pop(uint(f.bits)) << f.shift
	}
	for end := range 2 * m.regions {
		for channel, value := range b.ends[end] {
			if end > 0 && m.deltaBits[0] < m.baseBits {
				value = (b.ends[0][channel] + extendSign(value, m.deltaBits[channel])) & (1<<m.baseBits - 1)
			}
			if signed {
				value = extendSign(value, m.baseBits)
			}
			b.ends[end][channel] = value
		}
	}
	if m.regions == 2 {
		b.shape = int(q.pop(5))
	}
	for texel := range b.indices {
		b.indices[texel] = uint8(q.pop(b.indexBits(texel)))
	}
	return b
}

func extendSign(value int32, bits int) int32 { return value << (32 - bits) >> (32 - bits) }

// widen turns an end into the 16 bits that are interpolated.
func widen(end int32, bits int, signed bool) int32 {
	if bits == 16 || end == 0 {
		return end
	}
	full := int32(0xffff)
	if signed {
		full = 0x7fff
	}
	size, shift := max(end, -end), 16-bits
	if size >= full>>shift {
		size = full
	} else {
		size = size<<shift + 1<<(shift-1)
	}
	if end < 0 {
		return -size
	}
	return size
}

// narrow returns about the end whose widened form gives a level.
func narrow(level float32, bits int, signed bool) int32 {
	// Nearly a whole step makes up for the rounding down when a level is decoded.
	gain, full := float32(64.0/31), int32(0xffff)
	if signed {
		gain, full = 32.0/31, 0x7fff
	}
	if level >= 0 {
		return min(int32(level*gain+0.98), full) >> (16 - bits)
	}
	if signed {
		return -narrow(-level, bits, signed)
	}
	return 0
}

// palette sets the colour of each index in a region.
func (b *block) palette(colours *[16]vector, region int, signed bool) {
	shift := 6
	if signed {
		shift = 5
	}
	weights := b.mode.weights()
	for channel := range 3 {
		from := widen(b.ends[2*region][channel], b.mode.baseBits, signed)
		to := widen(b.ends[2*region+1][channel], b.mode.baseBits, signed)
		for index, weight := range weights {
			colours[index&15][channel] = valueOf((from*64+(to-from)*weight+32)>>6*31, shift)
		}
	}
}

// valueOf returns the value of a level that is still to be shifted down. A level is a half's bits, with its sign.
func valueOf(level int32, shift int) float32 {
	const smallestNormal, rebias = 1 << 10, (127 - 15) << 23
	size, sign := uint32(max(level, -level))>>(shift&31), uint32(level)&(1<<31)
	bits := size<<13 + rebias
	if size < smallestNormal {
		bits = math.Float32bits(float32(size) / (1 << 24))
	}
	return math.Float32frombits(bits | sign)
}
