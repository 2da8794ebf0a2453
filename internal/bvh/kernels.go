// Package bvh builds the wide bounding volume hierarchy of a scene and traces batches of rays through it.
package bvh

//go:generate go run ./gen -out traverse_amd64.s -arm64 traverse_arm64.s

// Kernel is one implementation of the traversal.
type Kernel struct {
	Name string
	// Width is that of the trees it traces.
	Width int

	closest, any func(frame, tree *uint32) // nil in the portable kernel
}

// Kernels lists those that this processor can run, fastest first.
func Kernels() []Kernel {
	return append(vectorKernels(), Kernel{Name: "portable", Width: 8})
}
