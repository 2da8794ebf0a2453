package export

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

// placesAs gives every part an attribute that holds the position of each corner and then a number. That is the
// instance's, plus the parity of the triangle if vertices are to split.
func placesAs(name string, s *scene.Scene, split bool) (attributes []Attribute) {
	for i, instance := range s.Instances {
		for j, part := range s.Meshes[instance.Mesh].Parts {
			a := Attribute{Name: name, Instance: i, Part: j, Width: 4}
			for parity := 0; parity == 0 || parity == 1 && split; parity++ {
				for _, p := range part.Positions {
					a.Values = append(a.Values, p[0], p[1], p[2], float32(2*i+parity))
				}
			}
			for k := 0; split && k < len(part.Triangles); k++ {
				t, shift := part.Triangles[k], uint32(k%2*len(part.Positions))
				a.Corners = append(a.Corners, [3]uint32{t[0] + shift, t[1] + shift, t[2] + shift})
			}
			attributes = append(attributes, a)
		}
	}
	return attributes
}

// checkPlaces finds what placesAs put at each corner, and returns how many triangles were odd.
func checkPlaces(t *testing.T, baked *load.Source, name string) (odd int) {
	t.Helper()
	for i, instance := range baked.Scene.Instances {
		for j, part := range baked.Scene.Meshes[instance.Mesh].Parts {
			values := gltf.Group[[4]float32](floatsOf(baked.Document, primitiveOf(baked, i, j).Attributes.Find(name)))
			for _, triangle := range part.Triangles {
				number := values[triangle[0]][3]
				odd += int(number) % 2
				for _, vertex := range triangle {
					if v := values[vertex]; !near(v[:3], part.Positions[vertex][:]...) || v[3] != number || int(number)/2 != i {
						t.Fatalf("%s, part %d has %v at %v", instance.Name, j, v, part.Positions[vertex])
					}
				}
			}
		}
	}
	return odd
}

func withoutPages(s *scene.Scene) *atlas.Layout { return &atlas.Layout{Scene: s} }

func TestAttributesFollowEveryCutAndStayValid(t *testing.T) {
	var paths []string
	for seed := range 40 {
		b := randomScenes.Example(seed)
		if seed < 4 {
			b = gltftest.Showcase()
		}
		source := loadBytes(t, b.GLB())
		s, p := source.Scene, plan{pages: 2, split: seed%4 == 1}
		if seed/4%2 == 1 {
			s = divided(s)
		}
		layout, lightmaps := p.layout(s), p.lightmaps()
		if p.split {
			dealPages(layout)
		} else if seed%2 == 0 {
			layout, lightmaps = withoutPages(s), nil
		}
		wantOdd := 0
		for _, instance := range s.Instances {
			for _, part := range s.Meshes[instance.Mesh].Parts {
				wantOdd += len(part.Triangles) / 2
			}
		}
		baked := loadBytes(t, encode(t, source, layout, lightmaps, slices.Concat(placesAs("_SPLIT", s, true), placesAs("_WHOLE", s, false))...))
		if odd := checkPlaces(t, baked, "_SPLIT"); odd != wantOdd || checkPlaces(t, baked, "_WHOLE") != 0 {
			t.Errorf("seed %d: %d triangles have the second values, want %d", seed, odd, wantOdd)
		}
		if lightmaps != nil {
			checkCorners(t, baked, layout, lightmaps)
		}
		paths = append(paths, baked.Files[0])
	}
	for seed, faults := range validate(t, paths) {
		if len(faults) > 0 {
			t.Errorf("seed %d: %+v", seed, faults)
		}
	}
}

func TestInstancesShareAllButTheirAttributes(t *testing.T) {
	source := loadBytes(t, gltftest.Showcase().GLB())
	baked := loadBytes(t, encode(t, source, withoutPages(source.Scene), nil, placesAs("_AO", source.Scene, true)...))
	first, second := primitiveOf(baked, 0, 0), primitiveOf(baked, 1, 0)
	for i, attribute := range first.Attributes {
		if shared := attribute == second.Attributes[i]; shared == (attribute.Name == "_AO") || first.Indices != second.Indices {
			t.Errorf("%s: shared is %v, and the indices are %d and %d", attribute.Name, shared, first.Indices, second.Indices)
		}
	}
}

func TestAttributesAloneKeepTheLightmapAndPileNothingUp(t *testing.T) {
	b := gltftest.Showcase()
	delete(b.Root["extensions"].(properties), "ACME_paths")
	p := plan{pages: 1}
	source := bake(t, loadBytes(t, b.GLB()), p)
	materials := source.Document.Root.Get("materials")
	var counts [][8]int
	for range 3 {
		source = loadBytes(t, encode(t, source, withoutPages(source.Scene), nil, placesAs("_AO", source.Scene, true)...))
		counts = append(counts, census(source))
	}
	lightmapUVs(t, source.Document, primitiveOf(source, 0, 0), p.lightmaps()[0])
	if len(slices.Compact(counts)) > 1 || source.Document.Root.Get("materials") != materials {
		t.Errorf("the counts are %v, and the materials %s", counts, source.Document.Root.Get("materials"))
	}
}

