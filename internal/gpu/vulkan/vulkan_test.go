//go:build !static && (linux || darwin || windows) && (amd64 || arm64)

package vulkan

import (
	"testing"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/compute/computetest"
	"github.com/kiln-bake/kiln/internal/outside"
)

// validated returns the devices that can be opened, and fails the test at its end if the layer has complained.
func validated(t *testing.T) (fit []compute.Info) {
	t.Helper()
	t.Setenv(ValidateVariable, "1")
	infos, err := Devices()
	for _, info := range infos {
		if info.Unfit == "" {
			fit = append(fit, info)
		}
	}
	if len(fit) == 0 {
		t.Log(err)
		outside.Missing(t, "a Vulkan driver or the validation layer")
	}
	t.Cleanup(func() {
		for _, complaint := range Complaints() {
			t.Error(complaint)
		}
	})
	return fit
}

func TestEveryDeviceConformsUnderValidation(t *testing.T) {
	for _, info := range validated(t) {
		t.Run(info.Name, func(t *testing.T) { computetest.Run(t, info) })
	}
}
