package export

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/load"
)

var (
	forLight   = Sets{Lightmap: true}
	forTexture = Sets{Texture: true}
	forBoth    = Sets{Lightmap: true, Texture: true}
)

func unwrap(t *testing.T, source *load.Source, layout *atlas.Layout, sets Sets) (*load.Source, Changes) {
	t.Helper()
	var out bytes.Buffer
	changes, err := UVs(&out, source, layout, sets)
	if err != nil {
		t.Fatal(err)
	}
	return loadBytes(t, out.Bytes()), changes
}

func TestWhichSetsGetNewUVs(t *testing.T) {
	reads := func(texture string, set int) properties {
		return properties{texture: properties{"index": 0, "texCoord": set}}
	}
	first := []int{0}
	for name, c := range map[string]struct {
		has      int
		material properties
		sets     Sets
		want     []bool // by set: it is new
		changes  Changes
	}{
		"a scan for painting":            {0, properties{}, forTexture, []bool{true}, Changes{LostTangents: first}},
		"a scan for light":               {0, properties{}, forLight, []bool{true, true}, Changes{}},
		"a texture that lacks its UVs":   {0, reads("emissiveTexture", 0), forTexture, []bool{true}, Changes{LostTangents: first}},
		"an unread first set":            {2, properties{}, forTexture, []bool{true, false}, Changes{LostTangents: first}},
		"the same, for light":            {2, properties{}, forLight, []bool{false, true}, Changes{}},
		"the same, for both":             {1, properties{}, forBoth, []bool{true, true}, Changes{LostTangents: first}},
		"a texture reads the first set":  {1, reads("occlusionTexture", 0), forBoth, []bool{false, true}, Changes{Textured: first}},
		"the same, with nothing to do":   {1, reads("normalTexture", 0), forTexture, []bool{false}, Changes{Textured: first}},
		"a normal map on the second set": {2, reads("normalTexture", 1), forBoth, []bool{true, false, true}, Changes{Displaced: first}},
	} {
		t.Run(name, func(t *testing.T) {
			b := gltftest.New()
			b.Texture()
			quad := b.Quad(c.has)
			quad["material"] = b.Add("materials", c.material)
			quad["attributes"].(properties)["TANGENT"] = b.Floats(4, slices.Repeat([]float32{1, 0, 0, 1}, 4)...)
			b.Show(quad)
			source := loadBytes(t, b.GLB())
			layout := plan{pages: 1}.layout(source.Scene)
			after, changes := unwrap(t, source, layout, c.sets)
			attributes := primitiveOf(after, 0, 0).Attributes
			var got []bool
			for set := 0; attributes.Find(gltf.TexCoord(set)) != gltf.None; set++ {
				uvs := gltf.Group[[2]float32](floatsOf(after.Document, attributes.Find(gltf.TexCoord(set))))
				got = append(got, slices.Equal(uvs, layout.Instances[0].UVs[0]))
			}
			lostTangents := attributes.Find("TANGENT") == gltf.None
			if !slices.Equal(got, c.want) || !reflect.DeepEqual(changes, c.changes) || lostTangents != (c.changes.LostTangents != nil) {
				t.Errorf("the new sets are %v of %v, with the changes %+v", got, attributes, changes)
			}
			if record, err := RecordOf(after); err != nil || !slices.Equal(record.Displaced, c.changes.Displaced) {
				t.Errorf("the record is %+v", record)
			}
		})
	}
}

func TestTextureUVsAloneKeepALightmap(t *testing.T) {
	b, p := gltftest.New(), plan{pages: 1}
	b.Show(b.Quad(0))
	baked := bake(t, loadBytes(t, b.GLB()), p)
	after, changes := unwrap(t, baked, plan{pages: 1, split: true}.layout(baked.Scene), forTexture)
	before := &baked.Scene.Meshes[0].Parts[0]
	uvs := lightmapUVs(t, after.Document, primitiveOf(after, 0, 0), p.lightmaps()[0])
	if !slices.Equal(atCorners(uvs, after.Scene.Meshes[0].Parts[0].Triangles), atCorners(before.UVSet(1), before.Triangles)) || changes.LostLightmap != nil {
		t.Errorf("the lightmap UVs became %v, with the changes %+v", uvs, changes)
	}
}

func TestPagesAreRecordedOnlyWhileThereAreSeveral(t *testing.T) {
	b := gltftest.New()
	quad := b.Quad(0)
	quad["extras"] = properties{"tag": 7}
	b.Show(quad)
	source := loadBytes(t, b.GLB())
	source, _ = unwrap(t, source, dealPages(plan{pages: 2, split: true}.layout(source.Scene)), forLight)
	doc := source.Document
	for page, p := range doc.Meshes[0].Primitives {
		want := gltf.Int(page)
		if p.JSON.Get("extras", "lightmapPage") != want || doc.Materials[p.Material].JSON.Get("extras", "lightmapPage") != want || p.JSON.Get("extras", "tag") != "7" {
			t.Errorf("got %s", doc.Root.Value())
		}
	}
	if record, err := RecordOf(source); err != nil || !reflect.DeepEqual(record.Pages, [][]uint16{{0, 1}}) || record.Size != 4 {
		t.Errorf("the record is %+v", record)
	}
	baked := bake(t, source, plan{pages: 1})
	if text := string(baked.Document.Root.Value()); strings.Contains(text, "lightmapPage") || baked.Document.Root.Get("asset").Get("extras") != "" ||
		primitiveOf(baked, 0, 0).Material != primitiveOf(baked, 0, 1).Material {
		t.Errorf("got %s", text)
	}
}

func TestGeneratedScenesUnwrapTwiceAndStayValid(t *testing.T) {
	var paths []string
	for seed := range 45 {
		source := loadBytes(t, randomScenes.Example(seed).GLB())
		for _, sets := range []int{seed % 3, seed / 3 % 3} {
			p := randomPlans.Example(seed + sets)
			layout := p.layout(divided(source.Scene))
			if p.split {
				dealPages(layout)
			}
			source, _ = unwrap(t, source, layout, []Sets{forLight, forTexture, forBoth}[sets])
			paths = append(paths, source.Files[0])
		}
	}
	for i, faults := range validate(t, paths) {
		if len(faults) > 0 {
			t.Errorf("seed %d, round %d: %+v", i/2, i%2, faults)
		}
	}
}
