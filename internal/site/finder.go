package site

// Going from the scene's triangles to the pages.

import (
	"github.com/kiln-bake/kiln/internal/clip"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Finder returns one for a single goroutine.
func (t *Texels) Finder() Finder { return Finder{Texels: t} }

// Finder looks up triangles on the pages, fastest when they come in order.
type Finder struct {
	*Texels
	run     scene.Run
	corners [][3]uint32
	uvs     [][2]float32
	page    int // of the latest triangle
}

// find sets a triangle's corners in texels times scale, from some origin. It fails for a triangle that gets
// no lightmap.
func (f *Finder) find(triangle uint32, scale float64, x, y int, s *clip.Triangle) (ok bool) {
	if triangle < f.run.FirstTriangle || int(triangle-f.run.FirstTriangle) >= len(f.corners) {
		f.run = *f.flat.RunOf(triangle)
		f.corners, f.uvs = f.layout.Meshes[f.run.Mesh][f.run.Part].Triangles, f.layout.Instances[f.run.Instance].UVs[f.run.Part]
	}
	if f.uvs == nil {
		return false
	}
	scale *= float64(f.layout.Size)
	corners := f.run.Wind(f.corners[triangle-f.run.FirstTriangle])
	f.page = f.layout.Instances[f.run.Instance].PageOf(f.run.Part, corners[0])
	for i, vertex := range corners {
		s[i].X, s[i].Y = float64(f.uvs[vertex][0])*scale-float64(x), float64(f.uvs[vertex][1])*scale-float64(y)
	}
	s[1].B, s[2].C = 1, 1 // the other weights stay zero
	return true
}

// Footprint is where a triangle lies on its page, in texels.
type Footprint struct {
	Page    int
	Corners [3]kernel.Vec2
}

// Footprint fails for a triangle that gets no lightmap.
func (f *Finder) Footprint(triangle uint32, footprint *Footprint) (ok bool) {
	var shape clip.Triangle
	if !f.find(triangle, 1, 0, 0, &shape) {
		return false
	}
	footprint.Page = f.page
	for i := range shape {
		footprint.Corners[i].X, footprint.Corners[i].Y = float32(shape[i].X), float32(shape[i].Y)
	}
	return true
}

// At returns where a point of the triangle lies.
func (f *Footprint) At(weights kernel.Vec2) kernel.Vec2 {
	return kernel.Blend2(f.Corners[0], f.Corners[1], f.Corners[2], weights)
}

// Place returns the texel that holds a point of the triangle.
func (f *Footprint) Place(weights kernel.Vec2) Place {
	at := f.At(weights)
	return Place{int32(f.Page), int32(min(max(at.X+1, 0), 1<<20)) - 1, int32(min(max(at.Y+1, 0), 1<<20)) - 1}
}

// Side returns that of a texel on a triangle, in metres.
func (t *Texels) Side(triangle uint32) float32 {
	var footprint Footprint
	finder := t.Finder()
	finder.Footprint(triangle, &footprint)
	_, _, side := t.Axes(triangle, &footprint)
	return side
}

// Axes returns the unit directions in the world of the page's X and Y on a triangle, and the side of a texel there.
// Where the triangle is collapsed, they are the nearest that makes sense.
func (t *Texels) Axes(triangle uint32, f *Footprint) (x, y kernel.Vec3, side float32) {
	a, b, c := t.flat.Corners(triangle)
	toB, toC := b.Sub(a), c.Sub(a)
	flatB := kernel.Vec2{X: f.Corners[1].X - f.Corners[0].X, Y: f.Corners[1].Y - f.Corners[0].Y}
	flatC := kernel.Vec2{X: f.Corners[2].X - f.Corners[0].X, Y: f.Corners[2].Y - f.Corners[0].Y}
	cross, area := toB.Cross(toC), flatB.X*flatC.Y-flatB.Y*flatC.X
	if kernel.Abs(area) > collapsed {
		x, y = toB.Scale(flatC.Y/area).AddScaled(toC, -flatB.Y/area), toC.Scale(flatB.X/area).AddScaled(toB, -flatC.X/area)
		return x.Unit(), y.Unit(), kernel.Sqrt(cross.Length() / kernel.Abs(area))
	}
	// The direction in which a coordinate grows lies across the one in which it stays the same.
	normal := cross.Unit()
	x = toC.Scale(flatB.X).AddScaled(toB, -flatC.X).Cross(normal)
	y = toC.Scale(flatB.Y).AddScaled(toB, -flatC.Y).Cross(normal)
	switch {
	case y.Dot(y) > x.Dot(x):
		return y.Unit().Cross(normal), y.Unit(), t.Pitch
	case x.Dot(x) == 0:
		x = toB
	}
	return x.Unit(), normal.Cross(x.Unit()), t.Pitch
}
