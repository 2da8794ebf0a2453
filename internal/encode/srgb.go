// The sRGB curve, exact and quick.

package encode

import (
	"math"
	"sync"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// The bits of a positive float rise with its value, so their top part numbers narrow buckets of values. These
// are so narrow that the sRGB code steps up at most once in each.
const (
	bucketShift  = 16
	darkestBits  = (127 - 13) << 23 // 2^-13, which still has code 0
	whiteBits    = 127 << 23
	infinityBits = 0xff << 23
)

// srgbTable gives correctly rounded 8-bit sRGB codes without a power for each value. An entry plus a value's
// position in its bucket, shifted down, is the code: the sum carries exactly where the code steps up.
type srgbTable [(whiteBits-darkestBits)>>bucketShift + 1]uint32

var sharedSRGBTable = sync.OnceValue(func() *srgbTable {
	var table srgbTable
	code, step := uint32(0), firstBitsOf(1)
	for bucket := range table {
		end := darkestBits + uint32(bucket+1)<<bucketShift
		table[bucket] = code << bucketShift
		if step < end {
			table[bucket] += end - step
			code++
			step = firstBitsOf(code + 1)
		}
	}
	return &table
})

// firstBitsOf returns the bits of the smallest linear value that rounds to code.
func firstBitsOf(code uint32) uint32 {
	linear := pixels.FromSRGB((float64(code) - 0.5) / 255)
	bits := math.Float32bits(float32(linear))
	if float64(float32(linear)) < linear {
		bits++
	}
	return bits
}

// code returns the sRGB code of a linear value, which is clamped to 0..1. NaN is black.
func (t *srgbTable) code(linear float32) byte {
	bits := math.Float32bits(linear)
	if bits > infinityBits { // negative or NaN
		bits = 0
	}
	bits = min(max(bits, darkestBits), whiteBits) - darkestBits
	return byte((t[bits>>bucketShift] + bits&(1<<bucketShift-1)) >> bucketShift)
}

// The fine table has the curve at the ends of buckets so narrow that a line between them is within a fiftieth of
// a 16-bit step.
const (
	fineShift    = 13
	fineFromBits = (127 - 9) << 23 // 2^-9, which is on the straight part of the curve
)

type fineSRGBTable [(whiteBits-fineFromBits)>>fineShift + 2]float32

var sharedFineSRGBTable = sync.OnceValue(func() *fineSRGBTable {
	var table fineSRGBTable
	for i := range table {
		linear := float64(math.Float32frombits(fineFromBits + uint32(i)<<fineShift))
		table[i] = float32(12.92 * linear)
		if linear > 0.0031308 {
			table[i] = float32(1.055*math.Pow(linear, 1/2.4) - 0.055)
		}
	}
	return &table
})

// encoded returns the curve at a linear value from 0 to 1.
func (t *fineSRGBTable) encoded(linear float32) float32 {
	bits := math.Float32bits(linear)
	if bits < fineFromBits {
		return 12.92 * linear
	}
	bucket := (bits - fineFromBits) >> fineShift
	return t[bucket] + (t[bucket+1]-t[bucket])*float32(bits&(1<<fineShift-1))/(1<<fineShift)
}
