// Command gen writes the vector traversal kernels of package bvh.
package main

import (
	"github.com/mmcloughlin/avo/build"
	x86 "github.com/mmcloughlin/avo/operand"
)

func main() {
	literals := map[literal]x86.Mem{}
	emitKernels(&avx512{amd64{newVector: build.ZMM, foldsSplats: true, literals: literals}}, "AVX512")
	emitKernels(&avx2{amd64{newVector: build.YMM, literals: literals}, packingTable()}, "AVX2")
	build.Generate()
}

func emitKernels(m machine, suffix string) {
	emitTraversal(m, "closest"+suffix, false)
	emitTraversal(m, "any"+suffix, true)
}
