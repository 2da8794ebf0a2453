// Package gltf reads and writes the bytes of glTF 2.0 and GLB. A Document gives typed access to what Kiln uses,
// and keeps the JSON text of every object so that a writer can pass on all the rest.
package gltf

import (
	"errors"
	"fmt"
	"strings"
)

// Document is a parsed file. Every index in it is None or in range. Nothing changes it after LoadBuffers.
type Document struct {
	Root               Object
	ExtensionsUsed     []string
	ExtensionsRequired []string

	Buffers   []Buffer
	Views     []View
	Accessors []Accessor

	Scene  int
	Scenes [][]int // the root nodes of each
	Nodes  []Node
	Meshes []Mesh
	Skins  []Skin

	Lights     []Light
	AreaLights []AreaLight
	Profiles   []Profile

	Materials []Material
	Textures  []Texture
	Samplers  []Sampler
	Images    []Image

	binaryChunk []byte
}

// Parse reads a GLB or the JSON of a .gltf, whichever data holds. The document goes on using data.
// Its accessors can be read after LoadBuffers.
func Parse(data []byte) (*Document, error) {
	text, binaryChunk, err := unpack(data)
	if err != nil {
		return nil, err
	}
	d := &decoder{noun: "the file", number: None, counts: map[string]int{}}
	root := d.open("the value", text)
	if err := checkVersion(root.members.Get("asset")); err != nil {
		return nil, err
	}
	doc := &Document{Root: root.members, binaryChunk: binaryChunk}
	for _, name := range root.list("extensionsUsed") {
		doc.ExtensionsUsed = append(doc.ExtensionsUsed, name.Text())
	}
	for _, name := range root.list("extensionsRequired") {
		doc.ExtensionsRequired = append(doc.ExtensionsRequired, name.Text())
	}
	doc.decodeLists(root)
	if d.err != nil {
		return nil, d.err
	}
	return doc, nil
}

func checkVersion(asset Value) error {
	version := asset.Get("version")
	if version == "" {
		return errors.New("this JSON is not glTF: it has no asset.version")
	}
	if major, _, _ := strings.Cut(strings.Trim(string(version), `"`), "."); major != "2" {
		return fmt.Errorf("glTF version %s is not supported; export the scene as glTF 2.0", excerpt(version))
	}
	return nil
}

func (doc *Document) decodeLists(root fields) {
	d := root.decoder
	lists := map[string][]Value{
		"light":       root.extension(PunctualExtension).list("lights"),
		"area light":  root.extension(AreaExtension).list("lights"),
		"IES profile": root.extension(IESExtension).list("lights"),
	}
	for _, list := range [][2]string{
		{"buffer", "buffers"}, {"buffer view", "bufferViews"}, {"accessor", "accessors"},
		{"scene", "scenes"}, {"node", "nodes"}, {"mesh", "meshes"}, {"skin", "skins"},
		{"material", "materials"}, {"texture", "textures"}, {"sampler", "samplers"}, {"image", "images"},
	} {
		lists[list[0]] = root.list(list[1])
	}
	for noun, values := range lists {
		d.counts[noun] = len(values)
	}
	doc.Scene = None
	if d.counts["scene"] > 0 {
		doc.Scene = max(root.index("scene", "scene"), 0)
	}
	doc.Buffers = decodeList(d, "buffer", lists["buffer"], decodeBuffer)
	doc.Views = decodeList(d, "buffer view", lists["buffer view"], decodeView)
	doc.Accessors = decodeList(d, "accessor", lists["accessor"], decodeAccessor)
	doc.Scenes = decodeList(d, "scene", lists["scene"], func(f fields) []int { return f.indices("nodes", "node") })
	doc.Nodes = decodeList(d, "node", lists["node"], decodeNode)
	doc.Meshes = decodeList(d, "mesh", lists["mesh"], decodeMesh)
	doc.Skins = decodeList(d, "skin", lists["skin"], decodeSkin)
	doc.Lights = decodeList(d, "light", lists["light"], decodeLight)
	doc.AreaLights = decodeList(d, "area light", lists["area light"], decodeAreaLight)
	doc.Profiles = decodeList(d, "IES profile", lists["IES profile"], decodeProfile)
	doc.Materials = decodeList(d, "material", lists["material"], decodeMaterial)
	doc.Textures = decodeList(d, "texture", lists["texture"], decodeTexture)
	doc.Samplers = decodeList(d, "sampler", lists["sampler"], decodeSampler)
	doc.Images = decodeList(d, "image", lists["image"], decodeImage)
}

// AffectsOnlyShading reports whether an extension belongs to a family that describes materials, textures or
// metadata. Such an extension neither changes geometry nor refers to accessors or buffer views.
func AffectsOnlyShading(extension string) bool {
	_, name, _ := strings.Cut(extension, "_")
	return strings.HasPrefix(name, "materials_") || strings.HasPrefix(name, "texture_") ||
		extension == PunctualExtension || extension == AreaExtension || extension == "KHR_xmp_json_ld" || extension == LightmapExtension
}
