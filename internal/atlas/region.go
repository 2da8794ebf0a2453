// Charting one region: it is divided until each piece lies flat, and then neighbouring pieces are joined again
// where they lie flat together, since one bad spot breaks up much that is good.

package atlas

import (
	"cmp"
	"slices"
)

// charter holds the charts of a region so far.
type charter struct {
	region   *patch
	expected forecast
	charts   []*chart // nil where one has joined another
	chartOf  []int32  // by face
}

func (p *patch) charts(expected forecast) []*chart {
	for f := range p.faces {
		p.faces[f].number = int32(f)
	}
	c := charter{region: p, expected: expected, chartOf: make([]int32, len(p.faces))}
	c.divide(p, coneCosines[1:])
	const rounds = 3
	failed := map[[2]*chart]bool{}
	for round := 0; round < rounds && len(c.charts) > 2; round++ {
		c.rejoin(failed)
	}
	return slices.DeleteFunc(c.charts, func(c *chart) bool { return c == nil })
}

// attempt returns the chart of a whole patch. If there is none, it may know how to divide the patch.
// A patch without area gives a chart without points.
func (c *charter) attempt(p *patch) (*chart, grouping) {
	if !slices.ContainsFunc(p.faces, func(f face) bool { return f.kind != degenerate }) {
		return newBareChart(p), grouping{}
	}
	flat := p.flatten()
	if flat == nil {
		return nil, grouping{}
	}
	whole := newChart(p, flat)
	if pieces := whole.shorten(p, c.expected); pieces.count() > 1 {
		return nil, pieces
	}
	return whole, grouping{}
}

func (c *charter) assign(p *patch, number int32) {
	for f := range p.faces {
		c.chartOf[p.faces[f].number] = number
	}
}

// divide makes a chart of a patch, or else of its pieces. It ends, because a single face always lies flat.
func (c *charter) divide(p *patch, cones []float64) {
	whole, pieces := c.attempt(p)
	if whole != nil {
		c.assign(p, int32(len(c.charts)))
		c.charts = append(c.charts, whole)
		return
	}
	for ; pieces.count() < 2 && len(cones) > 0; cones = cones[1:] {
		pieces = p.segment(cones[0])
	}
	if pieces.count() < 2 {
		pieces, _ = p.halve(p.alongLength())
	}
	for piece := range int32(pieces.count()) {
		c.divide(p.extract(&pieces, piece), cones)
	}
}

// neighbours are two charts and the length of their seam.
type neighbours struct {
	a, b   int32
	length float64
}

// candidates lists the neighbours that are worth joining, best first.
func (c *charter) candidates() []neighbours {
	// Charts with more faces, in all or for each texel of their seam, cost more to flatten again than the seam is worth.
	const mostFaces, mostFacesATexel, leastShared = 1000, 8, 0.15
	outlines, index := make([]float64, len(c.charts)), map[[2]int32]int{}
	var pairs []neighbours
	for half, l := range c.region.links {
		a := c.chartOf[half/3]
		if l.smooth() && c.chartOf[l.face()] == a {
			continue
		}
		length := c.region.edge(int32(half)).Length()
		outlines[a] += length
		if l.smooth() && a < c.chartOf[l.face()] {
			key := [2]int32{a, c.chartOf[l.face()]}
			if _, seen := index[key]; !seen {
				index[key], pairs = len(pairs), append(pairs, neighbours{a: key[0], b: key[1]})
			}
			pairs[index[key]].length += length
		}
	}
	pairs = slices.DeleteFunc(pairs, func(n neighbours) bool {
		faces := float64(len(c.charts[n.a].triangles) + len(c.charts[n.b].triangles))
		return n.length < leastShared*min(outlines[n.a], outlines[n.b]) || faces > min(mostFaces, mostFacesATexel*n.length/c.expected.texel)
	})
	share := func(n neighbours) float64 { return n.length / min(outlines[n.a], outlines[n.b]) }
	slices.SortStableFunc(pairs, func(x, y neighbours) int { return cmp.Compare(share(y), share(x)) })
	return pairs
}

// rejoin tries each chart with one neighbour.
func (c *charter) rejoin(failed map[[2]*chart]bool) {
	partners, busy := newForest(len(c.charts)), make([]bool, len(c.charts))
	pairs := slices.DeleteFunc(c.candidates(), func(n neighbours) bool {
		if busy[n.a] || busy[n.b] || failed[[2]*chart{c.charts[n.a], c.charts[n.b]}] {
			return true
		}
		busy[n.a], busy[n.b], partners[n.b] = true, true, n.a
		return false
	})
	if len(pairs) == 0 {
		return
	}
	labels, member := make([]int32, len(c.chartOf)), make([]int, len(c.charts))
	for f, number := range c.chartOf {
		labels[f], member[number] = partners[number], f
	}
	groups := groupBy(labels, len(c.charts))
	for _, n := range pairs {
		both := c.region.extract(&groups, groups.groupOf[member[n.a]])
		if whole, _ := c.attempt(both); whole != nil {
			c.charts[n.a], c.charts[n.b] = whole, nil
			c.assign(both, n.a)
		} else {
			failed[[2]*chart{c.charts[n.a], c.charts[n.b]}] = true
		}
	}
}

// trimTeeth hands a face to the group that it shares two edges with, which shortens a jagged border.
func (p *patch) trimTeeth(labels []int32) {
	for f := range int32(len(p.faces)) {
		links := p.linksOf(f)
		for k, l := range links {
			next := links[(k+1)%3]
			if !l.smooth() || !next.smooth() {
				continue
			}
			if other := labels[l.face()]; other != labels[f] && other == labels[next.face()] && !p.creasedAgainst([]int32{f}, labels, other) {
				labels[f] = other
			}
		}
	}
}
