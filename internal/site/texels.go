// Package site finds the places at which a bake measures, a tile at a time.
package site

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/clip"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// TileSize is the side of a tile, in texels.
const TileSize = 32

// Texels is the pages of a layout, with the triangles sorted into their tiles.
type Texels struct {
	// Pitch is the usual side of a texel, in metres.
	Pitch  float32
	flat   *scene.Flat
	layout *atlas.Layout
	across int // tiles along a page's side
	// triangles lists those that touch each tile, in order; firsts says where each tile's begin.
	triangles []uint32
	firsts    []int
	only      Stencil // nil for all
}

// NewTexels reads only the scene's geometry.
func NewTexels(ctx context.Context, flat *scene.Flat, layout *atlas.Layout, threads int) (*Texels, error) {
	t := &Texels{flat: flat, layout: layout, across: (layout.Size + TileSize - 1) / TileSize}
	type touch struct{ tile, triangle uint32 }
	const span = 1 << 14
	touches := make([][]touch, (len(flat.Triangles)+span-1)/span)
	scales := make([]scale, len(touches))
	err := parallel.Spans(ctx, threads, len(flat.Triangles), span, func(_, start, end int) {
		found := make([]touch, 0, (end-start)*5/4)
		finder := t.Finder()
		var rows clip.Rows
		var shape clip.Triangle
		for triangle := uint32(start); triangle < uint32(end); triangle++ {
			ok := finder.find(triangle, 1.0/TileSize, 0, 0, &shape)
			area := flat.Area(triangle)
			if !ok || area == 0 {
				continue
			}
			scales[start/span].add(&shape, area)
			for rows.Start(&shape, t.across, t.across); rows.Next(); {
				for x := rows.Left; x <= rows.Right; x++ {
					found = append(found, touch{uint32((finder.page*t.across+rows.Y)*t.across + x), triangle})
				}
			}
		}
		touches[start/span] = found
	})
	if err != nil {
		return nil, err
	}

	t.Pitch = meanPitch(scales)
	t.firsts = make([]int, t.Tiles()+2)
	for _, found := range touches {
		for _, touch := range found {
			t.firsts[touch.tile+2]++
		}
	}
	for i := range t.Tiles() + 1 {
		t.firsts[i+1] += t.firsts[i]
	}
	t.triangles = make([]uint32, t.firsts[t.Tiles()+1])
	for _, found := range touches {
		for _, touch := range found {
			t.triangles[t.firsts[touch.tile+1]] = touch.triangle
			t.firsts[touch.tile+1]++
		}
	}
	return t, nil
}

// scale sums the logarithm of the area in the world of a tile on the page, weighted by area on the page.
type scale struct{ logarithms, weight float64 }

func (s *scale) add(inTiles *clip.Triangle, worldArea float32) {
	if _, doubleArea := edgesOf(inTiles); doubleArea > 0 {
		weight := min(doubleArea, 1e6)
		s.logarithms, s.weight = s.logarithms+weight*math.Log(2*float64(worldArea)/doubleArea), s.weight+weight
	}
}

func meanPitch(scales []scale) float32 {
	total := scale{weight: 1e-30}
	for _, s := range scales {
		total = scale{total.logarithms + s.logarithms, total.weight + s.weight}
	}
	return float32(math.Exp(total.logarithms/total.weight/2) / TileSize)
}

// Flat returns the scene that is laid out.
func (t *Texels) Flat() *scene.Flat { return t.flat }

// Size returns the side of a page.
func (t *Texels) Size() int { return t.layout.Size }

// Tiles returns the number of tiles on all pages.
func (t *Texels) Tiles() int { return t.layout.Pages * t.across * t.across }

// Triangles lists those that touch a tile, in order.
func (t *Texels) Triangles(tile int) []uint32 { return t.triangles[t.firsts[tile]:t.firsts[tile+1]] }

// Corner returns the page of a tile and its top left texel.
func (t *Texels) Corner(tile int) (page, x, y int) {
	return tile / (t.across * t.across), tile % t.across * TileSize, tile / t.across % t.across * TileSize
}
