package kiln_test

// Layers that share a scene's objects out among atlases, and bakes into the scene's own UVs.

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/gltf"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/outside"
	"github.com/kiln-bake/kiln/internal/scene"
)

var sheetsLamp = vec{0.7, 3, -0.4}

// sheetsStage has a lamp, and a named node with a black quad for each of some that face up.
func sheetsStage(t *testing.T, names string, quads ...quad) *stage {
	s := newStage(t)
	s.job.Size, s.job.Denoise = 32, "off"
	for i, name := range strings.Fields(names) {
		s.add(black(), quads[i])["name"] = name
	}
	s.lamp(grey(1), sheetsLamp)
	return s
}

// sheetsMap gives the quad of a mesh a UV set that runs from one corner to the opposite one.
func sheetsMap(s *stage, mesh, set int, from, to [2]float32) {
	attributes := s.At("meshes", mesh)["primitives"].([]object)[0]["attributes"].(object)
	attributes[gltf.TexCoord(set)] = s.Floats(2, from[0], from[1], to[0], from[1], to[0], to[1], from[0], to[1])
}

func sheetsLoad(t *testing.T, b *baked) *load.Source {
	source, err := load.File(filepath.Join(b.Settings.Output, "scene.glb"))
	must(t, err)
	return source
}

// sheetsPrimitive returns the first of a node, and its material's lightmap if it has one.
func sheetsPrimitive(source *load.Source, node int) (*gltf.Primitive, *gltf.TextureUse) {
	p := &source.Document.Meshes[source.Document.Nodes[node].Mesh].Primitives[0]
	return p, source.Document.Materials[p.Material].Lightmap
}

func sheetsImages(b *baked) (names []string) {
	for _, file := range b.Files {
		if file.Image != nil {
			names = append(names, file.Name)
		}
	}
	return names
}

// sheetsExpectTile takes a page for a part of a quad, texel by texel.
func sheetsExpectTile(t *testing.T, b *baked, name string, part quad) {
	t.Helper()
	page := b.image(name)
	for i := range page.Width * page.Height {
		x, y := i%page.Width, i/page.Width
		want := fromLamp(sheetsLamp, part.at((float64(x)+0.5)/float64(page.Width), (float64(y)+0.5)/float64(page.Height)))
		slack := 0.005
		if min(x, y) == 0 || max(x, y) == page.Width-1 {
			slack = 0.04 // for the stitches between tiles
		}
		if got := float64(page.At(x, y)[0]); math.Abs(got/want-1) > slack {
			t.Fatalf("texel %d, %d of %s is %g, want %g", x, y, name, got, want)
		}
	}
}

// sheetsRead returns the light at a point of an instance, through scene.glb and the image of a layer.
func sheetsRead(t *testing.T, b *baked, layer string, instance int, p vec) float64 {
	t.Helper()
	source := sheetsLoad(t, b)
	report := cmp.Or(b.Layers[slices.IndexFunc(b.Layers, func(l kiln.Layer) bool { return l.Name == layer })].Atlas, &b.Atlas)
	placed := report.Instances[slices.IndexFunc(report.Instances, func(i kiln.Instance) bool { return i.Node == source.Nodes[instance] })]
	view := &baked{Result: b.Result, tb: t}
	for _, file := range b.Files {
		if file.Image != nil && file.Layer == layer {
			view.pages = append(view.pages, b.image(file.Name))
		}
	}
	for _, part := range source.Scene.Meshes[source.Scene.Instances[instance].Mesh].Parts {
		for _, triangle := range part.Triangles {
			var corners [3]vec
			f := face{page: placed.Page, normal: vec{0, 1, 0}}
			for k, vertex := range triangle {
				corners[k], f.uvs[k] = source.Scene.Instances[instance].WorldFromObject.Point(part.Positions[vertex]), part.UVSet(scene.LightmapSet)[vertex]
			}
			f.corner, f.toB, f.toC = corners[0], corners[1].sub(corners[0]), corners[2].sub(corners[0])
			view.faces = append(view.faces, f)
		}
	}
	return view.at(p, vec{0, 1, 0})[0]
}

func sheetsExpectLit(t *testing.T, b *baked, layer string, instance int, p vec) {
	t.Helper()
	if got, want := sheetsRead(t, b, layer, instance, p), fromLamp(sheetsLamp, p); math.Abs(got/want-1) > 0.02 {
		t.Errorf("layer %s has %g at %v, want %g", layer, got, p, want)
	}
}

