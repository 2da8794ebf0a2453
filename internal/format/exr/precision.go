package exr

import (
	"context"
	"math"

	"github.com/x448/float16"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

const (
	largestHalf = 65504
	// Half loses digits below 2^-14. An image whose mean is within a few stops of that has much of its
	// shading down there.
	dimmestHalfMean = 1.0 / (1 << 10)
)

// magnitudes summarises the finite values of an image that are not zero. Half holds the others exactly.
type magnitudes struct {
	count   int
	sum     float64
	tooHigh bool
}

// chooseSamples returns half, unless that would overflow or would lose the image in its subnormal range.
func chooseSamples(image *pixels.Image, threads int) (sampleType, error) {
	const span = 1 << 16
	parts := make([]magnitudes, (len(image.Values)+span-1)/span)
	err := parallel.Spans(context.Background(), threads, len(image.Values), span, func(_, start, end int) {
		parts[start/span] = measure(image.Values[start:end], image.Channels, start)
	})
	var all magnitudes
	for _, part := range parts {
		all = magnitudes{all.count + part.count, all.sum + part.sum, all.tooHigh || part.tooHigh}
	}
	if all.tooHigh || all.sum < dimmestHalfMean*float64(all.count) {
		return floatSamples, err
	}
	return halfSamples, err
}

// measure summarises values, which start at index first of an image's values.
func measure(values []float32, channels, first int) magnitudes {
	const infinity = 0x7f800000
	var m magnitudes
	var largest uint32
	for i, value := range values {
		bits := math.Float32bits(value) &^ (1 << 31)
		if bits == 0 || bits >= infinity {
			continue
		}
		largest = max(largest, bits)
		// An alpha of one says nothing about how dim the light is.
		if channels != 4 || (first+i)%4 != 3 {
			m.count++
			m.sum += float64(math.Float32frombits(bits))
		}
	}
	m.tooHigh = math.Float32frombits(largest) > largestHalf
	return m
}

// putHalves stores every stride-th value as a half, rounded to nearest and ties to even, until out is full.
func putHalves(out []byte, values []float32, stride int) {
	const (
		smallestNormal = (127 - 14) << 23
		pastLargest    = (127 + 16) << 23
		rebias         = (127 - 15) << 23
	)
	for i, source := 0, 0; i+1 < len(out); i, source = i+2, source+stride {
		bits := math.Float32bits(values[source])
		var half uint16
		// Light is nearly always zero or a positive normal half, and those are worth doing without a call.
		if bits-smallestNormal < pastLargest-smallestNormal {
			half = uint16((bits - rebias + 0xfff + bits>>13&1) >> 13)
		} else if bits != 0 {
			half = float16.Fromfloat32(values[source]).Bits()
		}
		littleEndian.PutUint16(out[i:i+2], half)
	}
}

// putFloats stores every stride-th value until out is full.
func putFloats(out []byte, values []float32, stride int) {
	for i := range len(out) / 4 {
		littleEndian.PutUint32(out[4*i:], math.Float32bits(values[i*stride]))
	}
}
