package native

// C's strings.

import "unsafe"

// CString returns a copy in Go's memory.
func CString(text string) *byte { return &append([]byte(text), 0)[0] }

// GoString returns a copy, which is empty for nil.
func GoString(text *byte) string {
	length := 0
	for text != nil && *(*byte)(unsafe.Add(unsafe.Pointer(text), length)) != 0 {
		length++
	}
	return string(unsafe.Slice(text, length))
}
