package export

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/load"
)

type properties = gltftest.Object

func floatsOf(doc *gltf.Document, accessor int) []float32 {
	elements := doc.Elements(accessor)
	return elements.Floats()
}

func TestAllElseIsKept(t *testing.T) {
	source := loadBytes(t, gltftest.Showcase().Embedded())
	before, after := source.Document, bake(t, source, plan{pages: 2, split: true}).Document
	compact := func(v gltf.Value) string { return strings.Join(strings.Fields(string(v)), "") }
	for _, key := range []string{"asset", "extras", "extensions", "animations", "skins", "cameras", "scenes"} {
		if compact(after.Root.Get(key)) != compact(before.Root.Get(key)) {
			t.Errorf("%s became %s", key, after.Root.Get(key))
		}
	}
	named, _ := before.Root.Get("extensions").Get("ACME_paths", "corners").Whole()
	animated, _ := before.Root.Get("animations").Elements()[0].Get("samplers").Elements()[0].Get("output").Whole()
	lines := after.Meshes[after.Nodes[source.Nodes[0]].Mesh].Primitives[0]
	for _, accessor := range []int{named, animated, before.Skins[0].InverseBindMatrices, lines.Attributes.Find("POSITION")} {
		if !slices.Equal(floatsOf(after, accessor), floatsOf(before, accessor)) {
			t.Errorf("accessor %d changed", accessor)
		}
	}
	elsewhere := after.Nodes[after.Scenes[1][0]]
	if compact(after.Meshes[elsewhere.Mesh].JSON) != compact(before.Meshes[0].JSON) ||
		compact(lines.JSON) != compact(before.Meshes[0].Primitives[0].JSON) || after.Materials[lines.Material].Lightmap != nil {
		t.Error("a primitive that is not baked changed")
	}
}

func TestInstancesShareAllButTheirUVs(t *testing.T) {
	baked := bake(t, loadBytes(t, gltftest.Showcase().GLB()), plan{pages: 2, split: true})
	first, second := primitiveOf(baked, 0, 0), primitiveOf(baked, 1, 0)
	for i, attribute := range first.Attributes {
		if shared := attribute == second.Attributes[i]; shared == (attribute.Name == "TEXCOORD_1") {
			t.Errorf("%s: shared is %v", attribute.Name, shared)
		}
	}
	variant := baked.Document.Materials[second.VariantMaterials[0]]
	if first.Indices != second.Indices || variant.Lightmap.Texture != baked.Document.Materials[second.Material].Lightmap.Texture {
		t.Error("the indices are not shared, or the variant has another lightmap")
	}
}

func TestChoiceOfUVSet(t *testing.T) {
	reads := func(set int) properties { return properties{"index": 0, "texCoord": set} }
	overridden := properties{"index": 0, "extensions": properties{"KHR_texture_transform": properties{"texCoord": 1}}}
	for name, c := range map[string]struct {
		sets     int
		material properties
		keep     bool
		want     int
	}{
		"no UVs":                 {0, properties{}, false, 1},
		"an unread second set":   {3, properties{"normalTexture": reads(2)}, false, 1},
		"a texture reads it":     {2, properties{"occlusionTexture": reads(1)}, false, 2},
		"with the same values":   {2, properties{"occlusionTexture": reads(1)}, true, 1},
		"a third set is present": {3, properties{"occlusionTexture": reads(1)}, false, 3},
		"a transform overrides":  {2, properties{"emissiveTexture": overridden}, false, 2},
		"an unknown extension":   {2, properties{"extensions": properties{"ACME_fur": properties{"layers": []any{properties{"mask": reads(1)}}}}}, false, 2},
	} {
		t.Run(name, func(t *testing.T) {
			b := gltftest.New()
			b.Texture()
			primitive := b.Quad(c.sets)
			primitive["material"] = b.Add("materials", c.material)
			b.Show(primitive)
			source := loadBytes(t, b.GLB())
			for range 2 {
				source = bake(t, source, plan{pages: 1, split: true, keep: c.keep})
				p := primitiveOf(source, 0, 0)
				if set := source.Document.Materials[p.Material].Lightmap.Set; set != c.want || len(p.Attributes) != 1+max(c.sets, set+1) {
					t.Errorf("the lightmap is in set %d of %v, want %d", set, p.Attributes, c.want)
				}
			}
		})
	}
}

func census(source *load.Source) [8]int {
	doc := source.Document
	return [8]int{
		len(doc.Accessors), len(doc.Views), len(doc.Meshes), len(doc.Materials),
		len(doc.Textures), len(doc.Images), len(doc.Samplers), doc.Buffers[0].Length,
	}
}

func TestBakingAgainPilesNothingUp(t *testing.T) {
	b := gltftest.Showcase()
	// What an unknown extension might refer to is never dropped.
	delete(b.Root["extensions"].(properties), "ACME_paths")
	twoPages := plan{pages: 2, split: true}
	source := bake(t, loadBytes(t, b.GLB()), twoPages)
	want := census(source)
	for range 3 {
		fewer := bake(t, source, plan{pages: 1})
		if got := len(fewer.Document.Images); got != 2 {
			t.Errorf("%d images for one texture and one page", got)
		}
		if source = bake(t, fewer, twoPages); census(source) != want {
			t.Errorf("the counts went from %v to %v", want, census(source))
		}
	}
}

