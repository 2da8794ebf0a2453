// Package kernel is light transport, written once for every device. It keeps to the subset of Go that
// docs/architecture.md describes: flat data linked by indices, and no allocation.
package kernel

import "math"

// This file holds all that the kernel takes from outside; each of these is one instruction on any device.

// Sqrt returns the square root.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Abs returns the magnitude.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ signBit) }

func bitsOf(x float32) uint32 { return math.Float32bits(x) }

func fromBits(bits uint32) float32 { return math.Float32frombits(bits) }

const signBit = 1 << 31
