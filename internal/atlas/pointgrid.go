// A hashed grid that finds the points near a point.

package atlas

import (
	"math"

	"github.com/kiln-bake/kiln/internal/scene"
)

// pointGrid holds numbers at points. Its cells are several radii wide, so that most searches look into one or two.
type pointGrid struct {
	radius  float64
	latest  map[[3]int64]int32 // an index into entries, plus one
	entries []gridEntry
}

type gridEntry struct{ number, earlier int32 }

func newPointGrid(radius float64) *pointGrid {
	return &pointGrid{radius: radius, latest: map[[3]int64]int32{}}
}

func (g *pointGrid) cellOf(p scene.Vec, shift float64) [3]int64 {
	// The odd offset keeps round coordinates off the cells' faces.
	const radiiACell, offset = 4, 0.4321
	index := func(x float64) int64 { return int64(math.Floor((x+shift)/(radiiACell*g.radius) + offset)) }
	return [3]int64{index(p.X), index(p.Y), index(p.Z)}
}

func (g *pointGrid) add(p scene.Vec, number int32) {
	cell := g.cellOf(p, 0)
	g.entries = append(g.entries, gridEntry{number, g.latest[cell]})
	g.latest[cell] = int32(len(g.entries))
}

// near visits the numbers within the radius of a point, and some beyond. In a crowded cell it stops after the latest most.
func (g *pointGrid) near(p scene.Vec, most int, visit func(number int32)) {
	low, high := g.cellOf(p, -g.radius), g.cellOf(p, g.radius)
	for x := range min(high[0]-low[0], 1) + 1 {
		for y := range min(high[1]-low[1], 1) + 1 {
			for z := range min(high[2]-low[2], 1) + 1 {
				at := g.latest[[3]int64{low[0] + x, low[1] + y, low[2] + z}]
				for n := 0; at != 0 && n < most; n, at = n+1, g.entries[at-1].earlier {
					visit(g.entries[at-1].number)
				}
			}
		}
	}
}
