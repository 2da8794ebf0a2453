package main

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/outside"
)

func TestKilnAndEmbreeAgreeOnTheCourtyard(t *testing.T) {
	o := rayRace{Rays: 50000, Repeats: 1, Samples: 4, Method: "path", Size: 128}
	var report strings.Builder
	if err := o.compare("../examples/courtyard.glb", &report); errors.Is(err, errNoEmbree) {
		t.Log(err)
		outside.Missing(t, "a C compiler with Embree")
	} else if err != nil {
		t.Fatal(err)
	}
	t.Log(report.String())
	if strings.Contains(report.String(), " 0 closest-hit") || strings.Contains(report.String(), " 0 shadow") {
		t.Error("a kind of ray is missing")
	}
	kernels := 0
	for row := range strings.Lines(report.String()) {
		if fields := strings.Fields(row); fields[0] == "Kiln" {
			kernels++
			// A few rays graze an edge, where rounding decides.
			percent, err := strconv.ParseFloat(strings.TrimSuffix(fields[len(fields)-1], "%"), 64)
			if err != nil || math.IsNaN(percent) || percent > 0.05 {
				t.Errorf("too many hits differ: %s", row)
			}
		}
	}
	if kernels == 0 {
		t.Error("no kernel was compared")
	}
}

func TestDisagreementCountsMissesAndWrongDistancesButNotRounding(t *testing.T) {
	miss := float32(math.Inf(1))
	a := &timing{distances: [2][]float32{{1, 1, 1, miss, miss}, {0, 0, miss}}}
	b := &timing{distances: [2][]float32{{1, 1.00001, 1.1, miss, 5}, {0, miss, miss}}}
	if got := disagreement(a, b); got != 3.0/8 {
		t.Errorf("got %g, want 3 in 8", got)
	}
}
