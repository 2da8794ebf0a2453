package kernel_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

func TestDirectionsFollowTheResponse(t *testing.T) {
	// Bins of equal solid angle about Z, each integrated at fine x fine points.
	const rings, sectors, fine = 8, 16, 40
	plane := kernel.Vec3{Z: 1}
	for name, normal := range map[string]kernel.Vec3{
		"flat": plane, "leaning": {X: 0.5, Y: -0.2, Z: 1}, "nearly on its side": {X: -1, Y: 0.4, Z: 0.1},
		"where the frame jumps": {X: 2, Y: 3, Z: 4},
	} {
		t.Run(name, func(t *testing.T) {
			h := kernel.Hemisphere{Surface: kernel.Surface{Normal: normal.Unit(), Plane: plane}}
			h.Orient()
			counts, chances := make([]float64, rings*sectors), make([]float64, rings*sectors)
			const points = rings * sectors * fine * fine
			for i := range points {
				row, column := i/(sectors*fine), i%(sectors*fine)
				z := (float64(row) + 0.5) / (rings * fine)
				sin, cos := math.Sincos(2 * math.Pi * ((float64(column)+0.5)/(sectors*fine) - 0.5))
				direction := kernel.Vec3{X: float32(cos * math.Sqrt(1-z*z)), Y: float32(sin * math.Sqrt(1-z*z)), Z: float32(z)}
				chances[row/fine*sectors+column/fine] += float64(h.Response(direction)) * 2 / points
			}
			random := rand.New(rand.NewPCG(1, 2))
			for range 400_000 {
				d := h.Direction(random.Float32(), random.Float32())
				if !(d.Z >= 0 && kernel.Abs(d.Length()-1) < 1e-5) {
					t.Fatalf("drew %v", d)
				}
				turn := math.Atan2(float64(d.Y), float64(d.X))/(2*math.Pi) + 0.5
				counts[min(int(d.Z*rings), rings-1)*sectors+int(turn*sectors)%sectors]++
			}
			if err := stattest.Fits(counts, chances); err != nil {
				t.Error(err)
			}
		})
	}
}
