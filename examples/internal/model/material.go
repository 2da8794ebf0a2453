package model

// Materials, and how a glTF file describes them.

import (
	"bytes"

	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// Colour is linear Rec.709.
type Colour [3]float64

// Material is a part of glTF's metallic-roughness model.
type Material struct {
	Name                string
	Albedo              Colour
	Metallic, Roughness float64
	// Glow is the colour of what the surface emits, and Nits its strength.
	Glow Colour
	Nits float64

	// UV lays the images on a surface. It is nil if there are none.
	UV func(position Vector) []float64
	// AlbedoImage takes the place of Albedo. A fourth channel makes it a cut-out, with two sides.
	AlbedoImage *pixels.Image
	// NormalImage holds vectors in tangent space.
	NormalImage *pixels.Image
	// RoughnessImage multiplies Roughness by its green, and Metallic by its blue.
	RoughnessImage *pixels.Image
}

func (d *document) describeMaterial(m *Material) object {
	surface := object{"metallicFactor": m.Metallic, "roughnessFactor": m.Roughness}
	entry := object{"name": m.Name, "pbrMetallicRoughness": surface}
	if m.AlbedoImage == nil {
		surface["baseColorFactor"] = append(m.Albedo[:], 1)
	} else {
		surface["baseColorTexture"] = d.addTexture(m.Name, m.AlbedoImage, maps.Colour)
		if m.AlbedoImage.Channels == 4 {
			entry["alphaMode"], entry["doubleSided"] = "MASK", true
		}
	}
	if m.NormalImage != nil {
		entry["normalTexture"] = d.addTexture(m.Name+" normals", m.NormalImage, maps.Vector)
	}
	if m.RoughnessImage != nil {
		surface["metallicRoughnessTexture"] = d.addTexture(m.Name+" roughness", m.RoughnessImage, maps.Share)
	}
	if m.Nits > 0 {
		entry["emissiveFactor"] = m.Glow
		entry["extensions"] = object{strengthExtension: object{"emissiveStrength": m.Nits}}
	}
	return entry
}

// addTexture returns what a material refers to it by.
func (d *document) addTexture(name string, image *pixels.Image, kind maps.Kind) object {
	var file bytes.Buffer
	picture := encode.Picture{Output: maps.Output{Channels: image.Channels, Kind: kind}, Levels: []*pixels.Image{image}}
	d.note(encode.Write(&file, "png", []encode.Picture{picture}, []encode.Coding{encode.Fit("png", picture)}, 1))
	source := d.add("images", object{"name": name, "mimeType": "image/png", "bufferView": d.addView(file.Bytes(), object{})})
	return object{"index": d.add("textures", object{"source": source})}
}
