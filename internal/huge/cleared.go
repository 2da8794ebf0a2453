package huge

import "slices"

// Cleared returns so many zeros, in memory that has been used before if that is large enough.
func Cleared[T any](memory []T, count int) []T {
	memory = slices.Grow(memory[:0], count)[:count]
	clear(memory)
	return memory
}
