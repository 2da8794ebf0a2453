package kiln_test

import (
	"bytes"
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/gputest"
)

const deviceVariable = "KILN_TEST_DEVICE"

var realAPIs = gpu.APIs

// chosenDevice moves the bakes of any test to the device that deviceVariable names. The name of an API stands for its
// software device.
func chosenDevice(t *testing.T) string {
	name := os.Getenv(deviceVariable)
	if at := slices.IndexFunc(realAPIs, func(api gpu.API) bool { return api.Name == name }); at >= 0 {
		return gputest.Offer(t, gputest.Software(t, realAPIs[at]))
	}
	return name
}

func smallCourtyard(maps ...string) kiln.Job {
	return kiln.Job{Scene: filepath.Join("examples", "courtyard.glb"), Sky: "0.5,0.7,1", Size: 96, Samples: 8, Maps: maps, Format: "exr-float", Device: "cpu"}
}

// differences returns the root mean square of that between each two outputs of one name.
func differences(a, b *baked) map[string]float64 {
	all, others := map[string]float64{}, b.outputs()
	for name, image := range a.outputs() {
		var squares float64
		for i, value := range image.Values {
			squares += math.Pow(float64(value-others[name].Values[i]), 2)
		}
		all[name] = math.Sqrt(squares / float64(len(image.Values)))
	}
	return all
}

// referee judges a bake by the CPU's. A device traces the same paths, so they must be far closer than two seeds are.
func referee(t *testing.T, job kiln.Job) func(t *testing.T, got *baked) {
	want := bake(t, job)
	job.Seed++
	noise := differences(want, bake(t, job))
	return func(t *testing.T, got *baked) {
		t.Helper()
		for name, difference := range differences(want, got) {
			if !(difference <= noise[name]/4) {
				t.Errorf("%s differs from the CPU's by %g, and that from another seed's by %g", name, difference, noise[name])
			}
		}
	}
}

func TestEveryMapOnADeviceIsTheCPUs(t *testing.T) {
	job := smallCourtyard("lightmap", "rnm", "sh", "directional", "ambient-cube", "groups", "ao", "bent-normal", "tinted-occlusion", "thickness", "shadowmask", "ptm")
	job.PTMBounces, job.AOFalloff = 1, 1.5
	judge := referee(t, job)
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		job.Device = gputest.Offer(t, info)
		got := bake(t, job)
		if judge(t, got); got.Kernel != info.API || slices.ContainsFunc(got.Warnings, mentionsTheCPU) {
			t.Errorf("the kernel is %s, and the warnings are %q", got.Kernel, got.Warnings)
		}
	})
}

func mentionsTheCPU(warning string) bool { return strings.Contains(warning, "the CPU") }

func TestADeviceGivesTheSameBytesHoweverItsWorkIsBatched(t *testing.T) {
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		job := smallCourtyard("lightmap")
		job.Device, job.Threads = gputest.Offer(t, info), 1
		want := bake(t, job).file("lightmap_0.exr")
		info.Kind = compute.Discrete // with more lanes and more tiles at once
		if job.Device, job.Threads = gputest.Offer(t, info), 5; !bytes.Equal(bake(t, job).file("lightmap_0.exr"), want) {
			t.Error("the lightmaps differ")
		}
	})
}

func TestTheCPUFinishesWhatALostDeviceBegan(t *testing.T) {
	job := smallCourtyard("lightmap", "sh", "ao")
	judge := referee(t, job)
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		for finishes := 0; ; finishes = 3*finishes + 1 {
			job.Device = gputest.Offer(t, gputest.Failing(info, finishes))
			got := bake(t, job)
			judge(t, got)
			warnings := slices.DeleteFunc(got.Warnings, func(w string) bool { return !mentionsTheCPU(w) })
			if len(warnings) == 0 && finishes > 10 {
				break
			}
			if len(warnings) != 1 || !strings.Contains(warnings[0], "the device was lost") {
				t.Fatalf("after %d finishes, the warnings are %q", finishes, warnings)
			}
		}
	})
}

func TestTheCPUTakesASceneThatIsTooLargeForADevice(t *testing.T) {
	job := smallCourtyard("lightmap")
	job.Denoise = "off"
	want := bake(t, job).file("lightmap_0.exr")
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		info.LargestBuffer = 1 << 10
		job.Device = gputest.Offer(t, info)
		got := bake(t, job)
		warnings := slices.DeleteFunc(got.Warnings, func(w string) bool { return !mentionsTheCPU(w) })
		if len(warnings) != 1 || !strings.Contains(warnings[0], "the scene needs more") || !bytes.Equal(got.file("lightmap_0.exr"), want) {
			t.Errorf("the lightmap is not the CPU's, or the warnings are %q", warnings)
		}
	})
}

func TestABakeOnADeviceStopsWhenItIsCancelled(t *testing.T) {
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		job := smallCourtyard("lightmap")
		job.Device, job.Output, job.Samples, job.Method = gputest.Offer(t, info), t.TempDir(), 1<<10, "path"
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		_, err := kiln.Bake(ctx, job, func(p kiln.Progress) {
			if p.Stage == "survey" && p.Done > 0 || mentionsTheCPU(p.Warning) {
				cancel()
			}
			if mentionsTheCPU(p.Warning) {
				t.Error(p.Warning)
			}
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}
