// Inspection: the parts of the test for sound UVs, for a caller that wants to know where they fail and how much.

package atlas

import (
	"math"

	"github.com/kiln-bake/kiln/internal/scene"
)

// Weld numbers the distinct positions of a mesh, by part and then vertex. The numbers are below count.
func Weld(mesh *scene.Mesh) (numbers [][]int32, count int) {
	numbers, keys := weld(mesh, false)
	return numbers, len(keys)
}

// Charts numbers the charts of a mesh that has lightmap UVs on every part, as Weld does its positions.
func Charts(mesh *scene.Mesh) (chartOf [][]int32, count int) {
	own := ownCharts{mesh: mesh}
	own.connect()
	return own.chartOf, own.count
}

// InRange reports whether a lightmap UV lies on the page.
func InRange(uv [2]float32) bool {
	return min(uv[0], uv[1]) >= -rangeSlack && max(uv[0], uv[1]) <= 1+rangeSlack
}

// MostCollapsed is the share of a surface that may be Collapsed, since a few slivers are normal.
const MostCollapsed = 0.01

// CornerUVs returns those of a triangle.
func CornerUVs(uvs [][2]float32, triangle [3]uint32) [3][2]float32 {
	return [3][2]float32{uvs[triangle[0]], uvs[triangle[1]], uvs[triangle[2]]}
}

// UVArea returns a triangle's share of the unit square.
func UVArea(uvs [3][2]float32) float64 {
	origin := toVec2(uvs[0])
	return math.Abs(cross2(toVec2(uvs[1])-origin, toVec2(uvs[2])-origin)) / 2
}

// Collapsed reports whether a triangle has under a thousandth of its due, given its areas and its mesh's.
func Collapsed(area, uvArea, meshArea, meshUVArea float64) bool {
	return uvArea*meshArea <= 1e-3*meshUVArea*area
}

// Shape is a triangle on a block of texels, ready to be cut into rows.
type Shape struct {
	edges [3]slope
	width int
	reach float64
}

// NewShape lays UVs on a page of so many texels a side.
func NewShape(uvs [3][2]float32, side int) Shape {
	const reach = 1 - inset // charts that are exactly far enough apart pass, however their UVs were rounded
	var corners [3]vec2
	for k, uv := range uvs {
		corners[k] = times2(toVec2(uv), float64(side)) - (0.5 + 0.5i)
	}
	return shapeOf(corners, side, reach)
}

func shapeOf(corners [3]vec2, width int, reach float64) Shape {
	return Shape{[3]slope{newSlope(corners[0], corners[1]), newSlope(corners[1], corners[2]), newSlope(corners[2], corners[0])}, width, reach}
}

// rows returns those of a block that the triangle touches.
func (s *Shape) rows(height int) (start, end int) {
	return reached(min(s.edges[0].top, s.edges[1].top), max(s.edges[0].bottom, s.edges[1].bottom), s.reach, height)
}

// Touched returns the texels of a row to which a bilinear read on the triangle can give weight.
func (s *Shape) Touched(y int) (start, end int) { return s.span(float64(y), s.reach, 0, s.reach) }

// Covered returns the texels of a row whose probe point lies in the triangle. The points are off the texel
// centres, which edges often run through.
func (s *Shape) Covered(y int) (start, end int) {
	const probeX, probeY, edgeSlack = 0.3183, 0.4343, 1e-6
	return s.span(float64(y)+probeY, 0, probeX, -edgeSlack)
}

func (s *Shape) span(y, reachY, shiftX, reachX float64) (start, end int) {
	width := float64(s.width)
	left, right := math.Inf(1), math.Inf(-1)
	for i := range s.edges {
		if e := &s.edges[i]; y+reachY > e.top && y-reachY < e.bottom {
			low, high := e.within(y, reachY)
			left, right = min(left, low), max(right, high)
		}
	}
	if left > width || right < -1 {
		return 0, 0
	}
	return reached(max(left, -1)-shiftX, min(right, width+1)-shiftX, reachX, s.width)
}
