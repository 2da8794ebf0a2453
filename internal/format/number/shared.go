package number

import "math"

// Shared is a colour of three unsigned mantissas with one exponent. A channel is its mantissa times
// 2^(exponent - Bias - Bits).
type Shared struct {
	Bits, Bias int
	// The range of the exponent.
	Least, Most int
}

// Split returns the nearest such colour. Negative values and NaN become zero, and the exponent of black is Least.
func (s Shared) Split(rgb [3]float32) (mantissas [3]uint32, exponent int) {
	ceiling := float64(int(1)<<s.Bits-1) * s.step(s.Most)
	var values [3]float64
	var largest uint64 // Positive floats are in the order of their bits.
	for i, value := range rgb {
		if value > 0 {
			if values[i] = float64(value); values[i] > ceiling {
				values[i] = ceiling
			}
			largest = max(largest, math.Float64bits(values[i]))
		}
	}
	// With half a step added, a value that would round up to the next power of two already has its exponent.
	exponent = max(int((largest+1<<(52-s.Bits))>>52)-1022+s.Bias, s.Least)
	perStep := power(s.Bias + s.Bits - exponent)
	for i, value := range values {
		mantissas[i] = uint32(value*perStep + 0.5)
	}
	return mantissas, exponent
}

// Step returns what a mantissa of 1 stands for.
func (s Shared) Step(exponent int) float32 { return float32(s.step(exponent)) }

func (s Shared) step(exponent int) float64 { return power(exponent - s.Bias - s.Bits) }

func power(exponent int) float64 { return math.Float64frombits(uint64(exponent+1023) << 52) }