func TestBakedColoursAreNotTakenForPaint(t *testing.T) {
	b := gltftest.New()
	painted, plain := b.Quad(0), b.Quad(0)
	painted["attributes"].(properties)["COLOR_0"] = b.Floats(4, slices.Repeat([]float32{1, 0, 0, 0.5}, 4)...)
	painted["targets"], plain["targets"] = []properties{{"COLOR_0": b.Floats(4, make([]float32, 16)...)}}, []properties{{"POSITION": plain["attributes"].(properties)["POSITION"]}}
	b.Show(painted, plain)
	source := loadBytes(t, b.GLB())
	for _, grey := range []float32{0.25, 0.75} {
		colors := Attribute{Name: "COLOR_0", Width: 3, Values: slices.Repeat([]float32{grey}, 12)}
		second := colors
		second.Part = 1
		source = loadBytes(t, encode(t, source, withoutPages(source.Scene), nil, colors, second))
		shown := floatsOf(source.Document, primitiveOf(source, 0, 0).Attributes.Find("COLOR_0"))
		parts := source.Scene.Meshes[0].Parts
		if !near(shown[:4], grey, grey, grey, 0.5) || parts[0].Colors[3] != [4]float32{1, 0, 0, 0.5} || parts[1].Colors != nil {
			t.Errorf("it shows %v, and is read as %v and %v", shown, parts[0].Colors, parts[1].Colors)
		}
	}
	if faults := validate(t, source.Files[:1])[0]; len(faults) > 0 {
		t.Errorf("%+v", faults)
	}
}

// shown tells what each part of the first instance has of a page: light, occlusion with its set, or nothing.
func shown(source *load.Source) string {
	var all []string
	for part := range source.Primitives[source.Scene.Instances[0].Mesh] {
		old := bakedMapOf(&source.Document.Materials[primitiveOf(source, 0, part).Material])
		all = append(all, [...]string{"-", "ao", "light"}[old.slot]+string(gltf.Int(old.Set)))
	}
	return strings.Join(all, " ")
}

func TestWhatAMaterialShowsFromBakeToBake(t *testing.T) {
	b := gltftest.New()
	plain, occluded := b.Quad(1), b.Quad(1)
	plain["material"] = b.Add("materials", properties{})
	occluded["material"] = b.Add("materials", properties{"occlusionTexture": properties{"index": b.Texture()}})
	b.Show(plain, occluded)
	source := loadBytes(t, b.GLB())
	light, occlusion := gltftest.PNG(4), gltftest.PNG(5)
	var paths []string
	for step, c := range []struct {
		page    Lightmap
		sameUVs bool
		want    string
	}{
		{Lightmap{}, false, "-0 -0"},
		{Lightmap{Occlusion: occlusion}, true, "ao1 -0"},
		{Lightmap{}, true, "ao1 -0"},
		{Lightmap{Occlusion: occlusion}, false, "ao1 -0"},
		{Lightmap{PNG: light, Intensity: 1, Occlusion: occlusion}, true, "light1 light1"},
		{Lightmap{Occlusion: occlusion}, true, "light1 light1"},
		{Lightmap{}, false, "-0 -0"},
	} {
		layout := plan{pages: 1, keep: true}.layout(source.Scene)
		for part := 0; part < 2 && !c.sameUVs; part++ {
			layout.Instances[0].UVs[part][0][0] = float32(step) / 16
		}
		data := encode(t, source, layout, []Lightmap{c.page})
		source = loadBytes(t, data)
		if got := shown(source); got != c.want || bytes.Contains(data, occlusion) != strings.Contains(c.want, "ao") || len(source.Document.Images) > 2 {
			t.Errorf("step %d shows %s with %d images, want %s", step, got, len(source.Document.Images), c.want)
		}
		paths = append(paths, source.Files[0])
	}
	if faults := slices.Concat(validate(t, paths)...); len(faults) > 0 {
		t.Errorf("%+v", faults)
	}
}

func TestAPageInASetOfTheScenesOwn(t *testing.T) {
	b := gltftest.New()
	has, lacks := b.Quad(3), b.Quad(1)
	has["material"], lacks["material"] = b.Add("materials", properties{}), 0
	b.Show(has, lacks)
	source, p := loadBytes(t, b.GLB()), plan{pages: 1}
	source.Scene.Meshes[0].Parts[0].UVs = [][][2]float32{2: make([][2]float32, 4)}
	layout := p.layout(source.Scene)
	layout.Instances[0] = atlas.Placement{InOwnSet: true, Set: 2}
	baked := loadBytes(t, encode(t, source, layout, p.lightmaps()))
	if got := shown(baked); got != "light2 -0" || !slices.Equal(primitiveOf(baked, 0, 0).Attributes, primitiveOf(source, 0, 0).Attributes) {
		t.Errorf("it shows %s with %v", got, primitiveOf(baked, 0, 0).Attributes)
	}
	if again := bake(t, baked, p); shown(again) != "light1 light1" || primitiveOf(again, 0, 0).Attributes.Find("TEXCOORD_2") == gltf.None {
		t.Errorf("a later atlas shows %s with %v", shown(again), primitiveOf(again, 0, 0).Attributes)
	}
}
