package vertex

// The normal equations of a fit. One matrix serves all the floats of a row.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/maps"
)

// table holds the floats of some families at each node.
type table struct {
	*surface
	nodes *partition
	held  []*maps.Family
	// columns holds the place in a row of each of a node's floats.
	columns []int
	values  []float32
}

func (s *surface) newTable(nodes *partition, families []*maps.Family) *table {
	if families == nil {
		return nil
	}
	t := &table{surface: s, nodes: nodes, held: families}
	for _, family := range families {
		for column, end := s.Maps.RowOf(family); column < end; column++ {
			t.columns = append(t.columns, column)
		}
	}
	t.values = make([]float32, nodes.count*len(t.columns))
	return t
}

func (t *table) at(node uint32) []float32 {
	return t.values[int(node)*len(t.columns):][:len(t.columns)]
}

// spanOf returns where a family lies among a node's floats.
func (t *table) spanOf(family *maps.Family) (start, end int) {
	first, last := t.Maps.RowOf(family)
	start = slices.Index(t.columns, first)
	return start, start + last - first
}

// fit is a table that holds the right-hand sides until it is solved.
type fit struct {
	*table
	exact bool
	// moments holds, by triangle, the weighted sums of the products of its corners' weights: each with itself, and
	// then each with the next.
	moments [][6]float32
	// low and high are the range of the readings in each column.
	low, high []float32
	// around has their range at each node, in the watched columns of each family.
	around *bounds
	// measured says which nodes have any readings.
	measured []bool
}

func (s *surface) newFit(nodes *partition, families []*maps.Family) *fit {
	if families == nil {
		return nil
	}
	f := &fit{table: s.newTable(nodes, families), exact: !noisy(families[0]), moments: make([][6]float32, len(s.triangles))}
	f.low, f.high = make([]float32, len(f.columns)), make([]float32, len(f.columns))
	var watched []int
	for _, family := range families {
		first, _ := f.spanOf(family)
		start, end := f.watchedOf(family)
		watched = append(watched, f.columns[first+start:first+end]...)
	}
	f.around = s.newBounds(nodes, watched)
	return f
}

// watchedOf returns which of a family's floats are bounded at each node: its lead, or its sums if it has no lead.
func (f *fit) watchedOf(family *maps.Family) (start, end int) {
	const leadFloats = 3
	if f.exact {
		return leadFloats, leadFloats + family.Sums
	}
	return 0, leadFloats
}

// add takes in the row that was measured at a spot.
func (f *fit) add(triangle int, p *spot, row []float32) {
	if !p.open && !f.exact {
		return
	}
	weights, area := p.weights(), p.weight*f.triangles[triangle].area
	var sums [3][]float32
	for k, node := range f.nodes.nodesOf(triangle) {
		f.moments[triangle][k] += area * weights[k] * weights[k]
		f.moments[triangle][3+k] += area * weights[k] * weights[(k+1)%3]
		sums[k] = f.at(node)
	}
	f.around.add(triangle, p, row)
	for c, column := range f.columns {
		value := row[column]
		if value < f.low[c] {
			f.low[c] = value
		} else if value > f.high[c] {
			f.high[c] = value
		}
		value *= area
		sums[0][c] += value * weights[0]
		sums[1][c] += value * weights[1]
		sums[2][c] += value * weights[2]
	}
}

// stiffness is the penalty on the differences between a triangle's corners. At 0 the fit is plain least squares, and at
// 1 each vertex is the weighted mean of the surface around it.
func (f *fit) stiffness(t *triangle) float32 {
	// A single patch, or a sliver of open surface, tells nothing of the slope.
	across := float32(t.across)
	stiffness := 0.25 / (across * across * across)
	if f.exact {
		return stiffness
	}
	hidden := 1 - f.openShare(t)
	if stiffness += hidden * hidden / 2; f.Denoise {
		const smoothedPaths = 8
		stiffness += smoothedPaths / max(t.paths, smoothedPaths)
	}
	return min(stiffness, 1)
}

// matrix is sparse and symmetric.
type matrix struct {
	diagonal []float32
	// masses are the sums of the rows: the area that each node stands for.
	masses  []float32
	starts  []int
	entries []entry // those off the diagonal, by row
}

type entry struct {
	node  uint32
	value float32
}

func (m *matrix) row(node int) []entry { return m.entries[m.starts[node]:m.starts[node+1]] }

// assemble has an entry for every edge, even where nothing was measured.
func (f *fit) assemble() *matrix {
	for i := range f.moments {
		own := &f.moments[i]
		if area := own[0] + own[1] + own[2] + 2*(own[3]+own[4]+own[5]); area > 0 {
			spring := f.stiffness(&f.triangles[i]) * area / 12
			for k := range 3 {
				own[k], own[3+k] = own[k]+2*spring, own[3+k]-spring
			}
		}
	}
	count, fans := f.nodes.count, f.nodes.fans()
	m := &matrix{make([]float32, count), make([]float32, count), make([]int, count+1), make([]entry, 0, len(f.nodes.of)+2*count)}
	places := make([]int, count) // the latest entry for each node, counted from 1
	for node := range count {
		for _, corner := range fans.of(node) {
			own, others, k := &f.moments[corner/3], f.nodes.nodesOf(int(corner/3)), corner%3
			m.diagonal[node] += own[k]
			m.masses[node] += own[k] + own[3+k] + own[3+(k+2)%3]
			for _, e := range [2]entry{{others[(k+1)%3], own[3+k]}, {others[(k+2)%3], own[3+(k+2)%3]}} {
				if places[e.node] > m.starts[node] {
					m.entries[places[e.node]-1].value += e.value
				} else {
					m.entries = append(m.entries, e)
					places[e.node] = len(m.entries)
				}
			}
		}
		m.starts[node+1] = len(m.entries)
	}
	f.moments = nil
	return m
}
