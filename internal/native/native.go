// Package native loads and calls the system's shared libraries without cgo. On Linux that links the program to glibc,
// which the build tag static avoids; Open then fails.
package native

import "errors"

// ErrNoLoader is what Open returns in a build that cannot load libraries.
var ErrNoLoader = errors.New("this build of Kiln cannot load libraries: that takes 64-bit Linux, macOS or Windows, without the build tag static")

// Function is the address of a C function whose arguments and result are integers or pointers.
type Function uintptr

// Call keeps in place whatever is converted by uintptr(unsafe.Pointer(p)) within its own list of arguments. Those after
// the eighth must be 64 bits wide in C, since Apple's processors pack narrower ones.
//
//go:uintptrescapes
func (f Function) Call(arguments ...uintptr) uintptr { return call(f, arguments) }
