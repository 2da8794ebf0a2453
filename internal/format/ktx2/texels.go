// The bytes of each format's blocks.

package ktx2

import (
	"math"

	"github.com/x448/float16"

	"github.com/kiln-bake/kiln/internal/format/bc6h"
	"github.com/kiln-bake/kiln/internal/format/number"
	"github.com/kiln-bake/kiln/internal/pixels"
)

var rgb9e5 = number.Shared{Bits: 9, Bias: 15, Most: 31}

// Put fills out with one row of blocks, from a strip of a slice that is at most a block high. A single channel is
// stored as grey, and a missing fourth as 1. If earlier is not nil, it is those blocks as they were, and each that
// still stands for the strip's values is kept.
func (f Format) Put(out []byte, strip *pixels.Image, earlier []byte) {
	if f.BlockSide() > 1 {
		bc6h.EncodeRow(out, strip, f == SignedBC6H, earlier)
		return
	}
	for x := range strip.Width {
		rgb, fourth := pixels.RGB(strip.Values, strip.Channels, x), float32(1)
		if strip.Channels == 4 {
			fourth = strip.Values[4*x+3]
		}
		switch f {
		case RGBA16F:
			low := uint32(number.Half(rgb[0])) | uint32(number.Half(rgb[1]))<<16
			high := uint32(number.Half(rgb[2])) | uint32(number.Half(fourth))<<16
			littleEndian.PutUint64(out[8*x:], uint64(low)|uint64(high)<<32)
		case RGBA32F:
			for channel, value := range [4]float32{rgb[0], rgb[1], rgb[2], fourth} {
				littleEndian.PutUint32(out[16*x+4*channel:], math.Float32bits(value))
			}
		default:
			m, exponent := rgb9e5.Split(rgb)
			littleEndian.PutUint32(out[4*x:], m[0]|m[1]<<9|m[2]<<18|uint32(exponent)<<27)
		}
	}
}

// Get undoes Put.
func (f Format) Get(strip *pixels.Image, blocks []byte) {
	if f.BlockSide() > 1 {
		bc6h.DecodeRow(strip, blocks, f == SignedBC6H)
		return
	}
	for x := range strip.Width {
		texel := strip.At(x, 0)
		for channel := range texel {
			switch f {
			case RGBA16F:
				texel[channel] = float16.Frombits(littleEndian.Uint16(blocks[8*x+2*channel:])).Float32()
			case RGBA32F:
				texel[channel] = math.Float32frombits(littleEndian.Uint32(blocks[16*x+4*channel:]))
			default:
				packed := littleEndian.Uint32(blocks[4*x:])
				texel[channel] = float32(packed>>(9*channel)&511) * rgb9e5.Step(int(packed>>27))
			}
		}
	}
}
