package clip

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

func share(p *Polygon) (total float64) {
	for corner := 2; corner < p.Count; corner++ {
		total += p.Patch(corner, new(kernel.Patch))
	}
	return total
}

func TestRowsHoldWhatLiesOnTheGrid(t *testing.T) {
	const size = 6
	// Quarters put many corners exactly on the lines, and some outside the grid.
	quarters := rapid.IntRange(-8, 4*size+8)
	stattest.ForAll(t, func(t *rapid.T) {
		shape := Triangle{{}, {B: 1}, {C: 1}}
		for i := range shape {
			shape[i].X, shape[i].Y = float64(quarters.Draw(t, "x"))/4, float64(quarters.Draw(t, "y"))/4
		}
		var whole, above, rest, inside, below Polygon
		whole.Set(&shape)
		if low, high := whole.Extent(Y); low == high {
			return // a level line on a border belongs to both sides of a split
		}
		whole.Split(Y, 0, &above, &rest)
		rest.Split(Y, size, &inside, &below)
		total := share(&above) + share(&below)
		var rows Rows
		for rows.Start(&shape, size, size); rows.Next(); {
			total += share(rows.Strip)
			top, bottom := rows.Strip.Extent(Y)
			left, right := rows.Strip.Extent(X)
			if top < float64(rows.Y)-1e-9 || bottom > float64(rows.Y+1)+1e-9 {
				t.Fatalf("row %d runs from %g to %g", rows.Y, top, bottom)
			}
			if left, right = max(left, 0), min(right, size); left < right && (left < float64(rows.Left) || right > float64(rows.Right+1)) {
				t.Fatalf("columns %d to %d do not hold %g to %g", rows.Left, rows.Right, left, right)
			}
		}
		if math.Abs(total-1) > 1e-9 {
			t.Fatalf("the parts add up to %g", total)
		}
	})
}
