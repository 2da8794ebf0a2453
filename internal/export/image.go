package export

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
)

// releaseOldLightmaps frees the textures and images that only replaced maps used, and returns the textures.
func (d *draft) releaseOldLightmaps(materials []material) list {
	textures := newList(d.doc.Textures, func(t *gltf.Texture) gltf.Value { return t.JSON })
	needed := make([]bool, len(d.doc.Textures))
	for i := range d.doc.Materials {
		old := bakedMapOf(&d.doc.Materials[i])
		for _, use := range old.others {
			needed[use.Texture] = true
		}
		if old.slot != noSlot && (materials[i].untouched || !d.sets.Lightmap) {
			needed[old.Texture] = true
		}
	}
	for i := range d.doc.Materials {
		if old := bakedMapOf(&d.doc.Materials[i]); old.slot != noSlot && !needed[old.Texture] {
			textures.release(old.Texture)
		}
	}
	shown := make([]bool, len(d.doc.Images))
	for i, texture := range d.doc.Textures {
		for _, image := range texture.Images {
			shown[image] = shown[image] || !textures.vacant(i)
		}
	}
	for _, texture := range d.doc.Textures {
		for _, image := range texture.Images {
			if !shown[image] {
				d.images.release(image)
			}
		}
	}
	return textures
}

// embedImages moves images from files and data URIs into the GLB. One that is missing or is no image keeps its URI;
// loading has warned of it.
func (d *draft) embedImages(folder string) {
	views := map[string]int{} // by URI
	for i, image := range d.doc.Images {
		if image.View != gltf.None || d.images.vacant(i) {
			continue
		}
		blob, mimeType, err := d.doc.OpenImage(i, folder)
		if err != nil {
			continue
		}
		if _, known := views[image.URI]; !known {
			views[image.URI] = d.addView(blob.Piece(), 0, 0)
		}
		members := image.JSON.Object()
		members.Set("uri", "")
		members.Set("mimeType", gltf.String(mimeType))
		members.Set("bufferView", gltf.Int(views[image.URI]))
		d.images.values[i] = members.Value()
	}
}

// addPages returns the reference to each page's texture, if a material shows it.
func (d *draft) addPages(textures list, materials []material, layout *atlas.Layout) []gltf.Value {
	slots := make([]slot, len(d.lightmaps))
	for i := range materials {
		if slot := d.slotIn(&materials[i]); slot != noSlot {
			slots[materials[i].page] = slot
		}
	}
	texture := func(name gltf.Value, png []byte) gltf.Value {
		view := d.addView(gltf.InMemory(png).Piece(), 0, 0)
		image := d.images.add(object("name", name, "mimeType", `"image/png"`, "bufferView", gltf.Int(view)))
		return object("name", name, "sampler", gltf.Int(d.lightmapSampler()), "source", gltf.Int(image))
	}
	pages := make([]gltf.Value, len(d.lightmaps))
	for page, lightmap := range d.lightmaps {
		switch slots[page] {
		case lightSlot:
			index := textures.add(d.withAtlas(texture(`"lightmap_`+gltf.Int(page)+`"`, lightmap.PNG), layout))
			pages[page] = object("index", gltf.Int(index), "intensity", gltf.Float(lightmap.Intensity))
		case occlusionSlot:
			index := textures.add(texture(`"ao_`+gltf.Int(page)+`"`, lightmap.Occlusion))
			pages[page] = object("index", gltf.Int(index), "extras", gltf.BakedMark)
		}
	}
	d.root.Set("textures", textures.close("{}"))
	d.root.Set("images", d.images.close(emptyImage))
	return pages
}

// emptyImage holds the place of a lightmap that is gone: a PNG of one black pixel.
const emptyImage gltf.Value = `{"uri":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="}`

// lightmapSampler returns a sampler without mip maps, which would mix neighbouring charts. It adds one if need be.
func (d *draft) lightmapSampler() int {
	linear, clamp := gltf.Int(gltf.Linear), gltf.Int(gltf.ClampToEdge)
	sampler := object("magFilter", linear, "minFilter", linear, "wrapS", clamp, "wrapT", clamp)
	samplers := d.root.Get("samplers").Elements()
	if index := slices.Index(samplers, sampler); index >= 0 {
		return index
	}
	d.root.Set("samplers", gltf.Array(append(samplers, sampler)...))
	return len(samplers)
}
