package site

// Conservative rasterisation: a texel's site is all the surface that overlaps its square, however little.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/clip"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Tile is the sites of one tile. Its memory is reused from one call to Fill to the next.
type Tile struct {
	Sites   []Texel
	patches []kernel.Patch
	spans   [][2]int32 // of each site's patches
	// ranks, unless empty, holds the place that each site had before others were dropped.
	ranks []uint16

	pieces   []piece
	shapes   []clip.Triangle
	rows     clip.Rows
	polygons [3]clip.Polygon
	texels   [TileSize * TileSize]gathering
	corners  [TileSize * TileSize]extremes
}

// Patches returns the surface of one site.
func (t *Tile) Patches(site int) []kernel.Patch { return t.patches[t.spans[site][0]:t.spans[site][1]] }

// Spread appends some points that cover a site evenly. They are the same each time.
func (t *Tile) Spread(points []Point, site int, count uint32) []Point {
	patches, at := t.Patches(site), 0
	if len(t.ranks) > 0 {
		site = int(t.ranks[site])
	}
	lattice := kernel.NewLattice(uint32(site), count)
	for i := range count {
		random := lattice.Point(i)
		at = kernel.PatchAt(patches, at, random.X)
		points = append(points, Point{patches[at].Face, patches[at].Point(random.X, random.Y)})
	}
	return points
}

// Narrow replaces the surface of a site by some of its points.
func (t *Tile) Narrow(site int, points []Point) {
	t.spans[site] = [2]int32{int32(len(t.patches)), int32(len(t.patches) + len(points))}
	share := 1 / float32(len(points))
	for i, point := range points {
		t.patches = append(t.patches, kernel.Patch{Face: point.Face, Corner: point.At, Square: 1, Start: float32(i) * share, End: float32(i+1) * share})
	}
}

// piece is a patch before it is sorted into its texel. Its span is not yet divided by the texel's weight.
type piece struct {
	kernel.Patch
	texel uint16
}

type gathering struct {
	pieces, next  int32
	weight, cover float32
	reach         uint8
}

// collapsed is the area, in texels, below which a triangle counts as a point or a line on the page.
const collapsed = 1e-6

// Fill finds the sites of a tile. Their outlines, which are Reach and Corners, cost time and are only set if asked for.
func (t *Texels) Fill(index int, tile *Tile, outlines bool) {
	_, x, y := t.Corner(index)
	columns, rows := min(TileSize, t.layout.Size-x), min(TileSize, t.layout.Size-y)
	tile.pieces, tile.Sites, tile.spans, tile.ranks = tile.pieces[:0], tile.Sites[:0], tile.spans[:0], tile.ranks[:0]
	if len(t.Triangles(index)) == 0 || t.only != nil && t.only[index] == nil {
		return
	}
	clear(tile.texels[:])
	finder := t.Finder()
	// Finding them all first lets the waits for memory overlap.
	tile.shapes = slices.Grow(tile.shapes[:0], len(t.Triangles(index)))[:len(t.Triangles(index))]
	for i, triangle := range t.Triangles(index) {
		finder.find(triangle, 1, x, y, &tile.shapes[i])
	}
	for i, triangle := range t.Triangles(index) {
		r := raster{tile: tile, face: 2 * triangle, outlines: outlines}
		shape := &tile.shapes[i]
		r.sides, r.doubleArea = edgesOf(shape)
		r.weight, r.cover = r.doubleArea/2, r.doubleArea/2
		if r.weight < collapsed {
			// It only counts in a texel that has nothing else.
			r.cover = min(max(float64(t.flat.Area(triangle)/t.Pitch/t.Pitch), 1e-9), 1e3)
			r.weight = r.cover * collapsed / 1e3
		}
		for tile.rows.Start(shape, columns, rows); tile.rows.Next(); {
			r.row(&tile.rows)
		}
	}
	if tile.sortPieces(); t.only != nil {
		tile.keep(t.only, index)
	}
}

// raster cuts one triangle into the texels of a tile.
type raster struct {
	tile       *Tile
	face       uint32
	sides      [3]edge
	doubleArea float64
	// weight is the triangle's claim on its texels, and cover how many it fills.
	weight, cover float64
	outlines      bool
}

