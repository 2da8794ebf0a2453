package kiln_test

// What must not change a bake's result, and what must.

import (
	"bytes"
	"math"
	"testing"

	"github.com/kiln-bake/kiln/internal/bvh"
)

func TestSameBytesForAnyNumberOfThreads(t *testing.T) {
	eachMethod(t, func(t *testing.T, method string) {
		job := porch(t)
		job.Method, job.Threads = method, 1
		alone := bake(t, job)
		for _, job.Threads = range []int{2, 7} {
			shared := bake(t, job)
			for _, name := range []string{"lightmap_0.exr", "scene.glb"} {
				if !bytes.Equal(shared.file(name), alone.file(name)) {
					t.Errorf("%s differs between 1 and %d threads", name, job.Threads)
				}
			}
		}
	})
}

func TestAnotherSeedGivesOtherNoise(t *testing.T) {
	eachMethod(t, func(t *testing.T, method string) {
		job := porch(t)
		job.Method = method
		first := bake(t, job)
		job.Seed++
		if bytes.Equal(bake(t, job).file("lightmap_0.exr"), first.file("lightmap_0.exr")) {
			t.Error("the lightmaps are the same")
		}
	})
}

// Trees of different widths may break a tie between two triangles differently, so the bytes need not match.
func TestEveryKernelGivesTheSameLight(t *testing.T) {
	eachMethod(t, func(t *testing.T, method string) {
		job := porch(t)
		job.Method = method
		want := bake(t, job).overall()
		for _, k := range bvh.Kernels() {
			job.Kernel = k.Name
			b := bake(t, job)
			if got := b.overall(); b.Kernel != k.Name || !within(got, want, 0.005) {
				t.Errorf("asked for %s, and %s gave %.5g; want %.5g", k.Name, b.Kernel, got, want)
			}
		}
	})
}

// within compares each channel, relative to want.
func within(got, want vec, share float64) bool {
	for channel := range want {
		if !(math.Abs(got[channel]-want[channel]) <= share*want[channel]) {
			return false
		}
	}
	return true
}
