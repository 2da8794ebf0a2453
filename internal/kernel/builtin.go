// Package kernel is light transport, written once for every device. It keeps to the subset of Go that
// docs/architecture.md describes: flat data linked by indices, and no allocation.
package kernel

import (
	"math"
	"math/bits"
)

// This file holds all that the kernel takes from outside; each of these is one instruction on any device.

// Sqrt returns the square root.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Abs returns the magnitude.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ signBit) }

func bitsOf(x float32) uint32 { return math.Float32bits(x) }

func fromBits(bits uint32) float32 { return math.Float32frombits(bits) }

const signBit = 1 << 31

// Total is a sum of many samples. A GPU has it as a float32, and hands it over after a few.
type Total float64

func onesIn(x uint32) uint32 { return uint32(bits.OnesCount32(x)) }

// highestOne returns the place of the highest bit that is set, or None.
func highestOne(x uint32) uint32 { return uint32(bits.Len32(x)) - 1 }

// addTo returns the count before. On a GPU it is atomic.
func addTo(counter *uint32, more uint32) uint32 {
	*counter += more
	return *counter - more
}
