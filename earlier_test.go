package kiln_test

// Baking into a folder that holds other results.

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
)

func (b *baked) listed() string {
	var names []string
	for _, file := range b.Files {
		if names = append(names, file.Name); file.Outdated {
			names[len(names)-1] += "(outdated)"
		}
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}

func (b *baked) expectListed(files, warning string) {
	b.tb.Helper()
	if warnings := strings.Join(b.Warnings, "\n"); b.listed() != files || !strings.Contains(warnings, warning) || warning == "" && warnings != "" {
		b.tb.Errorf("it lists %s and warns %q; want %s and %q", b.listed(), warnings, files, warning)
	}
}

func sameAtlas(a, b []face) bool {
	return slices.EqualFunc(a, b, func(a, b face) bool { return a.uvs == b.uvs })
}

func TestBakesOfOtherMapsAndSitesLoseNothing(t *testing.T) {
	job := usualRooms.job(t, t.TempDir())
	light := bake(t, job)
	faces, shown, before := light.surfaces(), light.shownLight(), contents(t, job.Output)

	probes, occlusion, vertices := job, job, job
	probes.At, probes.Size, probes.Grid, probes.Maps = "probes", 0, 2, []string{"lightmap"}
	occlusion.Maps = []string{"ao", "normal"}
	vertices.At, vertices.Size = "vertices", 0
	b := bake(t, probes)
	if b.expectListed("lightmap_0.exr lightmap_probes.ktx2 probes.json scene.glb", ""); string(b.file("scene.glb")) != before["scene.glb"] || b.Pages != 1 {
		t.Error("the probes disturbed the scene")
	}
	const all = "ao_0.png lightmap_0.exr lightmap_probes.ktx2 normal_0.png probes.json scene.glb"
	bake(t, vertices)
	_, values := b.cornerValues("_LIGHTMAP")
	b = bake(t, occlusion)
	if b.expectListed(all, ""); !sameAtlas(b.surfaces(), faces) || !bytes.Equal(b.shownLight(), shown) || string(b.file("lightmap_0.exr")) != before["lightmap_0.exr"] {
		t.Error("the lightmap has lost its atlas or its copy")
	}
	if b.Settings.AODistance == 0 || len(b.Layers) != 4 {
		t.Errorf("the distance is %g, and the layers are %+v", b.Settings.AODistance, b.Layers)
	}
	b = bake(t, job)
	_, still := b.cornerValues("_LIGHTMAP")
	if _, tangents := b.cornerValues("TANGENT"); len(values) == 0 || !slices.Equal(still, values) || len(tangents) == 0 {
		t.Errorf("of %d corners, %d have their light and %d tangents", len(values), len(still), len(tangents))
	}
	if string(b.file("lightmap_0.exr")) != before["lightmap_0.exr"] {
		t.Error("the lightmap is another")
	}

	// A part takes in every map at its sites.
	job.Only, job.Seed = []string{"chair"}, 1
	before = contents(t, job.Output)
	if b = bake(t, job); string(b.file("ao_0.png")) == before["ao_0.png"] || string(b.file("lightmap_0.exr")) == before["lightmap_0.exr"] {
		t.Error("a map has not got the part")
	}
	b.expectListed(all, "")
}

func TestVerticesKeepTheirValuesWhenALaterAtlasDividesThem(t *testing.T) {
	job := usualRooms.job(t, t.TempDir())
	vertices := job
	vertices.At, vertices.Size, vertices.Maps = "vertices", 0, []string{"position"}
	whole, _ := bake(t, vertices).cornerValues("_POSITION")
	places, values := bake(t, job).cornerValues("_POSITION")
	if len(places) <= len(whole) {
		t.Fatalf("%d corners became %d", len(whole), len(places))
	}
	for i, p := range places {
		if math.Abs(values[i]-p[0]) > 1e-4 {
			t.Fatalf("at %v it holds %g", p, values[i])
		}
	}
}

func TestAMapThatHasLostItsAtlasIsNotListed(t *testing.T) {
	for warning, change := range map[string]func(j *kiln.Job){
		"another atlas":     func(j *kiln.Job) { j.Size = 48 },
		"scene has changed": func(j *kiln.Job) { j.Scene = twoRooms{chairAt: -3, chairHeight: 1, candela: 5}.job(t, "").Scene },
		"bake.state is":     func(j *kiln.Job) { must(t, os.Truncate(filepath.Join(j.Output, "bake.state"), 99)) },
	} {
		job := usualRooms.job(t, t.TempDir())
		bake(t, job)
		job.Maps = []string{"ao"}
		change(&job)
		b := bake(t, job)
		if b.expectListed("ao_0.png scene.glb", warning); b.shownLight() != nil || len(b.file("lightmap_0.exr")) == 0 {
			t.Errorf("%s: scene.glb still shows the lightmap", warning)
		}
	}
}

func TestAWholeBakeIntoAUsedFolderGivesTheSameBytes(t *testing.T) {
	used, fresh := usualRooms.job(t, t.TempDir()), movedRooms.job(t, t.TempDir())
	used.Format, used.Mips = "exr-layers", 2
	bake(t, used)
	bake(t, fresh)
	want := contents(t, fresh.Output)
	fresh.Output = used.Output
	for _, text := range []string{"", `{"version": 1, "layers": [{"at": "texels", "sheet": 7, "settings": {"maps": ["ao"]}}, {}]`, "[1]"} {
		if text != "" {
			must(t, os.WriteFile(filepath.Join(used.Output, "bake.json"), []byte(text+"}"), 0o666))
		}
		bake(t, fresh)
		for name, data := range contents(t, used.Output) {
			if name != "bake.json" && data != want[name] {
				t.Errorf("after %q, %s differs", text, name)
			}
		}
	}
}

func TestLayersThatAreNotPickedStay(t *testing.T) {
	layered := func(f twoRooms, output string, picks ...string) kiln.Job {
		job := f.job(t, output)
		job.Layer, job.Layers = picks, []kiln.Job{
			{Name: "light", Targets: []string{"floor", "wall"}}, {Name: "dirt", Targets: []string{"floor"}, Maps: []string{"ao"}},
			{Name: "prop", Targets: []string{"chair"}, Maps: []string{"ao"}, Size: 32}, {Name: "tint", At: "vertices", Maps: []string{"ao"}},
		}
		return job
	}
	const all = "dirt_ao_0.png light_lightmap_0.exr prop_ao_0.png scene.glb"
	folder := t.TempDir()
	whole := bake(t, layered(usualRooms, folder))
	before, shown := contents(t, folder), whole.shownLight()
	for _, name := range []string{"light", "dirt", "prop", "tint"} {
		b := bake(t, layered(usualRooms, folder, name))
		b.expectListed(all, "")
		if !slices.EqualFunc(b.Layers, whole.Layers, func(a, b kiln.Layer) bool {
			return a.Name == b.Name && a.Sites == b.Sites && a.Kept == (a.Name != name)
		}) {
			t.Errorf("after %s, the layers are %+v", name, b.Layers)
		}
		for _, file := range b.Files {
			if file.Image != nil && string(b.file(file.Name)) != before[file.Name] || !bytes.Equal(b.shownLight(), shown) {
				t.Errorf("after %s, %s differs", name, file.Name)
			}
		}
	}
	_, tint := whole.cornerValues("_AO")

	// Only the layers that have the object take the part.
	part := layered(movedRooms, folder)
	part.Only = []string{"chair"}
	b := bake(t, part)
	if b.expectListed(all, ""); !b.Layers[0].Kept || b.Layers[2].Part == 0 || b.Layers[3].Part == 0 {
		t.Errorf("the layers are %+v", b.Layers)
	}

	resized := layered(usualRooms, folder, "prop")
	resized.Layers[2].Size = 16
	b = bake(t, resized)
	b.expectListed("dirt_ao_0.png(outdated) light_lightmap_0.exr(outdated) prop_ao_0.png scene.glb", "of layer light is outdated")
	if _, still := b.cornerValues("_AO"); shown == nil || !bytes.Equal(b.shownLight(), shown) || len(still) != len(tint) {
		t.Error("scene.glb has lost the light or the vertices' values")
	}
	bake(t, layered(twoRooms{chairAt: -3, chairHeight: 1, candela: 5}, folder, "light")).
		expectListed("dirt_ao_0.png(outdated) light_lightmap_0.exr scene.glb", "ao at texels of layer prop is stale")
}

func TestOcclusionAloneWarnsOfNoLighting(t *testing.T) {
	s := newStage(t)
	s.add(with(matte(grey(0.5)), "doubleSided", true), ground.flipped())
	s.lamp(grey(5), vec{0, 1, 0})
	job := s.save()
	job.Size = 16
	if lit := bake(t, job); len(lit.Warnings) == 0 {
		t.Fatal("the scene has no fault")
	}
	if job.Maps = []string{"ao"}; len(bake(t, job).Warnings) > 0 {
		t.Errorf("it warns %q", bake(t, job).Warnings)
	}
}
