package number

import (
	"math"
	"testing"

	"github.com/x448/float16"
)

func TestHalvesRoundAsTheLibraryDoesButStayFinite(t *testing.T) {
	var out [2]byte
	for top := range uint32(1 << 20) {
		for _, low := range []uint32{0, 1, 0xfff} { // With the bit above them, these surround every tie.
			value := math.Float32frombits(top<<12 | low)
			want := float16.Fromfloat32(value)
			if want.IsInf(0) && !math.IsInf(float64(value), 0) {
				want--
			}
			PutHalves(out[:], []float32{value}, 1)
			if got := float16.Frombits(uint16(out[0]) | uint16(out[1])<<8); got != want && (!got.IsNaN() || !want.IsNaN()) {
				t.Fatalf("%g became %v, want %v", value, got, want)
			}
		}
	}
}

func TestSharedExponents(t *testing.T) {
	rgb9e5 := Shared{Bits: 9, Bias: 15, Most: 31}
	for name, test := range map[string]struct {
		rgb       [3]float32
		mantissas [3]uint32
		exponent  int
	}{
		"black":                 {},
		"one":                   {[3]float32{1, 0.5, 0.001}, [3]uint32{256, 128, 0}, 16},
		"just below one":        {[3]float32{0.999, 0, 0}, [3]uint32{511, 0, 0}, 15},
		"rounding up to one":    {[3]float32{0.9991, 0, 0}, [3]uint32{256, 0, 0}, 16},
		"below every exponent":  {[3]float32{0x3p-24, 0, 0}, [3]uint32{3, 0, 0}, 0},
		"outside what it holds": {[3]float32{1e9, -1, float32(math.NaN())}, [3]uint32{511, 0, 0}, 31},
	} {
		if mantissas, exponent := rgb9e5.Split(test.rgb); mantissas != test.mantissas || exponent != test.exponent {
			t.Errorf("%s: got %v and %d, want %v and %d", name, mantissas, exponent, test.mantissas, test.exponent)
		}
	}
}
