// Putting new values into a picture that was read from a file.

package encode

import (
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/format/exr"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// Paste copies into a picture the values of some like levels that are not NaN, and returns the coding to write it
// with. That is the one that it was read with, so that all else is stored as before, unless it falls short or has become
// far too wide. Matters tells the texels that count for the latter; nil is all.
func Paste(format string, p *Picture, coding Coding, fresh []*pixels.Image, matters func() []bool) Coding {
	// The texels between the charts keep their old values, however dim the charts become.
	sift := matters != nil && coding.wastes(format, Fit(format, Picture{Output: p.Output, Levels: fresh}))
	var before Coding
	if sift {
		before = fitSome(format, *p, matters())
	}
	wasBlank := !slices.ContainsFunc(p.Levels[0].Values, func(value float32) bool { return value != 0 })
	widens := !bounded(p.Output.Kind) && formats[format].numbers == numbers{} && exr.NeedsFloat(p.Levels[0], 1)
	for level, image := range fresh {
		for i, value := range image.Values {
			if !math.IsNaN(float64(value)) {
				p.Levels[level].Values[i] = value
			}
		}
	}
	if widens {
		p.Output.Kind = maps.Precise // so that a file of floats does not turn to halves
	}
	if wasBlank {
		return Fit(format, *p)
	}
	if sift {
		if next := fitSome(format, *p, matters()); coding.wastes(format, next) && next.Scale < before.Scale/2 {
			return next
		}
	}
	return Refit(format, coding, *p)
}

// wastes reports whether an integer format would leave over two bits unused on values that need only another coding.
func (c Coding) wastes(format string, needed Coding) bool {
	return formats[format].numbers.steps > 0 && needed.Scale < c.Scale/4
}

// fitSome is Fit for some texels at full size.
func fitSome(format string, p Picture, some []bool) Coding {
	all := p.Levels[0]
	sifted := &pixels.Image{Width: 1, Channels: all.Channels}
	for texel, counts := range some {
		if counts {
			sifted.Height, sifted.Values = sifted.Height+1, append(sifted.Values, all.Values[texel*all.Channels:][:all.Channels]...)
		}
	}
	return Fit(format, Picture{Output: p.Output, Levels: []*pixels.Image{sifted}})
}

// Refit is Fit for a picture that had a coding, which it keeps if that still reaches and wastes two bits at most.
func Refit(format string, earlier Coding, p Picture) Coding {
	next, slack := Fit(format, p), float32(0)
	if formats[format].numbers.steps > 0 {
		slack = earlier.Scale / 32 // for the noise in the brightest texel
	}
	if earlier.wastes(format, next) || next.Bias < earlier.Bias-slack || next.Bias+next.Scale > earlier.Bias+earlier.Scale+slack {
		return next
	}
	return earlier
}
