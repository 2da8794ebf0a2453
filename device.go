package kiln

// The devices of this machine, and the one that a bake runs on.

import (
	"fmt"
	"io"
	"runtime"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// Machine lists what a bake can run on.
type Machine struct {
	CPU  Processor `json:"cpu"`
	APIs []API     `json:"apis"`
	// GPU is the ID of the device that "gpu" stands for. It is empty if there is none.
	GPU string `json:"gpu"`
}

// Processor has the defaults of Job.Kernel and Job.Threads.
type Processor struct {
	Kernel  string `json:"kernel"`
	Threads int    `json:"threads"`
}

// API is vulkan or opencl.
type API struct {
	Name    string   `json:"name"`
	Devices []Device `json:"devices"`
	// Problem says why it has no devices.
	Problem string `json:"problem,omitempty"`
}

// Device is a GPU, or a driver that stands in for one.
type Device struct {
	// ID is what Job.Device takes, such as vulkan:0.
	ID string `json:"id"`
	// Name and Driver are in the driver's words, and may hold any characters.
	Name   string `json:"name"`
	Driver string `json:"driver"`
	// Kind is discrete, integrated or software.
	Kind string `json:"kind"`
	// Memory is in bytes.
	Memory uint64 `json:"memory"`
	// Problem says why it cannot be used, and is empty if it can.
	Problem string `json:"problem,omitempty"`
}

// Devices loads the drivers that are installed, which may take a second. They stay loaded.
func Devices() Machine {
	machine := Machine{CPU: Processor{bvh.Kernels()[0].Name, runtime.GOMAXPROCS(0)}}
	for _, api := range gpu.APIs {
		listed := API{Name: api.Name, Devices: []Device{}}
		infos, err := api.Devices()
		if err != nil {
			listed.Problem = err.Error()
		}
		for _, info := range infos {
			listed.Devices = append(listed.Devices, deviceOf(info))
		}
		machine.APIs = append(machine.APIs, listed)
	}
	if best, err := gpu.Find("gpu"); err == nil {
		machine.GPU = gpu.NameOf(best)
	}
	return machine
}

// WriteJSON writes the list as kiln info --devices --json prints it.
func (m Machine) WriteJSON(w io.Writer) error { return writeJSON(w, m) }

func deviceOf(info compute.Info) Device {
	kinds := [...]string{compute.Software: "software", compute.Integrated: "integrated", compute.Discrete: "discrete"}
	return Device{gpu.NameOf(info), info.Name, info.Driver, kinds[info.Kind], info.Memory, info.Unfit}
}

func (j *Job) checkDevice() error {
	if j.Device != "cpu" && !gpu.IsName(j.Device) {
		return &OptionError{"device", fmt.Sprintf("%q is not cpu, gpu, vulkan:N or opencl:N; kiln info --devices lists them", j.Device)}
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
		return nil, fmt.Errorf("device %s: %w; see kiln info --devices, or bake with --device cpu", j.Device, err)
	}
	device.Note = watch.note
	watch.follow(device)
	return device, nil
}

// noteDevice names the device's API as the kernel only if it has traced something.
func (r *bakeRun) noteDevice() {
	device := r.prepared.Device
	if device == nil {
		return
	}
	busy, rays := device.Usage()
	if r.result.Device = (&DeviceUse{deviceOf(device.Info), rays, inSeconds(busy), r.watch.busySeconds}); rays > 0 {
		r.result.Kernel = device.API
	}
}
