package bvh

// Every arm64 processor that Go runs on has NEON.
func vectorKernels() []Kernel { return []Kernel{{"neon", 8, closestNEON, anyNEON}} }

//go:noescape
func closestNEON(frame, tree *uint32)

//go:noescape
func anyNEON(frame, tree *uint32)
