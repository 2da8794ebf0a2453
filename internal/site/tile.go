package site

// Conservative rasterisation: a texel's site is all the surface that overlaps its square, however little.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// Tile is the sites of one tile. Its memory is reused from one call to Fill to the next.
type Tile struct {
	Sites   []Texel
	patches []kernel.Patch
	firsts  []int // each site's first patch

	pieces []piece
	texels [TileSize * TileSize]gathering
}

// Texel is where a site lies in its tile.
type Texel struct {
	X, Y uint8
	// Reach has a bit for each of the Neighbours that bilinear filtering reads from some point of the site.
	Reach uint8
}

// Neighbours are the steps to the eight texels around one.
var Neighbours = [8][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}

// Patches returns the surface of one site.
func (t *Tile) Patches(site int) []kernel.Patch { return t.patches[t.firsts[site]:t.firsts[site+1]] }

// piece is a patch before it is sorted into its texel. Start holds its area on the page, and End in the world.
type piece struct {
	kernel.Patch
	texel uint16
}

type gathering struct {
	pieces, next        int
	onPage, inWorld, at float32
	reach               uint8
}

// Fill finds the sites of a tile.
func (t *Texels) Fill(index int, tile *Tile) {
	_, x, y := t.Corner(index)
	columns, rows := min(TileSize, t.layout.Size-x), min(TileSize, t.layout.Size-y)
	tile.pieces, tile.Sites, tile.firsts = tile.pieces[:0], tile.Sites[:0], tile.firsts[:0]
	if t.firsts[index] == t.firsts[index+1] {
		return
	}
	clear(tile.texels[:])
	finder := uvFinder{Texels: t}
	for _, triangle := range t.triangles[t.firsts[index]:t.firsts[index+1]] {
		r := raster{tile: tile, face: 2 * triangle, worldArea: t.flat.Area(triangle)}
		if r.worldArea == 0 {
			continue
		}
		shape, _, _ := finder.find(triangle, 1, x, y)
		r.sides, r.doubleArea = shape.edges()
		shape.eachRow(columns, rows, r.row)
	}
	tile.sortPieces()
}

// raster cuts one triangle into the texels of a tile.
type raster struct {
	tile       *Tile
	face       uint32
	sides      [3]edge
	doubleArea float64
	worldArea  float32
}

func (r *raster) row(y, left, right int, strip *polygon) {
	if left > right {
		return
	}
	var buffers [2]polygon
	var cell polygon
	rest, spare := strip, 0
	cutAt := func(x int) {
		rest.split(true, float64(x), &cell, &buffers[spare])
		rest, spare = &buffers[spare], 1-spare
	}
	low, high := strip.extent(true)
	aligned := low >= 0
	for x := left; x <= right; x++ {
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
		r.addPolygon(x, y, &cell)
	}
}

func (r *raster) covers(x, y int) bool {
	for i := range r.sides {
		if r.sides[i].at(float64(x)+0.5, float64(y)+0.5) < r.sides[i].span() {
			return false
		}
	}
	return r.doubleArea > 1
}

func (r *raster) addSquare(x, y int) {
	b, c, scale := &r.sides[1], &r.sides[2], 1/r.doubleArea
	r.add(x, y, 2*scale, 0xff, kernel.Patch{
		Corner: weights(b.at(float64(x), float64(y))*scale, c.at(float64(x), float64(y))*scale),
		EdgeU:  weights(b.perX*scale, c.perX*scale),
		EdgeV:  weights(b.perY*scale, c.perY*scale),
		Square: 1,
	})
}

func (r *raster) addPolygon(x, y int, p *polygon) {
	first, reach := &p.corners[0], r.reach(x, y, p)
	for i := 2; i < p.count; i++ {
		ub, uc := p.corners[i-1].b-first.b, p.corners[i-1].c-first.c
		vb, vc := p.corners[i].b-first.b, p.corners[i].c-first.c
		if share := ub*vc - uc*vb; share > 1e-14 {
			r.add(x, y, share, reach, kernel.Patch{Corner: weights(first.b, first.c), EdgeU: weights(ub, uc), EdgeV: weights(vb, vc)})
		}
	}
}

func weights(b, c float64) kernel.Vec2 { return kernel.Vec2{X: float32(b), Y: float32(c)} }

// add files a patch that is some share of the triangle.
func (r *raster) add(x, y int, share float64, reach uint8, patch kernel.Patch) {
	patch.Face, patch.Start, patch.End = r.face, float32(share*r.doubleArea/2), float32(share)*r.worldArea
	texel := &r.tile.texels[y*TileSize+x]
	texel.pieces, texel.reach = texel.pieces+1, texel.reach|reach
	texel.onPage, texel.inWorld = texel.onPage+patch.Start, texel.inWorld+patch.End
	r.tile.pieces = append(r.tile.pieces, piece{patch, uint16(y*TileSize + x)})
}

// reach finds the neighbours that lie on the same side of the texel's centre as some of the polygon.
func (r *raster) reach(x, y int, p *polygon) (reach uint8) {
	const rounding = 1e-3 // of UVs that were meant to lie on the centre
	centreX, centreY := float64(x)+0.5, float64(y)+0.5
	left, right := p.extent(true)
	top, bottom := p.extent(false)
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
			if r.sides[i].at(quarterX, quarterY) < -r.sides[i].span()*(0.5-rounding) {
				continue diagonals
			}
		}
		reach |= 1 << bit
	}
	return reach
}

// sortPieces makes a site of each texel that has any, and shares it out among them by their area on the page.
// Where all are collapsed to points and lines, their area in the world decides.
func (t *Tile) sortPieces() {
	const collapsed = 1e-7
	total := 0
	for i := range t.texels {
		if texel := &t.texels[i]; texel.pieces > 0 {
			t.Sites = append(t.Sites, Texel{uint8(i % TileSize), uint8(i / TileSize), texel.reach})
			t.firsts = append(t.firsts, total)
			texel.next, total = total, total+texel.pieces
		}
	}
	t.firsts = append(t.firsts, total)
	t.patches = slices.Grow(t.patches[:0], total)[:total]
	for i := range t.pieces {
		patch, texel := t.pieces[i].Patch, &t.texels[t.pieces[i].texel]
		share := patch.End / (texel.inWorld + 1e-37)
		if texel.onPage > collapsed {
			share = patch.Start / texel.onPage
		}
		patch.Start, patch.End = texel.at, texel.at+share
		t.patches[texel.next] = patch
		texel.at, texel.next = patch.End, texel.next+1
	}
}
