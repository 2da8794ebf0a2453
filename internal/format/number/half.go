// Package number holds the short floats that several image formats share.
package number

import (
	"math"

	"github.com/x448/float16"
)

// LargestHalf is the largest finite half float.
const LargestHalf = 65504

// Half returns the bits of the nearest half float, with ties to even. A finite value stays finite.
func Half(value float32) uint16 {
	const (
		smallestNormal = (127 - 14) << 23
		largest        = (127+15)<<23 | 0x3ff<<13
		rebias         = (127 - 15) << 23
	)
	bits := math.Float32bits(value)
	size := bits &^ (1 << 31)
	if size-smallestNormal > largest-smallestNormal {
		return unusualHalf(value)
	}
	return uint16(bits>>16&0x8000 | (size-rebias+0xfff+size>>13&1)>>13)
}

// PutHalves stores every stride-th value as a little-endian half, until out is full.
func PutHalves(out []byte, values []float32, stride int) {
	for i, source := 0, 0; i+1 < len(out); i, source = i+2, source+stride {
		var half uint16
		if math.Float32bits(values[source]) != 0 {
			half = Half(values[source])
		}
		out[i], out[i+1] = byte(half), byte(half>>8)
	}
}

func unusualHalf(value float32) uint16 {
	if !math.IsInf(float64(value), 0) {
		value = min(max(value, -LargestHalf), LargestHalf)
	}
	return float16.Fromfloat32(value).Bits()
}
