package kernel

// Cache holds the light that surfaces reflect, so that a path can end at its first hit. Each triangle is ruled
// into pieces, and neighbouring pieces that share their light form a cell.
type Cache struct {
	// Grids has one for each triangle, and a last one without cells for rays that miss. Cells has a spare one too.
	Grids []Grid
	// CellOfPiece is None for a piece that a wall crosses. There a path goes on, which is why nothing leaks.
	CellOfPiece []uint32
	Cells       []Cell

	// Channels is that of the Split whose classes of light are kept apart, or 0. Shares then has a row for each cell,
	// and BrightShares one for each bright cell, which divides its radiance among the classes.
	Channels             uint32
	Shares, BrightShares []Vec3

	// Filling is 1 while the cells are being measured as sites.
	Filling uint32
}

// Grid rules a triangle into columns along its longest side and rows toward the opposite corner, its apex.
type Grid struct {
	// First is the triangle's first piece. They go by row, then column, then front and, if it shows, back.
	First uint32
	// Shape holds a byte each for the columns, the rows, the number of the apex among the corners, and flags.
	Shape uint32
	// Apex is how far along the longest side the apex stands, from 0 to WholeWeight.
	Apex uint32
}

// WholeWeight stands for 1 on a Grid.
const (
	weightBits  = 15
	WholeWeight = 1 << weightBits
)

// The flags of a Grid's shape.
const (
	BothSides = 1 << (24 + iota)
	// Plain marks a triangle that neither glows nor lets light through.
	Plain
)

// Cell is the mean radiance that a patch of surface reflects.
type Cell struct {
	Radiance Vec3
	// Nearest is the distance within which a site would notice that the cell is only a mean.
	Nearest float32
}

// Columns returns the number of pieces along the longest side.
func (g *Grid) Columns() uint32 { return g.Shape & 255 }

// Rows returns the number of pieces across the longest side.
func (g *Grid) Rows() uint32 { return g.Shape >> 8 & 255 }

// ApexCorner returns 0, 1 or 2. The longest side runs from the next corner to the one after.
func (g *Grid) ApexCorner() uint32 { return g.Shape >> 16 & 3 }

// Sides returns 1, or 2 if the back has pieces too.
func (g *Grid) Sides() uint32 { return 1 + g.Shape/BothSides&1 }

// Piece returns the index of a piece of a face.
func (g *Grid) Piece(face, column, row uint32) uint32 {
	return g.First + (row*g.Columns()+column)*g.Sides() + face&1
}

// InUse is false for plain path tracing.
func (c *Cache) InUse() bool { return len(c.Grids) > 0 }

// A hit is looked up in three steps: PieceAt, CellOfPiece and Offer. Each may wait for memory, and none branches.

// PieceAt returns the piece that a hit lies on, and 1 if its triangle is Plain. The first piece has no cell, and
// stands for all the faces that have none.
func (c *Cache) PieceAt(hit Hit) (piece, plain uint32) {
	g := &c.Grids[min(hit.Face/2, uint32(len(c.Grids)-1))]
	// Each corner's weight, after that of the corner before it. Whole numbers keep the chain of steps short.
	second, third := int32(hit.At.X*WholeWeight), int32(hit.At.Y*WholeWeight)
	weights := [5]int32{third, WholeWeight - second - third, second, third}
	up := weights[g.ApexCorner()+1]
	along := weights[g.ApexCorner()] + up*int32(g.Apex)>>weightBits
	column := uint32(min(max(along, 0), WholeWeight-1)) * g.Columns() >> weightBits
	row := uint32(min(max(up, 0), WholeWeight-1)) * g.Rows() >> weightBits
	unseen := -(hit.Face & 1 &^ (g.Shape / BothSides))
	return g.Piece(hit.Face, column, row) &^ unseen, g.Shape / Plain
}

// Offer tells a path about the cell at its hit, which may be None.
func (c *Cache) Offer(p *Path, index, plain uint32, distance float32) {
	cell := &c.Cells[min(index, uint32(len(c.Cells)-1))]
	tooNear := -(bitsOf(distance-cell.Nearest) & (p.Bounces - 1) >> 31)
	p.Cell, p.cached = index|tooNear, cell.Radiance
	p.settled = plain &^ (p.Cell >> 31)
}
