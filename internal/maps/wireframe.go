package maps

// The edges of the triangles as they were loaded: the exact share of a site that lies within half a line's width of one.

import (
	"cmp"

	"github.com/kiln-bake/kiln/internal/clip"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

func addWireframe(p *Plan) error {
	return p.addSurface(surfaceMap{Output: Output{Name: "wireframe", Channels: 1, Kind: Share}, pointwise: true, onPatch: func(s *spot) kernel.Vec3 {
		if s.wires.stale(s.number) {
			width := p.WireWidth
			if width == 0 && s.texel != nil {
				width = s.texel(s.number)
			}
			s.wires.value = s.wiresOf(width)
		}
		return kernel.Vec3{X: s.wires.value.cover(s.patch)}
	}})
}

// wires holds, for each edge of a loaded triangle, how far each corner of a triangle within it lies beyond the line.
type wires [3][3]float64

// wiresOf takes a width of 0 for a fiftieth of the loaded triangle's longest edge.
func (s *spot) wiresOf(width float32) (w wires) {
	run := s.flat.RunOf(s.number)
	part := &s.plan.Scene.Meshes[run.Mesh].Parts[run.Part]
	parent, weights := part.Parent(int(s.number - run.FirstTriangle))
	if run.Mirrored {
		weights[1], weights[2] = weights[2], weights[1]
	}
	var corners, opposite [3]scene.Vec
	for k, vertex := range part.AsLoaded().Triangles[parent] {
		corners[k] = scene.VecOf(s.plan.Scene.Instances[run.Instance].WorldFromObject.Vector(part.Positions[vertex]))
	}
	for k := range opposite {
		opposite[k] = corners[(k+2)%3].Sub(corners[(k+1)%3])
	}
	half := cmp.Or(float64(width), max(opposite[0].Length(), opposite[1].Length(), opposite[2].Length())/50) / 2
	doubleArea := opposite[0].Cross(opposite[1]).Length()
	for edge := range w {
		height := doubleArea / max(opposite[edge].Length(), 1e-100)
		for k, at := range weights {
			w[edge][k] = [3]float64{1 - at[0] - at[1], at[0], at[1]}[edge]*height - half
		}
	}
	return w
}

func (w *wires) beyond(edge int, c *clip.Corner) float64 {
	return w[edge][0] + (w[edge][1]-w[edge][0])*c.B + (w[edge][2]-w[edge][0])*c.C
}

// cover returns the share of a patch that the lines take.
func (w *wires) cover(patch *kernel.Patch) float32 {
	var polygons [3]clip.Polygon
	open, next, cut := &polygons[0], &polygons[1], false
	for _, at := range [4]kernel.Vec2{{Y: 1}, {}, {X: 1}, {X: 1, Y: 1}} {
		if open.Count < 3+int(patch.Square) {
			open.Corners[open.Count] = clip.Corner{
				B: float64(patch.Corner.X) + float64(patch.EdgeU.X*at.X+patch.EdgeV.X*at.Y),
				C: float64(patch.Corner.Y) + float64(patch.EdgeU.Y*at.X+patch.EdgeV.Y*at.Y),
			}
			open.Count++
		}
	}
	whole := areaOf(open)
	for edge := range w {
		for i := range open.Count {
			open.Corners[i].X = w.beyond(edge, &open.Corners[i])
		}
		if low, high := open.Extent(clip.X); high <= 0 {
			return 1
		} else if low < 0 {
			open.Split(clip.X, 0, &polygons[2], next)
			open, next, cut = next, open, true
		}
	}
	if !cut || whole == 0 {
		return 0
	}
	return float32(1 - areaOf(open)/whole)
}

func areaOf(p *clip.Polygon) (share float64) {
	var unused kernel.Patch
	for corner := 2; corner < p.Count; corner++ {
		share += p.Patch(corner, &unused)
	}
	return share
}
