// Package number holds the short floats that several image formats share.
package number

import (
	"encoding/binary"
	"math"

	"github.com/x448/float16"
)

// LargestHalf is the largest finite half float.
const LargestHalf = 65504

// The bits of floats, without their sign.
const (
	smallestNormal = (127 - 14) << 23
	largest        = (127+15)<<23 | 0x3ff<<13
	rebias         = (127 - 15) << 23
)

// Half returns the bits of the nearest half float, with ties to even. A finite value stays finite.
func Half(value float32) uint16 {
	if half, usual := usualHalf(math.Float32bits(value)); usual {
		return half
	}
	return unusualHalf(value)
}

// PutHalves stores every stride-th value as a little-endian half, until out is full.
func PutHalves(out []byte, values []float32, stride int) {
	for i, source := 0, 0; i+1 < len(out); i, source = i+2, source+stride {
		half, usual := usualHalf(math.Float32bits(values[source])) // Unlike Half, this is inlined.
		if !usual {
			half = unusualHalf(values[source])
		}
		binary.LittleEndian.PutUint16(out[i:i+2], half)
	}
}

// usualHalf converts zero and the normal halves, which are nearly all that a map holds.
func usualHalf(bits uint32) (half uint16, usual bool) {
	size := bits &^ (1 << 31)
	if size-smallestNormal > largest-smallestNormal {
		return 0, bits == 0
	}
	return uint16(bits>>16&0x8000 | (size-rebias+0xfff+size>>13&1)>>13), true
}

func unusualHalf(value float32) uint16 {
	if !math.IsInf(float64(value), 0) {
		value = min(max(value, -LargestHalf), LargestHalf)
	}
	return float16.Fromfloat32(value).Bits()
}
