package export

// Maps that were baked into one of the scene's own UV sets, which materials can show with no new UVs.

import "github.com/kiln-bake/kiln/internal/atlas"

// showsInOwnSet reports whether a part's own UVs address a page that has something to show.
func (d *draft) showsInOwnSet(layout *atlas.Layout, instance, part int) bool {
	if layout.Pages == 0 || !layout.Instances[instance].InOwnSet {
		return false
	}
	placement, mesh := &layout.Instances[instance], &layout.Scene.Meshes[layout.Scene.Instances[instance].Mesh]
	return d.slotOf(placement.Page) != noSlot && mesh.Parts[part].UVSet(placement.Set) != nil
}

// wireOwnSet leaves the light of an earlier bake in place, if there is only occlusion to show.
func (d *draft) wireOwnSet(p *primitive, layout *atlas.Layout, s *section) {
	if !d.showsInOwnSet(layout, s.instance, s.number) {
		return
	}
	if placement := &layout.Instances[s.instance]; setsOf(d.doc, p).slot <= d.slotOf(placement.Page) {
		p.dressed, p.page, p.set = true, placement.Page, placement.Set
	}
}
