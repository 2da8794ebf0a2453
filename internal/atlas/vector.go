// Points in the plane. Each is a complex number, which makes turns and conformal maps short.

package atlas

import "math"

type vec2 = complex128

func toVec2(v [2]float32) vec2      { return complex(float64(v[0]), float64(v[1])) }
func dot2(a, b vec2) float64        { return real(a)*real(b) + imag(a)*imag(b) }
func cross2(a, b vec2) float64      { return real(a)*imag(b) - imag(a)*real(b) }
func length2(a vec2) float64        { return math.Sqrt(dot2(a, a)) }
func times2(a vec2, k float64) vec2 { return complex(real(a)*k, imag(a)*k) }
func unit2(a vec2) vec2             { return times2(a, inverse(length2(a))) }
func conjugate(a vec2) vec2         { return complex(real(a), -imag(a)) }

// inverse is 1/x, or 0 for 0, so that whatever has no extent stays without one.
func inverse(x float64) float64 {
	if x == 0 {
		return 0
	}
	return 1 / x
}

// affine maps the plane. Its fields are the images of the two axes and of the origin.
type affine struct{ x, y, origin vec2 }

var identity = affine{x: 1, y: 1i}

func (m affine) vector(v vec2) vec2 { return times2(m.x, real(v)) + times2(m.y, imag(v)) }
func (m affine) point(p vec2) vec2  { return m.vector(p) + m.origin }

// then returns the map that applies m and then outer.
func (m affine) then(outer affine) affine {
	return affine{outer.vector(m.x), outer.vector(m.y), outer.point(m.origin)}
}

// box is a rectangle along the axes.
type box struct{ left, top, right, bottom float64 }

var emptyBox = box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}

func (b *box) include(p vec2) {
	// Comparisons are several times faster than min and max, which have to look out for NaN.
	if real(p) < b.left {
		b.left = real(p)
	}
	if real(p) > b.right {
		b.right = real(p)
	}
	if imag(p) < b.top {
		b.top = imag(p)
	}
	if imag(p) > b.bottom {
		b.bottom = imag(p)
	}
}

func (b *box) width() float64  { return b.right - b.left }
func (b *box) height() float64 { return b.bottom - b.top }

// toUnit maps the box onto 0..1.
func (b *box) toUnit() affine {
	x, y := inverse(b.width()), inverse(b.height())
	return affine{complex(x, 0), complex(0, y), complex(-b.left*x, -b.top*y)}
}
