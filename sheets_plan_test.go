package kiln

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/load"
)

// sheetsHouse loads House{Floor, unnamed{Chair{Cushion}, Chair.001}}, Tree and an unnamed node with the mesh Bush.
func sheetsHouse(t *testing.T) *load.Source {
	b := gltftest.New()
	node := func(name, mesh string, children ...int) int {
		n := gltftest.Object{"name": name}
		if children != nil {
			n["children"] = children
		}
		if mesh != "" {
			quad := b.Quad(1)
			quad["attributes"].(gltftest.Object)["TEXCOORD_3"] = b.Normalize(gltftest.Accessor[uint16](b, gltftest.Packed, 2, 0, 0, 65535, 0, 65535, 13107, 0, 13107))
			n["mesh"] = b.Add("meshes", gltftest.Object{"name": mesh, "primitives": []gltftest.Object{quad}})
		}
		return b.Add("nodes", n)
	}
	node("House", "", node("Floor", "Plane"), node("", "", node("Chair", "Cube", node("Cushion", "Cube.001")), node("Chair.001", "Cube")))
	node("Tree", "Floor")
	node("", "Bush")
	source, err := load.File(gltftest.Save(t, t.TempDir(), "house.glb", b.GLB()))
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func sheetsNames(source *load.Source, picked []bool) string {
	var names []string
	for i, instance := range source.Scene.Instances {
		if picked == nil || picked[i] {
			names = append(names, instance.Name)
		}
	}
	return strings.Join(names, " ")
}

func TestObjectsArePickedByTheirOwnNamesTheirAncestorsOrTheirMeshes(t *testing.T) {
	source := sheetsHouse(t)
	for patterns, want := range map[string]string{
		"Floor":          "Floor",
		"House":          "Floor Chair Cushion Chair.001",
		"Chair":          "Chair Cushion",
		"Cube":           "Chair Chair.001",
		"Bush T?ee":      "Tree Bush",
		"*.001":          "Chair.001",
		"!House":         "Tree Bush",
		"House !Chair*":  "Floor",
		"!Chair* House":  "Floor",
		"!Tree !Cushion": "Floor Chair Chair.001 Bush",
		"!*":             "",
		"Flor":           `--target: no object is named "Flor"; did you mean "Floor"?`,
		"House !chair*":  `--target: no object is named "chair*"; did you mean "Chair"?`,
		"Tree,Floor":     `--target: no object is named "Tree,Floor"; commas do not part names, so give each on its own`,
	} {
		picked, err := selectObjects(source.Scene, "target", strings.Fields(patterns))
		if got := sheetsNames(source, picked); err == nil && got != want || err != nil && err.Error() != want {
			t.Errorf("%s: got %q and %v, want %q", patterns, got, err, want)
		}
	}
}

func BenchmarkPickingAmongManyObjects(b *testing.B) {
	var names []string
	for i := range 100_000 {
		names = append(names, fmt.Sprintf("Crate.%06d", i))
	}
	s := namedObjects(names...)
	for b.Loop() {
		if _, err := selectObjects(s, "target", append(names[:5000:5000], "*.09*", "!*77")); err != nil {
			b.Fatal(err)
		}
	}
}

func sheetsPlan(t *testing.T, source *load.Source, layers []Job) (atlases []atlas.Options, sheetOf, sizes []int, err error) {
	t.Helper()
	job := Job{Scene: "house.glb", Layers: layers}
	for i := range layers {
		layers[i].Name = string(rune('a' + i))
	}
	if err := job.complete("bake"); err != nil {
		t.Fatal(err)
	}
	completed, err := job.layers()
	if err != nil {
		return nil, nil, nil, err
	}
	targets := make([][]bool, len(layers))
	for i, layer := range completed {
		if targets[i], err = selectObjects(source.Scene, "target", layer.Targets); err != nil {
			t.Fatal(err)
		}
	}
	atlases, sheetOf, err = job.planSheets(source, completed, targets, &stopwatch{})
	for _, layer := range completed {
		sizes = append(sizes, layer.Size)
	}
	return atlases, sheetOf, sizes, err
}

func TestLayersShareASheetThroughTheirTargets(t *testing.T) {
	source, on := sheetsHouse(t), strings.Fields
	atlases, sheetOf, _, err := sheetsPlan(t, source, []Job{
		{Targets: on("Floor")}, {Targets: on("Tree"), Density: 5}, {At: "vertices"}, {Targets: on("Chair")}, {Targets: on("Floor Cushion")}, {UVSet: new(3)},
	})
	if err != nil || !slices.Equal(sheetOf, []int{0, 1, -1, 0, 0, 2}) {
		t.Fatalf("got %v and %v", sheetOf, err)
	}
	if sheetsNames(source, atlases[0].Targets) != "Floor Chair Cushion" || atlases[1].Density != 5 || atlases[2].Targets != nil || atlases[2].Mode != atlas.Given {
		t.Errorf("got %+v", atlases)
	}
	if uvs := source.Scene.Meshes[0].Parts[0].UVSet(3); !reflect.DeepEqual(uvs, [][2]float32{{0, 0}, {1, 0}, {1, 0.2}, {0, 0.2}}) {
		t.Errorf("the set that no texture reads is %v", uvs)
	}
}

func TestSharedSheetIsLaidOutSoThatGuttersHoldForEveryLayer(t *testing.T) {
	source := sheetsHouse(t)
	for _, c := range []struct {
		layers []Job
		want   atlas.Options
		sizes  []int
	}{
		{[]Job{{}, {Mips: 2}}, atlas.Options{Mips: 2}, []int{0, 0}},
		{[]Job{{Size: 512}, {Size: 128}}, atlas.Options{Size: 128}, []int{512, 128}},
		{[]Job{{}, {Size: 256}}, atlas.Options{Size: 256}, []int{1024, 256}},
		{[]Job{{}, {Size: 4096}}, atlas.Options{Size: 1024}, []int{1024, 4096}},
		{[]Job{{Size: 200}, {Size: 300}}, atlas.Options{Size: 100}, []int{200, 300}},
		{[]Job{{Size: 100}, {Size: 256, Mips: 3}}, atlas.Options{Size: 48, Mips: 3}, []int{100, 256}},
		{
			[]Job{{Targets: []string{"!Bush"}, TexelScale: []string{"Floor=2"}}, {Targets: []string{"!House"}, TexelScale: []string{"Bush=3"}}},
			atlas.Options{Scales: []float64{2, 1, 1, 1, 1, 3}},
			[]int{0, 0},
		},
		{[]Job{{Density: 4}, {Size: 64, Density: 4}}, atlas.Options{Size: 64, Density: 4}, []int{64, 64}},
		{[]Job{{Size: 96, Density: 6}, {Size: 64, Density: 4}}, atlas.Options{Size: 32, Density: 2}, []int{96, 64}},
	} {
		atlases, _, sizes, err := sheetsPlan(t, source, c.layers)
		if err != nil || len(atlases) != 1 {
			t.Fatalf("got %+v and %v", atlases, err)
		}
		if c.want.Threads = atlases[0].Threads; !reflect.DeepEqual(atlases[0], c.want) || !slices.Equal(sizes, c.sizes) {
			t.Errorf("got %+v for the sizes %v, want %+v for %v", atlases[0], sizes, c.want, c.sizes)
		}
	}
}

func TestLayersThatCannotShareTheirObjectsAreNamed(t *testing.T) {
	const both = `: layers "a" and "b" share an atlas`
	source := sheetsHouse(t)
	for want, layers := range map[string][]Job{
		"density" + both:     {{Density: 4}, {Density: 8}},
		"uv" + both:          {{UV: "new"}, {Targets: []string{"Tree"}}},
		"texel-scale" + both: {{}, {TexelScale: []string{"House=2"}}},
		"size" + both:        {{Size: 5}, {Size: 6}},
		`layer "b" bakes into TEXCOORD_1 of "Tree", which layer "a" replaces`: {{}, {UVSet: new(1), Targets: []string{"Tree"}}},
		"density: --uv-set takes":     {{UVSet: new(0), Density: 2}},
		"texel-scale: --uv-set takes": {{UVSet: new(0), TexelScale: []string{"Tree=2"}}},
		"uv: --uv-set takes":          {{UVSet: new(0), UV: "keep"}},
	} {
		if _, _, _, err := sheetsPlan(t, source, layers); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
