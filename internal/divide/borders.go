// What cuts do to the edges of a mesh. Edges are known by the positions of their ends, so that all triangles that
// have one, in any part and welded or not, split it alike.

package divide

import (
	"cmp"
	"slices"
)

// borderKey holds the ends of an edge, in order.
type borderKey [2][3]float32

// border is an edge on which a cut ends, or along which one runs. Places on it are in steps from its first end.
type border struct {
	stops []int64
	walls [][2]int64
}

// side is a border as one triangle passes along it.
type side struct {
	*border
	backward bool
}

// turn converts between steps along the side and steps along the border.
func (s side) turn(step int64) int64 {
	if s.backward {
		return steps - step
	}
	return step
}

type borders map[borderKey]*border

func keyOf(from, to [3]float32) (key borderKey, backward bool) {
	if isBefore(to, from) {
		return borderKey{to, from}, true
	}
	return borderKey{from, to}, false
}

// find returns a side with no border if nothing happens on the edge.
func (b borders) find(from, to [3]float32) side {
	key, backward := keyOf(from, to)
	return side{b[key], backward}
}

func (b borders) open(from, to [3]float32) side {
	key, backward := keyOf(from, to)
	if b[key] == nil {
		b[key] = &border{stops: []int64{0, steps}}
	}
	return side{b[key], backward}
}

// settle joins the walls that touch, and merges the stops that rounding could not keep apart.
func (b *border) settle(s space, key borderKey) {
	perMetre := steps / s.place(key[1]).Sub(s.place(key[0])).Length()
	areNear := func(step, later int64) bool {
		return float64(later-step) <= max(s.slack(pointOn(key[0], key[1], key[1], float64(step)/steps, 0))*perMetre, leastSteps)
	}
	slices.SortFunc(b.walls, func(x, y [2]int64) int { return cmp.Compare(x[0], y[0]) })
	joined := b.walls[:0]
	for _, wall := range b.walls {
		if last := len(joined) - 1; last >= 0 && areNear(joined[last][1], wall[0]) {
			joined[last][1] = max(joined[last][1], wall[1])
		} else {
			joined = append(joined, wall)
		}
	}
	for _, wall := range joined {
		b.stops = append(b.stops, wall[:]...)
	}
	slices.Sort(b.stops)
	apart := b.stops[:1]
	for _, stop := range b.stops[1:] {
		if !areNear(apart[len(apart)-1], stop) && !areNear(stop, steps) {
			apart = append(apart, stop)
		}
	}
	apart = append(apart, steps)
	b.stops, b.walls = apart, joined
	for i, wall := range joined {
		joined[i] = [2]int64{b.nearest(wall[0]), b.nearest(wall[1])}
	}
}

func (b *border) nearest(step int64) int64 {
	i, _ := slices.BinarySearch(b.stops, step)
	if i > 0 && step-b.stops[i-1] < b.stops[i]-step {
		i--
	}
	return b.stops[i]
}

// isWalled reports whether a wall covers the stretch between two neighbouring stops.
func (b *border) isWalled(stop, other int64) bool {
	i, _ := slices.BinarySearchFunc(b.walls, max(stop, other), func(wall [2]int64, end int64) int { return cmp.Compare(wall[1], end) })
	return i < len(b.walls) && b.walls[i][0] <= min(stop, other)
}
