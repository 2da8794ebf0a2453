// The search for a block's mode, shape and indices.

package bc6h

import (
	"math"
	"math/bits"

	"github.com/kiln-bake/kiln/internal/format/number"
)

const (
	// goodEnough is the error at which the search ends: half a percent at each texel.
	goodEnough  = 16 * 0.005 * 0.005
	shapesTried = 2
	// A texel's error is relative to its brightness, but never to less than a share of the brightest's. A signed
	// value near zero is seldom dark: it is passing to the other sign.
	dimmestShare, dimmestSignedShare = 1.0 / 512, 1.0 / 16
	// wideSpan is four doublings, in levels.
	wideSpan = 4 << 10
)

// lifts are the floors to try on a wide block, in levels below the peak of a channel: 1/128 and 1/8 of it. Without one,
// most of a line that reaches black or crosses zero is spent on values that cannot be told from it.
var lifts = []float32{7 << 10, 3 << 10}

// encoder holds the block in hand.
type encoder struct {
	signed         bool
	values, levels [16]vector
	// heed is the weight of each texel's squared error.
	heed [16]float32
	// wide says that the levels span so much that they are a poor guide to the error.
	wide  bool
	best  block
	error float32
}

func (e *encoder) encode(texels *[16]vector) *block {
	if e.best.mode != nil && *texels == e.values {
		return &e.best // as in the empty part of a page
	}
	e.load(texels)
	e.error = math.MaxFloat32
	e.try(oneRegionModes, 0)
	if e.error > goodEnough {
		for _, shape := range likelyShapes(&e.levels) {
			e.try(twoRegionModes, shape)
		}
	}
	return &e.best
}

func (e *encoder) load(texels *[16]vector) {
	lowest, highest := [3]int32{largestLevel, largestLevel, largestLevel}, [3]int32{-largestLevel, -largestLevel, -largestLevel}
	var brightest float32
	for i := range texels {
		for channel, value := range texels[i] {
			half := int32(number.Half(value))
			level := half & 0x7fff
			if level >= largestLevel || half != level && !e.signed {
				level, value = e.limit(value)
			} else if half != level {
				level = -level
			}
			e.values[i][channel], e.levels[i][channel] = value, float32(level)
			lowest[channel], highest[channel] = min(lowest[channel], level), max(highest[channel], level)
		}
		if e.heed[i] = e.values[i].dot(&e.values[i]); e.heed[i] > brightest {
			brightest = e.heed[i]
		}
	}
	e.wide = max(highest[0]-lowest[0], highest[1]-lowest[1], highest[2]-lowest[2]) > wideSpan
	floor := dimmestShare * dimmestShare * brightest
	if e.signed {
		floor = dimmestSignedShare * dimmestSignedShare * brightest
	}
	for i, square := range e.heed {
		e.heed[i] = 1 / (square + floor + 1e-12)
	}
}

// limit returns what stands in for a value that a block cannot hold.
func (e *encoder) limit(value float32) (level int32, held float32) {
	if value > 0 {
		return largestLevel, number.LargestHalf
	}
	if value < 0 && e.signed {
		return -largestLevel, -number.LargestHalf
	}
	return 0, 0
}

// try fits lines to the regions of a shape, and keeps the block if it is the best so far.
func (e *encoder) try(modes []mode, shape int) {
	b := block{mode: &modes[0], shape: shape}
	members := [2]uint16{^b.second(), b.second()}
	e.tryLevels(modes, b, members, &e.levels)
	for i := 0; i < len(lifts) && e.wide && e.error > goodEnough; i++ {
		if lifted := e.levels; lift(&lifted, members, lifts[i]) {
			e.tryLevels(modes, b, members, &lifted)
		}
	}
}

func (e *encoder) tryLevels(modes []mode, b block, members [2]uint16, levels *[16]vector) {
	var lines [2]line
	regions := b.mode.regions
	for region := range regions {
		lines[region] = fitLine(levels, members[region], b.anchor(region), len(b.mode.weights()))
	}
	for i := range modes {
		if b.mode = &modes[i]; b.setEnds(&lines, e.signed) {
			break
		}
	}
	var total float32
	for region := 0; region < regions && total < e.error; region++ {
		total += e.choose(&b, region, members[region], &lines[region].indices)
	}
	if total < e.error {
		e.best, e.error = b, total
	}
}

// setEnds reports whether the block's mode can hold the lines.
func (b *block) setEnds(lines *[2]line, signed bool) bool {
	m := b.mode
	for end := range 2 * m.regions {
		for channel, level := range &lines[end/2].ends[end%2] {
			b.ends[end][channel] = narrow(level, m.baseBits, signed)
			if !m.reaches(channel, b.ends[end][channel]-b.ends[0][channel]) {
				return false
			}
		}
	}
	return true
}

// choose sets the indices of a region, walking from a guess at each while the error falls, and returns that error.
func (e *encoder) choose(b *block, region int, members uint16, guesses *[16]uint8) (total float32) {
	var colours [16]vector
	b.palette(&colours, region, e.signed)
	anchor, count := b.anchor(region), len(b.mode.weights())
	for ; members != 0; members &= members - 1 {
		i, limit := bits.TrailingZeros16(members)&15, count
		if i == anchor {
			limit /= 2
		}
		value, index := &e.values[i], min(int(guesses[i]), limit-1)
		least, guess := value.distance(&colours[index&15]), index
		for step := -1; step <= 1 && index == guess; step += 2 {
			for next := guess + step; uint(next) < uint(limit); next += step {
				distance := value.distance(&colours[next&15])
				if distance >= least {
					break
				}
				least, index = distance, next
			}
		}
		b.indices[i] = uint8(index)
		total += least * e.heed[i]
	}
	return total
}
