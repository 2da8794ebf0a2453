package exr

import "math/bits"

// wavelet is a grid of words under PIZ's Haar transform. Each level has replaced pairs of words a step apart with
// their mean and difference, in place, first along rows and then down columns; the next level doubles the step
// and works on the means.
type wavelet struct {
	words         []uint16
	width, height int
	// stride is the distance in words between neighbours in a row.
	stride int
	// wraps is set if values need more than 14 bits. Differences of differences could then overflow, so the
	// arithmetic is modulo 2^16.
	wraps bool
}

func (w wavelet) invert() {
	for level := bits.Len(uint(min(w.width, w.height))) - 2; level >= 0; level-- {
		step := 1 << level
		columns, rows := w.width>>level, w.height>>level
		right, down := step*w.stride, step*w.stride*w.width
		// The last column or row of an odd count has no partner, and is only transformed along itself.
		for row := 0; row+1 < rows; row += 2 {
			w.split(row*down, down, right, columns)
		}
		for row := range rows {
			w.split(row*down, right, 2*right, columns/2)
		}
	}
}

// split turns count pairs of mean and difference back into values. The means start at first and are spacing
// apart; each difference is gap after its mean.
func (w wavelet) split(first, gap, spacing, count int) {
	means, differences := w.words[first:], w.words[first+gap:]
	for i := 0; i < count*spacing; i += spacing {
		mean, difference := means[i], differences[i]
		if w.wraps {
			second := mean - difference>>1
			means[i], differences[i] = second+difference-1<<15, second
		} else {
			second := mean - uint16(int16(difference)>>1)
			means[i], differences[i] = second+difference, second
		}
	}
}
