package opencl

import (
	"errors"
	"testing"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/compute/computetest"
	"github.com/kiln-bake/kiln/internal/native"
	"github.com/kiln-bake/kiln/internal/outside"
)

// fitDevices returns at least one.
func fitDevices(t testing.TB) []compute.Info {
	t.Helper()
	infos, err := Devices()
	if errors.Is(err, native.ErrNoLoader) {
		t.Skip(err)
	}
	var fit []compute.Info
	for _, info := range infos {
		if info.Unfit == "" {
			fit = append(fit, info)
		}
	}
	if fit == nil {
		outside.Missing(t, "an OpenCL driver")
	}
	return fit
}

func TestEveryDeviceKeepsTheContract(t *testing.T) {
	for _, info := range fitDevices(t) {
		t.Run(info.Name, func(t *testing.T) { computetest.Run(t, info) })
	}
}
