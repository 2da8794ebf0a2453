package cache

// Ruling the triangles into pieces, and sorting those into blocks of space.

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/clip"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

const (
	// blockSide and pieceSide are in cells.
	blockSide = 8
	pieceSide = 0.8
	// mostShare is the largest share of the cells that one triangle may take. Without it, a ground plane that
	// reaches the horizon would leave a house on it a handful.
	mostShare = 1.0 / 16
	// mostAcross is what a byte of a grid's shape can count.
	mostAcross = 255
	onePiece   = 1<<8 | 1
)

// piece is a part of a face.
type piece struct {
	face        uint32
	column, row uint8
	block       uint16
}

func (b *builder) indexOf(p piece) uint32 {
	return b.Cache.Grids[p.face/2].Piece(p.face, uint32(p.column), uint32(p.row))
}

func (b *builder) rule(ctx context.Context, cells float32) error {
	b.chooseSize(cells)
	b.mostCells = mostShare * cells
	b.Cache.Grids, b.levels = make([]kernel.Grid, len(b.Triangles)+1), make([]uint8, len(b.Triangles))
	b.blocks = make([]block, min(int(cells)/256+len(b.Triangles)/2048+1, math.MaxUint16))
	const span = 1 << 12
	found := make([][]piece, (len(b.Triangles)+span-1)/span)
	err := parallel.Spans(ctx, b.Threads, len(b.Triangles), span, func(thread, start, end int) {
		pieces := b.scratch[thread].pieces[:0]
		for triangle := uint32(start); triangle < uint32(end); triangle++ {
			b.Cache.Grids[triangle].Shape = onePiece
			if b.reflects(triangle) && b.Area(triangle) > b.leastArea {
				b.layGrid(triangle)
				pieces = b.appendPieces(pieces, triangle, &b.scratch[thread].rows)
			}
		}
		b.scratch[thread].pieces, found[start/span] = pieces, append([]piece(nil), pieces...)
	})
	if err != nil {
		return err
	}

	b.Cache.Grids[len(b.Triangles)].Shape = onePiece
	table := uint32(1)
	for i := range b.Cache.Grids {
		g := &b.Cache.Grids[i]
		g.First, table = table, table+g.Columns()*g.Rows()*g.Sides()
	}
	b.Cache.CellOfPiece = make([]uint32, table)
	for i := range b.Cache.CellOfPiece {
		b.Cache.CellOfPiece[i] = kernel.None
	}
	counts := make([]int, len(b.blocks))
	for _, pieces := range found {
		for _, p := range pieces {
			counts[p.block]++
		}
	}
	for i := range b.blocks {
		b.blocks[i].pieces = make([]piece, 0, counts[i])
	}
	for _, pieces := range found {
		for _, p := range pieces {
			b.blocks[p.block].pieces = append(b.blocks[p.block].pieces, p)
		}
	}
	return nil
}

func (b *builder) layGrid(triangle uint32) {
	var corners [3]kernel.Vec3
	corners[0], corners[1], corners[2] = b.Corners(triangle)
	apex, base := uint32(0), kernel.Vec3{}
	for corner := range uint32(3) {
		if side := corners[(corner+2)%3].Sub(corners[(corner+1)%3]); side.Dot(side) > base.Dot(base) {
			apex, base = corner, side
		}
	}
	area, length := b.Area(triangle), base.Length()
	size := b.size
	for ; (area > 2*b.mostCells*size*size || length > mostAcross*pieceSide*size) && b.levels[triangle] < 63; size *= 2 {
		b.levels[triangle]++
	}
	count := func(length float32) uint32 { return uint32(min(length/(pieceSide*size), mostAcross-1)) + 1 }
	g := &b.Cache.Grids[triangle]
	g.Shape = count(length) | count(2*area/length)<<8 | apex<<16
	g.Apex = uint32(kernel.WholeWeight * min(max(corners[apex].Sub(corners[(apex+1)%3]).Dot(base)/base.Dot(base), 0), 1))
	flags := b.MaterialOf(triangle).Flags
	if flags&kernel.DoubleSided != 0 {
		g.Shape |= kernel.BothSides
	}
	if flags&(kernel.Glows|kernel.Sheer) == 0 {
		g.Shape |= kernel.Plain
	}
}

