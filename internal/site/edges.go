package site

import (
	"math"

	"github.com/kiln-bake/kiln/internal/clip"
)

// edge is a side of a triangle as a function that is positive inside.
type edge struct {
	perX, perY, offset float64
	// span is how far the function strays from its middle value over a texel.
	span float64
}

// edgesOf returns the sides opposite each corner, whose values are that corner's weight times the doubled area.
func edgesOf(t *clip.Triangle) (sides [3]edge, doubleArea float64) {
	doubleArea = (t[1].X-t[0].X)*(t[2].Y-t[0].Y) - (t[1].Y-t[0].Y)*(t[2].X-t[0].X)
	sign := math.Copysign(1, doubleArea)
	for i := range sides {
		from, to := &t[(i+1)%3], &t[(i+2)%3]
		perX, perY := sign*(from.Y-to.Y), sign*(to.X-from.X)
		sides[i] = edge{perX, perY, -perX*from.X - perY*from.Y, (math.Abs(perX) + math.Abs(perY)) / 2}
	}
	return sides, sign * doubleArea
}

func (e *edge) at(x, y float64) float64 { return e.perX*x + e.perY*y + e.offset }
