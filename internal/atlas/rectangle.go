// The best rectangle around a chart. It has a side along an edge of the convex hull (Freeman and Shapira, 1975);
// the hull comes from Andrew's monotone chain (1979).

package atlas

import (
	"cmp"
	"slices"
)

// convexHull reorders points and returns the corners of their hull.
func convexHull(points []vec2) []vec2 {
	if len(points) <= 3 {
		return points
	}
	slices.SortFunc(points, func(a, b vec2) int {
		if real(a) != real(b) {
			return cmp.Compare(real(a), real(b))
		}
		return cmp.Compare(imag(a), imag(b))
	})
	hull := make([]vec2, 0, min(len(points)+1, 16))
	for range 2 {
		start := len(hull)
		for _, p := range points {
			for n := len(hull); n >= start+2 && cross2(hull[n-1]-hull[n-2], p-hull[n-2]) <= 0; n-- {
				hull = hull[:n-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}

// frame says how a chart sits in a rectangle, and how large that is.
type frame struct {
	unitFromChart affine // onto 0..1
	width, height float64
}

// bestFrame returns the tightest rectangle around a hull that a linear map has reshaped, with its longer side as width.
func bestFrame(hull []vec2, reshape affine) frame {
	// Short edges are skipped, to bound the time on round hulls, where the direction hardly matters.
	const mostDirections = 48
	edge := func(i int) vec2 { return reshape.vector(hull[(i+1)%len(hull)] - hull[i]) }
	perimeter := 0.0
	for i := range hull {
		perimeter += length2(edge(i))
	}
	var best frame
	leastCost, walked := 0.0, perimeter
	for i := range hull {
		if walked += length2(edge(i)); walked < perimeter/mostDirections || edge(i) == 0 {
			continue
		}
		walked = 0
		turn := conjugate(unit2(edge(i)))
		turned, bounds := reshape.then(affine{x: turn, y: 1i * turn}), emptyBox
		for _, p := range hull {
			bounds.include(turned.vector(p))
		}
		// Borders cost texels too. This also sets a right triangle on its legs, where the areas tie.
		margin := perimeter / 100
		if cost := (bounds.width() + margin) * (bounds.height() + margin); leastCost == 0 || cost < leastCost {
			best, leastCost = frame{turned.then(bounds.toUnit()), bounds.width(), bounds.height()}, cost
		}
	}
	if best.height > best.width {
		return frame{best.unitFromChart.then(quarterTurns[1]), best.height, best.width}
	}
	return best
}

// quarterTurns turn the unit square about its centre.
var quarterTurns = [4]affine{identity, {1i, -1, 1}, {-1, -1i, 1 + 1i}, {-1i, 1, 1i}}
