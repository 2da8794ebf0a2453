package site

// Sets of texels, for a bake of only some.

import "math/bits"

// Stencil marks texels. It goes by tile and then row, with a bit for each column. A tile with none is nil.
type Stencil []*[TileSize]uint32

func (s Stencil) mark(tile int, texel Texel) {
	if s[tile] == nil {
		s[tile] = new([TileSize]uint32)
	}
	s[tile][texel.Y] |= 1 << texel.X
}

// Has reports whether a site of a tile is marked.
func (s Stencil) Has(tile int, texel Texel) bool {
	return s[tile] != nil && s[tile][texel.Y]>>texel.X&1 != 0
}

// Within returns the texels with no sites but those that are marked.
func (t *Texels) Within(only Stencil) *Texels {
	some := *t
	some.only = only
	return &some
}

// tileAt fails off the page.
func (t *Texels) tileAt(p Place) (tile int, ok bool) {
	across := uint32(t.across)
	column, row := uint32(p.X)/TileSize, uint32(p.Y)/TileSize
	return int((uint32(p.Page)*across+row)*across + column), column < across && row < across
}

// Touches reports whether a texel, or one beside it, is marked.
func (t *Texels) Touches(s Stencil, p Place) bool {
	marked := func(p Place) bool {
		tile, ok := t.tileAt(p)
		return ok && s.Has(tile, Texel{X: uint8(p.X % TileSize), Y: uint8(p.Y % TileSize)})
	}
	for neighbour := range Neighbours {
		if marked(p.Step(neighbour)) {
			return true
		}
	}
	return marked(p)
}

// LeavesOut reports whether a texel lies away from all the sites, since only some are being baked.
func (t *Texels) LeavesOut(p Place) bool { return t.only != nil && !t.Touches(t.only, p) }

// keep drops the sites that are not marked.
func (t *Tile) keep(only Stencil, index int) {
	kept := 0
	for i, texel := range t.Sites {
		if only.Has(index, texel) {
			t.Sites[kept], t.spans[kept], t.ranks, kept = texel, t.spans[i], append(t.ranks, uint16(i)), kept+1
		}
	}
	t.Sites, t.spans = t.Sites[:kept], t.spans[:kept]
}

// TilesAround marks all of each tile that lies within some texels of one with a mark.
func (t *Texels) TilesAround(s Stencil, texels int) Stencil {
	around, whole, reach := make(Stencil, len(s)), new([TileSize]uint32), (texels+TileSize-1)/TileSize*TileSize
	for row := range whole {
		whole[row] = 1<<TileSize - 1
	}
	for index := range s {
		page, left, top := t.Corner(index)
		for y := top - reach; y <= top+reach && s[index] != nil; y += TileSize {
			for x := left - reach; x <= left+reach; x += TileSize {
				if tile, ok := t.tileAt(Place{int32(page), int32(x), int32(y)}); ok {
					around[tile] = whole
				}
			}
		}
	}
	return around
}

// Count returns how many texels are marked.
func (s Stencil) Count() (count int) {
	for _, rows := range s {
		for row := 0; rows != nil && row < TileSize; row++ {
			count += bits.OnesCount32(rows[row])
		}
	}
	return count
}
