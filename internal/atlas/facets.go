// Facets: whether the gentle hard edges of a surface end charts. All of one surface go the same way, since one that
// is half smooth and half faceted looks worse than either.

package atlas

// The width of a facet is twice its area over its outline: a strip's width, or half a square's side.
const (
	// narrowFacetCells is the width down to which facets get charts, if the page has room.
	narrowFacetCells = 0.3
	// wideFacetTexels is the width from which they always do.
	wideFacetTexels = 1.25
	// A surface with more facets than this is a scan rather than low-poly art, and only wide ones count.
	mostNarrowFacets = 20000
)

// cutFacets makes creases of the gentle hard edges of each surface on which most of them lie between facets that are
// wide enough. It returns how many narrow facets that has set apart.
func (s *surface) cutFacets() (narrow int) {
	if len(s.gentle) == 0 {
		return 0
	}
	facets := s.connect(func(seed, f int32) bool { return s.faces[seed].normal.Dot(s.faces[f].normal) > planarCosine })
	shells := s.connect(func(_, _ int32) bool { return true })
	widths, wide := s.widthsOf(&facets), wideFacetTexels*s.texel
	sides := func(c int32) (a, b int32) { return facets.groupOf[c/3], facets.groupOf[s.links[c].face()] }

	counts := make([]int, shells.count())
	for facet := range int32(facets.count()) {
		counts[shells.groupOf[facets.of(facet)[0]]]++
	}
	votes := make([]float64, shells.count())
	for _, c := range s.gentle {
		shell, least, length := shells.groupOf[c/3], s.facet, s.edge(c).Length()
		if counts[shell] > mostNarrowFacets {
			least = wide
		}
		if a, b := sides(c); min(widths[a], widths[b]) < least {
			length = -length
		}
		votes[shell] += length
	}

	speck, apart := s.facet/4, make([]bool, len(widths))
	for _, c := range s.gentle {
		a, b := sides(c)
		if min(widths[a], widths[b]) >= wide || votes[shells.groupOf[c/3]] > 0 && max(widths[a], widths[b]) >= speck {
			s.sever(c)
			apart[a], apart[b] = true, true
		}
	}
	for facet, width := range widths {
		if apart[facet] && width < wide {
			narrow++
		}
	}
	s.gentle = nil
	return narrow
}

func (p *patch) widthsOf(facets *grouping) []float64 {
	widths := make([]float64, facets.count())
	for facet := range int32(len(widths)) {
		area, outline := 0.0, 0.0
		for _, f := range facets.of(facet) {
			area += p.faces[f].area
			for k, l := range p.linksOf(f) {
				if !l.smooth() || facets.groupOf[l.face()] != facet {
					outline += p.edge(3*f + int32(k)).Length()
				}
			}
		}
		widths[facet] = 2 * area * inverse(outline)
	}
	return widths
}

// narrowestFacet returns the width, in texels, down to which facets get charts. A texture has no use for narrow ones.
func (g grid) narrowestFacet() float64 {
	if g.solid {
		return wideFacetTexels
	}
	return min(narrowFacetCells*float64(g.cell), wideFacetTexels)
}

// widenFacets asks more of facets if narrow ones would crowd a single page, and drops the charts that this changes.
func (b *builder) widenFacets() bool {
	const mostShare, step = 0.5, 1.5
	narrow, wide := 0, wideFacetTexels*b.expected.texel
	for _, m := range b.models {
		narrow += m.narrowFacets * len(m.instances)
	}
	if float64(narrow*crampedCells) <= mostShare*b.grid.cells() || b.expected.facet >= wide {
		return false
	}
	b.expected.facet = min(step*b.expected.facet, wide)
	for _, m := range b.models {
		if m.narrowFacets > 0 {
			m.charts = nil
		}
	}
	return true
}
