// How values become what a file stores, and the choice of that for a picture.

package encode

import (
	"math"

	"github.com/kiln-bake/kiln/internal/format/exr"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// Coding says what a file's numbers mean: value = Bias + Scale * (what is left after undoing Encoding).
type Coding struct {
	// Encoding is "linear"; "srgb", which leaves a fourth channel linear; or "rgbm", which is RGB times A.
	Encoding    string
	Scale, Bias float32
}

const (
	linear = "linear"
	srgb   = "srgb"
	rgbm   = "rgbm"
)

const (
	// rgbmHeadroom is how far above an 8-bit white RGBM can reach with steps in the dark no larger than sRGB's.
	rgbmHeadroom = 16
	// narrowLimit is within the range of half, RGB9E5 and BC6H.
	narrowLimit = 65408
)

// Fit returns the coding for all the levels of a picture.
func Fit(format string, p Picture) Coding {
	n, kind := formats[format].numbers, p.Output.Kind
	c := Coding{Encoding: linear, Scale: 1}
	if n.multiplied {
		c.Encoding = rgbm
	} else if n.steps > 0 && (kind == maps.Light || kind == maps.Colour) {
		c.Encoding = srgb
	}
	switch {
	case kind == maps.Vector:
		c.Scale, c.Bias = 2, -1
	case bounded(kind) || n == numbers{} || n.widens && kind == maps.Precise:
	case n.steps == 0:
		c.Scale, c.Bias = fitFloats(n, p)
	case kind != maps.Light:
		low, high := extent(p)
		c.Scale, c.Bias = fitSteps(n.steps, low, high)
	default:
		c.Scale = white(p.Levels[0])
		if n.multiplied {
			_, high := extent(p)
			c.Scale = max(c.Scale, min(high, rgbmHeadroom*c.Scale))
		}
	}
	return c
}

func bounded(kind maps.Kind) bool {
	return kind == maps.Share || kind == maps.Colour || kind == maps.Vector
}

// extent returns the range of zero and a picture's finite values.
func extent(p Picture) (low, high float32) {
	for _, level := range p.Levels {
		for _, value := range level.Values {
			if value > high && value <= math.MaxFloat32 {
				high = value
			} else if value < low && value >= -math.MaxFloat32 {
				low = value
			}
		}
	}
	return low, high
}

// fitSteps spreads the codes over a range, with one of them at zero.
func fitSteps(steps int, low, high float32) (scale, bias float32) {
	if low == high {
		return 1, 0
	}
	if low == 0 {
		return high, 0
	}
	all, below, above := float64(steps), -float64(low), float64(high)
	zero := min(max(math.Round(all*below/(below+above)), 1), all-1)
	scale = float32(all * max(below/zero, above/(all-zero)))
	return scale, -scale * (float32(zero) / float32(steps))
}

// fitFloats moves values into a format's range by powers of two, which floats hold exactly.
func fitFloats(n numbers, p Picture) (scale, bias float32) {
	low, high := extent(p)
	if n.unsigned && low < 0 && p.Output.Kind != maps.Light {
		// Channels that share an exponent have eight bits, which must reach from the highest value down to the bias.
		bias = -powerAbove(max(-low, high/64))
	}
	switch largest := max(high-bias, bias-low); {
	case n.narrow && largest > narrowLimit:
		return powerAbove(largest / narrowLimit), bias
	case n.narrow && largest < 1 && exr.NeedsFloat(p.Levels[0], 1):
		return powerAbove(largest), bias
	}
	return 1, bias
}

// powerAbove returns the least power of two that is not below a positive value.
func powerAbove(value float32) float32 {
	return float32(math.Exp2(math.Ceil(math.Log2(float64(value)))))
}

// suits reports whether a format can use the coding, which may have come from a file.
func (c Coding) suits(n numbers) bool {
	known := c.Encoding == linear || c.Encoding == srgb && n.steps > 0
	if n.multiplied {
		known = c.Encoding == rgbm
	}
	return known && c.Scale > 0 && c.Scale <= math.MaxFloat32 && math.Abs(float64(c.Bias)) <= math.MaxFloat32
}

func (c Coding) plain() bool { return c.Scale == 1 && c.Bias == 0 }

// reduce takes the scale and bias off a value.
func (c Coding) reduce(value float32) float32 { return (value - c.Bias) / c.Scale }

func (c Coding) appendReduced(out, values []float32) []float32 {
	for _, value := range values {
		out = append(out, c.reduce(value))
	}
	return out
}

// restore undoes reduce in place.
func (c Coding) restore(values []float32) {
	if c.plain() {
		return
	}
	for i, value := range values {
		values[i] = c.Bias + float32(c.Scale*value) // Fused, it would miss zero.
	}
}

// rows returns an image's reduced values.
func (c Coding) rows(image *pixels.Image) pixels.Rows[float32] {
	rows := image.Rows()
	if !c.plain() {
		rows.Fill = func(row []float32, y int) { c.appendReduced(row[:0], image.Row(y)) }
	}
	return rows
}
