package mips

// How the texels of one level lie under those of the next, along either axis.

import "math"

// window is the texels of the larger level from which bilinear filtering reads a texel of the smaller.
type window struct {
	first int
	taps  []tap
}

func (w *window) end() int { return w.first + len(w.taps) }

// tap is a texel of the larger level.
type tap struct {
	inside float64 // the share of it that lies in the smaller's
	read   ramp    // the weight that a read from it gives the smaller's
	place  ramp    // where that share lies, from 0 to 1 across the smaller's
}

// ramp is a value at either side of a tap.
type ramp struct{ start, end float64 }

func (r ramp) at(share float32) float64 { return r.start + (r.end-r.start)*float64(share) }

// windowsOf makes both levels span the whole page, so where the larger is odd their texels do not line up.
func windowsOf(larger, smaller int) []window {
	tent := func(at float64) float64 { return max(1-math.Abs(at-0.5), 0) }
	windows, scale := make([]window, smaller), float64(larger)/float64(smaller)
	for i := range windows {
		w := &windows[i]
		w.first = max((2*i-1)*larger/(2*smaller), 0)
		for x := w.first; x < larger && 2*smaller*x < (2*i+3)*larger; x++ {
			start, end := float64(x)/scale-float64(i), float64(x+1)/scale-float64(i)
			place := ramp{min(max(start, 0), 1), min(max(end, 0), 1)}
			w.taps = append(w.taps, tap{(place.end - place.start) * scale, ramp{tent(start), tent(end)}, place})
		}
	}
	return windows
}
