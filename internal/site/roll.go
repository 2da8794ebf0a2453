package site

// The roll of all sites, for the steps that look from one tile into the next.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// Spot is where a site is in the world.
type Spot struct {
	// Position is on a part of the site that shows, if any does. Normal is the shading normal there.
	Position, Normal kernel.Vec3
	Face             uint32
	// Size is the side of a square as wide as the site.
	Size float32
}

// Above returns the point at a height that is a share of the size.
func (s *Spot) Above(height float32) kernel.Vec3 {
	return s.Position.AddScaled(s.Normal, height*s.Size)
}

// Roll numbers the sites of all tiles in order.
type Roll struct {
	*Texels
	tiles []rolledTile
	sites int
}

type rolledTile struct {
	first  int
	texels []Texel
	spots  []Spot
	ranks  *[TileSize * TileSize]uint16 // by texel: one more than its site's place in the tile
}

// Place is a texel of a page.
type Place struct{ Page, X, Y int32 }

// Step returns one of the Neighbours.
func (p Place) Step(neighbour int) Place {
	return Place{p.Page, p.X + int32(Neighbours[neighbour][0]), p.Y + int32(Neighbours[neighbour][1])}
}

// Opposite returns the step among the Neighbours that undoes another.
func Opposite(neighbour int) int { return neighbour ^ (1 | neighbour>>1&2) }

// NewRoll returns one to which each tile is to be added, from any goroutine, before it is closed.
func (t *Texels) NewRoll() *Roll { return &Roll{Texels: t, tiles: make([]rolledTile, t.Tiles())} }

// Add copies a tile's sites, and keeps their spots.
func (r *Roll) Add(index int, texels []Texel, spots []Spot) {
	ranks := new([TileSize * TileSize]uint16)
	for i, texel := range texels {
		ranks[int(texel.Y)*TileSize+int(texel.X)] = uint16(i + 1)
	}
	r.tiles[index] = rolledTile{texels: slices.Clone(texels), spots: spots, ranks: ranks}
}

// Close gives the sites their numbers.
func (r *Roll) Close() {
	for i := range r.tiles {
		r.tiles[i].first = r.sites
		r.sites += len(r.tiles[i].texels)
	}
}

// ForgetSpots frees their memory.
func (r *Roll) ForgetSpots() {
	for i := range r.tiles {
		r.tiles[i].spots = nil
	}
}

// Sites returns how many there are.
func (r *Roll) Sites() int { return r.sites }

// Entry is a site on the roll. The zero value is none.
type Entry struct {
	*Texel
	tile *rolledTile
	rank int
}

// Number counts from zero through all the sites.
func (e Entry) Number() int { return e.tile.first + e.rank }

// Spot is only known until the roll forgets it.
func (e Entry) Spot() *Spot { return &e.tile.spots[e.rank] }

// In yields the sites of a tile in order.
func (r *Roll) In(index int) func(yield func(Place, Entry) bool) {
	return func(yield func(Place, Entry) bool) {
		tile := &r.tiles[index]
		page, left, top := r.Corner(index)
		for rank := range tile.texels {
			texel := &tile.texels[rank]
			if !yield(Place{int32(page), int32(left + int(texel.X)), int32(top + int(texel.Y))}, Entry{texel, tile, rank}) {
				return
			}
		}
	}
}

// Range returns the numbers of a tile's sites.
func (r *Roll) Range(index int) (start, end int) {
	return r.tiles[index].first, r.tiles[index].first + len(r.tiles[index].texels)
}

// At returns the site of a texel, which may lie off the page.
func (r *Roll) At(p Place) Entry {
	index, ok := r.tileAt(p)
	if !ok {
		return Entry{}
	}
	tile := &r.tiles[index]
	if tile.ranks == nil {
		return Entry{}
	}
	rank := int(tile.ranks[uint32(p.Y)%TileSize*TileSize+uint32(p.X)%TileSize]) - 1
	if rank < 0 {
		return Entry{}
	}
	return Entry{&tile.texels[rank], tile, rank}
}

// Continues reports whether the surface of a site runs on into the site at one of its Neighbours. Lying side by side
// on the page is not enough: they must touch in the world, and face about the same way.
func (e Entry) Continues(neighbour int, other Entry) bool {
	const leastCosine, reach = 0.85, 1.1
	if other.Texel == nil || e.Reach>>neighbour&1 == 0 || other.Reach>>Opposite(neighbour)&1 == 0 {
		return false
	}
	here, there := e.Spot(), other.Spot()
	apart, sizes := there.Position.Sub(here.Position), (here.Size+there.Size)*reach
	return here.Normal.Dot(there.Normal) > leastCosine && apart.Dot(apart) < sizes*sizes
}
