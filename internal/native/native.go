// Package native loads the system's shared libraries without cgo. On Linux that links the program to glibc, which the
// build tag static avoids; the package is then empty.
package native
