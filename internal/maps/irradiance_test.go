package maps

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

func fold(l trace.Listener, samples []kernel.Sample) {
	for _, s := range samples {
		l.Fold.Add(nil, s.Site, &s, s.Light, (*kernel.Row)(l.Rows[s.Site*l.Fold.Width:]))
	}
}

func TestEachSourceIsAveragedOverItsOwnSamples(t *testing.T) {
	var m Irradiance
	for range 2 { // the second tile must not see the first
		var got [2]Estimate
		m.Reset(2)
		fold(m.Listener(), []kernel.Sample{{Site: 1, Light: kernel.Vec3{X: 8}}, {Site: 0, Light: kernel.Grey(1)}, {Site: 1, Light: kernel.Vec3{X: 4}}})
		got[0].Add(m.EndSource(0, 1, 0))
		got[1].Add(m.EndSource(1, 4, 4))
		fold(m.Listener(), []kernel.Sample{{Site: 1, Light: kernel.Vec3{Z: 6}}})
		got[0].Add(m.EndSource(0, 8, 0))
		got[1].Add(m.EndSource(1, 2, 6))
		// The samples 8, 4, 0, 0 stray from their mean by squares of 44 in all, and 6, 0 by 18.
		if want := [2]Estimate{{Light: kernel.Grey(1)}, {Light: kernel.Vec3{X: 3, Z: 3}, Variance: (44+4)/16 + (18+6)/4}}; got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestAMillionSamplesLoseNothing(t *testing.T) {
	var m Irradiance
	m.Reset(1)
	run := slices.Repeat([]kernel.Sample{{Light: kernel.Grey(0.1)}}, 1<<10)
	for range 1 << 10 {
		fold(m.Listener(), run)
	}
	if got := m.EndSource(0, 1<<20, 0); got.Light != kernel.Grey(0.1) || got.Variance > 1e-15 {
		t.Errorf("got %v", got)
	}
}

func TestRelightingABlackChannelKeepsItsPartsInBounds(t *testing.T) {
	lead, sums := kernel.Vec3{X: 0, Y: 2, Z: 4}, []float32{0.01, 1, 1}
	if Relight(&lead, sums, kernel.Vec3{X: 0.01, Y: 3, Z: 2}); sums[0] > 0.02 || sums[1] != 1.5 || sums[2] != 0.5 {
		t.Errorf("the sums became %v", sums)
	}
}

func TestSquaresThatOverflowOnAGPULeaveAFiniteVariance(t *testing.T) {
	var whole Irradiance
	var parts Projector
	var family LightFamily
	family.sum(directPaths)
	whole.Reset(1)
	for _, l := range parts.Begin(&family, nil, kernel.FromSuns, make([]trace.Request, 1), []trace.Listener{whole.Listener()}) {
		l.Rows[0] = kernel.Sums{X: 1e25, W: kernel.Total(math.Inf(1))}
	}
	var variances [1]float32
	parts.AddVariances(0, 4, 1, 0, variances[:])
	if got := whole.EndSource(0, 4, 0); got != (Estimate{Light: kernel.Vec3{X: 2.5e24}, Variance: MostVariance}) || variances[0] != MostVariance {
		t.Errorf("got %v, and a part's variance of %g", got, variances[0])
	}
}
