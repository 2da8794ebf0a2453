package bvh

import "golang.org/x/sys/cpu"

func vectorKernels() []Kernel {
	var kernels []Kernel
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || !cpu.X86.HasBMI2 {
		return nil
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL {
		kernels = append(kernels, Kernel{"avx512", 16, closestAVX512, anyAVX512})
	}
	return append(kernels, Kernel{"avx2", 8, closestAVX2, anyAVX2})
}

//go:noescape
func closestAVX512(frame, tree *uint32)

//go:noescape
func anyAVX512(frame, tree *uint32)

//go:noescape
func closestAVX2(frame, tree *uint32)

//go:noescape
func anyAVX2(frame, tree *uint32)
