package kiln

// The device that a bake runs on.

import (
	"fmt"

	"github.com/kiln-bake/kiln/internal/gpu"
)

func (j *Job) checkDevice() error {
	if j.Device != "cpu" && !gpu.IsName(j.Device) {
		return &OptionError{"device", fmt.Sprintf("%q is not cpu, gpu, vulkan:N or opencl:N", j.Device)}
	}
	return nil
}

// openDevice returns nil for the CPU.
func (j *Job) openDevice(watch *stopwatch) (*gpu.Device, error) {
	if j.Device == "cpu" {
		return nil, nil
	}
	info, err := gpu.Find(j.Device)
	var device *gpu.Device
	if err == nil {
		device, err = gpu.Open(info, func(warning string) { watch.warn("", warning) })
	}
	if err != nil {
		return nil, fmt.Errorf("device %s: %w; kiln info --devices lists them, and the default is the CPU", j.Device, err)
	}
	return device, nil
}
