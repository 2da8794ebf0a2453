package export

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
)

// releaseOldLightmaps frees the textures and images that only replaced lightmaps used, and returns the textures.
func (d *draft) releaseOldLightmaps(materials []material) list {
	textures := newList(d.doc.Textures, func(t *gltf.Texture) gltf.Value { return t.JSON })
	needed := make([]bool, len(d.doc.Textures))
	for i := range d.doc.Materials {
		source := &d.doc.Materials[i]
		for _, use := range source.Textures {
			needed[use.Texture] = true
		}
		if source.Lightmap != nil && (materials[i].untouched || !d.sets.Lightmap) {
			needed[source.Lightmap.Texture] = true
		}
	}
	for i := range d.doc.Materials {
		if old := d.doc.Materials[i].Lightmap; old != nil && !needed[old.Texture] {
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

// addLightmaps returns the MOZ_lightmap object of each page.
func (d *draft) addLightmaps(textures list, lightmaps []Lightmap, layout *atlas.Layout) []gltf.Value {
	pages := make([]gltf.Value, len(lightmaps))
	for page, lightmap := range lightmaps {
		name := `"lightmap_` + gltf.Int(page) + `"`
		view := d.addView(gltf.InMemory(lightmap.PNG).Piece(), 0, 0)
		image := d.images.add(object("name", name, "mimeType", `"image/png"`, "bufferView", gltf.Int(view)))
		texture := textures.add(d.withAtlas(object("name", name, "sampler", gltf.Int(d.lightmapSampler()), "source", gltf.Int(image)), layout))
		pages[page] = object("index", gltf.Int(texture), "intensity", gltf.Float(lightmap.Intensity))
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
