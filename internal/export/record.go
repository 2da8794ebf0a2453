package export

// What the output records of its atlas in extras, for users and for a later bake.

import (
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	lightmapPageKey = "lightmapPage"
	lightmapSetKey  = "lightmapTexCoord"
	lightmapSizeKey = "lightmapSize"
	texturePageKey  = "texturePage"
)

// Record is what a file that Kiln wrote says of its lightmap UVs.
type Record struct {
	Size      int // of a page, or 0 if it does not say
	Pages     int
	Displaced []int // the instances with a primitive that has them in another set than TEXCOORD_1
}

// RecordOf gives one page of no size for a file from elsewhere.
func RecordOf(source *load.Source) Record {
	doc, record := source.Document, Record{Pages: 1}
	record.Size, _ = doc.Root.Get("asset").Get("extras", lightmapSizeKey).Whole()
	for instance, node := range source.Nodes {
		displaced := false
		for _, p := range doc.Meshes[doc.Nodes[node].Mesh].Primitives {
			page, _ := p.JSON.Get("extras", lightmapPageKey).Whole()
			record.Pages, displaced = max(record.Pages, page+1), displaced || recordedSet(&p) != gltf.None
		}
		if displaced {
			record.Displaced = append(record.Displaced, instance)
		}
	}
	return record
}

// recordedSet returns gltf.None unless a primitive's lightmap UVs went in a later set than the usual one.
func recordedSet(p *gltf.Primitive) int {
	if set, _ := p.JSON.Get("extras", lightmapSetKey).Whole(); set > scene.LightmapSet && set <= gltf.MaxUVSets {
		return set
	}
	return gltf.None
}

// pageKeys are those of the sets that are written.
func (d *draft) pageKeys() (keys []string) {
	if d.sets.Lightmap {
		keys = append(keys, lightmapPageKey)
	}
	if d.sets.Texture {
		keys = append(keys, texturePageKey)
	}
	return keys
}

// recordPlace adds what is unusual to a primitive's JSON, and removes what no longer holds.
func (d *draft) recordPlace(p *primitive, json gltf.Value) gltf.Value {
	var page gltf.Value
	if d.pages > 1 {
		page = gltf.Int(p.page)
	}
	if p.baked && d.sets.Lightmap {
		json = withExtra(withExtra(json, lightmapPageKey, page), lightmapSetKey, optional(p.set, scene.LightmapSet))
	}
	if p.retextured {
		json = withExtra(json, texturePageKey, page)
	}
	return json
}

// recordSize notes the size that the charts are padded for, where no image shows it.
func (d *draft) recordSize(size int, withLightmaps bool) {
	value := gltf.Int(size)
	if withLightmaps {
		value = ""
	}
	if d.sets.Lightmap {
		d.root.Set("asset", withExtra(d.root.Get("asset"), lightmapSizeKey, value))
	}
}

// withExtra sets a member of an object's extras, or removes it. Extras that are no object stay as they are.
func withExtra(json gltf.Value, key string, value gltf.Value) gltf.Value {
	if extras := json.Get("extras"); extras.Get(key) == value || extras != "" && extras.Object() == nil {
		return json
	}
	return json.With(value, "extras", key)
}
