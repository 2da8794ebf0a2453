package png

import (
	"math"
	"sync"
)

// The bits of a positive float rise with its value, so their top part numbers narrow buckets of values. These
// are so narrow that the sRGB code steps up at most once in each.
const (
	bucketShift = 16
	darkestBits = (127 - 13) << 23 // 2^-13, which still has code 0
	whiteBits   = 127 << 23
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
	encoded := (float64(code) - 0.5) / 255
	linear := encoded / 12.92
	if encoded > 0.04045 {
		linear = math.Pow((encoded+0.055)/1.055, 2.4)
	}
	bits := math.Float32bits(float32(linear))
	if float64(float32(linear)) < linear {
		bits++
	}
	return bits
}

// code returns the sRGB code of a linear value, which is clamped to 0..1. NaN is black.
func (t *srgbTable) code(linear float32) byte {
	const infinityBits = 0xff << 23
	bits := math.Float32bits(linear)
	if bits > infinityBits { // negative or NaN
		bits = 0
	}
	bits = min(max(bits, darkestBits), whiteBits) - darkestBits
	return byte((t[bits>>bucketShift] + bits&(1<<bucketShift-1)) >> bucketShift)
}

// linearCode returns the 8-bit code of a value that is stored without a curve.
func linearCode(value float32) byte {
	if value > 0 {
		return byte(math.Round(float64(min(value, 1)) * 255))
	}
	return 0
}
