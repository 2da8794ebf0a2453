// Package kernel holds the specimens: small functions that are both compiled and translated, and must agree. It has
// the kernel's name so that it can be translated together with the kernel's builtin.go.
package kernel

// The compiled specimens reach the real intrinsics through this file, which is not translated.

import (
	_ "unsafe" // for linkname

	"github.com/kiln-bake/kiln/internal/kernel"
)

type Total = kernel.Total

var Sqrt, Abs = kernel.Sqrt, kernel.Abs

//go:linkname bitsOf github.com/kiln-bake/kiln/internal/kernel.bitsOf
func bitsOf(float32) uint32

//go:linkname fromBits github.com/kiln-bake/kiln/internal/kernel.fromBits
func fromBits(uint32) float32

//go:linkname onesIn github.com/kiln-bake/kiln/internal/kernel.onesIn
func onesIn(uint32) uint32

//go:linkname highestOne github.com/kiln-bake/kiln/internal/kernel.highestOne
func highestOne(uint32) uint32

//go:linkname addTo github.com/kiln-bake/kiln/internal/kernel.addTo
func addTo(*uint32, uint32) uint32