func (r *raster) row(row *clip.Rows) {
	buffers, cell := r.tile.polygons[:2], &r.tile.polygons[2]
	y, rest, spare := row.Y, row.Strip, 0
	cutAt := func(x int) {
		rest.Split(clip.X, float64(x), cell, &buffers[spare])
		rest, spare = &buffers[spare], 1-spare
	}
	low, high := rest.Extent(clip.X)
	aligned := low >= 0
	for x := row.Left; x <= row.Right; x++ {
		if r.covers(x, y) {
			r.addSquare(x, y)
			aligned = false
			continue
		}
		if !aligned {
			cutAt(x)
			aligned = true
		}
		if high <= float64(x+1) {
			r.addPolygon(x, y, rest)
			return
		}
		cutAt(x + 1)
		r.addPolygon(x, y, cell)
	}
}

func (r *raster) covers(x, y int) bool {
	for i := range r.sides {
		if r.sides[i].at(float64(x)+0.5, float64(y)+0.5) < r.sides[i].span {
			return false
		}
	}
	return r.doubleArea > 1
}

func (r *raster) addSquare(x, y int) {
	b, c, scale := &r.sides[1], &r.sides[2], 1/r.doubleArea
	patch := r.next()
	patch.Corner = weights(b.at(float64(x), float64(y))*scale, c.at(float64(x), float64(y))*scale)
	patch.EdgeU, patch.EdgeV, patch.Square = weights(b.perX*scale, c.perX*scale), weights(b.perY*scale, c.perY*scale), 1
	if r.outlines {
		r.tile.corners[y*TileSize+x].fill(r.face, &patch.Patch)
	}
	r.add(x, y, 2*scale, 0xff)
}

func (r *raster) addPolygon(x, y int, p *clip.Polygon) {
	reach := r.tile.texels[y*TileSize+x].reach
	if r.outlines && reach != 0xff {
		reach = r.reach(x, y, p)
	}
	before := r.tile.texels[y*TileSize+x].pieces
	for corner := 2; corner < p.Count; corner++ {
		if share := p.Patch(corner, &r.next().Patch); share > 1e-14 {
			r.add(x, y, share, reach)
		}
	}
	if r.outlines && r.tile.texels[y*TileSize+x].pieces > before {
		r.tile.corners[y*TileSize+x].include(r.face, p, before == 0)
	}
}

func weights(b, c float64) kernel.Vec2 { return kernel.Vec2{X: float32(b), Y: float32(c)} }

// next returns the place past the end of the tile's pieces.
func (r *raster) next() *piece {
	r.tile.pieces = slices.Grow(r.tile.pieces, 1)
	return &r.tile.pieces[:len(r.tile.pieces)+1][len(r.tile.pieces)]
}

// add keeps the next piece, which is some share of the triangle.
func (r *raster) add(x, y int, share float64, reach uint8) {
	r.tile.pieces = r.tile.pieces[:len(r.tile.pieces)+1]
	patch := &r.tile.pieces[len(r.tile.pieces)-1]
	texel := &r.tile.texels[y*TileSize+x]
	patch.Face, patch.Start, patch.End = r.face, texel.weight, texel.weight+float32(share*r.weight)
	texel.pieces, texel.reach = texel.pieces+1, texel.reach|reach
	texel.weight, texel.cover = patch.End, texel.cover+float32(share*r.cover)
	patch.texel = uint16(y*TileSize + x)
}

// sortPieces makes a site of each texel that has any, and shares it out among them by weight.
func (t *Tile) sortPieces() {
	total := 0
	for i := range t.texels {
		if texel := &t.texels[i]; texel.pieces > 0 {
			t.Sites = append(t.Sites, Texel{X: uint8(i % TileSize), Y: uint8(i / TileSize), Reach: texel.reach, Cover: min(texel.cover, 1)})
			t.spans = append(t.spans, [2]int32{int32(total), int32(total) + texel.pieces})
			texel.next, texel.weight, total = int32(total), 1/texel.weight, total+int(texel.pieces)
		}
	}
	t.patches = slices.Grow(t.patches[:0], total)[:total]
	for i := range t.pieces {
		texel := &t.texels[t.pieces[i].texel]
		patch := &t.patches[texel.next]
		*patch = t.pieces[i].Patch
		patch.Start, patch.End = patch.Start*texel.weight, patch.End*texel.weight
		texel.next++
	}
}
