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
	holed     bool
}

// newBareChart lists the mesh's triangles in a patch.
func newBareChart(p *patch) *chart {
	c := &chart{triangles: make([]triangleID, 0, len(p.faces)), corners: make([]int32, 0, len(p.corners))}
	for f := range p.faces {
		if id := p.faces[f].id; id != filler {
			c.triangles, c.corners = append(c.triangles, id), append(c.corners, p.corners[3*f:3*f+3]...)
		}
	}
	return c
}

func newChart(p *patch, flat []vec2) *chart {
	c := newBareChart(p)
	c.points, c.outline = flat, p.outline()
	c.holed = 2*len(flat) < len(p.faces)+len(c.outline)+2 // by Euler's formula
	area := 0.0
	for f := range p.faces {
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

// chartMesh cuts a mesh, under a transform, into charts that hold each of its triangles once.
func chartMesh(ctx context.Context, mesh *scene.Mesh, transform *scene.Transform, expected forecast, buried burial, threads int) (charts []*chart, narrowFacets int, err error) {
	s, err := newSurface(ctx, mesh, transform, expected)
	if err != nil {
		return nil, 0, err
	}
	narrowFacets = s.cutFacets()
	if buried != nil {
		s.cutOutBuried(buried)
	}
	s.openSlits()
	regions := s.segment(coneCosines[0])
	byRegion := make([][]*chart, regions.count())
	err = parallel.For(ctx, threads, regions.count(), func(_, region int) error {
		byRegion[region] = s.extract(&regions, int32(region)).charts(expected)
		return nil
	})
	charts = slices.DeleteFunc(slices.Concat(byRegion...), func(c *chart) bool {
		if c.points == nil {
			s.degenerate = append(s.degenerate, c.triangles...)
		}
		return c.points == nil
	})
	if len(s.degenerate) > 0 {
		charts = append(charts, pointChart(s.degenerate))
	}
	return charts, narrowFacets, err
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