func sheetsValidate(t *testing.T, b *baked) {
	t.Run("validator", func(t *testing.T) {
		const folder = "internal/export/testdata/validator"
		if _, err := os.Stat(filepath.Join(folder, "node_modules")); err != nil {
			outside.Missing(t, "gltf-validator (npm ci in "+folder+")")
		}
		if faults := outside.Run(t, "node", filepath.Join(folder, "validate.js"), filepath.Join(b.Settings.Output, "scene.glb")); strings.TrimSpace(faults) != "[[]]" {
			t.Error(faults)
		}
	})
}

func TestEachUDIMTileHoldsTheLightOfItsPartOfTheSurface(t *testing.T) {
	apart := level(vec{4, 0, 0}, 2, 2)
	s := sheetsStage(t, "Ground Apart", ground, apart)
	s.job.UVSet = new(0)
	sheetsMap(s, 0, 0, [2]float32{0, -1}, [2]float32{2, 1})
	sheetsMap(s, 1, 0, [2]float32{9, 0}, [2]float32{10, 1})
	job := s.save()
	b := bake(t, job)
	tiles := map[string]quad{
		"lightmap_1001.exr": ground.part(0, 0.5, 0.5, 1), "lightmap_1002.exr": ground.part(0.5, 1, 0.5, 1), "lightmap_1010.exr": apart,
		"lightmap_1011.exr": ground.part(0, 0.5, 0, 0.5), "lightmap_1012.exr": ground.part(0.5, 1, 0, 0.5),
	}
	if names := sheetsImages(b); len(names) != len(tiles) || len(b.Warnings) != 1 {
		t.Fatalf("got %v, and the warnings %q", names, b.Warnings)
	}
	for name, part := range tiles {
		sheetsExpectTile(t, b, name, part)
	}
	before, err := load.File(job.Scene)
	must(t, err)
	compact := func(json gltf.Value) string { return strings.Join(strings.Fields(string(json)), "") }
	for _, list := range []string{"meshes", "materials", "accessors"} {
		if after := sheetsLoad(t, b).Document.Root.Get(list); compact(after) != compact(before.Document.Root.Get(list)) {
			t.Errorf("the %s have become %s", list, after)
		}
	}
}

func TestLayersInDifferentUVSetsShareAnObject(t *testing.T) {
	other := level(vec{4, 0, 0}, 2, 2)
	s := sheetsStage(t, "Ground Other", ground, other)
	for mesh := range 2 {
		sheetsMap(s, mesh, 1, [2]float32{}, [2]float32{0.5, 0.5})
	}
	sheetsMap(s, 0, 2, [2]float32{}, [2]float32{2, 1})
	sheetsMap(s, 1, 2, [2]float32{1, 1}, [2]float32{})
	s.job.Layers = []kiln.Job{
		{Name: "tiles", Targets: []string{"Ground"}, UVSet: new(2)},
		{Name: "charts", Targets: []string{"Ground"}},
		{Name: "own", Targets: []string{"Other"}, UVSet: new(2), Size: 16},
	}
	b := bake(t, s.save())
	sheetsExpectTile(t, b, "tiles_lightmap_1002.exr", ground.part(0.5, 1, 0, 1))
	sheetsExpectTile(t, b, "own_lightmap_1001.exr", other.part(1, 0, 1, 0))
	sheetsExpectLit(t, b, "charts", 0, vec{-1, 0, 1.2})
	source := sheetsLoad(t, b)
	_, charted := sheetsPrimitive(source, 0)
	p, own := sheetsPrimitive(source, 1)
	if charted == nil || own == nil || charted.Set != 1 || own.Set != 2 || charted.Texture == own.Texture || len(p.Attributes) != 4 {
		t.Errorf("the lightmaps are %+v and %+v, and the second object has %v", charted, own, p.Attributes)
	}
	sheetsValidate(t, b)
}

