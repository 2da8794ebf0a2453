package export

// The places in a material that can hold a baked page.

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/format/gltf"
)

// slot is such a place. A material has one baked map at most, and a later slot wins over an earlier one.
type slot uint8

const (
	noSlot slot = iota
	occlusionSlot
	lightSlot
)

func (s slot) path() []string {
	if s == lightSlot {
		return []string{"extensions", gltf.LightmapExtension}
	}
	return []string{"occlusionTexture"}
}

// slotOf returns the one that a page would fill.
func (d *draft) slotOf(page int) slot {
	switch {
	case d.lightmaps == nil:
	case d.lightmaps[page].PNG != nil:
		return lightSlot
	case d.lightmaps[page].Occlusion != nil:
		return occlusionSlot
	}
	return noSlot
}

// slotIn returns the one that a material's page does fill. A texture of the scene's own is never replaced.
func (d *draft) slotIn(m *material) slot {
	if !m.assigned || m.bare.Get(d.slotOf(m.page).path()...) != "" && d.slotOf(m.page) == occlusionSlot {
		return noSlot
	}
	return d.slotOf(m.page)
}

// bakedMap is what an earlier bake put in a material.
type bakedMap struct {
	slot slot
	gltf.TextureUse
	others []gltf.TextureUse // the material's own textures
}

func bakedMapOf(m *gltf.Material) bakedMap {
	if m.Lightmap != nil {
		return bakedMap{lightSlot, *m.Lightmap, m.Textures}
	}
	reference := m.JSON.Get(occlusionSlot.path()...)
	index, _ := reference.Get("index").Whole()
	at := slices.IndexFunc(m.Textures, func(use gltf.TextureUse) bool { return use.Texture == index })
	if at < 0 || !reference.Baked() {
		return bakedMap{others: m.Textures}
	}
	return bakedMap{occlusionSlot, m.Textures[at], slices.Delete(slices.Clone(m.Textures), at, at+1)}
}
