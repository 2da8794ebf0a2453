package load

import (
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/scene"
)

var (
	alphaModes = map[string]scene.AlphaMode{"MASK": scene.Mask, "BLEND": scene.Blend}
	wraps      = map[int]scene.Wrap{gltf.ClampToEdge: scene.Clamp, gltf.MirroredRepeat: scene.Mirror}
)

// picture is what is known about one image of the document.
type picture struct {
	blob     gltf.Blob
	mimeType string // empty when the image is unusable, which has then been warned of
	inScene  int    // its number in Scene.Images, or gltf.None
	lost     int    // its number in Source.Lost, when it is unusable
}

// convertMaterials keeps the document's numbering. Textures wait for the first part that uses the material.
func (l *loader) convertMaterials() {
	const huge = 1e12 // its square is still a float32
	l.textured = make([]bool, len(l.doc.Materials))
	for i := range l.doc.Materials {
		source := &l.doc.Materials[i]
		material := scene.Material{
			Name:         nameOr(source.Name, "material", i),
			Transmission: clamp(source.Transmission, 1),
			AlphaMode:    alphaModes[source.AlphaMode],
			AlphaCutoff:  float32(source.AlphaCutoff),
			DoubleSided:  source.DoubleSided,

			Metallic: clamp(source.Metallic, 1), Roughness: clamp(source.Roughness, 1), Specular: clamp(source.Specular, 1),
			NormalScale: float32(min(max(source.NormalScale, -huge), huge)),
			Thickness:   clamp(source.Thickness, huge), AttenuationDistance: clamp(source.AttenuationDistance, huge),
		}
		if source.IOR != 0 {
			material.IOR = max(clamp(source.IOR, huge), 1)
		}
		for c := range 3 {
			material.SpecularColor[c], material.AttenuationColor[c] = clamp(source.SpecularColor[c], huge), clamp(source.AttenuationColor[c], 1)
		}
		for c, x := range source.BaseColor {
			material.BaseColor[c] = clamp(x, 1)
		}
		for c, x := range source.Emissive {
			material.Emission[c] = clamp(x*source.EmissiveStrength, math.MaxFloat32)
		}
		l.Scene.Materials = append(l.Scene.Materials, material)
	}
}

// material readies a material of the document, or the default one for gltf.None, and returns its number in the scene.
func (l *loader) material(index int) int {
	if index == gltf.None {
		if len(l.Scene.Materials) == len(l.doc.Materials) {
			white := scene.Material{
				Name: "default", BaseColor: [4]float32{1, 1, 1, 1}, AlphaCutoff: 0.5,
				Metallic: 1, Roughness: 1, Specular: 1, SpecularColor: [3]float32{1, 1, 1}, IOR: 1.5,
			}
			l.Scene.Materials = append(l.Scene.Materials, white)
		}
		return len(l.doc.Materials)
	}
	if l.textured[index] {
		return index
	}
	l.textured[index] = true
	source, material := &l.doc.Materials[index], &l.Scene.Materials[index]
	material.BaseColorTexture = l.lightTexture(index, source.BaseColorTexture)
	if material.Emission != [3]float32{} {
		material.EmissionTexture = l.lightTexture(index, source.EmissiveTexture)
	}
	if material.Transmission > 0 {
		material.TransmissionTexture = l.lightTexture(index, source.TransmissionTexture)
	}
	material.MetalRoughTexture, material.NormalTexture = l.texture(source.MetalRoughTexture), l.texture(source.NormalTexture)
	material.SpecularTexture, material.SpecularColorTexture = l.texture(source.SpecularTexture), l.texture(source.SpecularColorTexture)
	return index
}

// lightTexture is for those that nearly every bake reads, whose loss is told at once.
func (l *loader) lightTexture(material int, use *gltf.TextureUse) *scene.Texture {
	texture := l.texture(use)
	if texture == nil || texture.Lost == "" {
		return texture
	}
	for _, index := range l.doc.Textures[use.Texture].Images {
		p := &l.pictures[index]
		if p.mimeType != "" {
			l.dropPicture(index, p.mimeType+" cannot be decoded")
		}
		l.Lost[p.lost].Materials = append(l.Lost[p.lost].Materials, material)
	}
	return nil
}

func (l *loader) texture(use *gltf.TextureUse) *scene.Texture {
	if use == nil {
		return nil
	}
	source := &l.doc.Textures[use.Texture]
	image, lost := l.chooseImage(source.Images)
	sin, cos := math.Sincos(use.Rotation)
	texture := &scene.Texture{Image: image, Lost: lost, Set: use.Set, ImageFromUV: [2][3]float32{
		{float32(cos * use.Scale[0]), float32(sin * use.Scale[1]), float32(use.Offset[0])},
		{float32(-sin * use.Scale[0]), float32(cos * use.Scale[1]), float32(use.Offset[1])},
	}}
	if source.Sampler != gltf.None {
		sampler := &l.doc.Samplers[source.Sampler]
		texture.WrapU, texture.WrapV = wraps[sampler.WrapS], wraps[sampler.WrapT]
		texture.Nearest = sampler.MagFilter == gltf.Nearest
	}
	return texture
}

// findPictures looks at every image, since the export embeds those that a bake has no use for too.
func (l *loader) findPictures() {
	l.pictures = make([]picture, len(l.doc.Images))
	for i := range l.pictures {
		blob, mimeType, err := l.doc.OpenImage(i, l.Folder)
		l.noteFile(blob.Path)
		l.pictures[i] = picture{blob: blob, mimeType: mimeType, inScene: gltf.None}
		if err != nil {
			l.dropPicture(i, err.Error())
		}
	}
}

func (l *loader) dropPicture(index int, reason string) {
	l.pictures[index].mimeType, l.pictures[index].lost = "", len(l.Lost)
	name := l.doc.ImageLabel(index)
	l.warn("%s: %s; the bake goes without it", name, reason)
	l.Lost = append(l.Lost, LostImage{Name: name, Reason: reason, Warning: l.Warnings[len(l.Warnings)-1]})
}

func (l *loader) findUsersOfLost() {
	for i := range l.doc.Materials {
		uses := l.doc.Materials[i].Textures
		if lightmap := l.doc.Materials[i].Lightmap; lightmap != nil {
			uses = append(slices.Clip(uses), *lightmap)
		}
		for _, use := range uses {
			for _, image := range l.doc.Textures[use.Texture].Images {
				if p := &l.pictures[image]; p.mimeType == "" {
					l.Lost[p.lost].Users = append(l.Lost[p.lost].Users, i)
				}
			}
		}
	}
}

// chooseImage adds the first usable one of a texture's images to the scene and returns its number there, or else why not.
func (l *loader) chooseImage(images []int) (image int, lost string) {
	lost = "it names no image"
	for _, index := range images {
		p := &l.pictures[index]
		switch p.mimeType {
		case "":
			lost = l.Lost[p.lost].Name + ": " + l.Lost[p.lost].Reason
		case "image/png", "image/jpeg", "image/webp":
			if blob := p.blob; p.inScene == gltf.None {
				p.inScene = len(l.Scene.Images)
				read := func() ([]byte, error) { return blob.Head(blob.Size) }
				l.Scene.Images = append(l.Scene.Images, scene.Image{Name: l.doc.ImageLabel(index), Read: read})
			}
			return p.inScene, ""
		default:
			lost = l.doc.ImageLabel(index) + ": " + p.mimeType + " cannot be decoded"
		}
	}
	return gltf.None, lost
}
