package site

import "math"

// corner is a point of a triangle: where it lies on the grid, and the weights of the second and third corners.
// Clipping carries the weights along, so it works for a triangle that has no area on the grid too.
type corner struct{ x, y, b, c float64 }

// shape is a triangle on a grid of unit cells.
type shape [3]corner

// polygon is a triangle cut by up to four lines, with room for what rounding may add.
type polygon struct {
	corners [10]corner
	count   int
}

func (p *polygon) add(c corner) {
	if p.count < len(p.corners) {
		p.corners[p.count] = c
		p.count++
	}
}

// split cuts a convex polygon where x, or else y, has a value.
func (p *polygon) split(onX bool, at float64, before, after *polygon) {
	before.count, after.count = 0, 0
	if p.count == 0 {
		return
	}
	offset := func(c *corner) float64 {
		if onX {
			return c.x - at
		}
		return c.y - at
	}
	from := &p.corners[p.count-1]
	start := offset(from)
	for i := range p.count {
		to := &p.corners[i]
		end := offset(to)
		if start*end < 0 {
			t := start / (start - end)
			crossing := corner{from.x + t*(to.x-from.x), from.y + t*(to.y-from.y), from.b + t*(to.b-from.b), from.c + t*(to.c-from.c)}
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

// extent returns the least and greatest x, or else y.
func (p *polygon) extent(onX bool) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for i := range p.count {
		value := p.corners[i].y
		if onX {
			value = p.corners[i].x
		}
		if value < low {
			low = value
		}
		if value > high {
			high = value
		}
	}
	return low, high
}

// cells returns the first and last of count cells that an extent overlaps. Merely touching one does not count.
func cells(low, high float64, count int) (first, last int) {
	if !(low < float64(count) && high >= 0) {
		return 0, -1
	}
	first = int(max(low, 0))
	return first, max(first, int(math.Ceil(min(high, float64(count))))-1)
}

// eachRow visits the part of the triangle in each row of a grid, with the columns that it overlaps.
func (s *shape) eachRow(columns, rows int, visit func(y, left, right int, strip *polygon)) {
	var buffers [3]polygon
	rest, strip, next := &buffers[0], &buffers[1], &buffers[2]
	rest.count = copy(rest.corners[:], s[:])
	low, high := rest.extent(false)
	top, bottom := cells(low, high, rows)
	if low < 0 && top <= bottom {
		rest.split(false, 0, strip, next)
		rest, next = next, rest
	}
	for y := top; y <= bottom; y++ {
		if high <= float64(y+1) {
			strip = rest
		} else {
			rest.split(false, float64(y+1), strip, next)
			rest, next = next, rest
		}
		from, to := strip.extent(true)
		left, right := cells(from, to, columns)
		visit(y, left, right, strip)
	}
}

// edge is a side of a triangle as a function that is positive inside.
type edge struct{ perX, perY, offset float64 }

// edges returns the sides opposite each corner, whose values are that corner's weight times the doubled area.
func (s *shape) edges() (sides [3]edge, doubleArea float64) {
	doubleArea = (s[1].x-s[0].x)*(s[2].y-s[0].y) - (s[1].y-s[0].y)*(s[2].x-s[0].x)
	sign := math.Copysign(1, doubleArea)
	for i := range sides {
		from, to := &s[(i+1)%3], &s[(i+2)%3]
		perX, perY := sign*(from.y-to.y), sign*(to.x-from.x)
		sides[i] = edge{perX, perY, -perX*from.x - perY*from.y}
	}
	return sides, sign * doubleArea
}

func (e *edge) at(x, y float64) float64 { return e.perX*x + e.perY*y + e.offset }

// span is how far the function strays from its middle value over a unit square.
func (e *edge) span() float64 { return (math.Abs(e.perX) + math.Abs(e.perY)) / 2 }
