// A loaded triangle as a grid of whole numbers, on which it is certain which side of a line a point is on.

package divide

import (
	"math"

	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	// steps divide each edge. Any more and an area would not fit in 64 bits.
	steps = 1 << 30
	// leastSteps apart, points are sure to stay distinct on the grid.
	leastSteps = 4
)

// point holds the weights of a triangle's second and third corners, in steps.
type point struct{ u, v int64 }

var gridCorners = [3]point{{0, 0}, {steps, 0}, {0, steps}}

func (p point) weights() (second, third float64) { return float64(p.u) / steps, float64(p.v) / steps }

// turning is positive if the points run counter-clockwise.
func turning(a, b, c point) int64 { return (b.u-a.u)*(c.v-a.v) - (b.v-a.v)*(c.u-a.u) }

// onSide returns the point some steps along the edge that leaves a corner.
func onSide(k int, step int64) point {
	return [3]point{{step, 0}, {steps - step, step}, {0, steps - step}}[k]
}

// side returns the edge on which a point lies and its steps along that, or -1.
func (p point) side() (k int, step int64) {
	switch {
	case p.v == 0:
		return 0, p.u
	case p.u+p.v == steps:
		return 1, p.v
	case p.u == 0:
		return 2, steps - p.v
	}
	return -1, 0
}

// stepsAlong is the point's place on an edge, if it lies on it.
func (p point) stepsAlong(k int) (step int64, on bool) {
	step = [3]int64{p.u, p.v, steps - p.v}[k]
	return step, onSide(k, step) == p
}

// face measures the grid in the world. Its plane is the complex one, with the first corner at zero.
type face struct {
	space
	positions [3][3]float32
	flat      [3]complex128
}

func (s space) faceOf(part *scene.Part, corners [3]uint32) face {
	f := face{space: s}
	for k, vertex := range corners {
		f.positions[k] = part.Positions[vertex]
	}
	first := s.place(f.positions[0])
	toB, toC := s.place(f.positions[1]).Sub(first), s.place(f.positions[2]).Sub(first)
	along := toB.Unit()
	f.flat[1], f.flat[2] = complex(toB.Length(), 0), complex(toC.Dot(along), toC.Cross(along).Length())
	return f
}

func (f *face) ends(k int) (from, to [3]float32) { return f.positions[k], f.positions[(k+1)%3] }

func (f *face) lay(p point) complex128 {
	second, third := p.weights()
	return f.flat[1]*complex(second, 0) + f.flat[2]*complex(third, 0)
}

func (f *face) slackAt(p point) float64 {
	second, third := p.weights()
	ofGrid := leastSteps * (length(f.flat[1]) + length(f.flat[2])) / steps
	return max(f.slack(pointOn(f.positions[0], f.positions[1], f.positions[2], second, third)), ofGrid)
}

// snap puts the end of a cut on the grid: on a corner or an edge if it is within rounding of one.
func (f *face) snap(weights [2]float64) point {
	p := point{u: wholeSteps(weights[0])}
	p.v = min(wholeSteps(weights[1]), steps-p.u)
	at, slack := f.lay(p), f.slackAt(p)
	for k, corner := range f.flat {
		if length(at-corner) <= slack {
			return gridCorners[k]
		}
	}
	for k, corner := range f.flat {
		if share, distance := project(at, corner, f.flat[(k+1)%3]); distance <= slack {
			p, slack = onSide(k, wholeSteps(share)), distance
		}
	}
	return p
}

func wholeSteps(share float64) int64 {
	if !(share > 0) {
		return 0
	}
	return int64(math.Round(min(share, 1) * steps))
}

func dot(a, b complex128) float64   { return real(a)*real(b) + imag(a)*imag(b) }
func cross(a, b complex128) float64 { return real(a)*imag(b) - imag(a)*real(b) }
func length(a complex128) float64   { return math.Sqrt(dot(a, a)) }

// project returns how far along a line a point lies, as a share, and how far from it.
func project(p, from, to complex128) (share, distance float64) {
	line := to - from
	return dot(p-from, line) / dot(line, line), math.Abs(cross(line, p-from)) / length(line)
}
