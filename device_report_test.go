package kiln_test

// What Kiln says of devices.

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/gputest"
)

func pretendAPIs(t *testing.T, apis ...gpu.API) {
	installed := gpu.APIs
	t.Cleanup(func() { gpu.APIs = installed })
	gpu.APIs = apis
}

func apiWith(name string, devices ...compute.Info) gpu.API {
	for i := range devices {
		devices[i].API, devices[i].Index = name, i
	}
	return gpu.API{Name: name, Devices: func() ([]compute.Info, error) { return devices, nil }}
}

// The keys are spelt out, since users' scripts read them.
func TestDevicesListsEachWithItsProblemAndTheChoice(t *testing.T) {
	pretendAPIs(t,
		apiWith("vulkan",
			compute.Info{Name: "Old", Driver: "A 1", Kind: compute.Discrete, Memory: 2, Unfit: "it is old"},
			compute.Info{Name: "Chip", Driver: "B 2", Kind: compute.Integrated, Memory: 4},
			compute.Info{Name: "Soft", Driver: "C 3", Memory: 8}),
		gpu.API{Name: "opencl", Devices: func() ([]compute.Info, error) { return nil, errors.New("no loader") }})
	var text strings.Builder
	must(t, kiln.Devices().WriteJSON(&text))
	var got, want object
	must(t, json.Unmarshal([]byte(text.String()), &got))
	must(t, json.Unmarshal([]byte(`{"gpu": "vulkan:1", "apis": [
		{"name": "vulkan", "devices": [
			{"id": "vulkan:0", "name": "Old", "driver": "A 1", "kind": "discrete", "memory": 2, "problem": "it is old"},
			{"id": "vulkan:1", "name": "Chip", "driver": "B 2", "kind": "integrated", "memory": 4},
			{"id": "vulkan:2", "name": "Soft", "driver": "C 3", "kind": "software", "memory": 8}]},
		{"name": "opencl", "devices": [], "problem": "no loader"}]}`), &want))
	plain := bake(t, tinyJob(t))
	want["cpu"] = object{"kernel": plain.Kernel, "threads": float64(plain.Settings.Threads)}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %s", &text)
	}
}

func tinyJob(t *testing.T) kiln.Job {
	t.Setenv(deviceVariable, "")
	job := porch(t)
	job.Size, job.Samples, job.Denoise = 32, 4, "off"
	return job
}

func TestBakeWithNoDeviceAsksNoDriver(t *testing.T) {
	pretendAPIs(t, gpu.API{Name: "vulkan", Devices: func() ([]compute.Info, error) {
		t.Error("a driver was loaded")
		return nil, errors.New("no loader")
	}})
	if b := bake(t, tinyJob(t)); strings.Contains(string(b.file("bake.json")), `"device"`) {
		t.Error("bake.json tells of a device")
	}
}

func TestBakeJSONCreditsADeviceWithWhatItDid(t *testing.T) {
	info := gputest.Software(t, gpu.APIs[1])
	pretendAPIs(t, apiWith("opencl", info, gputest.Failing(info, 0)))
	job := tinyJob(t)
	job.Device, job.Kernel = "opencl:0", "portable"
	b := bake(t, job)
	var written struct{ Device object }
	must(t, json.Unmarshal(b.file("bake.json"), &written))
	use, stages := written.Device, 0.0
	if b.Kernel != "opencl" || use["id"] != "opencl:0" || use["name"] != info.Name || use["driver"] != info.Driver ||
		use["rays"] != float64(b.Device.Rays) || b.Device.Rays < b.Paths/2 || b.Device.Rays > b.Rays {
		t.Errorf("the kernel is %s, and of %d rays the device is %v", b.Kernel, b.Rays, use)
	}
	for _, seconds := range use["busyByStage"].(object) {
		stages += seconds.(float64)
	}
	if _, inLoad := b.Device.BusyByStage["load"]; inLoad || b.Device.BusyByStage["light"] <= 0 || math.Abs(stages-use["busySeconds"].(float64)) > 1e-3 {
		t.Errorf("the stages do not add up: %v", use)
	}

	part := job
	part.Device, part.Region, part.Output = "", "0,0,16,16", b.Settings.Output
	if b := bake(t, part); b.Kernel != "portable" || b.Device != nil || len(b.Warnings) > 0 {
		t.Errorf("a part on the CPU has the kernel %s, the device %v and the warnings %q", b.Kernel, b.Device, b.Warnings)
	}

	lost, rayless := job, job
	lost.Device, rayless.Maps = "opencl:1", []string{"position"}
	for situation, job := range map[string]kiln.Job{"lost at once": lost, "with no rays to trace": rayless} {
		if b := bake(t, job); b.Kernel != "portable" || b.Device.ID != job.Device || b.Device.Rays != 0 {
			t.Errorf("%s, the kernel is %s and the device %+v", situation, b.Kernel, b.Device)
		}
	}
}
