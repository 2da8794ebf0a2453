// Given mode: any UV set as it is, with a page for each UDIM tile that holds some of its area.

package atlas

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/kiln-bake/kiln/internal/divide"
	"github.com/kiln-bake/kiln/internal/scene"
)

const overlapWarning = "of %s overlaps itself or another target's, so those texels mix several surfaces"

// planGiven lays out the scene as it is, which is final unless some triangle must be divided.
func (p *Plan) planGiven(models []*model) (err error) {
	s, o := p.draft.scene, &p.draft.options
	if p.tiling, err = tilingOf(s, o.Set, models); err != nil {
		return err
	}
	if p.finished, err = p.tiling.layout(s, o); err != nil {
		return err
	}
	l := p.finished
	if err := l.checkDepth(); err != nil {
		return err
	}
	p.borders = make([][]divide.Cut, len(s.Meshes))
	var lacking, straying, crossing []int
	for _, m := range models {
		if slices.ContainsFunc(m.mesh.Parts, func(part scene.Part) bool { return part.UVSet(o.Set) == nil }) {
			lacking = append(lacking, m.instances...)
		}
		if bounds, _ := uvBounds(m.mesh, o.Set); p.tiling.overhangs(bounds) {
			straying = append(straying, m.instances...)
		}
		if p.borders[m.number] = p.tiling.borders(m.mesh); p.borders[m.number] != nil {
			crossing = append(crossing, m.instances...)
		}
	}
	l.warnOfSome(o.Set, lacking, "is missing from some or all of %s, and what has none is not baked")
	l.warnOfSome(o.Set, straying, "of %s strays a little past the outermost tiles, where nothing is baked")
	l.warnOfSome(o.Set, crossing, "of %s has triangles that cross from one UDIM tile into another, and each tile gets its share; "+
		"if those UVs are for a texture that repeats, pick another set")
	l.warnOfSome(o.Set, l.overlapping(), overlapWarning)
	if p.tiling.last.v > 0 {
		l.warn("TEXCOORD_%d has V above 1, so rows of UDIM tiles are counted downward, with 1011 from 1 to 2; Blender would export that tile from -1 to 0", o.Set)
	}
	return nil
}

// Borders returns the lines at which an instance must be divided so that each triangle lies on one page.
func (p *Plan) Borders(instance int) []divide.Cut {
	if p.borders == nil || !p.draft.options.targets(instance) {
		return nil
	}
	return p.borders[p.draft.scene.Instances[instance].Mesh]
}

// warnOfSome says something of a UV set of some instances, if there are any.
func (l *Layout) warnOfSome(set int, instances []int, format string) {
	if len(instances) == 0 {
		return
	}
	names := objectName(l.Scene, &l.Scene.Instances[instances[0]])
	if len(instances) > 1 {
		names += fmt.Sprintf(" (and %d more)", len(instances)-1)
	}
	l.warn("TEXCOORD_%d "+format, set, names)
}

// layout puts each triangle on the page of its middle.
func (t tiling) layout(s *scene.Scene, o *Options) (*Layout, error) {
	models, used := modelsOf(s, o), map[tile]int{}
	for _, m := range models {
		latest := tile{u: -1}
		eachUVTriangle(m.mesh, t.set, func(_, _ int, corners [3]vec2) {
			if at := t.tileOf(corners); at != latest && fills(corners, at) {
				used[at], latest = 0, at
			}
		})
		if len(used) > mostTiles {
			return nil, repeating(t.set, fmt.Sprintf("%s brings the tiles in use to more than %d", objectName(s, &s.Instances[m.instances[0]]), mostTiles))
		}
	}
	l := newLayout(s, cmp.Or(o.Size, DefaultSize))
	l.Set, l.Pages = t.set, len(used)
	if limit := max(newGrid(l.Size, 0).pageLimit(), 1); l.Pages > limit {
		return nil, fmt.Errorf("TEXCOORD_%d uses %d UDIM tiles, and the most is %d at %d texels a side; lower --size", t.set, l.Pages, limit, l.Size)
	} else if l.Pages == 0 {
		return nil, fmt.Errorf("TEXCOORD_%d of the targets has no area; pick another set or leave out --uv-set", t.set)
	}
	tiles := slices.SortedFunc(maps.Keys(used), func(a, b tile) int { return cmp.Compare(a.number(), b.number()) })
	for page, at := range tiles {
		used[at], l.Tiles = page, append(l.Tiles, at.number())
	}
	for _, m := range models {
		placement := t.place(m.mesh, l.Meshes[m.number], used, tiles)
		for _, instance := range m.instances {
			l.Instances[instance] = placement
		}
	}
	return l, nil
}

// fills reports whether a triangle has area, and does not merely lie along the border of its tile.
func fills(corners [3]vec2, at tile) bool {
	b, u, v := boundsOf(corners), float64(at.u), float64(at.v)
	return cross2(corners[1]-corners[0], corners[2]-corners[0]) != 0 &&
		min(b.right-u, u+1-b.left, b.bottom-v, v+1-b.top) > borderSlack
}

// place also cuts the parts that lie on several pages. A triangle whose tile has no page goes off the first page.
func (t tiling) place(mesh *scene.Mesh, cuts []Cut, pageOf map[tile]int, tiles []tile) Placement {
	placement := Placement{Page: len(tiles) - 1, UVs: make([][][2]float32, len(cuts)), Pages: make([][]uint16, len(cuts)), Kept: true, ScaleOffset: unmoved}
	byTriangle, lastPage := make([][]uint16, len(cuts)), 0
	latest, page := tile{u: -1}, 0
	eachUVTriangle(mesh, t.set, func(part, _ int, corners [3]vec2) {
		if at := t.tileOf(corners); at != latest {
			latest, page = at, pageOf[at]
			placement.Page, lastPage = min(placement.Page, page), max(lastPage, page)
		}
		byTriangle[part] = append(byTriangle[part], uint16(page))
	})
	for p, pages := range byTriangle {
		own := mesh.Parts[p].UVSet(t.set)
		if placement.UVs[p] = own; pages == nil || placement.Page == lastPage && tiles[lastPage] == (tile{}) {
			continue
		}
		cuts[p], placement.Pages[p] = cutByPage(&mesh.Parts[p], pages)
		placement.UVs[p] = make([][2]float32, len(cuts[p].Sources))
		for vertex, source := range cuts[p].Sources {
			at := tiles[placement.Pages[p][vertex]]
			placement.UVs[p][vertex] = [2]float32{own[source][0] - float32(at.u), own[source][1] - float32(at.v)}
		}
	}
	if placement.Page >= lastPage {
		placement.Pages = nil
	}
	return placement
}

// cutByPage takes the page of each triangle, and returns that of each vertex of the cut.
func cutByPage(part *scene.Part, byTriangle []uint16) (cut Cut, pages []uint16) {
	cut.Triangles = make([][3]uint32, len(part.Triangles))
	// The copies of a vertex form a chain, whose links count from 1.
	newest := make([]uint32, len(part.Positions))
	var older []uint32
	for t, triangle := range part.Triangles {
		for k, vertex := range triangle {
			link := newest[vertex]
			for link != 0 && pages[link-1] != byTriangle[t] {
				link = older[link-1]
			}
			if link == 0 {
				cut.Sources, pages, older = append(cut.Sources, vertex), append(pages, byTriangle[t]), append(older, newest[vertex])
				link, newest[vertex] = uint32(len(pages)), uint32(len(pages))
			}
			cut.Triangles[t][k] = link - 1
		}
	}
	return cut, pages
}
