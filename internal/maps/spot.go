package maps

// Reading materials at the points of one patch.

import (
	"math"
	"math/bits"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/tangent"
)

// spot is the patch that a gauge has come to.
type spot struct {
	plan     *Plan
	flat     *scene.Flat
	pyramids *scene.Pyramids
	// texel is that of Tile, and side the points along each side of a site.
	texel func(triangle uint32) float32
	side  int

	patch    *kernel.Patch
	number   uint32 // of the triangle
	triangle *kernel.Triangle
	material *kernel.Material
	// points cover the patch evenly. Each stands for an area, in units of the triangle's weights.
	points []kernel.Vec2
	area   float32

	// The rest is kept from one patch to the next, which mostly has the same triangle.
	readers  [textureKinds]textureReader
	tangents memo[tangent.Corners]
	wires    memo[wires]
	run      memo[*scene.Run]
	claims   []claim
	plane    memo[kernel.Plane]
}

// memo holds what was last worked out for a triangle.
type memo[T any] struct {
	value    T
	triangle uint32
	known    bool
}

// stale reports whether the value must be set anew for a triangle.
func (m *memo[T]) stale(triangle uint32) bool {
	stale := !m.known || m.triangle != triangle
	m.triangle, m.known = triangle, true
	return stale
}

func (s *spot) begin(tile *Tile) {
	*s = spot{plan: s.plan, flat: s.plan.Flat, pyramids: s.pyramids, texel: tile.Texel, side: s.plan.pointsASide(), points: s.points, claims: s.claims}
	if s.texel == nil {
		s.side = 4 // the patches round a vertex are far larger than texels
	}
}

func (s *spot) cover(patch *kernel.Patch) {
	s.patch, s.number, s.points = patch, patch.Face/2, s.points[:0]
	s.triangle, s.material = &s.flat.Triangles[s.number], s.flat.MaterialOf(s.number)
	s.area = kernel.Abs(patch.EdgeU.X*patch.EdgeV.Y - patch.EdgeU.Y*patch.EdgeV.X)
	if s.area == 0 || s.side == 1 {
		s.points, s.area = append(s.points, patch.Middle()), 0
		return
	}
	side := s.side
	if share := patch.End - patch.Start; share < 1 {
		side = min(int(float32(side)*kernel.Sqrt(max(share, 0)))+1, side)
	}
	step := 1 / float32(side)
	add := func(u, v float32) {
		u, v = u*step, v*step
		s.points = append(s.points, kernel.Vec2{X: patch.Corner.X + patch.EdgeU.X*u + patch.EdgeV.X*v, Y: patch.Corner.Y + patch.EdgeU.Y*u + patch.EdgeV.Y*v})
	}
	for row := range side {
		for column := range side {
			// A triangle is ruled into small ones. Those upside down are the square's other half, turned over.
			switch u, v := float32(column), float32(row); {
			case patch.Square != 0:
				add(u+0.5, v+0.5)
			case row+column < side:
				add(u+1.0/3, v+1.0/3)
			default:
				add(float32(side)-u-1.0/3, float32(side)-v-1.0/3)
			}
		}
	}
	s.area *= step * step / float32(2-patch.Square)
}

// mean averages a value over the points.
func (s *spot) mean(value func(at kernel.Vec2) kernel.Vec3) (sum kernel.Vec3) {
	for _, at := range s.points {
		sum = sum.Add(value(at))
	}
	return sum.Scale(1 / float32(len(s.points)))
}

// The uses of a texture.
const (
	baseTexture = iota
	maskTexture
	emissionTexture
	metalRoughTexture
	specularTexture
	specularColorTexture
	normalTexture
	textureKinds
)

// textureReader reads one texture on one triangle, from the level whose pixels lie about as far apart as the points.
type textureReader struct {
	corners memo[[3]kernel.Vec2] // in the image
	pixels  float32              // in a unit of area

	holder  *kernel.Scene // nil if there is no texture
	texture kernel.Texture
	index   uint32
	level   int
}

func (s *spot) reader(kind int, index uint32) *textureReader {
	r := &s.readers[kind]
	if index == kernel.None {
		r.holder = nil
		return r
	}
	t := &s.flat.Textures[index]
	if c := &r.corners.value; r.corners.stale(s.number) {
		for k, at := range [3]kernel.Vec2{{}, {X: 1}, {Y: 1}} {
			c[k] = s.flat.InImage(t, s.triangle, at)
		}
		r.pixels = kernel.Abs((c[1].X-c[0].X)*(c[2].Y-c[0].Y)-(c[1].Y-c[0].Y)*(c[2].X-c[0].X)) * float32(t.Width) * float32(t.Height)
	}
	area, level := s.area, 0
	if s.texel == nil {
		area = min(area, 1.0/256) // so that little is read from beyond the triangle
	}
	// A cut-out is judged pixel by pixel, or thin parts would vanish.
	if pixels := r.pixels * area; pixels >= 2 && kind != maskTexture {
		level = min(bits.Len32(uint32(min(pixels, math.MaxInt32/2)))/2, bits.Len32(max(t.Width, t.Height))-1)
	}
	if r.holder == nil || r.index != index || r.level != level {
		r.index, r.level = index, level
		r.holder, r.texture = s.pyramids.Level(s.flat, index, level)
		if r.texture.Flags&kernel.Pixelated == 0 {
			r.texture.Flags = r.texture.Flags&^kernel.AlphaOnly | kernel.Filtered
		}
	}
	return r
}

// at returns white if there is no texture.
func (r *textureReader) at(at kernel.Vec2) kernel.Color {
	if r.holder == nil {
		return kernel.Color{RGB: kernel.Grey(1), Alpha: 1}
	}
	c := &r.corners.value
	return r.holder.Read(&r.texture, kernel.Blend2(c[0], c[1], c[2], at))
}

// meanOf averages the colour of a texture.
func (s *spot) meanOf(kind int, index uint32) kernel.Vec3 {
	if index == kernel.None {
		return kernel.Grey(1)
	}
	r := s.reader(kind, index)
	return s.mean(func(at kernel.Vec2) kernel.Vec3 { return r.at(at).RGB })
}
