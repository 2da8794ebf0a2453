// Models: a mesh together with its instances. It is measured and charted once for all of them.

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
	largestScale float64
	// These are under transform.
	area        float64
	border      float64 // a guess at the length of its charts' outlines
	longestEdge float64

	own      *ownCharts // nil once the mesh is to be unwrapped
	ownFrame frame      // under transform
	pinned   float64    // the density to which own is held, or 0

	charts   []*chart
	cuts     []Cut
	vertices [][]chartVertex // by part, then vertex of its cut
	excess   float64         // how much longer than largestScale says its charts have turned out, or 0

	narrowFacets int // that have charts of their own
	firstPiece   int // its pieces follow, instance by instance
}

// modelsOf lists the meshes that have triangles, and instances among the targets.
func modelsOf(s *scene.Scene, o *Options) []*model {
	instances := make([][]int, len(s.Meshes))
	for i := range s.Instances {
		if mesh := s.Instances[i].Mesh; o.targets(i) {
			instances[mesh] = append(instances[mesh], i)
		}
	}
	var models []*model
	for number := range instances {
		if mesh := &s.Meshes[number]; instances[number] != nil && triangleCount(mesh) > 0 {
			models = append(models, &model{number: number, mesh: mesh, instances: instances[number]})
		}
	}
	return models
}

// measure finds the model's metric and size, and its own charts if those are wanted.
func (m *model) measure(transformOf func(instance int) *scene.Transform, reuse bool) {
	for _, i := range m.instances {
		metric, scale := metricOf(transformOf(i))
		m.metric.addScaled(&metric, 1/float64(len(m.instances)))
		m.largestScale = max(m.largestScale, scale)
	}
	m.transform = m.metric.transform()
	for p := range m.mesh.Parts {
		part, perimeters := &m.mesh.Parts[p], 0.0
		for _, t := range part.Triangles {
			a, b := edgesOf(part, t, &m.transform)
			ab, ac, bc := a.Length(), b.Length(), a.Sub(b).Length()
			m.area += a.Cross(b).Length() / 2
			m.longestEdge = max(m.longestEdge, ab, ac, bc)
			perimeters += ab + ac + bc
		}
		// By Euler's formula, the vertices beyond half the triangles tell how many edges lie on a border.
		vertices, triangles := float64(len(part.Positions)), float64(len(part.Triangles))
		m.border += perimeters * min(max(2*vertices-triangles, 0)*inverse(3*triangles), 1) / 2
	}
	if reuse {
		if m.own = findOwnCharts(m.mesh); m.own != nil {
			m.ownFrame = m.own.frame(&m.transform)
		}
	}
}

// widestTriangle returns the longest side of any triangle's frame in an instance, or 0 if none is longer than least.
func (m *model) widestTriangle(worldFromObject *scene.Transform, least float64) float64 {
	if metric, scale := metricOf(worldFromObject); m.longestEdge*scale*metric.mostStretch(&m.transform) <= least {
		return 0
	}
	widest := 0.0
	for p := range m.mesh.Parts {
		part := &m.mesh.Parts[p]
		for _, t := range part.Triangles {
			a, b := edgesOf(part, t, worldFromObject)
			base, twiceArea := a.Length(), a.Cross(b).Length()
			if longest := max(base, b.Length(), a.Sub(b).Length()); longest <= max(least, widest) || isDegenerate(twiceArea, longest) {
				continue
			}
			corners := []vec2{0, complex(base, 0), complex(a.Dot(b)/base, twiceArea/base)}
			if width := bestFrame(corners, identity).width; width > least {
				widest = max(widest, width)
			}
		}
	}
	return widest
}

// ownUVsFit reports whether the mesh's own UVs are sound on the block that each of its instances gets.
func (m *model) ownUVsFit(g grid, blockOf func(m *model, nth int) block, slack float64) bool {
	checked := map[block]bool{}
	for nth := range m.instances {
		b := blockOf(m, nth)
		if !checked[b] && !g.standApart(b, m.own.bounds.toUnit().then(g.texelsFromUnit(b)), slack, m.own) {
			return false
		}
		checked[b] = true
	}
	return true
}

// inOwnUnits converts a forecast in metres for the model's largest instance.
func (m *model) inOwnUnits(metres forecast) forecast {
	if m.largestScale == 0 {
		return forecast{math.Inf(1), math.Inf(1), math.Inf(1), math.Inf(1), math.Inf(1)}
	}
	k := 1 / m.largestScale
	return forecast{metres.texel * k, metres.gap * k, metres.page * k, metres.facet * k, metres.longest * k / max(m.excess, 1)}
}

// unwrap charts and cuts the mesh.
func (m *model) unwrap(ctx context.Context, metres forecast, buried burial, threads int) (err error) {
	if m.charts, m.narrowFacets, err = chartMesh(ctx, m.mesh, &m.transform, m.inOwnUnits(metres), buried, threads); err != nil {
		return err
	}
	m.cuts, m.vertices = cutMesh(m.mesh, m.charts)
	return nil
}
