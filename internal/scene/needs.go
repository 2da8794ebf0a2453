package scene

// Reading no more of a scene's textures and vertices than a bake needs.

import (
	"cmp"
	"slices"
)

// TextureNeeds is a set of the kinds of texture that a bake reads.
type TextureNeeds uint8

// The kinds, and sets of them.
const (
	// NeedSheer is what has a say in where light can go: alpha, transmission and its tint. Every bake has it.
	NeedSheer TextureNeeds = 1 << iota
	NeedAlbedo
	NeedEmission
	NeedMetalRough
	NeedSpecular
	NeedNormal

	NeedLight   = NeedSheer | NeedAlbedo | NeedEmission
	NeedGloss   = NeedMetalRough | NeedSpecular
	NeedSurface = NeedLight | NeedGloss | NeedNormal
)

// Unread is what a part's file holds that few bakes need. Any thread may ask for it. What is malformed counts as absent.
type Unread interface {
	// UVSet returns one set, or nil.
	UVSet(set int) [][2]float32
	// Tangents returns the file's own, before any skin moves them, or nil.
	Tangents() [][4]float32
	// Rest returns the vertices as the file has them, before any morph or skin.
	Rest() (positions, normals [][3]float32)
	// Skin returns how the joints move each vertex, or nil.
	Skin() func(vertex uint32) Transform
}

// Using returns the scene with just some kinds of texture in force: no other image is read or decoded. A scene that
// has not been through it has NeedLight. It must come before the scene is divided, and it can be repeated.
func (s *Scene) Using(needs TextureNeeds) *Scene {
	using := *s
	using.needs = needs | NeedSheer
	if needs&^NeedLight == 0 {
		return &using
	}
	using.Meshes = slices.Clone(s.Meshes)
	for i := range using.Meshes {
		using.Meshes[i].Parts = slices.Clone(using.Meshes[i].Parts)
	}
	for i := range s.Instances {
		parts := using.Meshes[s.Instances[i].Mesh].Parts
		for p := range parts {
			m := s.Materials[s.MaterialOf(i, p)].using(needs)
			for _, t := range []*Texture{m.MetalRoughTexture, m.SpecularTexture, m.SpecularColorTexture, m.NormalTexture} {
				if t != nil && parts[p].UVSet(t.Set) == nil {
					parts[p].takeIn(t.Set)
				}
			}
		}
	}
	return &using
}

// ReadUVSet is UVSet for a part as it was loaded, and also finds a set that is unread.
func (p *Part) ReadUVSet(set int) [][2]float32 {
	if uvs := p.UVSet(set); uvs != nil || p.Unread == nil {
		return uvs
	}
	return p.Unread.UVSet(set)
}

func (p *Part) takeIn(set int) {
	sets := make([][][2]float32, max(len(p.UVs), set+1))
	copy(sets, p.UVs)
	sets[set] = p.ReadUVSet(set)
	p.UVs = sets
}

// using returns the material without the textures that are not needed.
func (m *Material) using(needs TextureNeeds) *Material {
	own := *m
	if needs = cmp.Or(needs, NeedLight); m.AlphaMode != Opaque || m.Transmission > 0 {
		needs |= NeedAlbedo
	}
	drop := func(need TextureNeeds, texture **Texture) {
		if needs&need == 0 {
			*texture = nil
		}
	}
	drop(NeedAlbedo, &own.BaseColorTexture)
	drop(NeedEmission, &own.EmissionTexture)
	drop(NeedMetalRough, &own.MetalRoughTexture)
	drop(NeedSpecular, &own.SpecularTexture)
	drop(NeedSpecular, &own.SpecularColorTexture)
	drop(NeedNormal, &own.NormalTexture)
	return &own
}

// lacks reports whether a texture has no image, and warns of that.
func (f *Flat) lacks(t *Texture) bool {
	if t.Lost == "" {
		return false
	}
	if warning := "a texture is left out: " + t.Lost; !f.warned[warning] {
		f.Warnings, f.warned[warning] = append(f.Warnings, warning), true
	}
	return true
}
