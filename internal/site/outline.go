package site

// How far a site extends within its texel.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/clip"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Point lies on a face, at the weights of its second and third corners.
type Point struct {
	Face uint32
	At   kernel.Vec2
}

// Corners returns the points of a site that lie farthest toward the top left, top right, bottom left and
// bottom right of its texel.
func (t *Tile) Corners(site int) *[4]Point {
	return &t.corners[int(t.Sites[site].Y)*TileSize+int(t.Sites[site].X)].points
}

type extremes struct {
	points [4]Point
	scores [4]float32
}

func (e *extremes) fill(face uint32, square *kernel.Patch) {
	for i := range e.points {
		u, v := float32(i&1), float32(i>>1)
		e.points[i].Face, e.scores[i] = face, math.MaxFloat32
		e.points[i].At.X, e.points[i].At.Y = square.Corner.X+u*square.EdgeU.X+v*square.EdgeV.X, square.Corner.Y+u*square.EdgeU.Y+v*square.EdgeV.Y
	}
}

func (e *extremes) include(face uint32, p *clip.Polygon, first bool) {
	// A chart that is collapsed on the page still has corners in the world.
	const tieBreak = 1e-4
	if first {
		e.scores = [4]float32{-math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32}
	}
	for i := range p.Count {
		c := &p.Corners[i]
		falling, rising := float32(c.X+c.Y+tieBreak*(c.B+c.C)), float32(c.X-c.Y+tieBreak*(c.B-c.C))
		for corner, score := range [4]float32{-falling, rising, -rising, falling} {
			if score > e.scores[corner] {
				e.scores[corner], e.points[corner].Face, e.points[corner].At = score, face, c.Weights()
			}
		}
	}
}

// reach finds the neighbours that lie on the same side of the texel's centre as some of the polygon.
func (r *raster) reach(x, y int, p *clip.Polygon) (reach uint8) {
	const rounding = 1e-3 // of UVs that were meant to lie on the centre
	centreX, centreY := float64(x)+0.5, float64(y)+0.5
	left, right := p.Extent(clip.X)
	top, bottom := p.Extent(clip.Y)
	for bit, beyond := range [4]float64{centreX - left, right - centreX, centreY - top, bottom - centreY} {
		if beyond > rounding {
			reach |= 1 << bit
		}
	}
diagonals:
	for bit := 4; bit < len(Neighbours); bit++ {
		if both := uint8(1<<(bit&1) | 4<<(bit>>1&1)); reach&both != both {
			continue
		}
		quarterX, quarterY := centreX+float64(Neighbours[bit][0])/4, centreY+float64(Neighbours[bit][1])/4
		for i := range r.sides {
			if r.doubleArea > collapsed && r.sides[i].at(quarterX, quarterY) < -r.sides[i].span*(0.5-rounding) {
				continue diagonals
			}
		}
		reach |= 1 << bit
	}
	return reach
}