// onGrid returns a triangle in the columns and rows of its grid, drawn toward its middle by a share of its size.
func onGrid(g *kernel.Grid, inset float64) (t clip.Triangle) {
	columns, rows, apex := float64(g.Columns()), float64(g.Rows()), g.ApexCorner()
	t[apex].X, t[apex].Y, t[(apex+2)%3].X = float64(g.Apex)/kernel.WholeWeight*columns, rows, columns
	t[1].B, t[2].C = 1, 1
	middleX, middleY := (t[apex].X+columns)/3, rows/3
	for i := range t {
		c := &t[i]
		*c = clip.Corner{X: c.X + (middleX-c.X)*inset, Y: c.Y + (middleY-c.Y)*inset, B: c.B + (1.0/3-c.B)*inset, C: c.C + (1.0/3-c.C)*inset}
	}
	return t
}

// appendPieces lists those of the front.
func (b *builder) appendPieces(pieces []piece, triangle uint32, rows *clip.Rows) []piece {
	g := &b.Cache.Grids[triangle]
	shape := onGrid(g, 0)
	for rows.Start(&shape, int(g.Columns()), int(g.Rows())); rows.Next(); {
		for column := rows.Left; column <= rows.Right; column++ {
			p := piece{face: 2 * triangle, column: uint8(column), row: uint8(rows.Y)}
			cube := b.cubeOf(p)
			cube = kernel.Cube{X: cube.X / blockSide, Y: cube.Y / blockSide, Z: cube.Z / blockSide}
			p.block = uint16(cube.Hash(0) % uint32(len(b.blocks)))
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// cubeOf returns the cube of space, one cell wide, that a piece belongs to.
func (b *builder) cubeOf(p piece) kernel.Cube {
	g := &b.Cache.Grids[p.face/2]
	var corners [3]kernel.Vec3
	corners[0], corners[1], corners[2] = b.Corners(p.face / 2)
	apex := g.ApexCorner()
	// The middle of the piece's rectangle, brought down into the triangle if it lies above it.
	along, up := (float32(p.column)+0.5)/float32(g.Columns()), (float32(p.row)+0.5)/float32(g.Rows())
	peak := float32(g.Apex) / kernel.WholeWeight
	if up*peak > along {
		up = along / peak
	} else if up*(1-peak) > 1-along {
		up = (1 - along) / (1 - peak)
	}
	middle := kernel.Blend(corners[(apex+1)%3], corners[(apex+2)%3], corners[apex], kernel.Vec2{X: along - up*peak, Y: up})
	return middle.Cube(b.sizeOn(p.face / 2))
}

// outline returns a piece as one of three polygons. To be searched for walls, it reaches as far over its neighbours
// as the kernel's look-up can stray, and stays clear of what meets the triangle at its own sides.
func (b *builder) outline(p piece, forWalls bool, polygons *[3]clip.Polygon) *clip.Polygon {
	g := &b.Cache.Grids[p.face/2]
	var margin, inset float64
	if forWalls {
		margin, inset = 4*float64(g.Columns())/kernel.WholeWeight, 5e-4/float64(g.Columns())
	}
	shape := onGrid(g, inset)
	whole, kept, dropped := &polygons[0], &polygons[1], &polygons[2]
	whole.Set(&shape)
	for _, side := range [2]struct {
		axis      clip.Axis
		at, count uint32
	}{{clip.Y, uint32(p.row), g.Rows()}, {clip.X, uint32(p.column), g.Columns()}} {
		if side.at > 0 {
			whole.Split(side.axis, float64(side.at)-margin, dropped, kept)
			whole, kept = kept, whole
		}
		if side.at+1 < side.count {
			whole.Split(side.axis, float64(side.at+1)+margin, kept, dropped)
			whole, kept = kept, whole
		}
	}
	return whole
}
