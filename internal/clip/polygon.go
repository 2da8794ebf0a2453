// Package clip cuts triangles along the lines of a grid of unit cells.
package clip

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// Corner is a point of a triangle: where it lies on the grid, and the weights of the second and third corners.
// Cutting carries the weights along, so it works for a triangle that has no area on the grid too.
type Corner struct{ X, Y, B, C float64 }

// Weights returns the point as the kernel addresses it.
func (c *Corner) Weights() kernel.Vec2 { return kernel.Vec2{X: float32(c.B), Y: float32(c.C)} }

// Triangle lies on the grid.
type Triangle [3]Corner

// Polygon is a triangle cut by up to four lines, with room for what rounding may add.
type Polygon struct {
	Corners [10]Corner
	Count   int
}

// Axis is a direction on the grid.
type Axis bool

// The axes.
const (
	X Axis = true
	Y Axis = false
)

func (c *Corner) on(axis Axis) float64 {
	if axis == X {
		return c.X
	}
	return c.Y
}

// Set makes the polygon a whole triangle.
func (p *Polygon) Set(t *Triangle) {
	p.Corners[0], p.Corners[1], p.Corners[2], p.Count = t[0], t[1], t[2], 3
}

func (p *Polygon) add(c Corner) {
	if p.Count < len(p.Corners) {
		p.Corners[p.Count] = c
		p.Count++
	}
}

// Split cuts the polygon where an axis has a value.
func (p *Polygon) Split(axis Axis, at float64, before, after *Polygon) {
	before.Count, after.Count = 0, 0
	if p.Count == 0 {
		return
	}
	from := &p.Corners[p.Count-1]
	start := from.on(axis) - at
	for i := range p.Count {
		to := &p.Corners[i]
		end := to.on(axis) - at
		if start*end < 0 {
			t := start / (start - end)
			crossing := Corner{from.X + t*(to.X-from.X), from.Y + t*(to.Y-from.Y), from.B + t*(to.B-from.B), from.C + t*(to.C-from.C)}
			before.add(crossing)
			after.add(crossing)
		}
		if end <= 0 {
			before.add(*to)
		}
		if end >= 0 {
			after.add(*to)
		}
		from, start = to, end
	}
}

// Extent returns the least and the greatest value on an axis.
func (p *Polygon) Extent(axis Axis) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for i := range p.Count {
		value := p.Corners[i].on(axis)
		low, high = min(low, value), max(high, value)
	}
	return low, high
}

// Patch shapes a patch as the fan's triangle that ends at a corner, from the third on. It returns the patch's
// share of the whole triangle.
func (p *Polygon) Patch(corner int, patch *kernel.Patch) (share float64) {
	first := &p.Corners[0]
	u := Corner{B: p.Corners[corner-1].B - first.B, C: p.Corners[corner-1].C - first.C}
	v := Corner{B: p.Corners[corner].B - first.B, C: p.Corners[corner].C - first.C}
	patch.Corner, patch.EdgeU, patch.EdgeV, patch.Square = first.Weights(), u.Weights(), v.Weights(), 0
	return math.Abs(u.B*v.C - u.C*v.B)
}

// cells returns the first and last of count cells that an extent overlaps. Merely touching one does not
// count, unless it touches no other.
func cells(low, high float64, count int) (first, last int) {
	if !(low <= float64(count) && high >= 0) {
		return 0, -1
	}
	first = min(int(max(low, 0)), count-1)
	return first, max(first, int(math.Ceil(min(high, float64(count))))-1)
}

// Rows walks over the part of a triangle in each row of a grid. One value serves any number of triangles.
type Rows struct {
	// Strip lies in row Y, and overlaps the columns from Left to Right.
	Strip          *Polygon
	Y, Left, Right int

	buffers         [3]Polygon
	rest, spare     *Polygon
	columns, bottom int
	high            float64
}

// Start stands before a triangle's first row.
func (r *Rows) Start(t *Triangle, columns, rows int) {
	r.rest, r.spare, r.Strip, r.columns = &r.buffers[0], &r.buffers[1], &r.buffers[2], columns
	r.rest.Set(t)
	low, high := r.rest.Extent(Y)
	top, bottom := cells(low, high, rows)
	r.Y, r.bottom, r.high = top-1, bottom, high
	if low < 0 && top <= bottom {
		r.cut(0)
	}
}

func (r *Rows) cut(y float64) {
	r.rest.Split(Y, y, r.Strip, r.spare)
	r.rest, r.spare = r.spare, r.rest
}

// Next moves to the next row, if there is one.
func (r *Rows) Next() bool {
	if r.Y++; r.Y > r.bottom {
		return false
	}
	if r.high <= float64(r.Y+1) {
		r.Strip = r.rest
	} else {
		r.cut(float64(r.Y + 1))
	}
	low, high := r.Strip.Extent(X)
	r.Left, r.Right = cells(low, high, r.columns)
	return true
}
