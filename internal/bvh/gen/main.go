// Command gen writes the vector traversal kernels of package bvh.
package main

import (
	"flag"
	"log"
	"os"

	"github.com/mmcloughlin/avo/build"
	x86 "github.com/mmcloughlin/avo/operand"
)

func main() {
	arm64Path := flag.String("arm64", "traverse_arm64.s", "the arm64 assembly to write; avo's -out names the amd64 one")
	flag.Parse()

	literals := map[literal]x86.Mem{}
	emitKernels(&avx512{amd64{newVector: build.ZMM, foldsSplats: true, literals: literals}}, "AVX512")
	emitKernels(&avx2{amd64{newVector: build.YMM, literals: literals}, packingTable()}, "AVX2")
	build.Generate()

	arm := newNEON()
	emitKernels(arm, "NEON")
	if err := os.WriteFile(*arm64Path, arm.source(), 0o644); err != nil {
		log.Fatal(err)
	}
}

func emitKernels(m machine, suffix string) {
	emitTraversal(m, "closest"+suffix, false)
	emitTraversal(m, "any"+suffix, true)
}
