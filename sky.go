package kiln

// The options of the sky.

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/output"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/sky"
)

// heavens leaves a sky image to be read, and returns its path.
func (j *Job) heavens() (s bake.Heavens, skyFile string, err error) {
	if s.Weather, err = j.weather(); err != nil {
		return s, "", err
	}
	switch {
	case j.asksForDaylight():
		s.Daylight = true
	case j.Sky == "":
	case strings.Trim(j.Sky, "0123456789.,+-eE \t") == "":
		radiance, ok := colorIn(j.Sky, kernel.Brightest)
		if !ok {
			return s, "", &OptionError{"sky", fmt.Sprintf("%q is not a radiance: give R,G,B or one number, each from 0 to %g, with a point for decimals", j.Sky, kernel.Brightest)}
		}
		uniform := sky.Uniform(radiance)
		s.Sky = j.adjustSky(&uniform)
	default:
		skyFile = j.Sky
	}
	return s, skyFile, nil
}

func (j *Job) skyStrength() float64 {
	if j.SkyStrength == nil {
		return 1
	}
	return *j.SkyStrength
}

func (j *Job) adjustSky(image *kernel.Sky) *kernel.Sky {
	sky.Adjust(image, j.SkyRotation, j.skyStrength())
	return image
}

// numbersIn reads finite numbers with commas between them. It returns nil for anything else.
func numbersIn(text string) (numbers []float64) {
	for field := range strings.SplitSeq(text, ",") {
		number, err := strconv.ParseFloat(strings.TrimSpace(field), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// colorIn reads R,G,B, or one number for all three, from 0 up to a limit.
func colorIn(text string, most float64) (rgb kernel.Vec3, ok bool) {
	numbers := numbersIn(text)
	if len(numbers) == 1 {
		numbers = slices.Repeat(numbers, 3)
	}
	if len(numbers) != 3 || slices.Min(numbers) < 0 || slices.Max(numbers) > most {
		return rgb, false
	}
	return scene.VecOf([3]float64(numbers)).Narrow(), true
}

func (j *Job) readSky(path string) (image *kernel.Sky, warnings []string, err error) {
	image = new(kernel.Sky)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w; --sky takes R,G,B, an .exr or .hdr file, or sun", path, output.Cause(err))
	}
	if *image, warnings, err = sky.Decode(data); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return j.adjustSky(image), warnings, nil
}
