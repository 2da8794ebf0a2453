package maps

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

func TestGuardLeavesTheDarkestNormalAtZero(t *testing.T) {
	darkest := func(sh *coefficients) float32 {
		least, points := float32(kernel.Unbounded), kernel.NewLattice(0, 4000)
		from := kernel.Hemisphere{Surface: kernel.Surface{Round: kernel.AllRound}}
		for i := range uint32(4000) {
			var reading coefficients
			var read float32
			harmonicsAt(from.Direction(points.Point(i).X, points.Point(i).Y), cosineLobe(), reading[:])
			for k := range sh {
				read += sh[k] * reading[k]
			}
			least = min(least, read)
		}
		return least
	}
	stattest.ForAll(t, func(r *rapid.T) {
		var sh coefficients
		var mean float32
		count := rapid.SampledFrom([]int{4, 9}).Draw(r, "coefficients")
		for range rapid.IntRange(1, 4).Draw(r, "suns") {
			y, turn := rapid.Float64Range(-1, 1).Draw(r, "y"), rapid.Float64Range(0, 2*math.Pi).Draw(r, "turn")
			lux, around := rapid.Float32Range(0.01, 100).Draw(r, "lux"), math.Sqrt(1-y*y)
			var sun coefficients
			harmonicsAt(kernel.Vec3{X: float32(around * math.Cos(turn)), Y: float32(y), Z: float32(around * math.Sin(turn))}, byBand{lux, lux, lux}, sun[:count])
			for k := range sh {
				sh[k] += sun[k]
			}
			mean += lux / 4
		}
		guarded := sh
		guarded.guard(&Frame{Round: true}, mean)
		before, after := darkest(&sh)/mean, darkest(&guarded)/mean
		if after < -1e-4 || math.Abs(float64(after-max(before, 0))) > 0.02 || math.Abs(float64(guarded[0]/sh[0]-1)) > 1e-4 {
			r.Errorf("the darkest normal went from %.4f to %.4f of the mean, and the first coefficient from %g to %g", before, after, sh[0], guarded[0])
		}
	})
}
