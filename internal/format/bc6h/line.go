// Lines through the levels of a region, and the shapes that are worth fitting them to.

package bc6h

import (
	"math"
	"math/bits"
)

// vector is the three channels of a texel.
type vector [3]float32

func (v *vector) dot(w *vector) float32 {
	return v[0]*w[0] + v[1]*w[1] + v[2]*w[2]
}

// distance is squared.
func (v *vector) distance(w *vector) float32 {
	r, g, b := v[0]-w[0], v[1]-w[1], v[2]-w[2]
	return r*r + g*g + b*b
}

type line struct {
	ends [2]vector
	// indices has the nearest step for each member.
	indices [16]uint8
}

// fitLine spreads steps along the main axis of the members' levels, and then moves the ends by least squares. The
// anchor lies in the first half.
func fitLine(levels *[16]vector, members uint16, anchor, steps int) (l line) {
	var offsets [16]vector
	var texels [16]uint8
	var mean vector
	count := 0
	for ; members != 0; members &= members - 1 {
		i := bits.TrailingZeros16(members) & 15
		texels[count&15] = uint8(i)
		mean[0], mean[1], mean[2] = mean[0]+levels[i][0], mean[1]+levels[i][1], mean[2]+levels[i][2]
		count++
	}
	n := float32(count)
	mean[0], mean[1], mean[2] = mean[0]/n, mean[1]/n, mean[2]/n
	for k, i := range texels[:count] {
		o, level := &offsets[k], &levels[i&15]
		o[0], o[1], o[2] = level[0]-mean[0], level[1]-mean[1], level[2]-mean[2]
	}
	axis := mainAxis(offsets[:count])
	var along [16]float32
	var first, last float32
	for k := range offsets[:count] {
		along[k] = offsets[k].dot(&axis)
		if along[k] < first {
			first = along[k]
		}
		if along[k] > last {
			last = along[k]
		}
	}
	if last-first < 1e-3 {
		return line{ends: [2]vector{mean, mean}}
	}
	if levels[anchor].dot(&axis)-mean.dot(&axis) > (first+last)/2 {
		first, last = last, first
	}
	top := float32(steps - 1)
	perUnit := top / (last - first)
	var sum, squares, r, g, b float32
	for k, i := range texels[:count] {
		index := int32((along[k]-first)*perUnit + 0.5)
		l.indices[i&15] = uint8(index)
		step, o := float32(index), &offsets[k]
		sum, squares, r, g, b = sum+step, squares+step*step, r+step*o[0], g+step*o[1], b+step*o[2]
	}
	middle := sum / n
	for channel, moment := range [3]float32{r, g, b} {
		slope := moment / (squares - sum*middle)
		l.ends[0][channel], l.ends[1][channel] = mean[channel]-slope*middle, mean[channel]+slope*(top-middle)
	}
	return l
}

// mainAxis returns about the unit direction in which offsets from a mean spread most, or zero if they do not.
func mainAxis(offsets []vector) vector {
	var rr, gg, bb, rg, rb, gb float32
	for i := range offsets {
		r, g, b := offsets[i][0], offsets[i][1], offsets[i][2]
		rr, gg, bb, rg, rb, gb = rr+r*r, gg+g*g, bb+b*b, rg+r*g, rb+r*b, gb+g*b
	}
	if rr+gg+bb == 0 {
		return vector{}
	}
	// Power iteration on the covariance, from its row for the channel that spreads most.
	scale := 1 / (rr + gg + bb)
	rr, gg, bb, rg, rb, gb = rr*scale, gg*scale, bb*scale, rg*scale, rb*scale, gb*scale
	r, g, b := rb, gb, bb
	if rr >= gg && rr >= bb {
		r, g, b = rr, rg, rb
	} else if gg >= bb {
		r, g, b = rg, gg, gb
	}
	for range 2 {
		r, g, b = rr*r+rg*g+rb*b, rg*r+gg*g+gb*b, rb*r+gb*g+bb*b
	}
	scale = 1 / float32(math.Sqrt(float64(r*r+g*g+b*b)))
	return vector{r * scale, g * scale, b * scale}
}

// lift moves each level to the side of zero that its channel's peak in the region is on, and to within depth of that
// peak. It reports whether any moved.
func lift(levels *[16]vector, regions [2]uint16, depth float32) (moved bool) {
	for _, members := range regions {
		for channel := range 3 {
			var peak, sign float32
			for rest := members; rest != 0; rest &= rest - 1 {
				if level := levels[bits.TrailingZeros16(rest)&15][channel]; level > peak {
					peak, sign = level, 1
				} else if -level > peak {
					peak, sign = -level, -1
				}
			}
			for rest := members; rest != 0; rest &= rest - 1 {
				if level := &levels[bits.TrailingZeros16(rest)&15][channel]; sign**level < peak-depth {
					*level, moved = sign*(peak-depth), true
				}
			}
		}
	}
	return moved
}

// likelyShapes returns those that leave the least variance within their regions.
func likelyShapes(levels *[16]vector) (best [shapesTried]int) {
	// The sums of each choice of texels in each row.
	var sums [4][16]vector
	for row := range sums {
		for choice := uint8(1); choice < 16; choice++ {
			sum, rest, level := &sums[row][choice], &sums[row][choice&(choice-1)&15], &levels[(4*row+bits.TrailingZeros8(choice))&15]
			sum[0], sum[1], sum[2] = rest[0]+level[0], rest[1]+level[1], rest[2]+level[2]
		}
	}
	sumOf := func(members uint16) (r, g, b float32) {
		w, x, y, z := &sums[0][members&15], &sums[1][members>>4&15], &sums[2][members>>8&15], &sums[3][members>>12]
		return w[0] + x[0] + y[0] + z[0], w[1] + x[1] + y[1] + z[1], w[2] + x[2] + y[2] + z[2]
	}
	allR, allG, allB := sumOf(0xffff)
	var gains [shapesTried]float32
	for shape, members := range &shapes {
		count := float32(bits.OnesCount16(members))
		r, g, b := sumOf(members)
		r, g, b = r-allR*count/16, g-allG*count/16, b-allB*count/16
		gain := (r*r + g*g + b*b) / (count * (16 - count))
		for rank := range gains {
			if gain > gains[rank] {
				gain, gains[rank], shape, best[rank] = gains[rank], gain, best[rank], shape
			}
		}
	}
	return best
}
