// Sheets: several layouts of one scene, a layer's view of one, and all of them as one for the export.

package atlas

import (
	"cmp"
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
)

// For returns the layout with only some of its instances placed, on pages of another size. The pages keep their
// numbers. If nothing changes, as with nil targets and a size of 0, it returns the layout itself.
func (l *Layout) For(targets []bool, size int) *Layout {
	var unwanted []int
	for i, wanted := range targets {
		if !wanted && l.Instances[i].Placed() {
			unwanted = append(unwanted, i)
		}
	}
	if size = cmp.Or(size, l.Size); size == l.Size && unwanted == nil {
		return l
	}
	view := *l
	view.Size, view.Instances, view.Recipe = size, slices.Clone(l.Instances), nil
	for _, i := range unwanted {
		view.Instances[i] = Placement{UVs: make([][][2]float32, len(l.Instances[i].UVs)), ScaleOffset: unmoved}
	}
	return &view
}

// over returns a layout of kept UVs for a scene that has been divided for the sake of other sheets.
func (l *Layout) over(divided *scene.Scene) *Layout {
	moved := newLayout(divided, l.Size)
	moved.Pages, moved.Warnings = l.Pages, l.Warnings
	for i, placement := range l.Instances {
		if mesh := divided.Instances[i].Mesh; mesh != l.Scene.Instances[i].Mesh {
			if !placement.Placed() {
				continue
			}
			placement.UVs, placement.Pages = ownUVs(&divided.Meshes[mesh]), slices.Clone(placement.Pages)
			for p, pages := range placement.Pages {
				if pages != nil {
					placement.Pages[p] = slices.Repeat(pages[:1], len(placement.UVs[p]))
				}
			}
		}
		moved.Instances[i] = placement
	}
	return moved
}

// Merge joins the sheets of a scene, numbering their pages on. An instance lies on the sheet that gives it lightmap
// UVs. Failing that, it lies InOwnSet on the first sheet in Given mode that has it and is one plain page. The
// result's scene may list a mesh several times, since the instances of a mesh share its cuts.
func Merge(s *scene.Scene, sheets []*Layout) *Layout {
	unplaced := func(p Placement) bool { return !p.Placed() }
	if len(sheets) == 1 && sheets[0].Tiles == nil && (sheets[0].Recipe != nil || !slices.ContainsFunc(sheets[0].Instances, unplaced)) {
		return sheets[0]
	}
	own := *s
	own.Meshes, own.Instances = slices.Clip(s.Meshes), slices.Clone(s.Instances)
	merged := newLayout(&own, 0)
	merged.Pages = 0
	for _, sheet := range sheets {
		if sheet.Tiles == nil {
			merged.adopt(sheet)
		} else if slices.Equal(sheet.Tiles, []int{firstTile}) {
			merged.wire(sheet)
		}
		merged.Pages, merged.Size = merged.Pages+sheet.Pages, max(merged.Size, sheet.Size)
		for _, warning := range sheet.Warnings {
			if len(sheets) == 1 || !slices.Contains(merged.Warnings, warning) {
				merged.Warnings = append(merged.Warnings, warning)
			}
		}
	}
	return merged
}

// adopt places a sheet's instances on the pages that follow the layout's.
func (l *Layout) adopt(sheet *Layout) {
	copies := map[int]int{}
	for i, placement := range sheet.Instances {
		if !placement.Placed() {
			continue
		}
		mesh := sheet.Scene.Instances[i].Mesh
		if slices.ContainsFunc(sheet.Meshes[mesh], func(cut Cut) bool { return cut.Sources != nil }) {
			if _, known := copies[mesh]; !known {
				copies[mesh] = len(l.Meshes)
				l.Meshes, l.Scene.Meshes = append(l.Meshes, sheet.Meshes[mesh]), append(l.Scene.Meshes, sheet.Scene.Meshes[mesh])
			}
			l.Scene.Instances[i].Mesh = copies[mesh]
		}
		l.Instances[i] = placement.movedOn(l.Pages)
	}
}

// wire notes the instances that can read a sheet's only page through their own UVs.
func (l *Layout) wire(sheet *Layout) {
	for i := range sheet.Instances {
		if placement := &l.Instances[i]; sheet.Instances[i].Placed() && !placement.Placed() && !placement.InOwnSet {
			placement.InOwnSet, placement.Set, placement.Page = true, sheet.Set, l.Pages
		}
	}
}

func (p Placement) movedOn(pages int) Placement {
	if p.Page += pages; pages == 0 {
		return p
	}
	p.Pages = slices.Clone(p.Pages)
	for part := range p.Pages {
		p.Pages[part] = slices.Clone(p.Pages[part])
		for vertex := range p.Pages[part] {
			p.Pages[part][vertex] += uint16(pages)
		}
	}
	return p
}
