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
// with. That is the one that it was read with, so that all else is stored as before, unless it falls short.
func Paste(format string, p *Picture, coding Coding, fresh []*pixels.Image) Coding {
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
	return Refit(format, coding, *p)
}

// Refit is Fit for a picture that had a coding, which it keeps if that still reaches.
func Refit(format string, earlier Coding, p Picture) Coding {
	next, slack := Fit(format, p), float32(0)
	if formats[format].numbers.steps > 0 {
		slack = earlier.Scale / 32 // for the noise in the brightest texel
	}
	if next.Bias < earlier.Bias-slack || next.Bias+next.Scale > earlier.Bias+earlier.Scale+slack {
		return next
	}
	return earlier
}
