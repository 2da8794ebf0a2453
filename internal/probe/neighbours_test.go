package probe

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/kernel"
)

func TestTheTreeFindsTheNeighboursThatAFullSearchDoes(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) kernel.Vec3 {
		x := rapid.SliceOfN(rapid.IntRange(-4, 4), 3, 3).Draw(t, "x") // few places, so that many coincide
		return kernel.Vec3{X: float32(x[0]), Y: float32(x[1]) * 100, Z: float32(x[2]) / 8}
	})
	rapid.Check(t, func(t *rapid.T) {
		var probes []Probe
		var want, got []float32
		to, count := point.Draw(t, "to"), rapid.IntRange(1, mostDonors).Draw(t, "count")
		for range rapid.IntRange(0, 200).Draw(t, "probes") {
			origin := point.Draw(t, "origin")
			probes, want = append(probes, Probe{origin: origin}), append(want, origin.Sub(to).Dot(origin.Sub(to)))
		}
		for _, n := range neighbourhoodOf(probes, func(*Probe) bool { return true }).nearest(to, make([]neighbour, count)) {
			way := probes[n.probe].origin.Sub(to)
			got = append(got, way.Dot(way))
		}
		if slices.Sort(want); !slices.Equal(got, want[:min(count, len(want))]) {
			t.Errorf("got %v, want the first %d of %v", got, count, want)
		}
	})
}
