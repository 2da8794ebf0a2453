// Reuse: whether the lightmap UVs that a mesh brings are sound, in themselves and on the texels they would get.

package atlas

import (
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
)

// ownCharts describes lightmap UVs that a mesh brings.
type ownCharts struct {
	mesh     *scene.Mesh
	chartOf  [][]int32 // by part, then vertex; numbers are below count, with gaps
	count    int
	bounds   box
	coverage float64 // the share of bounds that triangles fill
}

// findOwnCharts returns nil if the mesh's UVs are missing, leave 0..1 or are collapsed.
func findOwnCharts(mesh *scene.Mesh) *ownCharts {
	const leastExtent = 1e-4
	if partsWithoutUVs(mesh) > 0 || !withinUnitSquare(mesh) {
		return nil
	}
	own := &ownCharts{mesh: mesh, bounds: emptyBox}
	area, flatArea := 0.0, 0.0
	unscaled := scene.Identity()
	own.eachTriangle(&unscaled, func(a, b scene.Vec, uvs [3]vec2) {
		area += a.Cross(b).Length()
		flatArea += math.Abs(cross2(uvs[1]-uvs[0], uvs[2]-uvs[0]))
		for _, uv := range uvs {
			own.bounds.include(uv)
		}
	})
	if flatArea == 0 || min(own.bounds.width(), own.bounds.height()) < leastExtent {
		return nil
	}
	collapsed := 0.0
	own.eachTriangle(&unscaled, func(a, b scene.Vec, uvs [3]vec2) {
		if size := a.Cross(b).Length(); Collapsed(size, math.Abs(cross2(uvs[1]-uvs[0], uvs[2]-uvs[0])), area, flatArea) {
			collapsed += size
		}
	})
	if collapsed > MostCollapsed*area {
		return nil
	}
	own.coverage = flatArea / 2 / (own.bounds.width() * own.bounds.height())
	own.connect()
	return own
}

// eachTriangle visits two edges of each triangle, under a transform, and its three UVs.
func (o *ownCharts) eachTriangle(transform *scene.Transform, visit func(a, b scene.Vec, uvs [3]vec2)) {
	for p := range o.mesh.Parts {
		part := &o.mesh.Parts[p]
		uvs := part.UVSet(scene.LightmapSet)
		for _, t := range part.Triangles {
			a, b := edgesOf(part, t, transform)
			visit(a, b, [3]vec2{toVec2(uvs[t[0]]), toVec2(uvs[t[1]]), toVec2(uvs[t[2]])})
		}
	}
}

// connect numbers the charts: triangles that share a UV at the same position, or nearly, are in the same one.
func (o *ownCharts) connect() {
	numbers, keys := weld(o.mesh, true)
	charts := newForest(len(keys))
	for p, number := range numbers {
		for _, t := range o.mesh.Parts[p].Triangles {
			charts.join(number[t[0]], number[t[1]])
			charts.join(number[t[0]], number[t[2]])
		}
	}
	joinNearKeys(charts, keys, nearness(o.mesh))
	for _, number := range numbers {
		for v := range number {
			number[v] = charts.root(number[v])
		}
	}
	o.chartOf, o.count = numbers, len(keys)
}

// frame returns the size in metres that gives the UVs the area and the mean proportions of the transformed mesh.
func (o *ownCharts) frame(transform *scene.Transform) frame {
	var slopes surfaceSlopes
	o.eachTriangle(transform, func(a, b scene.Vec, uvs [3]vec2) { slopes.add(a, b, uvs[1]-uvs[0], uvs[2]-uvs[0]) })
	slopes.uv = 0 // a scale and an offset cannot shear
	reshape, _ := slopes.correction()
	return frame{o.bounds.toUnit(), real(reshape.x) * o.bounds.width(), imag(reshape.y) * o.bounds.height()}
}

// claims records which chart each texel of a block belongs to.
type claims struct {
	width, height int
	reach         float64
	owner         []int32 // a chart's number plus one
	covered       []bool  // whether a triangle holds the texel's probe point
	charts        int32   // how many numbers earlier meshes have used
}

func newClaims(width, height int, reach float64) *claims {
	return &claims{width: width, height: height, reach: reach, owner: make([]int32, width*height), covered: make([]bool, width*height)}
}

// add claims the footprints of a mesh's charts, and reports false if two share a texel or any triangles overlap.
func (c *claims) add(own *ownCharts, texelsFromUV affine) bool {
	for p := range own.mesh.Parts {
		part := &own.mesh.Parts[p]
		uvs := part.UVSet(scene.LightmapSet)
		for _, t := range part.Triangles {
			var corners [3]vec2
			for k, v := range t {
				corners[k] = texelsFromUV.point(toVec2(uvs[v]))
			}
			if !c.addTriangle(corners, c.charts+own.chartOf[p][t[0]]+1) {
				return false
			}
		}
	}
	c.charts += int32(own.count)
	return true
}

// addTriangle finds overlap within a chart as a probe point in two triangles.
func (c *claims) addTriangle(corners [3]vec2, chart int32) bool {
	shape := shapeOf(corners, c.width, c.reach)
	for y, end := shape.rows(c.height); y < end; y++ {
		row := y * c.width
		for x, end := shape.Touched(y); x < end; x++ {
			if owner := c.owner[row+x]; owner != 0 && owner != chart {
				return false
			}
			c.owner[row+x] = chart
		}
		for x, end := shape.Covered(y); x < end; x++ {
			if c.covered[row+x] {
				return false
			}
			c.covered[row+x] = true
		}
	}
	return true
}

// standApart reports whether UVs are sound on a block: on its texels, and on its cells if those are larger.
func (g grid) standApart(b block, texelsFromUV affine, slack float64, meshes ...*ownCharts) bool {
	for _, level := range slices.Compact([]grid{g, newGrid(g.side(), 0)}) {
		k := g.cell / level.cell
		taken := newClaims(int(b.width)*k, int(b.height)*k, level.reach(slack))
		for _, own := range meshes {
			if !taken.add(own, texelsFromUV.then(level.cellsFromTexels())) {
				return false
			}
		}
	}
	return true
}

// alreadyAnAtlas reports whether the meshes' own UVs, just as they are, share a page soundly and use most of its width and height.
func (g grid) alreadyAnAtlas(models []*model) bool {
	const leastExtent = 0.8
	side := float64(g.side())
	bounds, meshes := emptyBox, make([]*ownCharts, len(models))
	for i, m := range models {
		if m.own == nil || len(m.instances) > 1 {
			return false
		}
		meshes[i] = m.own
		bounds.include(times2(complex(m.own.bounds.left, m.own.bounds.top), side))
		bounds.include(times2(complex(m.own.bounds.right, m.own.bounds.bottom), side))
	}
	margin := min(bounds.left, bounds.top, side-bounds.right, side-bounds.bottom)
	if min(bounds.width(), bounds.height()) < leastExtent*side || margin < float64(g.step)/2 {
		return false
	}
	page := block{width: int32(g.size), height: int32(g.size)}
	return g.standApart(page, affine{complex(side, 0), complex(0, side), -0.5 - 0.5i}, 0, meshes...)
}
