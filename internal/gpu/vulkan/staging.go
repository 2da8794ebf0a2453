//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

// The memory that both the processor and the device reach, through which every transfer goes.

import (
	"math/bits"
	"unsafe"
)

// In words. A transfer starts on a multiple of stagingStep, which is also the most that a driver may ask of the
// length of a range to invalidate.
const (
	stagingStep  = 64
	leastStaging = 1 << 16
	mostStaging  = 1 << 23
)

// staging stays mapped, and grows until a whole submission's transfers in one direction fit.
type staging struct {
	purpose purpose
	*buffer
	mapped []uint32
	used   int
}

func (s *staging) room() int { return len(s.mapped) - s.used }

// take returns the place of the next words.
func (s *staging) take(words int) (at int) {
	at = s.used
	s.used += (words + stagingStep - 1) &^ (stagingStep - 1)
	return at
}

// grow makes it hold so many words, as far as its bound allows. It must not be in use.
func (s *staging) grow(d *device, words int) error {
	words = 1 << bits.Len(uint(min(max(words, leastStaging), mostStaging)-1))
	if words <= len(s.mapped) {
		return nil
	}
	s.free()
	b, err := d.newBuffer(words, s.purpose)
	if err != nil {
		return err
	}
	s.buffer = b
	var first *uint32
	if b.check("map memory", d.vk.MapMemory.call(d.handle, b.memory, 0, wholeSize, 0, uintptr(unsafe.Pointer(&first)))) {
		s.mapped = unsafe.Slice(first, words)
	}
	return b.err
}

// invalidate lets the processor see what the device wrote. It costs nothing where the memory is coherent.
func (s *staging) invalidate() result {
	return s.vk.InvalidateMappedMemoryRanges.call(s.handle, 1, uintptr(unsafe.Pointer(&mappedMemoryRange{
		sType: structureTypeMappedMemoryRange, memory: s.memory, size: 4 * uint64(s.used),
	})))
}

func (s *staging) free() {
	if s.buffer != nil {
		s.Free()
	}
	s.buffer, s.mapped = nil, nil
}
