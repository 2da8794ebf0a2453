// Package huge allocates the arrays that rays jump all over, and other large ones.
package huge

import "unsafe"

// Words returns zeroed words that start on a cache line, in huge pages where the system has them, since small ones
// would overflow the address cache.
func Words(count int) []uint32 {
	const hugePage, cacheLine = 2 << 20, 64
	if count == 0 {
		return nil
	}
	size, alignment := 4*count, cacheLine
	if size >= hugePage/2 {
		alignment = hugePage
	}
	size = (size + alignment - 1) / alignment * alignment
	memory := make([]byte, size+alignment)
	skip := int(-uintptr(unsafe.Pointer(&memory[0])) & uintptr(alignment-1))
	memory = memory[skip : skip+size]
	if alignment == hugePage {
		askForHugePages(memory)
	}
	return unsafe.Slice((*uint32)(unsafe.Pointer(&memory[0])), count)
}

// Floats is Words for a large array that is soon written all over, where small pages would cost a fault each.
func Floats(count int) []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(Words(count)))), count)
}
