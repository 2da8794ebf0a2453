// Package native loads and calls the system's shared libraries without cgo. On Linux that links the program to glibc,
// which the build tag static avoids; Open then fails.
package native

import "errors"

// ErrNoLoader is what Open returns in a build that cannot load libraries.
var ErrNoLoader = errors.New("this build of Kiln cannot load libraries: that takes 64-bit Linux, macOS or Windows, without the build tag static")

// Function is the address of a C function whose arguments and result are integers or pointers.
type Function uintptr

// Call keeps in place whatever is converted by uintptr(unsafe.Pointer(p)) within its own list of arguments. Of those after
// the eighth, no two in a row may be narrower than 64 bits in C, since Apple's processors would pack them.
//
//go:uintptrescapes
func (f Function) Call(arguments ...uintptr) uintptr { return call(f, arguments) }
