// Pieces: what is packed. A model's charts, or its own UVs, become pieces of the right size for each instance,
// and the spots that those get become UVs.

package atlas

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
)

// piece is what gets one place on a page: a chart of an instance, or all the kept UVs of one.
// Its frame is in metres, times its share of the scene's density.
type piece struct {
	frame
	chart  *chart  // nil for kept UVs
	shrunk bool    // for being buried
	pinned float64 // the density that it has whatever the others get, or 0
}

func (p *piece) kept() bool { return p.chart == nil }

// takesFullBlock reports whether tracing the piece's outline could free no cell worth having.
func (p *piece) takesFullBlock(b block) bool {
	return p.kept() || min(b.width, b.height) <= 2 || (1-p.chart.coverage)*float64((b.width-1)*(b.height-1)) < 1
}

func (p *piece) area() float64 {
	if p.kept() {
		return p.width * p.height
	}
	return p.width * p.height * p.chart.coverage
}

func (f *frame) longest() float64 { return max(f.width, f.height) }

func (f frame) scaled(scale float64) frame {
	return frame{f.unitFromChart, f.width * scale, f.height * scale}
}

func longestOf(pieces []piece) float64 {
	longest := 0.0
	for i := range pieces {
		longest = max(longest, pieces[i].longest())
	}
	return longest
}

func (m *model) piecesEach() int {
	if m.own != nil {
		return 1
	}
	return len(m.charts)
}

// keptPiece sizes the model's own UVs for one instance.
func (m *model) keptPiece(worldFromObject *scene.Transform) piece {
	if metric, scale := metricOf(worldFromObject); metric.matches(&m.metric) {
		return piece{frame: m.ownFrame.scaled(scale), pinned: m.pinned}
	}
	return piece{frame: m.own.frame(worldFromObject), pinned: m.pinned}
}

// makePieces sizes the pieces of one instance.
func (m *model) makePieces(pieces []piece, worldFromObject *scene.Transform, buried burial) {
	if m.own != nil {
		pieces[0] = m.keptPiece(worldFromObject)
		return
	}
	metric, scale := metricOf(worldFromObject)
	similar := metric.matches(&m.metric)
	// V runs down, so a chart must be flipped to show its front, unless the instance has flipped it.
	facing := affine{1, -1i, 1i}
	if worldFromObject.Mirrors() {
		facing = identity
	}
	for i, c := range m.charts {
		pieces[i] = piece{frame: c.frame.scaled(scale), chart: c}
		if !similar {
			if reshape, ok := m.slopes(c, worldFromObject).correction(); ok {
				pieces[i].frame = bestFrame(c.hull, reshape)
			}
		}
		if buried.covers(c) {
			pieces[i].frame, pieces[i].shrunk = pieces[i].scaled(buriedDensity), true
		}
		pieces[i].unitFromChart = pieces[i].unitFromChart.then(facing)
	}
}

func (m *model) slopes(c *chart, transform *scene.Transform) *surfaceSlopes {
	var slopes surfaceSlopes
	for t, id := range c.triangles {
		part := &m.mesh.Parts[id.part]
		a, b := edgesOf(part, part.Triangles[id.index], transform)
		origin := c.points[c.corners[3*t]]
		slopes.add(a, b, c.points[c.corners[3*t+1]]-origin, c.points[c.corners[3*t+2]]-origin)
	}
	return &slopes
}

// place works out the UVs of one instance from the spots of its pieces.
func (m *model) place(pieces []piece, spots []spot, g grid) Placement {
	texel := 1 / float64(g.side())
	uvFromTexels := affine{complex(texel, 0), complex(0, texel), complex(texel/2, texel/2)}
	uvFromChart := make([]affine, len(pieces))
	placement := Placement{Page: int(spots[0].page), UVs: make([][][2]float32, len(m.mesh.Parts)), ScaleOffset: unmoved}
	placement.Shrunk = shrunkTriangles(pieces, len(m.mesh.Parts))
	for i := range pieces {
		uvFromChart[i] = pieces[i].unitFromChart.then(spots[i].texelsFromUnit(g)).then(uvFromTexels)
		placement.Page = min(placement.Page, int(spots[i].page))
	}
	rounded := func(uv vec2) [2]float32 { return [2]float32{float32(real(uv)), float32(imag(uv))} }
	if m.own != nil {
		move := uvFromChart[0]
		scale, offset := rounded(move.x+move.y), rounded(move.origin)
		placement.Kept, placement.ScaleOffset = true, [4]float32{scale[0], scale[1], offset[0], offset[1]}
		for p, own := range ownUVs(m.mesh) {
			placement.UVs[p] = make([][2]float32, len(own))
			for v, uv := range own {
				placement.UVs[p][v] = rounded(move.point(toVec2(uv)))
			}
		}
		return placement
	}
	for p, vertices := range m.vertices {
		if len(vertices) > 0 {
			placement.UVs[p] = make([][2]float32, len(vertices))
		}
		for v, at := range vertices {
			placement.UVs[p][v] = rounded(uvFromChart[at.chart].point(m.charts[at.chart].points[at.point]))
		}
	}
	if slices.ContainsFunc(spots, func(s spot) bool { return s.page != spots[0].page }) {
		placement.Pages = m.pagesOfVertices(spots)
	}
	return placement
}

func (m *model) pagesOfVertices(spots []spot) [][]uint16 {
	pages := make([][]uint16, len(m.vertices))
	for p, vertices := range m.vertices {
		pages[p] = make([]uint16, len(vertices))
		for v, at := range vertices {
			pages[p][v] = spots[at.chart].page
		}
	}
	return pages
}
