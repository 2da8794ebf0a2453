// Package atlas gives every instance a place of its own on the lightmap pages.
package atlas

import (
	"slices"
	"strconv"

	"github.com/kiln-bake/kiln/internal/scene"
)

// Layout is the lightmap UVs of a whole scene. Its slices run parallel to the scene's.
type Layout struct {
	// Scene is what was laid out: the one that was loaded, or one with the same instances and parts in which
	// some instances have a divided mesh of their own.
	Scene     *scene.Scene
	Size      int // the side of a page, in texels
	Pages     int
	Meshes    [][]Cut // by mesh, then part
	Instances []Placement
	Warnings  []string
	// Recipe is nil if the UVs were taken on trust.
	Recipe *Recipe
	// Tiles holds the UDIM number of each page in Given mode, whose UV set is Set. It is nil otherwise.
	Tiles []int
	Set   int
}

// Cut is a part with its vertices split along chart borders. All instances of a mesh share it.
type Cut struct {
	// Sources holds the part's vertex for each vertex here. It is nil when the vertices are unchanged.
	Sources []uint32
	// Triangles are the part's, in the same order and with the same corner order, over the vertices here.
	Triangles [][3]uint32
}

// Placement is where one instance lies.
type Placement struct {
	// Page is the instance's first. Pages is nil unless it takes several, and then goes by part and vertex of its Cut.
	Page  int
	Pages [][]uint16
	// UVs address the page directly: by part, then vertex of its Cut. A part that gets no lightmap has nil.
	UVs [][][2]float32
	// Kept says that UVs are the scene's own, times the first two numbers of ScaleOffset, plus the last two.
	// Otherwise ScaleOffset is 1, 1, 0, 0.
	Kept        bool
	ScaleOffset [4]float32
	// InOwnSet, only in a merged layout, says that UVs are nil because the scene's own set, Set, addresses Page as it
	// is. A lightmap is wired to that set on each part that has it.
	InOwnSet bool
	Set      int
	// Shrunk lists, by part, the triangles that got few texels for being buried. It is nil if there are none.
	Shrunk [][]uint32
}

// Placed reports whether any part has UVs.
func (p *Placement) Placed() bool {
	return slices.ContainsFunc(p.UVs, func(uvs [][2]float32) bool { return uvs != nil })
}

// PageName returns what stands for a page in the names of files: its number from 0, or its UDIM tile.
func (l *Layout) PageName(page int) string {
	if l.Tiles != nil {
		page = l.Tiles[page]
	}
	return strconv.Itoa(page)
}

// PageOf returns the page of a vertex of a part's Cut. The corners of a triangle share theirs.
func (p *Placement) PageOf(part int, vertex uint32) int {
	if p.Pages == nil {
		return p.Page
	}
	return int(p.Pages[part][vertex])
}

// Blank returns a layout that is yet to be filled in.
func Blank(s *scene.Scene, size int) *Layout { return newLayout(s, size) }
