package gltf

import "strings"

// LightmapExtension is the material extension that names a lightmap.
const LightmapExtension = "MOZ_lightmap"

// MaxUVSets is the number of UV sets that a texture can choose among.
const MaxUVSets = 32

// Sampler settings, with OpenGL's numbers.
const (
	Nearest        = 9728
	Linear         = 9729
	ClampToEdge    = 33071
	MirroredRepeat = 33648
	Repeat         = 10497
)

// Material holds the properties that a bake uses.
type Material struct {
	JSON                Value
	Name                string
	BaseColor           [4]float64
	BaseColorTexture    *TextureUse
	Emissive            [3]float64
	EmissiveStrength    float64
	EmissiveTexture     *TextureUse
	Transmission        float64
	TransmissionTexture *TextureUse
	AlphaMode           string
	AlphaCutoff         float64
	DoubleSided         bool
	Lightmap            *TextureUse

	Metallic, Roughness  float64
	MetalRoughTexture    *TextureUse
	NormalTexture        *TextureUse
	NormalScale          float64
	Specular             float64
	SpecularTexture      *TextureUse
	SpecularColor        [3]float64
	SpecularColorTexture *TextureUse
	IOR                  float64
	Thickness            float64
	AttenuationColor     [3]float64
	AttenuationDistance  float64 // 0 for none

	// Textures lists every texture but the lightmap, including those of extensions that are otherwise unknown.
	Textures []TextureUse
}

// TextureUse is a material's reference to a texture, with its KHR_texture_transform.
type TextureUse struct {
	Texture       int
	Set           int // the UV set, after the transform's override
	FallbackSet   int // the UV set for a reader that ignores the transform
	Offset, Scale [2]float64
	Rotation      float64
}

// Texture pairs a sampler with an image, which may come in several formats.
type Texture struct {
	JSON    Value
	Sampler int
	Images  []int // the plain source first, then those of extensions
}

// Sampler says how a texture is filtered and wrapped.
type Sampler struct {
	JSON                    Value
	MagFilter, WrapS, WrapT int
}

func decodeMaterial(f fields) Material {
	pbr, transmission := f.object("pbrMetallicRoughness"), f.extension("KHR_materials_transmission")
	specular, volume := f.extension("KHR_materials_specular"), f.extension("KHR_materials_volume")
	return Material{
		JSON:                f.json,
		Name:                f.text("name"),
		BaseColor:           [4]float64(pbr.reals("baseColorFactor", 1, 1, 1, 1)),
		BaseColorTexture:    decodeTextureUse(pbr.object("baseColorTexture"), 0),
		Emissive:            [3]float64(f.reals("emissiveFactor", 0, 0, 0)),
		EmissiveStrength:    f.extension("KHR_materials_emissive_strength").real("emissiveStrength", 1),
		EmissiveTexture:     decodeTextureUse(f.object("emissiveTexture"), 0),
		Transmission:        transmission.real("transmissionFactor", 0),
		TransmissionTexture: decodeTextureUse(transmission.object("transmissionTexture"), 0),
		AlphaMode:           f.text("alphaMode"),
		AlphaCutoff:         f.real("alphaCutoff", 0.5),
		DoubleSided:         f.flag("doubleSided"),
		Lightmap:            decodeTextureUse(f.extension(LightmapExtension), 1),
		Textures:            findTextureUses(f, 0),

		Metallic:             pbr.real("metallicFactor", 1),
		Roughness:            pbr.real("roughnessFactor", 1),
		MetalRoughTexture:    decodeTextureUse(pbr.object("metallicRoughnessTexture"), 0),
		NormalTexture:        decodeTextureUse(f.object("normalTexture"), 0),
		NormalScale:          f.object("normalTexture").real("scale", 1),
		Specular:             specular.real("specularFactor", 1),
		SpecularTexture:      decodeTextureUse(specular.object("specularTexture"), 0),
		SpecularColor:        [3]float64(specular.reals("specularColorFactor", 1, 1, 1)),
		SpecularColorTexture: decodeTextureUse(specular.object("specularColorTexture"), 0),
		IOR:                  f.extension("KHR_materials_ior").real("ior", 1.5),
		Thickness:            volume.real("thicknessFactor", 0),
		AttenuationColor:     [3]float64(volume.reals("attenuationColor", 1, 1, 1)),
		AttenuationDistance:  volume.real("attenuationDistance", 0),
	}
}

func decodeTextureUse(f fields, defaultSet int) *TextureUse {
	if !f.has("index") {
		return nil
	}
	transform := f.extension("KHR_texture_transform")
	use := &TextureUse{
		Texture:     f.index("index", "texture"),
		FallbackSet: f.whole("texCoord", defaultSet),
		Offset:      [2]float64(transform.reals("offset", 0, 0)),
		Scale:       [2]float64(transform.reals("scale", 1, 1)),
		Rotation:    transform.real("rotation", 0),
	}
	use.Set = transform.whole("texCoord", use.FallbackSet)
	if set := max(use.Set, use.FallbackSet); set >= MaxUVSets {
		f.fail("uses UV set %d; the limit is %d sets", set, MaxUVSets)
	}
	return use
}

// findTextureUses knows a texture reference by its form: an object with an index, and with either a texCoord or a
// key that mentions a texture.
func findTextureUses(f fields, depth int) []TextureUse {
	const maxDepth = 8
	var uses []TextureUse
	for _, member := range f.members {
		if depth == maxDepth || member.Key == "extras" || member.Key == LightmapExtension {
			continue
		}
		for _, value := range append(member.Value.Elements(), member.Value) {
			child := fields{f.decoder, value, value.Object()}
			index, ok := child.members.Get("index").Whole()
			named := child.has("texCoord") || strings.Contains(strings.ToLower(member.Key), "texture")
			if ok && named && index < f.counts["texture"] {
				uses = append(uses, *decodeTextureUse(child, 0))
			} else {
				uses = append(uses, findTextureUses(child, depth+1)...)
			}
		}
	}
	return uses
}

func decodeTexture(f fields) Texture {
	texture := Texture{JSON: f.json, Sampler: f.index("sampler", "sampler")}
	if f.has("source") {
		texture.Images = append(texture.Images, f.index("source", "image"))
	}
	for _, extension := range f.object("extensions").members {
		if source := extension.Value.Get("source"); source != "" && AffectsOnlyShading(extension.Key) {
			texture.Images = append(texture.Images, f.toIndex("source", source, "image"))
		}
	}
	return texture
}

func decodeSampler(f fields) Sampler {
	return Sampler{f.json, f.whole("magFilter", Linear), f.whole("wrapS", Repeat), f.whole("wrapT", Repeat)}
}
