package export

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

// uvSets is what a primitive's materials do with its UV sets.
type uvSets struct {
	textured    []int // the sets that textures read
	oldLightmap int   // the set of an earlier bake, or gltf.None
}

func (d *draft) setsOf(p *primitive) uvSets {
	sets := uvSets{oldLightmap: gltf.None}
	for _, index := range p.materials() {
		if *index == gltf.None {
			continue
		}
		material := &d.doc.Materials[*index]
		for _, use := range material.Textures {
			sets.textured = append(sets.textured, use.Set, use.FallbackSet)
		}
		if material.Lightmap != nil {
			sets.oldLightmap = material.Lightmap.Set
		}
	}
	return sets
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

// withLightmapSet adds the lightmap UVs. They also fill any gap among the sets, since glTF allows none.
func withLightmapSet(attributes gltf.Attributes, set, accessor int) gltf.Attributes {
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
