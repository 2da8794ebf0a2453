package export

import (
	"bytes"
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a default, which the command line overrides
	os.Exit(m.Run())
}

// plan describes a layout. The UVs mean nothing, but differ for every instance and vertex.
type plan struct {
	pages int
	split bool // give every corner a vertex of its own
	keep  bool // use a part's own UVs where it has them
}

func (p plan) layout(s *scene.Scene) *atlas.Layout {
	layout := &atlas.Layout{Scene: s, Size: 4, Pages: p.pages, Meshes: make([][]atlas.Cut, len(s.Meshes))}
	for i, mesh := range s.Meshes {
		for _, part := range mesh.Parts {
			cut := atlas.Cut{Triangles: part.Triangles}
			if p.split {
				cut.Triangles = nil
				for _, triangle := range part.Triangles {
					first := uint32(len(cut.Sources))
					cut.Sources = append(cut.Sources, triangle[2], triangle[1], triangle[0])
					cut.Triangles = append(cut.Triangles, [3]uint32{first + 2, first + 1, first})
				}
			}
			layout.Meshes[i] = append(layout.Meshes[i], cut)
		}
	}
	for i, instance := range s.Instances {
		placement := atlas.Placement{Page: i % p.pages}
		for j, part := range s.Meshes[instance.Mesh].Parts {
			sources := layout.Meshes[instance.Mesh][j].Sources
			uvs := make([][2]float32, countOf(sources, len(part.Positions)))
			for v := range uvs {
				if uvs[v] = [2]float32{1 / float32(i+2), 1 / float32(v+2)}; p.keep && part.UVSet(1) != nil {
					uvs[v] = part.UVSet(1)[sourceOf(sources, v)]
				}
			}
			placement.UVs = append(placement.UVs, uvs)
		}
		layout.Instances = append(layout.Instances, placement)
	}
	return layout
}

func (p plan) lightmaps() []Lightmap {
	lightmaps := make([]Lightmap, p.pages)
	for page := range lightmaps {
		lightmaps[page] = Lightmap{PNG: gltftest.PNG(4 + page), Intensity: float64(page) + 0.5}
	}
	return lightmaps
}

func mustLoad(t rapid.TB, path string) *load.Source {
	t.Helper()
	source, err := load.File(path)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func loadBytes(t *testing.T, data []byte) *load.Source {
	t.Helper()
	return mustLoad(t, gltftest.Save(t, t.TempDir(), "scene.glb", data))
}

func encode(t *testing.T, source *load.Source, layout *atlas.Layout, lightmaps []Lightmap, attributes ...Attribute) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := GLB(&out, source, layout, lightmaps, attributes); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// bake exports a source into a folder of its own, loads the result and checks that it shows the same scene, with
// the right lightmap on every corner.
func bake(t *testing.T, source *load.Source, p plan) *load.Source {
	t.Helper()
	layout, lightmaps := p.layout(source.Scene), p.lightmaps()
	data := encode(t, source, layout, lightmaps)
	if !bytes.Equal(data, encode(t, source, layout, lightmaps)) {
		t.Fatal("a second export gave other bytes")
	}
	baked := loadBytes(t, data)
	if !slices.Equal(baked.Nodes, source.Nodes) || !slices.Equal(baked.Scene.Lights, source.Scene.Lights) {
		t.Fatal("the instances or lights changed")
	}
	for i, instance := range source.Scene.Instances {
		after, placement := baked.Scene.Instances[i], layout.Instances[i]
		for j := range source.Scene.Meshes[instance.Mesh].Parts {
			part := &baked.Scene.Meshes[after.Mesh].Parts[j]
			if after.WorldFromObject != instance.WorldFromObject ||
				!reflect.DeepEqual(looks(baked.Scene, part), looks(source.Scene, &source.Scene.Meshes[instance.Mesh].Parts[j])) {
				t.Fatalf("%s, part %d looks different", instance.Name, j)
			}
			want := atCorners(placement.UVs[j], layout.Meshes[instance.Mesh][j].Triangles)
			uvs := lightmapUVs(t, baked.Document, primitiveOf(baked, i, j), lightmaps[placement.Page])
			if !slices.Equal(atCorners(uvs, part.Triangles), want) {
				t.Fatalf("%s, part %d has the wrong lightmap UVs", instance.Name, j)
			}
		}
	}
	return baked
}

func primitiveOf(source *load.Source, instance, part int) *gltf.Primitive {
	doc := source.Document
	return &doc.Meshes[doc.Nodes[source.Nodes[instance]].Mesh].Primitives[source.Primitives[source.Scene.Instances[instance].Mesh][part]]
}

// looks is all that decides how a part appears, whatever the order of its vertices.
func looks(s *scene.Scene, part *scene.Part) []any {
	material := s.Materials[part.Material]
	all := []any{atCorners(part.Positions, part.Triangles), atCorners(part.Normals, part.Triangles), atCorners(part.Colors, part.Triangles)}
	for _, use := range []*scene.Texture{material.BaseColorTexture, material.EmissionTexture, material.TransmissionTexture} {
		if use != nil {
			all = append(all, s.Images[use.Image].Data, use.ImageFromUV, atCorners(part.UVSet(use.Set), part.Triangles))
		}
	}
	return append(all, material.BaseColor, material.Emission, material.Transmission, material.AlphaMode, material.AlphaCutoff, material.DoubleSided)
}

func atCorners[V any](values []V, triangles [][3]uint32) []V {
	if values == nil {
		return nil
	}
	corners := make([]V, 0, 3*len(triangles))
	for _, t := range triangles {
		corners = append(corners, values[t[0]], values[t[1]], values[t[2]])
	}
	return corners
}

// lightmapUVs follows MOZ_lightmap as an engine does, and checks on the way that the primitive is plain.
func lightmapUVs(t *testing.T, doc *gltf.Document, p *gltf.Primitive, want Lightmap) [][2]float32 {
	t.Helper()
	eachAccessor(p, func(accessor int) {
		if !doc.Accessors[accessor].Plain() || p.Mode != gltf.Triangles {
			t.Fatalf("accessor %d or mode %d is not plain", accessor, p.Mode)
		}
	})
	material := &doc.Materials[p.Material]
	image := doc.Images[doc.Textures[material.Lightmap.Texture].Images[0]]
	intensity, _ := material.JSON.Get("extensions", gltf.LightmapExtension, "intensity").Number()
	if !bytes.Equal(doc.ViewData(image.View), want.PNG) || intensity != want.Intensity {
		t.Fatalf("material %d has the wrong lightmap", p.Material)
	}
	elements := doc.Elements(p.Attributes.Find(gltf.TexCoord(material.Lightmap.Set)))
	return gltf.Group[[2]float32](elements.Floats())
}
