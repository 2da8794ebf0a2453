package export

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

// uvSets is what a primitive's materials do with its UV sets.
type uvSets struct {
	textured    []int // the sets that textures read
	oldLightmap int   // the set of an earlier bake or unwrap, or gltf.None
	slot        slot  // that of a material's baked map, if any has one
	tangents    bool  // a material needs tangents
}

func setsOf(doc *gltf.Document, p *primitive) uvSets {
	sets := uvSets{oldLightmap: recordedSet(&p.Primitive)}
	for _, index := range p.materials() {
		if *index == gltf.None {
			continue
		}
		material := &doc.Materials[*index]
		baked := bakedMapOf(material)
		for _, use := range baked.others {
			sets.textured = append(sets.textured, use.Set, use.FallbackSet)
		}
		if baked.slot != noSlot {
			sets.slot = baked.slot
		}
		// A later set that is not on record is the scene's own.
		if baked.slot != noSlot && baked.Set <= scene.LightmapSet {
			sets.oldLightmap = baked.Set
		}
		sets.tangents = sets.tangents || slices.ContainsFunc(tangentReaders, func(path []string) bool { return material.JSON.Get(path...) != "" })
	}
	return sets
}

var tangentReaders = [][]string{
	{"normalTexture"},
	{"extensions", "KHR_materials_clearcoat", "clearcoatNormalTexture"},
	{"extensions", "KHR_materials_anisotropy"},
}

// needsFirst reports whether a primitive's TEXCOORD_0 is there and will still be read.
func (s *uvSets) needsFirst(p *gltf.Primitive, sets Sets) bool {
	read := slices.Contains(s.textured, 0) || s.oldLightmap == 0 && !sets.Lightmap
	return read && p.Attributes.Find(gltf.TexCoord(0)) != gltf.None
}

// Textured reports whether every part of an instance has a TEXCOORD_0 that its material reads.
func Textured(source *load.Source, instance int) bool {
	doc := source.Document
	primitives := doc.Meshes[doc.Nodes[source.Nodes[instance]].Mesh].Primitives
	return !slices.ContainsFunc(source.Primitives[source.Scene.Instances[instance].Mesh], func(index int) bool {
		old := setsOf(doc, &primitive{Primitive: primitives[index]})
		return !old.needsFirst(&primitives[index], Sets{Texture: true})
	})
}

// chooseSets returns the sets that get a primitive's new UVs, and the names of the attributes that go. Unchanged
// says that the UVs equal those in the usual set for a lightmap.
func (d *draft) chooseSets(p *primitive, instance int, unchanged bool) (sets []int, replaced []string) {
	if !p.paged {
		return nil, nil
	}
	note := func(list *[]int, applies bool) {
		if applies && (*list == nil || (*list)[len(*list)-1] != instance) {
			*list = append(*list, instance)
		}
	}
	old := setsOf(d.doc, p)
	if p.dressed = true; d.sets.Lightmap {
		p.set = old.choose(&p.Primitive, unchanged)
		sets = append(sets, p.set)
		for _, attribute := range p.Attributes {
			if old.stale(&p.Primitive, attribute) {
				replaced = append(replaced, attribute.Name)
			}
		}
		note(&d.changes.Displaced, p.set != scene.LightmapSet)
		note(&d.changes.LostLightmap, old.slot != noSlot)
		if d.lightmaps != nil && unchanged && old.oldLightmap == p.set && old.slot > d.slotOf(p.page) {
			page, err := recordedPage(d.doc, &p.Primitive)
			p.dressed = err != nil || page != p.page // or else the earlier map still holds
		}
	}
	if p.retextured = d.sets.Texture && !old.needsFirst(&p.Primitive, d.sets); p.retextured {
		sets = append(sets, 0)
		// Tangents follow the old UVs, and would spoil a normal map made for the new ones.
		if !old.tangents && p.Attributes.Find("TANGENT") != gltf.None {
			replaced = append(replaced, "TANGENT")
			note(&d.changes.LostTangents, true)
		}
	}
	note(&d.changes.Textured, d.sets.Texture && !p.retextured)
	for _, set := range sets {
		replaced = append(replaced, gltf.TexCoord(set))
	}
	return sets, replaced
}

// choose returns the set for the lightmap UVs. Unchanged says that they equal those of the usual set.
func (s *uvSets) choose(p *gltf.Primitive, unchanged bool) int {
	set := scene.LightmapSet
	morphed := slices.ContainsFunc(p.Targets, func(target gltf.Attributes) bool {
		return target.Find(gltf.TexCoord(set)) != gltf.None
	})
	if !slices.Contains(s.textured, set) || unchanged && !morphed {
		return set
	}
	for slices.Contains(s.textured, set) || set != s.oldLightmap && p.Attributes.Find(gltf.TexCoord(set)) != gltf.None {
		set++
	}
	return set
}

// stale reports whether an attribute holds the UVs of an earlier bake, or repeats them to fill a gap, and no
// texture reads it. Kiln never puts a lightmap in set 0, so one that is there belongs to the scene and stays.
func (s *uvSets) stale(p *gltf.Primitive, attribute gltf.Attribute) bool {
	if s.oldLightmap < scene.LightmapSet || attribute.Accessor != p.Attributes.Find(gltf.TexCoord(s.oldLightmap)) {
		return false
	}
	set := setOf(attribute)
	return set != gltf.None && !slices.Contains(s.textured, set)
}

// withSet adds new UVs. They also fill any gap among the sets, since glTF allows none.
func withSet(attributes gltf.Attributes, set, accessor int) gltf.Attributes {
	last := set
	for _, attribute := range attributes {
		last = max(last, setOf(attribute))
	}
	for i := range last + 1 {
		if name := gltf.TexCoord(i); attributes.Find(name) == gltf.None {
			attributes = append(attributes, gltf.Attribute{Name: name, Accessor: accessor})
		}
	}
	return attributes
}

// setOf returns the number of the UV set that an attribute holds, or gltf.None.
func setOf(attribute gltf.Attribute) int {
	if number, ok := strings.CutPrefix(attribute.Name, "TEXCOORD_"); ok {
		if set, err := strconv.Atoi(number); err == nil && set >= 0 && set <= gltf.MaxUVSets {
			return set
		}
	}
	return gltf.None
}

// sameUVs reports whether the lightmap UVs over a cut are just the part's own.
func sameUVs(own [][2]float32, cut *atlas.Cut, uvs [][2]float32) bool {
	if own == nil {
		return false
	}
	for i, uv := range uvs {
		if uv != own[sourceOf(cut.Sources, i)] {
			return false
		}
	}
	return true
}
