//go:build !amd64

package bvh

func vectorKernels() []Kernel { return nil }
