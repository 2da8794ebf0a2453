// Charting: cutting a mesh into pieces that lie flat, by dividing it ever more finely until each piece does.

package atlas

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// chart is a connected piece of a mesh, laid flat without overlap.
type chart struct {
	triangles []triangleID
	corners   []int32 // three points for each triangle
	points    []vec2
	outline   [][2]int32
	hull      []vec2
	frame     frame
	coverage  float64 // the share of its frame that it fills
}

func newChart(p *patch, flat []vec2) *chart {
	c := &chart{triangles: make([]triangleID, len(p.faces)), corners: p.corners, points: flat, outline: p.outline()}
	area := 0.0
	for f := range p.faces {
		c.triangles[f] = p.faces[f].id
		area += p.faces[f].area
	}
	rim := make([]vec2, len(c.outline))
	for i, edge := range c.outline {
		rim[i] = flat[edge[0]]
	}
	c.hull = convexHull(rim)
	c.frame = bestFrame(c.hull, identity)
	c.coverage = min(area*inverse(c.frame.width*c.frame.height), 1)
	return c
}

// pointChart gathers triangles without area on a texel of their own, where whatever light they report does no harm.
func pointChart(triangles []triangleID) *chart {
	return &chart{triangles: triangles, corners: make([]int32, 3*len(triangles)), points: []vec2{0}, coverage: 1}
}

// forecast is what the scene's area says about the page to come, in the units of one mesh.
type forecast struct {
	texel, page float64 // the lengths of their sides
}

// chartMesh cuts a mesh, under a transform, into charts that hold each of its triangles once.
func chartMesh(ctx context.Context, mesh *scene.Mesh, transform *scene.Transform, expected forecast, threads int) ([]*chart, error) {
	s, err := newSurface(ctx, mesh, transform, expected.texel)
	if err != nil {
		return nil, err
	}
	regions := s.segment(coneCosines[0])
	byRegion := make([][]*chart, regions.count())
	err = parallel.For(ctx, threads, regions.count(), func(_, region int) error {
		byRegion[region] = appendCharts(nil, s.extract(&regions, int32(region)), coneCosines[1:], expected.page)
		return nil
	})
	charts := slices.Concat(byRegion...)
	if len(s.degenerate) > 0 {
		charts = append(charts, pointChart(s.degenerate))
	}
	return charts, err
}

// appendCharts makes a chart of a patch, or else of its pieces. It ends, because a single face always lies flat.
func appendCharts(charts []*chart, p *patch, cones []float64, page float64) []*chart {
	var pieces grouping
	if flat := p.flatten(); flat != nil {
		c := newChart(p, flat)
		if pieces = c.shorten(p, page); pieces.count() < 2 {
			return append(charts, c)
		}
	}
	for ; pieces.count() < 2 && len(cones) > 0; cones = cones[1:] {
		pieces = p.segment(cones[0])
	}
	if pieces.count() < 2 {
		pieces, _ = p.halve(p.alongLength())
	}
	for piece := range int32(pieces.count()) {
		charts = appendCharts(charts, p.extract(&pieces, piece), cones, page)
	}
	return charts
}

// shorten halves a chart that would hold down the density of the whole page: a large hollow frame, inside which
// no other large chart can go, or a strip longer than the page, unless its triangles run its whole length.
func (c *chart) shorten(p *patch, page float64) grouping {
	const mostSpan, hollowCoverage, largeShare = 0.75, 0.2, 0.004
	width, height := c.frame.width, c.frame.height
	long := width > page && c.coverage*height < width/4
	hollow := c.coverage < hollowCoverage && width*height > largeShare*page*page
	if len(p.faces) < 2 || (!long && !hollow) {
		return grouping{}
	}
	along := make([]float64, len(c.points))
	for i, point := range c.points {
		along[i] = real(c.frame.unitFromChart.point(point))
	}
	if halves, span := p.halve(along); hollow || span < mostSpan {
		return halves
	}
	return grouping{}
}

// chartVertex is a point of one of a mesh's charts.
type chartVertex struct{ chart, point int32 }

// cutMesh splits the vertices of each part between the charts. It also says where each new vertex lies.
func cutMesh(mesh *scene.Mesh, charts []*chart) ([]Cut, [][]chartVertex) {
	cuts, vertices := make([]Cut, len(mesh.Parts)), make([][]chartVertex, len(mesh.Parts))
	latestCopy := make([][]int32, len(mesh.Parts))
	for p := range mesh.Parts {
		part := &mesh.Parts[p]
		cuts[p].Triangles = make([][3]uint32, len(part.Triangles))
		latestCopy[p] = unassignedLabels(len(part.Positions))
	}
	for number, c := range charts {
		for t, id := range c.triangles {
			cut, latest := &cuts[id.part], latestCopy[id.part]
			for k, source := range mesh.Parts[id.part].Triangles[id.index] {
				vertex := chartVertex{int32(number), c.corners[3*t+k]}
				if latest[source] == unassigned || vertices[id.part][latest[source]] != vertex {
					latest[source] = int32(len(cut.Sources))
					cut.Sources = append(cut.Sources, source)
					vertices[id.part] = append(vertices[id.part], vertex)
				}
				cut.Triangles[id.index][k] = uint32(latest[source])
			}
		}
	}
	return cuts, vertices
}
