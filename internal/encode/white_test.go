package encode

import (
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/pixels"
)

func TestWhite(t *testing.T) {
	for name, c := range map[string]struct{ most, one, low, high float32 }{
		"a black page":            {0, 0, 1, 1},
		"a mild highlight":        {2, 5, 5, 5},
		"a texel beside a lamp":   {2, 1e6, 2, 10},
		"one lit texel, in black": {0, 300, 300, 300},
	} {
		values := append(slices.Repeat([]float32{c.most}, 1023), c.one)
		if got := white(&pixels.Image{Width: 32, Height: 32, Channels: 1, Values: values}); got < c.low || got > c.high {
			t.Errorf("white for %s is %g, want %g to %g", name, got, c.low, c.high)
		}
	}
}
