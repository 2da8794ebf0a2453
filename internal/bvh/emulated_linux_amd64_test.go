package bvh

import (
	"os"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/outside"
)

// The arm64 build leaves this file out, so the test does not start itself again.
func TestNEONKernelPassesUnderEmulation(t *testing.T) {
	if testing.Short() {
		t.Skip("it cross-compiles the package")
	}
	emulator := outside.Program(t, "qemu-aarch64")
	// Go reuses a test's result until a file that the test itself opened changes.
	for _, name := range []string{"kernels_arm64.go", "traverse_arm64.s"} {
		if _, err := os.ReadFile(name); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("GOARCH", "arm64")
	t.Setenv("CGO_ENABLED", "0")
	t.Setenv("GOFLAGS", "") // such as -race, which needs cgo
	output := outside.Run(t, "go", "test", "-v", "-vet=off", "-exec", emulator, ".")
	if !strings.Contains(output, "--- PASS: TestRandomSoupsGiveTheTwinsBits/neon") {
		t.Errorf("the NEON kernel was not tested:\n%s", output)
	}
}