func TestReplacedDataIsDroppedFromAnInterleavedView(t *testing.T) {
	const vertices = 300
	b := gltftest.New()
	view := b.View(make([]byte, 20*vertices))
	b.At("bufferViews", view)["byteStride"] = 20
	b.Show(properties{"attributes": properties{
		"POSITION":   b.Add("accessors", properties{"bufferView": view, "componentType": 5126, "type": "VEC3", "count": vertices}),
		"TEXCOORD_1": b.Add("accessors", properties{"bufferView": view, "byteOffset": 12, "componentType": 5126, "type": "VEC2", "count": vertices}),
	}})
	for _, p := range []plan{{pages: 1}, {pages: 1, keep: true}, {pages: 1, split: true}} {
		want := 20*vertices + len(p.lightmaps()[0].PNG) + 8
		if p.split {
			want += 2 * vertices
		}
		if got := bake(t, loadBytes(t, b.GLB()), p).Document.Buffers[0].Length; got > want {
			t.Errorf("%+v: the buffer has %d bytes, want %d at most", p, got, want)
		}
	}
}

func TestLargeMeshesGetWideIndices(t *testing.T) {
	for _, triangles := range []int{21845, 21846} {
		b := gltftest.New()
		primitive := b.Quad(0)
		primitive["indices"] = gltftest.Accessor(b, gltftest.Packed, 1, slices.Repeat([]uint8{0, 1, 2}, triangles)...)
		b.Show(primitive)
		bake(t, loadBytes(t, b.GLB()), plan{pages: 1, split: true})
	}
}

func TestOnlyImagesAreEmbedded(t *testing.T) {
	b, folder := gltftest.New(), t.TempDir()
	b.Show(b.Quad(0))
	gltftest.Save(t, folder, "normal map.jpg", gltftest.PNG(3))
	gltftest.Save(t, folder, "diary.png", []byte("dear diary"))
	gltftest.Save(t, folder, "data.bin", b.Data)
	for _, uri := range []string{"normal%20map.jpg", gltftest.DataURI("image/png", gltftest.PNG(3)), "diary.png", "gone.png"} {
		b.Add("images", properties{"uri": uri, "extras": 1})
	}
	doc := bake(t, mustLoad(t, gltftest.Save(t, folder, "scene.gltf", b.Text("data.bin"))), plan{pages: 1}).Document
	for _, image := range doc.Images[:2] {
		if !bytes.Equal(doc.ViewData(image.View), gltftest.PNG(3)) || image.JSON.Get("mimeType") != `"image/png"` || image.JSON.Get("extras") != "1" {
			t.Errorf("got %s", image.JSON)
		}
	}
	if bytes.Contains(doc.Buffers[0].Data, []byte("dear diary")) || doc.Images[3].URI != "gone.png" {
		t.Error("something that is no image was embedded, or lost its name")
	}
}

func TestAPartWithNoLightmapIsLeftAlone(t *testing.T) {
	b := gltftest.New()
	lit, unlit := b.Quad(0), b.Quad(0)
	lit["material"], unlit["material"] = b.Add("materials", properties{}), 0
	b.Show(lit, unlit)
	source, p := loadBytes(t, b.GLB()), plan{pages: 1, split: true}
	layout := p.layout(source.Scene)
	layout.Instances[0].UVs[1] = nil
	baked := loadBytes(t, encode(t, source, layout, p.lightmaps()))
	materials := baked.Document.Materials
	if left := primitiveOf(baked, 0, 1); len(left.Attributes) != 1 || materials[left.Material].Lightmap != nil || materials[primitiveOf(baked, 0, 0).Material].Lightmap == nil {
		t.Errorf("got %s", baked.Document.Root.Value())
	}
}

func TestUVsAloneRemoveAnOldLightmap(t *testing.T) {
	p := plan{pages: 2}
	source := bake(t, loadBytes(t, gltftest.Showcase().GLB()), p)
	unwrapped, _ := unwrap(t, source, p.layout(source.Scene), Sets{Lightmap: true})
	doc := unwrapped.Document
	if len(doc.Images) != 1 || strings.Contains(string(doc.Root.Get("materials")), gltf.LightmapExtension) {
		t.Errorf("got %s", doc.Root.Value())
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestAWriteErrorIsReturned(t *testing.T) {
	source, p := loadBytes(t, gltftest.Showcase().GLB()), plan{pages: 1}
	if err := GLB(fullDisk{}, source, p.layout(source.Scene), p.lightmaps(), nil); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
}

func TestCompressedCopiesOfReplacedDataGo(t *testing.T) {
	b := gltftest.New()
	primitive := b.Quad(0)
	primitive["extensions"] = properties{gltf.DracoExtension: properties{"bufferView": b.View([]byte("DRACO"))}}
	b.At("bufferViews", 0)["extensions"] = properties{meshoptExtensions[0]: properties{"buffer": 0}}
	b.Root["extensionsUsed"] = []string{gltf.DracoExtension, meshoptExtensions[0]}
	b.Show(primitive)
	baked := bake(t, loadBytes(t, b.GLB()), plan{pages: 1})
	if json := baked.Document.Root.Value(); primitiveOf(baked, 0, 0).Draco || strings.Contains(string(json), "meshopt") {
		t.Errorf("got %s", json)
	}
}

// FuzzGLB checks that whatever loads can be written, and that what is written loads.
func FuzzGLB(f *testing.F) {
	f.Add(gltftest.Showcase().GLB(), true)
	f.Add(gltftest.Showcase().Embedded(), false)
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, data []byte, split bool) {
		if source, err := load.File(gltftest.Save(t, folder, "fuzzed.glb", data)); err == nil {
			p := plan{pages: 2, split: split}
			mustLoad(t, gltftest.Save(t, folder, "baked.glb", encode(t, source, p.layout(source.Scene), p.lightmaps())))
		}
	})
}
