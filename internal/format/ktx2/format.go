// The texel formats and their descriptors, after the Khronos Data Format Specification 1.3.

package ktx2

import "math"

// Format is a texel format, numbered as in Vulkan.
type Format uint32

// The formats.
const (
	RGBA16F    Format = 97
	RGBA32F    Format = 109
	RGB9E5     Format = 123
	BC6H       Format = 143
	SignedBC6H Format = 144
)

// layout is how a format fills its bytes.
type layout struct {
	name                         string
	blockSide, blockSize, number int // texels, bytes, and the bytes of what a change of byte order would swap
	model                        uint32
	samples                      []sample
}

// sample describes one run of bits in a block.
type sample struct {
	offset, bits, channel uint32
	// The numbers that stand for 0 (or -1, if signed) and 1.
	lower, upper uint32
}

// Colour models, and flags beside a sample's channel.
const (
	rgbModel     = 1
	bc6hModel    = 133
	exponentFlag = 0x20
	signedFlag   = 0x40
	floatFlag    = 0x80
)

var one, minusOne = math.Float32bits(1), math.Float32bits(-1)

var layouts = map[Format]layout{
	RGBA16F:    {"RGBA16F", 1, 8, 2, rgbModel, floatSamples(16)},
	RGBA32F:    {"RGBA32F", 1, 16, 4, rgbModel, floatSamples(32)},
	RGB9E5:     {"RGB9E5", 1, 4, 4, rgbModel, sharedExponentSamples()},
	BC6H:       {"BC6H", 4, 16, 1, bc6hModel, []sample{{0, 128, floatFlag, 0, one}}},
	SignedBC6H: {"signed BC6H", 4, 16, 1, bc6hModel, []sample{{0, 128, floatFlag | signedFlag, minusOne, one}}},
}

func floatSamples(bits uint32) (samples []sample) {
	const alpha = 15
	for i, channel := range []uint32{0, 1, 2, alpha} {
		samples = append(samples, sample{uint32(i) * bits, bits, channel | floatFlag | signedFlag, minusOne, one})
	}
	return samples
}

func sharedExponentSamples() (samples []sample) {
	for channel := range uint32(3) {
		// The limits are those that the specification lists for this format. An exponent's lower one is its bias.
		samples = append(samples, sample{9 * channel, 9, channel, 0, 8448}, sample{27, 5, channel | exponentFlag, 15, 31})
	}
	return samples
}

func (f Format) String() string { return layouts[f].name }

// BlockSide returns the texels along each side of a block.
func (f Format) BlockSide() int { return layouts[f].blockSide }

// BlockSize returns the bytes of a block.
func (f Format) BlockSize() int { return layouts[f].blockSize }

// descriptor says that the values are linear, and that a fourth channel is not multiplied into the others.
func (f Format) descriptor(colour bool) []byte {
	const version, linearTransfer, rec709 = 2, 1, 1
	l := layouts[f]
	size, side, meaning := uint32(24+16*len(l.samples)), uint32(l.blockSide-1), l.model|linearTransfer<<16
	if colour {
		meaning |= rec709 << 8
	}
	out := appendWords(nil, 4+size, 0, version|size<<16, meaning, side|side<<8, uint32(l.blockSize), 0)
	for _, s := range l.samples {
		out = appendWords(out, s.offset|(s.bits-1)<<16|s.channel<<24, 0, s.lower, s.upper)
	}
	return out
}
