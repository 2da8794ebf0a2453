// Models: a mesh together with its instances. A model turns its charts, or its own UVs, into pieces of the right
// size for each instance, and the places that those get into UVs.

package atlas

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/scene"
)

type model struct {
	number    int // of the mesh
	mesh      *scene.Mesh
	instances []int

	// The mesh is charted under the mean metric of its instances, which has no scale of its own.
	metric       metric
	transform    scene.Transform
	area         float64 // under transform
	worldArea    float64 // of all instances, roughly
	largestScale float64

	own      *ownCharts // nil once the mesh is to be unwrapped
	ownFrame frame      // under transform

	charts   []*chart
	cuts     []Cut
	vertices [][]chartVertex // by part, then vertex of its cut

	firstPiece int // its pieces follow, instance by instance
}

// modelsOf lists the meshes that have triangles and instances.
func modelsOf(s *scene.Scene) []*model {
	byMesh := make([]model, len(s.Meshes))
	for i := range s.Instances {
		m := &byMesh[s.Instances[i].Mesh]
		m.instances = append(m.instances, i)
	}
	var models []*model
	for number := range byMesh {
		m := &byMesh[number]
		m.number, m.mesh = number, &s.Meshes[number]
		if len(m.instances) > 0 && triangleCount(m.mesh) > 0 {
			models = append(models, m)
		}
	}
	return models
}

// measure finds the model's metric and area, and its own charts if those are wanted.
func (m *model) measure(s *scene.Scene, reuse bool) {
	squaredScales := 0.0
	for _, i := range m.instances {
		metric, scale := metricOf(&s.Instances[i].WorldFromObject)
		m.metric.addScaled(&metric, 1/float64(len(m.instances)))
		m.largestScale = max(m.largestScale, scale)
		squaredScales += scale * scale
	}
	m.transform = m.metric.transform()
	for p := range m.mesh.Parts {
		for _, t := range m.mesh.Parts[p].Triangles {
			a, b := edgesOf(&m.mesh.Parts[p], t, &m.transform)
			m.area += a.cross(b).length() / 2
		}
	}
	m.worldArea = m.area * squaredScales
	if reuse {
		if m.own = findOwnCharts(m.mesh); m.own != nil {
			m.ownFrame = m.own.frame(&m.transform)
		}
	}
}

// unwrap charts and cuts the mesh, for a page that is expected to span so many metres.
func (m *model) unwrap(ctx context.Context, pageMetres float64, size, threads int) (err error) {
	page := math.Inf(1)
	if m.largestScale > 0 {
		page = pageMetres / m.largestScale
	}
	if m.charts, err = chartMesh(ctx, m.mesh, &m.transform, forecast{page / float64(size), page}, threads); err != nil {
		return err
	}
	m.cuts, m.vertices = cutMesh(m.mesh, m.charts)
	return nil
}

func (m *model) piecesEach() int {
	if m.own != nil {
		return 1
	}
	return len(m.charts)
}

// makePieces sizes the pieces of one instance.
func (m *model) makePieces(pieces []piece, worldFromObject *scene.Transform) {
	metric, scale := metricOf(worldFromObject)
	similar := metric.matches(&m.metric)
	if m.own != nil {
		pieces[0] = piece{frame: m.ownFrame.scaled(scale)}
		if !similar {
			pieces[0].frame = m.own.frame(worldFromObject)
		}
		return
	}
	// V runs down, so a chart must be flipped to show its front, unless the instance has flipped it.
	facing := affine{1, -1i, 1i}
	if worldFromObject.Mirrors() {
		facing = identity
	}
	for i, c := range m.charts {
		pieces[i] = piece{c.frame.scaled(scale), c}
		if !similar {
			if reshape, ok := m.slopes(c, worldFromObject).correction(); ok {
				pieces[i].frame = bestFrame(c.hull, reshape)
			}
		}
		pieces[i].unitFromChart = pieces[i].unitFromChart.then(facing)
	}
}

func (f frame) scaled(scale float64) frame {
	return frame{f.unitFromChart, f.width * scale, f.height * scale}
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

// ownUVsFit reports whether the mesh's own UVs are sound on the block of texels that each of its pieces gets.
func (m *model) ownUVsFit(block func(piece int) (width, height int), reach float64) bool {
	checked := map[[2]int]bool{}
	for nth := range m.instances {
		width, height := block(m.firstPiece + nth)
		if !checked[[2]int{width, height}] && !m.own.standApart(width, height, reach) {
			return false
		}
		checked[[2]int{width, height}] = true
	}
	return true
}

// place works out the UVs of one instance from the spots of its pieces.
func (m *model) place(pieces []piece, spots []spot, size int) Placement {
	texel := 1 / float64(size)
	uvFromTexels := affine{complex(texel, 0), complex(0, texel), complex(texel/2, texel/2)}
	uvFromChart := make([]affine, len(pieces))
	for i := range pieces {
		uvFromChart[i] = pieces[i].unitFromChart.then(spots[i].texelsFromUnit()).then(uvFromTexels)
	}
	rounded := func(uv vec2) [2]float32 { return [2]float32{float32(real(uv)), float32(imag(uv))} }
	placement := Placement{UVs: make([][][2]float32, len(m.mesh.Parts)), ScaleOffset: unmoved}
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
	return placement
}
