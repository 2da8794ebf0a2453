package maps

import (
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
)

func TestEachSourceIsAveragedOverItsOwnSamples(t *testing.T) {
	var m Irradiance
	for range 2 { // the second tile must not see the first
		var got [2]Estimate
		m.Reset(2)
		m.Add([]kernel.Sample{{Site: 1, Light: kernel.Vec3{X: 8}}, {Site: 0, Light: kernel.Grey(1)}, {Site: 1, Light: kernel.Vec3{X: 4}}})
		m.EndSource(0, 1, &got[0])
		m.EndSource(1, 4, &got[1])
		m.Add([]kernel.Sample{{Site: 1, Light: kernel.Vec3{Z: 6}}})
		m.EndSource(0, 8, &got[0])
		m.EndSource(1, 2, &got[1])
		// The samples 8, 4, 0, 0 have a variance of 44/3, and 6, 0 of 18.
		if want := [2]Estimate{{Light: kernel.Grey(1)}, {kernel.Vec3{X: 3, Z: 3}, float32(44.0/3/4) + 18.0/2}}; got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestAMillionSamplesLoseNothing(t *testing.T) {
	var m Irradiance
	var got Estimate
	m.Reset(1)
	run := slices.Repeat([]kernel.Sample{{Light: kernel.Grey(0.1)}}, 1<<10)
	for range 1 << 10 {
		m.Add(run)
	}
	if m.EndSource(0, 1<<20, &got); got.Light != kernel.Grey(0.1) || got.Variance > 1e-15 {
		t.Errorf("got %v", got)
	}
}
