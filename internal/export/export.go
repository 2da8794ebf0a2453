// Package export writes the baked scene: the input with UVs, lightmaps and vertex attributes added, and all else kept.
//
// Nothing is ever renumbered, because an unknown extension may hold an index. What a bake replaces gives up its
// place in its list, and what a bake adds takes those places first.
package export

import (
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Lightmap is what the materials on one page can show. Any of it may be missing.
type Lightmap struct {
	PNG       []byte  // sRGB-encoded light, for MOZ_lightmap
	Intensity float64 // what the decoded image is multiplied by
	// Occlusion is a linear PNG for occlusionTexture. It is not used beside light, which an engine would darken twice.
	Occlusion []byte
}

// draft is the output while it is being put together. It only reads the source.
type draft struct {
	doc    *gltf.Document
	root   gltf.Object
	meshes []mesh

	sets  Sets
	pages int
	// lightmaps has one for each page, or is nil in an export of UVs alone.
	lightmaps  []Lightmap
	attributes map[partOf][]*Attribute
	changes    Changes
	digest     digest

	// arrays are the accessors to add. Until they are placed, their numbers follow those of the document.
	arrays  []array
	derived map[derivation]int
	cuts    map[cutKey]*atlas.Cut
	uncut   map[*scene.Part]*atlas.Cut
	written map[attributeKey]int

	accessors, views, images list
	pieces                   map[int]gltf.Piece // the bytes of each new view
}

// Sets says where the UVs of a layout go.
type Sets struct {
	Lightmap bool // in TEXCOORD_1 or the next free set, and any old lightmap goes
	Texture  bool // in TEXCOORD_0, unless the primitive's material reads what is there
	// Shared says that the layout has one instance of each mesh, whose UVs every node with that mesh gets.
	Shared bool
}

// Changes is what a user may not expect of an export. Each list holds instances, in order.
type Changes struct {
	Textured     []int // a primitive keeps its TEXCOORD_0
	Displaced    []int // a primitive's lightmap UVs are not in TEXCOORD_1
	LostTangents []int
	LostLightmap []int
}

// GLB writes the source as one self-contained GLB, with the layout's UVs and the attributes. There are no lightmaps,
// or one for each page. A layout with no pages needs only its scene.
func GLB(w io.Writer, source *load.Source, layout *atlas.Layout, lightmaps []Lightmap, attributes []Attribute) error {
	if len(lightmaps) == 0 {
		lightmaps = make([]Lightmap, layout.Pages)
	}
	_, err := write(w, source, layout, Sets{Lightmap: layout.Pages > 0}, lightmaps, attributes)
	return err
}

// UVs is GLB with no lightmaps.
func UVs(w io.Writer, source *load.Source, layout *atlas.Layout, sets Sets) (Changes, error) {
	return write(w, source, layout, sets, nil, nil)
}

func write(w io.Writer, source *load.Source, layout *atlas.Layout, sets Sets, lightmaps []Lightmap, attributes []Attribute) (Changes, error) {
	if err := checkFit(source, layout, lightmaps); err != nil {
		return Changes{}, err
	}
	byPart, err := sortAttributes(layout.Scene, attributes)
	if err != nil {
		return Changes{}, err
	}
	doc := source.Document
	d := &draft{
		doc:        doc,
		root:       slices.Clone(doc.Root),
		sets:       sets,
		pages:      layout.Pages,
		lightmaps:  lightmaps,
		attributes: byPart,
		uncut:      map[*scene.Part]*atlas.Cut{},
		written:    map[attributeKey]int{},
		derived:    map[derivation]int{},
		cuts:       map[cutKey]*atlas.Cut{},
		accessors:  newList(doc.Accessors, func(a *gltf.Accessor) gltf.Value { return a.JSON }),
		views:      newList(doc.Views, func(v *gltf.View) gltf.Value { return v.JSON }),
		images:     newList(doc.Images, func(i *gltf.Image) gltf.Value { return i.JSON }),
		pieces:     map[int]gltf.Piece{},
	}
	d.bakeInstances(source, layout)
	materials := d.assignMaterials()
	textures := d.releaseOldLightmaps(materials)
	d.releaseOldGeometry()
	d.writeMeshes(d.placeArrays())
	d.embedImages(source.Folder)
	d.embedProfiles(source.Folder)
	if !slices.ContainsFunc(layout.Instances, func(p atlas.Placement) bool { return p.Placed() }) {
		layout = nil // there is no atlas to record
	}
	d.writeMaterials(materials, d.addPages(textures, materials, layout))
	d.recordInAsset(layout, slices.ContainsFunc(lightmaps, func(l Lightmap) bool { return l.PNG != nil }))
	chunk := d.packViews()
	return d.changes, gltf.WriteGLB(w, d.root.Value(), chunk)
}

// checkFit catches a layout or lightmaps made for another scene.
func checkFit(source *load.Source, layout *atlas.Layout, lightmaps []Lightmap) error {
	if layout.Pages > 0 && (len(layout.Instances) != len(source.Scene.Instances) || len(layout.Meshes) != len(layout.Scene.Meshes)) {
		return fmt.Errorf("the layout has %d instances of %d meshes, and the scene %d of %d",
			len(layout.Instances), len(layout.Meshes), len(source.Scene.Instances), len(layout.Scene.Meshes))
	}
	if len(lightmaps) != 0 && len(lightmaps) != layout.Pages {
		return fmt.Errorf("there are %d lightmaps for %d pages", len(lightmaps), layout.Pages)
	}
	for page, lightmap := range lightmaps {
		if math.IsNaN(lightmap.Intensity) || math.IsInf(lightmap.Intensity, 0) {
			return fmt.Errorf("the lightmap of page %d has an intensity of %v", page, lightmap.Intensity)
		}
	}
	return nil
}

// declare adds a name to extensionsUsed, or removes it.
func (d *draft) declare(extension string, used bool) {
	names := d.root.Get("extensionsUsed").Elements()
	matches := func(name gltf.Value) bool { return name.Text() == extension }
	if !used {
		names = slices.DeleteFunc(names, matches)
	} else if !slices.ContainsFunc(names, matches) {
		names = append(names, gltf.String(extension))
	}
	d.root.Set("extensionsUsed", gltf.Array(names...))
}