func TestSeparateTargetsGetTheirOwnPagesAndTheRestOnlyCastShadows(t *testing.T) {
	s := sheetsStage(t, "Ground Terrace Awning", ground, level(vec{5, 0, 0}, 2, 1), level(vec{0.7, 1.5, -0.4}, 0.6, 0.6))
	s.job.Layers = []kiln.Job{{Name: "near", Targets: []string{"Ground"}, Size: 48}, {Name: "far", Targets: []string{"Terrace"}, Size: 16, Density: 6}}
	b := bake(t, s.save())
	if names := sheetsImages(b); !slices.Equal(names, []string{"near_lightmap_0.exr", "far_lightmap_0.exr"}) || b.image(names[0]).Width != 48 || b.image(names[1]).Width != 16 {
		t.Fatalf("got %v", names)
	}
	if near, far := b.Layers[0].Density, b.Layers[1].Density; near < 11.5 || math.Abs(far-6) > 1 {
		t.Errorf("the layers have %g and %g texels a metre", near, far)
	}
	sheetsExpectLit(t, b, "near", 0, vec{-1, 0, 1.2})
	sheetsExpectLit(t, b, "far", 1, vec{5.2, 0, 0.1})
	if shade := sheetsRead(t, b, "near", 0, vec{0.7, 0, -0.4}); shade != 0 {
		t.Errorf("under the awning there is %g", shade)
	}
	if p, lightmap := sheetsPrimitive(sheetsLoad(t, b), 2); len(p.Attributes) != 2 || lightmap != nil {
		t.Errorf("the awning has %v and the lightmap %v", p.Attributes, lightmap)
	}
	sheetsValidate(t, b)

	// The sheets overlap in TEXCOORD_1, and the awning has none.
	again := bake(t, kiln.Job{Scene: filepath.Join(b.Settings.Output, "scene.glb"), Size: 64, Samples: 16})
	sheetsExpectLit(t, again, "", 0, vec{-1, 0, 1.2})
	sheetsExpectLit(t, again, "", 1, vec{5.2, 0, 0.1})
	sheetsExpectLit(t, again, "", 2, vec{0.7, 1.5, -0.4})
	kept := bake(t, kiln.Job{Scene: again.Settings.Scene, UV: "keep", Samples: 16})
	sheetsExpectLit(t, kept, "", 0, vec{-1, 0, 1.2})
	sheetsExpectLit(t, kept, "", 1, vec{5.2, 0, 0.1})
}

func TestLayersWithSharedTargetsBakeTheSameUVsAtTheirOwnSizes(t *testing.T) {
	// The rail is so thin that its chart collapses to a row of texel centres, which are corners on the larger pages.
	s := sheetsStage(t, "Ground Rail Shelf", ground, level(vec{0, 0, 2.5}, 3, 0.01), level(vec{3, 1, 0}, 1, 1))
	s.job.Layers = []kiln.Job{{Name: "fine", Size: 64}, {Name: "coarse", Targets: []string{"!Shelf"}}, {Name: "odd", Size: 75, Targets: []string{"!Ground"}}}
	job := s.save()
	b := bake(t, job)
	for layer, size := range map[string]int{"fine": 64, "coarse": 32, "odd": 75} {
		if width := b.image(layer + "_lightmap_0.exr").Width; width != size {
			t.Errorf("layer %s is %d wide", layer, width)
		}
		sheetsExpectLit(t, b, layer, 1, vec{0.5, 0, 2.5})
	}
	sheetsExpectLit(t, b, "fine", 0, vec{-1, 0, 1.2})
	sheetsExpectLit(t, b, "coarse", 0, vec{-1, 0, 1.2})
	sheetsExpectLit(t, b, "odd", 2, vec{3, 1, 0.2})
	job.Layer, job.Threads = []string{"odd"}, 1
	if alone := bake(t, job); !reflect.DeepEqual(alone.file("odd_lightmap_0.exr"), b.file("odd_lightmap_0.exr")) {
		t.Error("a layer differs when it is baked alone")
	}
}

func TestWallThatIsNoTargetStillEndsTheChartsOfOne(t *testing.T) {
	s := sheetsStage(t, "Ground", ground)
	s.add(black(), slices.Concat(block(vec{-1.55, -0.1, 0.45}, vec{-0.25, 1, 1.75}), room(vec{-1.5, -0.05, 0.5}, vec{-0.3, 0.95, 1.7}))...)["name"] = "Hut"
	s.job.Targets = []string{"Ground"}
	job := s.save()
	if inside := sheetsRead(t, bake(t, job), "", 0, vec{-0.31, 0, 1}); inside != 0 {
		t.Errorf("%g leaks under the wall", inside)
	}
	job.Targets, job.Objects = nil, []kiln.Switches{{Name: "Hut", Cast: new(false)}}
	b := bake(t, job)
	sheetsExpectLit(t, b, "", 0, vec{-0.31, 0, 1})
	if triangles := len(sheetsLoad(t, b).Scene.Meshes[0].Parts[0].Triangles); triangles != 2 {
		t.Errorf("a hut that casts nothing has cut the ground into %d triangles", triangles)
	}
}
