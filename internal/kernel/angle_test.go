package kernel

import (
	"math"
	"testing"
)

const angleSteps = 1 << 16

func TestOnCircleMatchesSineAndCosine(t *testing.T) {
	var worst float64
	for step := range angleSteps + 1 {
		turn := float32(step) / angleSteps
		sin, cos := math.Sincos(2 * math.Pi * float64(turn))
		got := onCircle(turn)
		worst = max(worst, math.Abs(float64(got.X)-cos), math.Abs(float64(got.Y)-sin))
	}
	if !(worst < 6e-7) {
		t.Errorf("the error reaches %.2g", worst)
	}
}

func TestTurnOfMatchesArcTangent(t *testing.T) {
	var worst float64
	for _, radius := range []float64{1e-9, 1, 1e9} {
		for step := range angleSteps + 1 {
			sin, cos := math.Sincos(2 * math.Pi * float64(step) / angleSteps)
			x, y := float32(radius*cos), float32(radius*sin)
			worst = max(worst, math.Abs(float64(turnOf(x, y))-math.Atan2(float64(y), float64(x))/(2*math.Pi)))
		}
	}
	if !(worst < 1e-7) {
		t.Errorf("the error reaches %.2g", worst)
	}
	if got := turnOf(0, 0); got != 0 {
		t.Errorf("a pole has the angle %g", got)
	}
}
