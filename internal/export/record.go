package export

// What the output records of its atlas in extras, for users and for a later bake.

import (
	"fmt"
	"strconv"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	lightmapPageKey = "lightmapPage"
	lightmapSetKey  = "lightmapTexCoord"
	lightmapSizeKey = "lightmapSize"
	recipeKey       = "lightmapAtlas"
	texturePageKey  = "texturePage"
)

// recipeVersion must rise with any change to the digest or to the meaning of the recipe, since users store these files.
const recipeVersion = 1

// Record is what a file that Kiln wrote says of its lightmap UVs.
type Record struct {
	Size      int        // of a page, or 0 if it does not say
	Pages     [][]uint16 // by mesh of the scene, then part; nil if all are 0
	Displaced []int      // the instances with a primitive that has them in another set than TEXCOORD_1
	// Recipe is nil unless Kiln laid them out, and neither they nor the geometry have changed since.
	Recipe *atlas.Recipe
}

// HasRecipe reports cheaply whether Kiln once laid out a file's lightmap UVs.
func HasRecipe(source *load.Source) bool {
	return recipeIn(atlasExtras(source)) != ""
}

// recipeIn takes a recipe of another version for none.
func recipeIn(extras gltf.Value) gltf.Value {
	if version, _ := extras.Get(recipeKey, "version").Whole(); version != recipeVersion {
		return ""
	}
	return extras.Get(recipeKey)
}

// atlasExtras are those of the first lightmap texture that the scene shows, or else of the asset.
func atlasExtras(source *load.Source) gltf.Value {
	doc := source.Document
	for i, instance := range source.Scene.Instances {
		for _, index := range source.Primitives[instance.Mesh] {
			if m := doc.Meshes[doc.Nodes[source.Nodes[i]].Mesh].Primitives[index].Material; m != gltf.None && doc.Materials[m].Lightmap != nil {
				return doc.Textures[doc.Materials[m].Lightmap.Texture].JSON.Get("extras")
			}
		}
	}
	return doc.Root.Get("asset").Get("extras")
}

// RecordOf gives one page of no size for a file from elsewhere.
func RecordOf(source *load.Source) (record Record, err error) {
	const leastSize, mostSize = 4, 16384
	doc := source.Document
	extras := atlasExtras(source)
	if record.Size, err = wholeIn(extras, lightmapSizeKey, leastSize, mostSize); err != nil {
		return Record{}, err
	}
	pages, several := make([][]uint16, len(source.Scene.Meshes)), false
	displaced := make([]bool, len(pages))
	for i, instance := range source.Scene.Instances {
		number := doc.Nodes[source.Nodes[i]].Mesh
		for _, index := range source.Primitives[instance.Mesh][len(pages[instance.Mesh]):] { // none, if it has been read
			p := &doc.Meshes[number].Primitives[index]
			page, err := recordedPage(doc, p)
			if err != nil {
				return Record{}, fmt.Errorf("mesh %d, primitive %d: %w", number, index, err)
			}
			pages[instance.Mesh], several = append(pages[instance.Mesh], uint16(page)), several || page > 0
			displaced[instance.Mesh] = displaced[instance.Mesh] || recordedSet(p) != gltf.None
		}
		if displaced[instance.Mesh] {
			record.Displaced = append(record.Displaced, i)
		}
	}
	if several {
		record.Pages = pages
	}
	if json := recipeIn(extras); json != "" && record.Size > 0 {
		recipe := &atlas.Recipe{Size: record.Size}
		recipe.Mips, _ = json.Get("mips").Whole()
		recipe.Density, _ = json.Get("density").Number()
		recipe.Scales, _ = json.Get("scales").Whole()
		if json.Get("digest").Text() == digestOf(source, pages).text(recipe) {
			record.Recipe = recipe
		}
	}
	return record, nil
}

// recordedPage falls back on the material, whose extras are the only ones to come through Blender.
func recordedPage(doc *gltf.Document, p *gltf.Primitive) (int, error) {
	extras := p.JSON.Get("extras")
	if extras.Get(lightmapPageKey) == "" && p.Material != gltf.None {
		extras = doc.Materials[p.Material].JSON.Get("extras")
	}
	return wholeIn(extras, lightmapPageKey, 0, atlas.MostPages-1)
}

// wholeIn returns 0 for a key that is missing.
func wholeIn(extras gltf.Value, key string, least, most int) (int, error) {
	value := extras.Get(key)
	number, ok := value.Whole()
	if value != "" && (!ok || number < least || number > most) {
		return 0, fmt.Errorf("extras.%s is %#.40q, not a whole number from %d to %d", key, value, least, most)
	}
	return number, nil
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
	if p.paged && d.sets.Lightmap {
		json = withExtra(withExtra(json, lightmapPageKey, page), lightmapSetKey, optional(p.set, scene.LightmapSet))
	}
	if p.retextured {
		json = withExtra(json, texturePageKey, page)
	}
	return json
}

// withAtlas notes in an object's extras what the charts were made for. With no layout, it removes that.
func (d *draft) withAtlas(json gltf.Value, layout *atlas.Layout) gltf.Value {
	var size, recipe gltf.Value
	if layout != nil {
		size = gltf.Int(layout.Size)
	}
	if layout != nil && layout.Recipe != nil {
		r := layout.Recipe
		recipe = object("version", gltf.Int(recipeVersion)).With(gltf.String(d.digest.text(r)), "digest")
		recipe = recipe.With(optional(r.Mips, 0), "mips").With(optional(r.Scales, 0), "scales")
		if r.Density > 0 {
			recipe = recipe.With(gltf.Value(strconv.FormatFloat(r.Density, 'g', -1, 64)), "density")
		}
	}
	return withExtra(withExtra(json, lightmapSizeKey, size), recipeKey, recipe)
}

// recordInAsset is for a file with no lightmap, whose texture would hold the record.
func (d *draft) recordInAsset(layout *atlas.Layout, withLightmaps bool) {
	if !d.sets.Lightmap || layout == nil {
		return
	}
	if withLightmaps {
		layout = nil
	}
	d.root.Set("asset", d.withAtlas(d.root.Get("asset"), layout))
}

// withExtra sets a member of an object's extras, or removes it. Extras that are no object stay as they are.
func withExtra(json gltf.Value, key string, value gltf.Value) gltf.Value {
	if extras := json.Get("extras"); extras.Get(key) == value || extras != "" && extras.Object() == nil {
		return json
	}
	return json.With(value, "extras", key)
}
