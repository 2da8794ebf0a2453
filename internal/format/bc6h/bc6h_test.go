package bc6h

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/kiln-bake/kiln/internal/outside/imagetest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func encoded(strip *pixels.Image, signed bool) []byte {
	blocks := make([]byte, (strip.Width+3)/4*blockSize)
	EncodeRow(blocks, strip, signed, nil)
	return blocks
}

func decoded(blocks []byte, signed bool) *pixels.Image {
	strip := pixels.New(len(blocks)/blockSize*4, 4, 3)
	DecodeRow(strip, blocks, signed)
	return strip
}

func TestRandomBlocksOfEveryModeMeanWhatTheyDoToOpenImageIO(t *testing.T) {
	blocks := make([]byte, 3000*blockSize)
	_, _ = rand.NewChaCha8([32]byte{}).Read(blocks)
	repacked := make([]byte, len(blocks))
	for _, signed := range []bool{false, true} {
		for at := 0; at < len(blocks); at += blockSize {
			if findMode(blocks[at]) == nil {
				blocks[at] &^= 0b10000
			}
			b := unpack(blocks[at:], findMode(blocks[at]), signed)
			b.pack(repacked[at:])
		}
		if !bytes.Equal(repacked, blocks) {
			t.Error("packing does not undo unpacking")
		}
		got := decoded(blocks, signed)
		imagetest.Compare(t, got, imagetest.ReadBC6H(t, blocks, got.Width, 4, signed), 0)
	}
}

// blocksOf returns a strip of blocks, each from its own function of a texel's place.
func blocksOf(newBlock func(random *rand.Rand) func(x, y float64) [3]float64) *pixels.Image {
	strip, random := pixels.New(2000, 4, 3), rand.New(rand.NewPCG(1, 2))
	for left := 0; left < strip.Width; left += 4 {
		colour := newBlock(random)
		for i := range 16 {
			for channel, value := range colour(float64(i%4)-1.5, float64(i/4)-1.5) {
				strip.At(left+i%4, i/4)[channel] = float32(value)
			}
		}
	}
	return strip
}

// chart is light of any tint and brightness, which changes by about slope from texel to texel.
func chart(random *rand.Rand, slope float64) func(x, y float64) [3]float64 {
	light, alongX, alongY := math.Exp2(8*random.Float64()-4), slope*random.NormFloat64(), slope*random.NormFloat64()
	r, g, b := 0.5+random.Float64(), 0.5+random.Float64(), 0.5+random.Float64()
	return func(x, y float64) [3]float64 {
		here := light * math.Exp(alongX*x+alongY*y)
		return [3]float64{r * here, g * here, b * here}
	}
}

// border has other on the right of a column, or below a row.
func border(random *rand.Rand, one, other func(x, y float64) [3]float64) func(x, y float64) [3]float64 {
	at, upright := float64(random.IntN(3)-1), random.IntN(2) == 0
	return func(x, y float64) [3]float64 {
		if upright && x > at || !upright && y > at {
			return other(x, y)
		}
		return one(x, y)
	}
}

func scaled(colour func(x, y float64) [3]float64, by func(x float64) float64) func(x, y float64) [3]float64 {
	return func(x, y float64) [3]float64 {
		c := colour(x, y)
		return [3]float64{c[0] * by(x), c[1] * by(x), c[2] * by(x)}
	}
}

func TestErrorOnWhatLightmapsHold(t *testing.T) {
	type colour = func(x, y float64) [3]float64
	for name, test := range map[string]struct {
		signed bool
		most   float64
		block  func(r *rand.Rand) colour
	}{
		"flat light":   {false, 0.0003, func(r *rand.Rand) colour { return chart(r, 0) }},
		"gentle light": {false, 0.002, func(r *rand.Rand) colour { return chart(r, 0.01) }},
		"steep light":  {false, 0.02, func(r *rand.Rand) colour { return chart(r, 0.2) }},
		"two charts":   {false, 0.02, func(r *rand.Rand) colour { return border(r, chart(r, 0.02), chart(r, 0.02)) }},
		"a chart beside black": {false, 0.025, func(r *rand.Rand) colour {
			return border(r, chart(r, 0.02), func(_, _ float64) [3]float64 { return [3]float64{} })
		}},
		"a penumbra down to black": {false, 0.09, func(r *rand.Rand) colour {
			return scaled(chart(r, 0.02), func(x float64) float64 { return x + 1.5 })
		}},
		"charts of either sign": {true, 0.03, func(r *rand.Rand) colour {
			return border(r, chart(r, 0.02), scaled(chart(r, 0.02), func(float64) float64 { return -1 }))
		}},
		"a slope through zero": {true, 0.18, func(r *rand.Rand) colour {
			zero := 3*r.Float64() - 1.5
			return scaled(chart(r, 0.02), func(x float64) float64 { return x - zero })
		}},
	} {
		want := blocksOf(test.block)
		got := decoded(encoded(want, test.signed), test.signed)
		// Each texel counts by its own brightness, so that a bright chart cannot hide what happens to a dark one.
		var sum, count float64
		for i := 0; i < len(want.Values); i += 3 {
			if value := vector(want.Values[i:]); value != (vector{}) {
				sum += math.Sqrt(float64(value.distance((*vector)(got.Values[i:])) / value.dot(&value)))
				count++
			}
		}
		if !(sum/count <= test.most) {
			t.Errorf("%s: a texel is off by %.4f on average, want at most %g", name, sum/count, test.most)
		}
	}
}

func TestBlackAndWhiteAreExact(t *testing.T) {
	for _, value := range []float32{0, 0.5, 1, 65504} {
		for _, signed := range []bool{false, true} {
			want := blocksOf(func(*rand.Rand) func(x, y float64) [3]float64 {
				return func(_, _ float64) [3]float64 { return [3]float64{float64(value), 0, float64(value)} }
			})
			imagetest.Compare(t, decoded(encoded(want, signed), signed), want, 0)
		}
	}
}
