package main

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/gputest"
)

func TestDeviceAgreesWithTheCPUUntilAFaultIsPlanted(t *testing.T) {
	device, err := keepOpen(gpu.NameOf(gputest.Software(t, gpu.APIs[1])))
	if err != nil {
		t.Fatal(err)
	}
	defer device.release()
	o := deviceRace{Size: 128, Samples: 16, ShortSize: 128, ShortSamples: 2, CheckSize: 128}
	run, err := o.measure("../examples/courtyard.glb", device)
	if err != nil {
		t.Fatal(err)
	}
	table, err := run.check()
	if t.Log(device.describe() + run.times() + table); err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile(`(?s)\nlight( +[\d.]+){4}\n.*a second( +[\d.]+){3}\n.*2 samples on a page of 128`).MatchString(run.times()) || run.compiling <= 0 {
		t.Error("a figure is missing")
	}

	for fault, plant := range map[string]func(i int, value float32) float32{
		"3% too bright": func(_ int, value float32) float32 { return 1.03 * value },
		"3% too dark":   func(_ int, value float32) float32 { return 0.97 * value },
		"grain":         func(i int, value float32) float32 { return value * (0.5 + float32(i%2)) },
		"not a number":  func(int, float32) float32 { return float32(math.NaN()) },
	} {
		for _, b := range []struct {
			baked
			name string
		}{{run.long.device, "lightmap_0"}, {run.denoised.device, "rnm1_0"}, {run.denoised.device, "ao_0"}} {
			values := b.images[b.name+".exr"].Values
			sound := slices.Clone(values)
			for i, value := range sound {
				values[i] = plant(i, value)
			}
			if _, err := run.check(); err == nil || !strings.Contains(err.Error(), b.name+";") {
				t.Errorf("%s in %s gives %v", fault, b.name, err)
			}
			copy(values, sound)
		}
	}
}

func TestLostDeviceFailsTheCheckThoughItsImagesAgree(t *testing.T) {
	installed := gpu.APIs
	defer func() { gpu.APIs = installed }()
	failing := gputest.Failing(gputest.Software(t, installed[1]), 0)
	gpu.APIs = []gpu.API{{Name: "opencl", Devices: func() ([]compute.Info, error) { return []compute.Info{failing}, nil }}}
	lost, err := bakeAndRead(kiln.Job{Scene: "../examples/courtyard.glb", Size: 128, Samples: 1, Method: "path", Device: "opencl:0"})
	if err != nil {
		t.Fatal(err)
	}
	same := trio{lost, lost, lost}
	run := deviceRun{long: same, denoised: same, warmUp: lost, short: lost}
	if _, err := run.check(); err == nil || !strings.Contains(err.Error(), "has failed") {
		t.Errorf("got %v", err)
	}
}

func TestFlagsOverrideTheFileBesideAScene(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "level.json"), []byte(`{"size": 512, "sky": "1,2,3"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	scene := filepath.Join(folder, "level.glb")
	if job, err := new(deviceRace).jobFor(scene); err != nil || job.Size != 512 || job.Samples != 2048 || job.Sky != "1,2,3" || job.UV != "keep" {
		t.Errorf("with no flags, got %+v, %v", job, err)
	}
	flags := deviceRace{Size: 64, Samples: 2, Sky: "sun", UV: "new"}
	if job, err := flags.jobFor(scene); err != nil || job.Size != 64 || job.Samples != 2 || job.Sky != "sun" || job.UV != "new" {
		t.Errorf("with flags, got %+v, %v", job, err)
	}
}
