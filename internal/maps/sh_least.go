package maps

// The darkest normal of some spherical harmonics. Their irradiance is a + v·n + nᵀQn, with Q symmetric and of no trace.
// For any m under Q's least eigenvalue, a + m - vᵀ(Q - m)⁻¹v / 4 is a lower bound of it, and the best bound is exact.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// leastIrradiance is scaled first, to keep its powers in range. It may stop at any bound that is not negative.
func (sh *coefficients) leastIrradiance(frame *Frame, scale float32) float64 {
	lobe, by := cosineLobe(), float64(scale)
	a := float64(sh[0]*kernel.ConstantHarmonic*lobe[0]) * by
	v := scene.VecOf([3]float32{sh[3], sh[1], sh[2]}).Scale(float64(kernel.LinearHarmonic*lobe[1]) * by)
	if [5]float32(sh[4:]) == [5]float32{} {
		// No normal map turns a surface's normal below its horizon.
		if normal := scene.Widen(frame.Normal); !frame.Round {
			v = v.AddScaled(normal, -max(v.Dot(normal), 0))
		}
		return a - v.Length()
	}
	by *= float64(lobe[2])
	xy, yz, xz := float64(sh[4])*kernel.ProductHarmonic/2*by, float64(sh[5])*kernel.ProductHarmonic/2*by, float64(sh[7])*kernel.ProductHarmonic/2*by
	zonal, squares := float64(sh[6])*kernel.ZonalHarmonic*by, float64(sh[8])*kernel.SquaresHarmonic*by
	rows := [3]scene.Vec{{X: squares - zonal, Y: xy, Z: xz}, {X: xy, Y: -squares - zonal, Z: yz}, {X: xz, Y: yz, Z: 2 * zonal}}
	half := (rows[0].Dot(rows[0]) + rows[1].Dot(rows[1]) + rows[2].Dot(rows[2])) / 2
	radius := math.Sqrt(half/3) + 1e-30
	if rough := a - v.Length() - 2*radius; rough >= 0 {
		return rough
	}
	determinant := rows[0].Dot(rows[1].Cross(rows[2]))
	lowest := 2 * radius * math.Cos((math.Acos(min(max(determinant/(2*radius*radius*radius), -1), 1))+2*math.Pi)/3)
	qv := scene.Vec{X: rows[0].Dot(v), Y: rows[1].Dot(v), Z: rows[2].Dot(v)}
	vv, vqv, vqqv := v.Dot(v), v.Dot(qv), qv.Dot(qv)
	// The adjugate of Q - m is Q² + mQ + m² - half.
	bound := func(m float64) float64 { return a + m - (vqqv+m*vqv+(m*m-half)*vv)/(4*(determinant+m*(half-m*m))) }

	const steps, golden = 10, 0.381966
	high := lowest - 1e-4*(radius+v.Length())
	low := high - v.Length()/2
	inner := low + golden*(high-low)
	best := bound(inner)
	for step := 0; step < steps && best < 0; step++ {
		other := low + high - inner
		value := bound(other)
		if value > best {
			inner, other, best = other, inner, value
		}
		if other < inner {
			low = other
		} else {
			high = other
		}
	}
	return best
}
