package maps

import (
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
)

func TestEachSourceIsAveragedOverItsOwnSamples(t *testing.T) {
	var m Irradiance
	for range 2 { // the second tile must not see the first
		m.Reset(2)
		m.Add([]kernel.Sample{{Site: 1, Light: kernel.Vec3{X: 8}}, {Site: 0, Light: kernel.Grey(1)}, {Site: 1, Light: kernel.Vec3{X: 4}}})
		m.EndSource(0, 1)
		m.EndSource(1, 4)
		m.Add([]kernel.Sample{{Site: 1, Light: kernel.Vec3{Z: 6}}})
		m.EndSource(0, 8)
		m.EndSource(1, 2)
		if want := []kernel.Vec3{kernel.Grey(1), {X: 3, Z: 3}}; !slices.Equal(m.Values, want) {
			t.Fatalf("got %v, want %v", m.Values, want)
		}
	}
}

func TestAMillionSamplesLoseNothing(t *testing.T) {
	var m Irradiance
	m.Reset(1)
	run := slices.Repeat([]kernel.Sample{{Light: kernel.Grey(0.1)}}, 1<<10)
	for range 1 << 10 {
		m.Add(run)
	}
	if m.EndSource(0, 1<<20); m.Values[0] != kernel.Grey(0.1) {
		t.Errorf("the mean is %v", m.Values[0])
	}
}
