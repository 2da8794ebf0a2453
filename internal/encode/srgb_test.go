package encode

import (
	"math"
	"testing"
)

func exactSRGB(linear float32) float64 {
	value := min(max(float64(linear), 0), 1)
	if value <= 0.0031308 {
		return 12.92 * value
	}
	return 1.055*math.Pow(value, 1/2.4) - 0.055
}

func TestSRGBCodesAreCorrectlyRounded(t *testing.T) {
	check := func(bits uint32) {
		value := math.Float32frombits(bits)
		exact := exactSRGB(value)
		if got, want := sharedSRGBTable().code(value), byte(math.Round(255*exact)); got != want {
			t.Fatalf("%g has code %d, want %d", value, got, want)
		}
		if got := sharedFineSRGBTable().encoded(unit(value)); math.Abs(float64(got)-exact)*65535 > 0.02 {
			t.Fatalf("%g is encoded as %g, want %g", value, got, exact)
		}
	}
	for code := uint32(1); code <= 255; code++ {
		check(firstBitsOf(code) - 1)
		check(firstBitsOf(code))
	}
	for bits := uint32(0); bits <= infinityBits; bits += 1 << 12 {
		check(bits)
		check(bits | 1<<31)
	}
	if nan := float32(math.NaN()); sharedSRGBTable().code(nan) != 0 || unit(nan) != 0 {
		t.Error("NaN is not black")
	}
}
