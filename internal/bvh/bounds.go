package bvh

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// box is bounds on an integer grid over the scene, where comparing takes no branch and merging is exact.
type box struct{ low, high [3]int32 }

func emptyBox() box {
	return box{[3]int32{math.MaxInt32, math.MaxInt32, math.MaxInt32}, [3]int32{}}
}

func (b *box) include(other *box) {
	b.low[0], b.low[1], b.low[2] = min(b.low[0], other.low[0]), min(b.low[1], other.low[1]), min(b.low[2], other.low[2])
	b.high[0], b.high[1], b.high[2] = max(b.high[0], other.high[0]), max(b.high[1], other.high[1]), max(b.high[2], other.high[2])
}

func (b *box) keepWithin(other *box) {
	for axis := range 3 {
		b.low[axis], b.high[axis] = max(b.low[axis], other.low[axis]), min(b.high[axis], other.high[axis])
	}
}

// makeRoom allows for the rounding of the test of a triangle, which grows with its extent.
func (b *box) makeRoom(extent int32) {
	room := extent>>22 + 1
	for axis := range 3 {
		b.low[axis] -= room
		b.high[axis] += room
	}
}

func (b *box) extent() int32 { return max(b.high[0]-b.low[0], b.high[1]-b.low[1], b.high[2]-b.low[2]) }

func longestAxis(low, high [3]int32) (longest int) {
	for axis := 1; axis < 3; axis++ {
		if high[axis]-low[axis] > high[longest]-low[longest] {
			longest = axis
		}
	}
	return longest
}

// area is half the surface, which is in proportion to the chance that a ray enters the box.
func (b *box) area() float32 {
	x, y, z := float32(b.high[0]-b.low[0]), float32(b.high[1]-b.low[1]), float32(b.high[2]-b.low[2])
	return x*y + (x+y)*z
}

// centre is twice the middle of the box.
func (b *box) centre(axis int) int32 { return b.low[axis] + b.high[axis] }

// grid maps the scene onto few enough steps that two coordinates can be added.
type grid struct {
	corner       [3]float64
	step, inStep float64
	reach        float64 // the largest size of a coordinate
}

func finite(p kernel.Vec3) bool { return p.Abs().Largest() <= math.MaxFloat32 }

func gridOver(vertices []kernel.Vertex) grid {
	const steps, margin = 1 << 29, 1 << 12
	low, high := kernel.Grey(kernel.Unbounded), kernel.Grey(-kernel.Unbounded)
	for i := range vertices {
		if p := vertices[i].Position; finite(p) {
			low, high = low.Min(p), high.Max(p)
		}
	}
	extent, reach := 1e-30, 0.0
	for axis := range uint32(3) {
		extent = max(extent, float64(high.Axis(axis))-float64(low.Axis(axis)))
		reach = max(reach, float64(high.Axis(axis)), -float64(low.Axis(axis)))
	}
	g := grid{step: extent / steps, reach: reach}
	g.inStep = 1 / g.step
	for axis := range g.corner {
		g.corner[axis] = float64(low.Axis(uint32(axis))) - margin*g.step
	}
	return g
}

// enclose bounds a triangle, with room to spare.
func (g *grid) enclose(a, b, c kernel.Vec3) box {
	if !finite(a) || !finite(b) || !finite(c) {
		return box{} // no ray can hit it, and it has no place on the grid
	}
	pa, pb, pc := g.cell(a), g.cell(b), g.cell(c)
	var bounds box
	for axis := range 3 {
		bounds.low[axis], bounds.high[axis] = min(pa[axis], pb[axis], pc[axis]), max(pa[axis], pb[axis], pc[axis])+1
	}
	bounds.makeRoom(bounds.extent())
	return bounds
}

func (g *grid) cell(p kernel.Vec3) [3]int32 {
	return [3]int32{int32(g.along(0, p.X)), int32(g.along(1, p.Y)), int32(g.along(2, p.Z))}
}

func (g *grid) along(axis int, coordinate float32) float64 {
	return (float64(coordinate) - g.corner[axis]) * g.inStep
}

// side returns a grid line as a float, rounded away from the box: outward is -1 for a low side, 1 for a high one.
func (g *grid) side(axis int, line int32, outward float64) float32 {
	return roundedOut(g.corner[axis]+float64(line)*g.step, outward)
}

func roundedOut(exact, outward float64) float32 {
	rounded := float32(exact)
	if (float64(rounded)-exact)*outward < 0 {
		return math.Nextafter32(rounded, float32(math.Inf(int(outward))))
	}
	return rounded
}
