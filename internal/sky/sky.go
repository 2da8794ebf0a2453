// Package sky makes the light that surrounds a scene.
package sky

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/format/exr"
	"github.com/kiln-bake/kiln/internal/format/hdr"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Uniform returns a sky of one radiance.
func Uniform(radiance kernel.Vec3) kernel.Sky {
	return kernel.Sky{Width: 1, Height: 1, Pixels: []kernel.SkyPixel{{Radiance: radiance}}}
}

// Adjust turns a sky by some degrees, clockwise from above, and multiplies it.
func Adjust(sky *kernel.Sky, degrees, strength float64) {
	sky.Turn = float32(degrees/360 - math.Floor(degrees/360))
	if strength == 1 {
		return
	}
	for i := range sky.Pixels {
		sky.Pixels[i].Radiance = held(scene.Widen(sky.Pixels[i].Radiance).Scale(strength))
	}
}

// Decode reads a lat-long image.
func Decode(data []byte) (sky kernel.Sky, warnings []string, err error) {
	decode := hdr.Decode
	switch {
	case exr.Recognises(data):
		decode = exr.Decode
	case !hdr.Recognises(data):
		return sky, nil, errors.New("not an OpenEXR (.exr) or Radiance (.hdr) image")
	}
	image, err := decode(data)
	if err != nil {
		return sky, nil, err
	}
	if shape := float64(image.Width) / float64(image.Height); shape < 1.5 || shape > 2.5 {
		warnings = append(warnings, fmt.Sprintf("it is read as a lat-long sky, but has %d x %d pixels where that would be twice as wide as high", image.Width, image.Height))
	}
	if slices.Contains(image.Values, float32(math.Inf(1))) {
		warnings = append(warnings, "its infinite values count as black; if they are the sun, save the image in 32-bit float")
	}
	return FromImage(image), warnings, nil
}

// FromImage takes an RGB image as a sky. A value that is negative, infinite or not a number counts as black.
func FromImage(image *pixels.Image) kernel.Sky {
	sky := kernel.Sky{Width: uint32(image.Width), Height: uint32(image.Height), Pixels: make([]kernel.SkyPixel, image.Width*image.Height)}
	sound := func(value float32) float32 {
		if value > 0 && value <= math.MaxFloat32 {
			return min(value, kernel.Brightest)
		}
		return 0
	}
	for i := range sky.Pixels {
		rgb := image.Values[3*i:]
		sky.Pixels[i].Radiance = kernel.Vec3{X: sound(rgb[0]), Y: sound(rgb[1]), Z: sound(rgb[2])}
	}
	choosePicks(&sky)
	return sky
}
