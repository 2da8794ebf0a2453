package maps

// Polynomial texture maps: a quadratic in x and y, fitted by least squares to the irradiance that a light of one lux
// gives from each direction (x, y, z) above the surface, in tangent space.
//
// Malzbender, Gelb and Wolters, "Polynomial Texture Maps", 2001.

import (
	"cmp"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// polynomial goes by term: x², y², xy, x, y and 1.
type polynomial [6]float32

func termsAt(x, y float32) polynomial {
	second, lower := kernel.QuadraticTerms(x, y)
	return polynomial{second.X, second.Y, second.Z, lower.X, lower.Y, lower.Z}
}

func addPTM(p *Plan) error {
	p.wantBumps()
	family := &Family{Sums: len(polynomial{}), Grain: Smooth, Framed: true, NewGauge: func() Gauge { return &ptmGauge{plan: p} }}
	outputs := numbered(2, Output{Name: "ptm", Channels: 3, Kind: Signed, Tangent: true})
	outputs[0].Labels, outputs[1].Labels = []string{"xx", "yy", "xy"}, []string{"x", "y", "1"}
	if p.PTMNormals {
		outputs = append(outputs, Output{Name: "ptm-normal", Channels: 3, Kind: Vector, Tangent: true})
	}
	p.add(Map{Name: "ptm", Outputs: outputs, Family: family, Resolve: func(site *Site, values []float32) {
		fit := fitTo(polynomial(site.Sums))
		if p.PTMNormals {
			put(values[len(fit):], fit.normal())
		}
		fit.deepen(p.PTMGain)
		copy(values, fit[:])
	}})
	return nil
}

// fitTo takes the means over the hemisphere of the response times each term. The means of the terms' own products are
// 1/5 for x⁴, 1/15 for x²y² and 1/3 for x².
func fitTo(m polynomial) polynomial {
	both, apart := 22.5*(m[0]+m[1])-15*m[5], 7.5*(m[0]-m[1])
	return polynomial{(both + apart) / 2, (both - apart) / 2, 15 * m[2], 3 * m[3], 3 * m[4], m[5] - both/3}
}

// normal is that of the bare surface which would respond like this. The polynomial's peak leans only half as far.
func (a *polynomial) normal() kernel.Vec3 {
	return cmp.Or(kernel.Vec3{X: a[3], Y: a[4], Z: max(2*(a[5]+(a[0]+a[1])/3), 0)}.Unit(), kernel.Vec3{Z: 1})
}

// deepen is diffuse gain: it multiplies the curvature, and keeps the place and the height of the peak.
func (a *polynomial) deepen(gain float32) {
	if gain == 1 {
		return
	}
	// One with no peak within the unit disc keeps its height at the edge, or at its normal.
	peak := a.normal()
	if determinant := 4*a[0]*a[1] - a[2]*a[2]; determinant > 1e-12 && a[0] < 0 {
		peak = kernel.Vec3{X: a[2]*a[4] - 2*a[1]*a[3], Y: a[2]*a[3] - 2*a[0]*a[4]}.Scale(1 / determinant)
		peak = peak.Scale(1 / max(peak.Length(), 1))
	}
	var height float32
	for i, term := range termsAt(peak.X, peak.Y) {
		height, a[i] = height+a[i]*term, a[i]*gain
	}
	a[5] += (1 - gain) * height
}
