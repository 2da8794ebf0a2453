//go:build !amd64 && !arm64

package bvh

func vectorKernels() []Kernel { return nil }
