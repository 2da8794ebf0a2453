package export

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/format/gltf"
)

// defaultMaterial differs from glTF's own default, which is a metal and so would not show a lightmap.
const defaultMaterial gltf.Value = `{"name":"default","pbrMetallicRoughness":{"metallicFactor":0}}`

// material is a material of the output.
type material struct {
	bare      gltf.Value // its JSON without the baked map or page that is replaced
	clone     bool       // it had one
	untouched bool       // a primitive that is to keep it as it is uses it
	assigned  bool       // a baked primitive uses it, with this page and set
	page, set int
}

// materialKey is the same for primitives that can share a material. The clones made by an earlier bake are known by
// their text, so that they merge again; any other material is known by its index.
type materialKey struct {
	json      gltf.Value
	index     int
	page, set int
}

// assignMaterials gives each baked primitive a material for its page and set, and returns the output's materials.
func (d *draft) assignMaterials() []material {
	materials, spares := d.surveyMaterials()
	assigned := map[materialKey]int{}
	for p := range d.primitives() {
		if !p.dressed {
			continue
		}
		shown := d.slotOf(p.page) != noSlot
		for _, index := range p.materials() {
			if *index == gltf.None && !shown && d.pages == 1 {
				continue
			}
			key := materialKey{json: defaultMaterial, index: gltf.None, page: p.page}
			if *index != gltf.None {
				key.json = materials[*index].bare
				if !materials[*index].clone {
					key.index = *index
				}
			}
			if shown {
				key.set = p.set
			}
			place, known := assigned[key]
			if !known {
				if place = freePlace(materials, *index, spares[key.json]); place == len(materials) {
					materials = append(materials, material{bare: key.json})
				}
				materials[place].assigned, materials[place].page, materials[place].set = true, key.page, key.set
				assigned[key] = place
			}
			*index = place
		}
	}
	return materials
}

// surveyMaterials also returns, by their text, the places that an earlier bake may have added and that can be used again.
func (d *draft) surveyMaterials() (materials []material, spares map[gltf.Value][]int) {
	materials = make([]material, len(d.doc.Materials))
	used := make([]bool, len(materials))
	for p := range d.primitives() {
		for _, index := range p.materials() {
			if *index != gltf.None {
				used[*index] = true
				materials[*index].untouched = materials[*index].untouched || !p.dressed
			}
		}
	}
	spares = map[gltf.Value][]int{}
	for i := range materials {
		source := &d.doc.Materials[i]
		bare := source.JSON
		if old := bakedMapOf(source).slot; old != noSlot && d.sets.Lightmap {
			bare = bare.With("", old.path()...)
		}
		for _, key := range d.pageKeys() {
			bare = withExtra(bare, key, "")
		}
		if materials[i].bare, materials[i].clone = bare, bare != source.JSON; materials[i].clone || !used[i] {
			spares[materials[i].bare] = append(spares[materials[i].bare], i)
		}
	}
	return materials, spares
}

// freePlace prefers a material's own place, then a spare, then the end of the list.
func freePlace(materials []material, own int, spares []int) int {
	free := func(i int) bool { return i != gltf.None && !materials[i].untouched && !materials[i].assigned }
	if free(own) {
		return own
	}
	if at := slices.IndexFunc(spares, free); at >= 0 {
		return spares[at]
	}
	return len(materials)
}

// writeMaterials takes the reference to each page's texture.
func (d *draft) writeMaterials(materials []material, pages []gltf.Value) {
	values := make([]gltf.Value, len(materials))
	for i, m := range materials {
		values[i] = m.bare
		if m.untouched {
			values[i] = d.doc.Materials[i].JSON
		}
		slot := d.slotIn(&m)
		if slot != noSlot {
			values[i] = m.bare.With(pages[m.page].With(gltf.Int(m.set), "texCoord"), slot.path()...)
		}
		if slot == lightSlot {
			d.declare(gltf.LightmapExtension, true)
		} else if m.assigned && d.pages > 1 {
			values[i] = withExtra(values[i], d.pageKeys()[0], gltf.Int(m.page))
		}
	}
	d.root.Set("materials", gltf.Array(values...))
}
