package exr

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/format/number"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// Half loses digits below 2^-14. An image whose mean is within a few stops of that has much of its shading down there.
const dimmestHalfMean = 1.0 / (1 << 10)

// magnitudes summarises the finite values of an image that are not zero. Half holds the others exactly.
type magnitudes struct {
	count   int
	sum     float64
	tooHigh bool
}

// NeedsFloat reports whether half would overflow, or would lose the image in its subnormal range: whether a value
// exceeds 65504, or the mean of those that are not zero is below 1/1024.
func NeedsFloat(image *pixels.Image, threads int) bool {
	const span = 1 << 16
	parts := make([]magnitudes, (len(image.Values)+span-1)/span)
	// Nothing here can fail or be cancelled.
	_ = parallel.Spans(context.Background(), threads, len(image.Values), span, func(_, start, end int) {
		parts[start/span] = measure(image.Values[start:end], image.Channels, start)
	})
	var all magnitudes
	for _, part := range parts {
		all = magnitudes{all.count + part.count, all.sum + part.sum, all.tooHigh || part.tooHigh}
	}
	return all.tooHigh || all.sum < dimmestHalfMean*float64(all.count)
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
	m.tooHigh = math.Float32frombits(largest) > number.LargestHalf
	return m
}

// putFloats stores every stride-th value until out is full.
func putFloats(out []byte, values []float32, stride int) {
	for i := range len(out) / 4 {
		littleEndian.PutUint32(out[4*i:], math.Float32bits(values[i*stride]))
	}
}
