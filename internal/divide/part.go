// A part that gains vertices and triangles.

package divide

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
)

type growingPart struct {
	scene.Part
	loaded *scene.Part
	// between holds the vertices that were put on edges, for the triangles on both sides to share.
	between map[edgeVertex]uint32
}

type edgeVertex struct {
	from, to uint32
	step     int64
}

// piece is a triangle of the result.
type piece struct {
	corners [3]uint32
	walled  uint8
}

// own stops sharing the arrays that are about to change.
func (p *growingPart) own() {
	if p.Parents != nil {
		return
	}
	p.Loaded = p.loaded
	p.Positions, p.Normals, p.Colors, p.UVs = slices.Clip(p.Positions), slices.Clip(p.Normals), slices.Clip(p.Colors), slices.Clone(p.UVs)
	for set := range p.UVs {
		p.UVs[set] = slices.Clip(p.UVs[set])
	}
	p.Triangles, p.Walled, p.Parents = slices.Clone(p.Triangles), make([]uint8, len(p.Triangles)), make([]uint32, len(p.Triangles))
	for i := range p.Parents {
		p.Parents[i] = uint32(i)
	}
	p.between = map[edgeVertex]uint32{}
}

// replace puts the first piece in a triangle's place, and the others at the end.
func (p *growingPart) replace(triangle int, pieces ...piece) {
	p.Triangles[triangle], p.Walled[triangle] = pieces[0].corners, pieces[0].walled
	for _, next := range pieces[1:] {
		p.Triangles, p.Walled, p.Parents = append(p.Triangles, next.corners), append(p.Walled, next.walled), append(p.Parents, p.Parents[triangle])
	}
}

// onEdge returns the vertex some steps along an edge. Its position follows from those of the ends alone, whichever
// comes first, so it has the same bits in every triangle that has the edge.
func (p *growingPart) onEdge(from, to uint32, step int64) uint32 {
	if isBefore(p.Positions[to], p.Positions[from]) {
		from, to, step = to, from, steps-step
	}
	key := edgeVertex{from, to, step}
	vertex, known := p.between[key]
	if !known {
		share := float64(step) / steps
		vertex = p.add(blendMixes(p.MixOf(from), p.MixOf(to), share), pointOn(p.Positions[from], p.Positions[to], p.Positions[to], share, 0))
		p.between[key] = vertex
	}
	return vertex
}

// inside adds a vertex to a loaded triangle.
func (p *growingPart) inside(corners [3]uint32, at point) uint32 {
	second, third := at.weights()
	position := pointOn(p.Positions[corners[0]], p.Positions[corners[1]], p.Positions[corners[2]], second, third)
	return p.add(scene.Mix{Vertices: corners, Weights: [3]float64{1 - second - third, second, third}}, position)
}

func (p *growingPart) add(mix scene.Mix, position [3]float32) uint32 {
	blend := func(into []float32, of func(vertex uint32) []float32) {
		a, b, c := of(mix.Vertices[0]), of(mix.Vertices[1]), of(mix.Vertices[2])
		for i := range into {
			into[i] = interpolate(a[i], b[i], c[i], mix.Weights[1], mix.Weights[2])
		}
	}
	if p.Normals != nil {
		var normal [3]float32
		blend(normal[:], func(v uint32) []float32 { return p.Normals[v][:] })
		unit := scene.VecOf(normal).Unit().Narrow()
		p.Normals = append(p.Normals, [3]float32{unit.X, unit.Y, unit.Z})
	}
	if p.Colors != nil {
		var color [4]float32
		blend(color[:], func(v uint32) []float32 { return p.Colors[v][:] })
		p.Colors = append(p.Colors, color)
	}
	for set, uvs := range p.UVs {
		if uvs != nil {
			var uv [2]float32
			blend(uv[:], func(v uint32) []float32 { return uvs[v][:] })
			p.UVs[set] = append(uvs, uv)
		}
	}
	p.Positions, p.Added = append(p.Positions, position), append(p.Added, mix)
	return uint32(len(p.Positions) - 1)
}

// interpolate is exact where the three agree, so a level floor stays level.
func interpolate(a, b, c float32, second, third float64) float32 {
	return float32(float64(a) + (float64(b)-float64(a))*second + (float64(c)-float64(a))*third)
}

func pointOn(a, b, c [3]float32, second, third float64) (p [3]float32) {
	for axis := range p {
		p[axis] = interpolate(a[axis], b[axis], c[axis], second, third)
	}
	return p
}

func isBefore(a, b [3]float32) bool { return slices.Compare(a[:], b[:]) < 0 }

// blendMixes returns the point at a share of the way between two of one loaded triangle.
func blendMixes(a, b scene.Mix, share float64) scene.Mix {
	blended, used := scene.Mix{Vertices: [3]uint32{a.Vertices[0], a.Vertices[0], a.Vertices[0]}}, 0
	take := func(mix scene.Mix, share float64) {
		for i, vertex := range mix.Vertices {
			if mix.Weights[i] == 0 {
				continue
			}
			slot := slices.Index(blended.Vertices[:used], vertex)
			if slot < 0 {
				slot, used = used, used+1
			}
			blended.Vertices[slot] = vertex
			blended.Weights[slot] += mix.Weights[i] * share
		}
	}
	take(a, 1-share)
	take(b, share)
	return blended
}
