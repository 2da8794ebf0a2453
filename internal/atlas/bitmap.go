// Bitmaps of texels, 64 to a word, and the runs in their rows.

package atlas

import "math/bits"

// bitRow has at least one spare bit past its last texel.
type bitRow []uint64

type bitmap struct {
	words  []uint64
	stride int
}

// reset clears the bitmap and gives it a new size.
func (b *bitmap) reset(width, height int) {
	b.stride = width/64 + 1
	b.words = append(b.words[:0], make([]uint64, b.stride*height)...)
}

func (b *bitmap) row(y int) bitRow { return b.words[y*b.stride : (y+1)*b.stride] }

const allBits = ^uint64(0)

// set marks the texels from start up to end, of which there is at least one.
func (r bitRow) set(start, end int) {
	mask, last := allBits<<(start&63), (end-1)>>6
	for word := start >> 6; word < last; word++ {
		r[word] |= mask
		mask = allBits
	}
	r[last] |= mask & (allBits >> (-end & 63))
}

// flipFrom inverts all texels from start on.
func (r bitRow) flipFrom(start int) {
	mask := allBits << (start & 63)
	for word := start >> 6; word < len(r); word++ {
		r[word] ^= mask
		mask = allBits
	}
}

// nextSet returns the first marked texel from x on, or the end of the row's words.
func (r bitRow) nextSet(x int) int { return r.next(x, 0) }

// nextClear returns the first unmarked texel from x on, or the end of the row's words.
func (r bitRow) nextClear(x int) int { return r.next(x, allBits) }

func (r bitRow) next(x int, invert uint64) int {
	mask := allBits << (x & 63)
	for word := x >> 6; word < len(r); word++ {
		if found := (r[word] ^ invert) & mask; found != 0 {
			return word<<6 + bits.TrailingZeros64(found)
		}
		mask = allBits
	}
	return len(r) << 6
}

// lastSet returns the last marked texel from start up to end, or a number below start.
func (r bitRow) lastSet(start, end int) int {
	mask := allBits >> (-end & 63)
	for word := (end - 1) >> 6; word >= start>>6; word-- {
		if found := r[word] & mask; found != 0 {
			return word<<6 + bits.Len64(found) - 1
		}
		mask = allBits
	}
	return -1
}

// nextGap returns where the first run of length unmarked texels starts, from x to last, or a number past last.
func (r bitRow) nextGap(x, last, length int) int {
	for x <= last {
		blocker := r.lastSet(x, x+length)
		if blocker < x {
			break
		}
		x = r.nextClear(blocker)
	}
	return x
}

// longestGap returns the length of the longest unmarked run among the first width texels.
func (r bitRow) longestGap(width int) int {
	longest := 0
	for x := r.nextClear(0); x < width; {
		end := min(r.nextSet(x), width)
		longest = max(longest, end-x)
		x = r.nextClear(end)
	}
	return longest
}
