package lpe

import (
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// Relations finds the sums that hold for any light between some of the expressions, such as that LI and L.+I make up
// the whole. Each has a factor for the whole and then for each of those, with which they add up to nothing.
func (s *Split) Relations(expressions []int) (relations [][]float64) {
	// Each verdict is a way in which light can be shared out. pivots holds them reduced, by their first column.
	pivots := make([][]float64, 1+len(expressions))
	for _, start := range slices.Compact(slices.Sorted(slices.Values(s.Verdicts))) {
		takers, row := s.Takers[start:], make([]float64, len(pivots))
		row[0], takers = 1, takers[:slices.Index(takers, kernel.None)]
		for i, expression := range expressions {
			if slices.Contains(takers, uint32(expression)) {
				row[1+i] = 1
			}
		}
		reduce(pivots, row)
	}
	for free := range pivots {
		if pivots[free] != nil {
			continue
		}
		relation := make([]float64, len(pivots))
		relation[free] = 1
		for column, pivot := range pivots {
			if pivot != nil {
				relation[column] = -pivot[free]
			}
		}
		relations = append(relations, relation)
	}
	return relations
}

// reduce is one step of Gauss and Jordan's elimination.
func reduce(pivots [][]float64, row []float64) {
	clearColumn := func(row []float64, column int) {
		by := row[column]
		for i, value := range pivots[column] {
			row[i] -= by * value
		}
	}
	for column := range pivots {
		clearColumn(row, column)
	}
	first := slices.IndexFunc(row, func(value float64) bool { return math.Abs(value) > 1e-9 })
	if first < 0 {
		return
	}
	for i, by := 0, row[first]; i < len(row); i++ {
		row[i] /= by
	}
	pivots[first] = row
	for column, other := range pivots {
		if other != nil && column != first {
			clearColumn(other, first)
		}
	}
}
