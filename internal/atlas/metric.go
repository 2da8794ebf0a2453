// Metrics: how an instance's transform changes lengths, whatever its turn and shift. A mesh is cut and flattened once,
// under the mean metric of its instances, and each instance then corrects the charts for its own.

package atlas

import (
	"math"

	"github.com/kiln-bake/kiln/internal/scene"
)

// metric is the Gram matrix of a transform's axes, scaled to a mean diagonal of 1.
type metric [3][3]float64

// metricOf splits a transform into a metric and a uniform scale.
func metricOf(t *scene.Transform) (m metric, scale float64) {
	for i := range 3 {
		for j := range 3 {
			m[i][j] = t[0][i]*t[0][j] + t[1][i]*t[1][j] + t[2][i]*t[2][j]
		}
	}
	squared := (m[0][0] + m[1][1] + m[2][2]) / 3
	var normalised metric
	normalised.addScaled(&m, inverse(squared))
	return normalised, math.Sqrt(squared)
}

func (m *metric) addScaled(other *metric, weight float64) {
	for i := range 3 {
		for j := range 3 {
			m[i][j] += other[i][j] * weight
		}
	}
}

// matches reports whether two metrics give all shapes the same proportions.
func (m *metric) matches(other *metric) bool {
	const tolerance = 1e-3
	for i := range 3 {
		for j := i; j < 3; j++ {
			if d := m[i][j] - other[i][j]; d*d > tolerance*tolerance*m[i][i]*m[j][j] {
				return false
			}
		}
	}
	return true
}

// transform returns a map that has this metric and does not mirror: its Cholesky factor.
func (m *metric) transform() scene.Transform {
	var t scene.Transform
	for i := range 3 {
		for j := i; j < 3; j++ {
			rest := m[i][j]
			for k := range i {
				rest -= t[k][i] * t[k][j]
			}
			if j > i {
				t[i][j] = rest * inverse(t[i][i])
			} else if rest > 1e-14*m[i][i] { // anything less is the rounding of a flattened axis
				t[i][i] = math.Sqrt(rest)
			}
		}
	}
	return t
}

// mostStretch bounds how much longer anything is under this metric than under an upper triangular transform.
func (m *metric) mostStretch(t *scene.Transform) float64 {
	// The trace of the metric in t's space, over the axes that t has left, bounds its largest eigenvalue.
	trace := 0.0
	for axis := range 3 {
		var v [3]float64
		v[axis] = inverse(t[axis][axis])
		for i := axis - 1; i >= 0; i-- {
			v[i] = -(t[i][1]*v[1] + t[i][2]*v[2]) * inverse(t[i][i])
		}
		for i := range 3 {
			trace += v[i] * (m[i][0]*v[0] + m[i][1]*v[1] + m[i][2]*v[2])
		}
	}
	return math.Sqrt(trace)
}

// surfaceSlopes sums how a surface changes along the two axes of its UVs, weighted by area in the UVs.
type surfaceSlopes struct {
	uu, uv, vv        float64
	area, areaInPlane float64
}

// add takes in a triangle, given by two of its edges in space and the same two in the plane.
func (s *surfaceSlopes) add(a, b scene.Vec, flatA, flatB vec2) {
	s.area += a.Cross(b).Length() / 2
	twiceArea := math.Abs(cross2(flatA, flatB))
	if twiceArea <= 1e-6*dot2(flatA, flatA) || twiceArea <= 1e-6*dot2(flatB, flatB) {
		return // the slopes of a needle are mostly rounding
	}
	alongU := a.Scale(imag(flatB)).Sub(b.Scale(imag(flatA)))
	alongV := b.Scale(real(flatA)).Sub(a.Scale(real(flatB)))
	s.uu += alongU.Dot(alongU) / (2 * twiceArea)
	s.uv += alongU.Dot(alongV) / (2 * twiceArea)
	s.vv += alongV.Dot(alongV) / (2 * twiceArea)
	s.areaInPlane += twiceArea / 2
}

// correction returns the linear map that gives the UVs the surface's mean proportions, and its area.
// It reports false if there were only needles.
func (s *surfaceSlopes) correction() (affine, bool) {
	if s.areaInPlane == 0 {
		return affine{}, false
	}
	// The square root of the mean 2x2 metric, in closed form.
	uu, uv, vv := s.uu/s.areaInPlane, s.uv/s.areaInPlane, s.vv/s.areaInPlane
	determinant := math.Sqrt(max(uu*vv-uv*uv, 0))
	k := inverse(math.Sqrt(uu + vv + 2*determinant))
	if determinant > 1e-6*(uu+vv) {
		k *= math.Sqrt(s.area / (s.areaInPlane * determinant))
	}
	return affine{x: complex((uu+determinant)*k, uv*k), y: complex(uv*k, (vv+determinant)*k)}, true
}

// edgesOf returns the two edges that leave a triangle's first corner, under a transform.
func edgesOf(part *scene.Part, triangle [3]uint32, t *scene.Transform) (a, b scene.Vec) {
	origin := scene.VecOf(t.Vector(part.Positions[triangle[0]]))
	return scene.VecOf(t.Vector(part.Positions[triangle[1]])).Sub(origin), scene.VecOf(t.Vector(part.Positions[triangle[2]])).Sub(origin)
}
