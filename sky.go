package kiln

// The options of the sky.

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"unicode"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/output"
	"github.com/kiln-bake/kiln/internal/sky"
)

// heavens leaves a sky image to be read, and returns its path.
func (j *Job) heavens() (s bake.Heavens, skyFile string, err error) {
	switch {
	case j.Sky == "":
	case strings.EqualFold(j.Sky, "sun"):
		s.Daylight = true
	case strings.Trim(j.Sky, "0123456789.,+-eE \t") == "":
		s.Sky, err = uniformSky(j.Sky)
	default:
		skyFile = j.Sky
	}
	return s, skyFile, err
}

// uniformSky reads R,G,B, or one number for all three.
func uniformSky(text string) (*kernel.Sky, error) {
	wrong := &OptionError{"sky", fmt.Sprintf("%q is not a radiance: give R,G,B or one number, each from 0 to %g, with a point for decimals", text, kernel.Brightest)}
	var rgb []float32
	for _, field := range strings.Split(text, ",") {
		value, err := strconv.ParseFloat(strings.TrimFunc(field, unicode.IsSpace), 32)
		if err != nil || value < 0 || value > kernel.Brightest {
			return nil, wrong
		}
		rgb = append(rgb, float32(value))
	}
	if len(rgb) == 1 {
		rgb = append(rgb, rgb[0], rgb[0])
	}
	if len(rgb) != 3 {
		return nil, wrong
	}
	uniform := sky.Uniform(kernel.Vec3{X: rgb[0], Y: rgb[1], Z: rgb[2]})
	return &uniform, nil
}

func readSky(path string) (image *kernel.Sky, warnings []string, err error) {
	image = new(kernel.Sky)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w; --sky takes R,G,B, an .exr or .hdr file, or sun", path, output.Cause(err))
	}
	if *image, warnings, err = sky.Decode(data); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return image, warnings, nil
}
