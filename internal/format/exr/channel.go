package exr

import (
	"fmt"
	"math"
	"strings"

	"github.com/x448/float16"
)

// channel is one entry of a file's channel list.
type channel struct {
	name    string
	samples sampleType
	// offset is the bytes that the channels before this one take for each pixel.
	offset int
}

// in returns this channel's samples in an unpacked row of width pixels.
func (c *channel) in(row []byte, width int) []byte {
	return row[c.offset*width:][:c.samples.size()*width]
}

// copyTo converts this channel's samples in an unpacked row to every stride-th value of out.
func (c *channel) copyTo(out []float32, stride int, row []byte, width int) {
	samples := c.in(row, width)
	switch c.samples {
	case halfSamples:
		for x := range width {
			out[stride*x] = float16.Frombits(littleEndian.Uint16(samples[2*x:])).Float32()
		}
	case floatSamples:
		for x := range width {
			out[stride*x] = math.Float32frombits(littleEndian.Uint32(samples[4*x:]))
		}
	case uintSamples:
		for x := range width {
			out[stride*x] = float32(littleEndian.Uint32(samples[4*x:]))
		}
	}
}

// layer is the colour channels whose names share everything up to the last dot.
type layer struct {
	prefix    string
	rgb       [3]*channel
	luminance *channel
}

// rank says how likely a layer is to be the picture; zero is not at all.
func (l *layer) rank() int {
	var rank int
	switch {
	case l.rgb[0] != nil && l.rgb[1] != nil && l.rgb[2] != nil:
		rank = 9
	case l.luminance != nil && l.prefix == "": // In a named layer, Y is usually part of a vector.
		rank = 6
	case l.luminance != nil || l.rgb != [3]*channel{}:
		rank = 3
	default:
		return 0
	}
	if l.prefix == "" {
		return rank + 2
	}
	// These are what renderers call the finished picture among their passes.
	for _, word := range []string{"combined", "beauty", "rgb"} {
		if strings.Contains(strings.ToLower(l.prefix), word) {
			return rank + 1
		}
	}
	return rank
}

// chooseColour returns the channels to read as red, green and blue. A nil one is black.
func chooseColour(channels []channel) ([3]*channel, error) {
	layers := map[string]*layer{}
	best := new(layer)
	for i := range channels {
		c := &channels[i]
		dot := strings.LastIndexByte(c.name, '.') + 1
		l := layers[c.name[:dot]]
		if l == nil {
			l = &layer{prefix: c.name[:dot]}
			layers[l.prefix] = l
		}
		switch strings.ToLower(c.name[dot:]) {
		case "r", "red":
			l.rgb[0] = c
		case "g", "green":
			l.rgb[1] = c
		case "b", "blue":
			l.rgb[2] = c
		case "y":
			l.luminance = c
		}
		if l.rank() > best.rank() {
			best = l
		}
	}
	grey := best.luminance
	if len(channels) == 1 {
		grey = &channels[0]
	}
	switch {
	case grey != nil && (best.rgb[0] == nil || best.rgb[1] == nil || best.rgb[2] == nil):
		return [3]*channel{grey, grey, grey}, nil
	case best.rank() == 0:
		return best.rgb, fmt.Errorf("none of the EXR's %d channels is named R, G, B or Y", len(channels))
	}
	return best.rgb, nil
}
