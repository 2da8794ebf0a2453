// Package hdr reads and writes Radiance pictures (.hdr, .pic), after Greg Ward's "Radiance File Formats".
package hdr

import (
	"bytes"
	"fmt"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// Recognises reports whether data starts as a Radiance picture does: with "#?" and a program's name, which is
// usually RADIANCE or RGBE.
func Recognises(data []byte) bool {
	return bytes.HasPrefix(data, []byte("#?"))
}

// Decode returns a picture as RGB, top row first, whichever way round it is stored. EXPOSURE and COLORCORR are
// divided out, and XYZ is converted to Rec.709.
func Decode(data []byte) (*pixels.Image, error) {
	h, err := readHeader(data)
	if err != nil {
		return nil, err
	}
	// Runs can be of any length, so only reading them shows whether the pixels that the header claims are there.
	if err := h.eachScanline(data, func(int, []rgbe) {}); err != nil {
		return nil, err
	}
	var powers [256]float32
	for exponent := 1; exponent < len(powers); exponent++ {
		powers[exponent] = colours.Step(exponent)
	}
	image := pixels.New(h.width, h.height, 3)
	err = h.eachScanline(data, func(index int, scanline []rgbe) {
		target := h.scanlines.first + h.along.first + index*h.scanlines.step
		for _, pixel := range scanline {
			// Radiance itself adds half a step to each mantissa. Today's writers and readers do not, and it
			// would tint pure colours.
			out, power := image.Values[3*target:][:3], powers[pixel[3]]
			out[0], out[1], out[2] = float32(pixel[0])*power, float32(pixel[1])*power, float32(pixel[2])*power
			target += h.along.step
		}
	})
	h.calibrate(image)
	return image, err
}

func (h *header) eachScanline(data []byte, use func(index int, scanline []rgbe)) error {
	scanline := make([]rgbe, h.along.count)
	rest := data[h.size:]
	for index := range h.scanlines.count {
		used, err := readScanline(scanline, rest)
		if err != nil {
			return fmt.Errorf("scanline %d of %d of the Radiance picture, at byte %d, %w",
				index+1, h.scanlines.count, len(data)-len(rest), err)
		}
		use(index, scanline)
		rest = rest[used:]
	}
	return nil
}

// calibrate turns stored values into Rec.709 radiance.
func (h *header) calibrate(image *pixels.Image) {
	if h.gain == [3]float64{1, 1, 1} && !h.xyz {
		return
	}
	for rest := image.Values; len(rest) > 0; rest = rest[3:] {
		a, b, c := float64(rest[0])/h.gain[0], float64(rest[1])/h.gain[1], float64(rest[2])/h.gain[2]
		if h.xyz {
			a, b, c = 3.24097*a-1.53738*b-0.49861*c, -0.96924*a+1.87597*b+0.04156*c, 0.05563*a-0.20398*b+1.05697*c
		}
		rest[0], rest[1], rest[2] = float32(a), float32(b), float32(c)
	}
}
