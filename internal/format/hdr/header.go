package hdr

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// maxSide bounds the memory for a scanline, which is taken before the file has shown that it holds one.
const maxSide = 1 << 16

// header is the text in front of the pixels.
type header struct {
	size          int // in bytes
	width, height int
	// scanlines is the way from one scanline to the next, and along from one pixel to the next.
	scanlines, along axis
	// gain is what each channel has been multiplied by since it was radiance.
	gain [3]float64
	xyz  bool
}

// axis is a walk across the image, in pixels counted from the top left, row by row.
type axis struct {
	count, first, step int
}

// readHeader reads lines of variables up to an empty one, and then the line with the resolution.
func readHeader(data []byte) (*header, error) {
	if !Recognises(data) {
		return nil, errors.New("not a Radiance picture")
	}
	h := &header{gain: [3]float64{1, 1, 1}}
	inVariables := true
	for number := 1; ; number++ {
		raw, _, complete := bytes.Cut(data[h.size:], []byte("\n"))
		if !complete {
			return nil, fmt.Errorf("the Radiance header is cut short in line %d", number)
		}
		h.size += len(raw) + 1
		read := h.readResolution
		if inVariables {
			read = h.readVariable
		}
		line := strings.TrimSuffix(string(raw), "\r")
		if err := read(line); err != nil {
			return nil, fmt.Errorf("line %d of the Radiance header, %.40q, %w", number, line, err)
		}
		if !inVariables {
			return h, nil
		}
		inVariables = line != ""
	}
}

// readVariable ignores comments, the commands that made the picture, and variables that do not affect its values.
func (h *header) readVariable(line string) error {
	name, value, _ := strings.Cut(line, "=")
	switch name {
	case "FORMAT":
		value = strings.TrimSpace(value)
		h.xyz = value == "32-bit_rle_xyze"
		if !h.xyz && value != "32-bit_rle_rgbe" {
			return errors.New("names neither 32-bit_rle_rgbe nor 32-bit_rle_xyze")
		}
	case "EXPOSURE":
		return h.multiplyGain(strings.Fields(value), 1)
	case "COLORCORR":
		return h.multiplyGain(strings.Fields(value), 3)
	}
	return nil
}

// multiplyGain takes one factor for all channels, or one for each.
func (h *header) multiplyGain(factors []string, count int) error {
	if len(factors) < count {
		return errors.New("lacks a number")
	}
	for channel := range h.gain {
		factor, err := strconv.ParseFloat(factors[channel%count], 64)
		h.gain[channel] *= factor
		if gain := h.gain[channel]; err != nil || !(gain > 0) || math.IsInf(gain, 0) {
			return errors.New("has a factor that is not a positive number")
		}
	}
	return nil
}

var resolutionLine = regexp.MustCompile(`^\s*([-+])([XY])\s*(\d{1,18})\s+([-+])([XY])\s*(\d{1,18})\s*$`)

// readResolution reads the direction and count of the scanlines, then of the pixels in each. Y points up.
func (h *header) readResolution(line string) error {
	match := resolutionLine.FindStringSubmatch(line)
	if match == nil || match[2] == match[5] {
		return errors.New(`is not a resolution such as "-Y 512 +X 1024"`)
	}
	y, x := match[1:4], match[4:7]
	vertical, horizontal := &h.scanlines, &h.along
	if y[1] == "X" {
		x, y, horizontal, vertical = y, x, vertical, horizontal
	}
	// The pattern admits only numbers that fit.
	h.width, _ = strconv.Atoi(x[2])
	h.height, _ = strconv.Atoi(y[2])
	if min(h.width, h.height) < 1 || max(h.width, h.height) > maxSide || h.width*h.height > pixels.MaxPixels {
		return fmt.Errorf("is outside the limits of 1 to %d pixels a side and %d in all", maxSide, pixels.MaxPixels)
	}
	*horizontal = newAxis(h.width, 1, x[0] == "-")
	*vertical = newAxis(h.height, h.width, y[0] == "+")
	return nil
}

func newAxis(count, step int, backwards bool) axis {
	if backwards {
		return axis{count: count, first: (count - 1) * step, step: -step}
	}
	return axis{count: count, step: step}
}
