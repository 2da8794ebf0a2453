package kiln_test

// Baking a part into earlier results.

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/load"
	bakedmaps "github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// twoRooms is two rooms on one floor, with a chair and a lamp in the western one.
type twoRooms struct {
	chairAt, chairHeight, candela float64
	bare                          bool
}

var (
	usualRooms = twoRooms{chairAt: -3, chairHeight: 0.8, candela: 5}
	movedRooms = twoRooms{chairAt: -1.5, chairHeight: 0.8, candela: 5}
	westRoom   = "-5,-1,-3,-0.05,3,3"
)

func (f twoRooms) job(tb testing.TB, output string) kiln.Job {
	s := newStage(tb)
	var floor []quad
	for i := range 8 {
		floor = append(floor, level(vec{float64(i) - 3.5, 0, 0}, 1, 4))
	}
	s.addWith("NORMAL", evenly(vec{0, 1, 0}), matte(grey(0.5)), floor...)["name"] = "floor"
	s.add(matte(grey(0.5)), block(vec{0.3, -0.1, -2.1}, vec{0.5, 2, 2.1})...)["name"] = "wall"
	if !f.bare {
		chair := s.add(matte(grey(0.5)), block(vec{-0.4, 0.2, -0.4}, vec{0.4, f.chairHeight, 0.4})...)
		chair["name"], chair["translation"] = "chair", vec{f.chairAt, 0, 0}
	}
	s.lamp(grey(f.candela), vec{-2.2, 1.8, 0})
	job := s.save()
	job.Output, job.Sky, job.Size, job.Samples = output, "0.2", 64, 4
	return job
}

// storedLevels returns the values in each file by name, output and level.
func (b *baked) storedLevels() map[string]*pixels.Image {
	images := map[string]*pixels.Image{}
	for _, file := range b.Files {
		if file.Image == nil {
			continue
		}
		output := bakedmaps.Output{Name: file.Output, Channels: file.Channels}
		if strings.HasPrefix(file.Output, "sh") && file.Output != "sh0" {
			output.Kind = bakedmaps.Signed
		}
		read, err := encode.Read(b.file(file.Name), file.Format, []bakedmaps.Output{output}, []encode.Coding{{Encoding: file.Encoding, Scale: file.Scale, Bias: file.Bias}})
		must(b.tb, err)
		for level, image := range read[0].Levels {
			images[fmt.Sprint(file.Name, " ", file.Output, " ", level)] = image
		}
	}
	return images
}

// shownLight returns the lightmap that scene.glb holds, or nil.
func (b *baked) shownLight() []byte {
	source, err := load.File(filepath.Join(b.Settings.Output, "scene.glb"))
	must(b.tb, err)
	for _, material := range source.Document.Materials {
		if material.Lightmap != nil {
			image, _ := source.Document.Textures[material.Lightmap.Texture].JSON.Get("source").Whole()
			view, _ := source.Document.Images[image].JSON.Get("bufferView").Whole()
			return source.Document.ViewData(view)
		}
	}
	return nil
}

// cornerValues returns an attribute's first channel at each corner of scene.glb, by place and triangle.
func (b *baked) cornerValues(name string) (places []vec, values []float64) {
	source, err := load.File(filepath.Join(b.Settings.Output, "scene.glb"))
	must(b.tb, err)
	for i, instance := range source.Scene.Instances {
		for p, part := range source.Scene.Meshes[instance.Mesh].Parts {
			primitive := source.Document.Meshes[source.Document.Nodes[source.Nodes[i]].Mesh].Primitives[source.Primitives[instance.Mesh][p]]
			accessor := primitive.Attributes.Find(name)
			if accessor < 0 {
				continue
			}
			elements := source.Document.Elements(accessor)
			for _, triangle := range part.Triangles {
				for _, vertex := range triangle {
					places, values = append(places, instance.WorldFromObject.Point(part.Positions[vertex])), append(values, elements.Value(int(vertex), 0))
				}
			}
		}
	}
	return places, values
}

func TestAPartOfTexelsChangesNothingElseInAnyFormat(t *testing.T) {
	for _, format := range []string{"", "exr-half", "exr-float", "exr-layers", "png", "png16", "tga", "hdr", "rgbm", "ktx2", "ktx2-rgb9e5", "ktx2-bc6h"} {
		job := usualRooms.job(t, t.TempDir())
		job.Format, job.Mips, job.Maps, job.Size, job.Clamp = format, 2, []string{"lightmap", "ao"}, 48, 1
		whole := bake(t, job)
		before := whole.storedLevels()
		part := bake(t, kiln.Job{Scene: job.Scene, Output: job.Output, Sky: job.Sky, Samples: 4, Seed: 1, Region: "16,0,32,32"})
		after := part.storedLevels()
		if len(after) != len(before) || len(part.Warnings) > 0 || part.Layers[0].Part == 0 || part.Texels != whole.Texels {
			t.Fatalf("%s: got %+v and %q", format, part.Layers, part.Warnings)
		}
		for name, was := range before {
			changed, scale := 0, 48/was.Width
			for i, value := range was.Values {
				if x, y := i/was.Channels%was.Width*scale, i/was.Channels/was.Width*scale; value == after[name].Values[i] {
					continue
				} else if changed++; x < 16 || x >= 32 || y >= 32 {
					t.Fatalf("%s: %s changed at %d, %d", format, name, x, y)
				}
			}
			if changed == 0 {
				t.Errorf("%s: %s is as it was", format, name)
			}
		}
	}
}

func TestAMovedChairIsBakedIntoTheEarlierAtlas(t *testing.T) {
	first, moved := usualRooms.job(t, t.TempDir()), movedRooms.job(t, "")
	first.Size, first.Samples, moved.Size, moved.Samples = 128, 32, 128, 32
	whole, fresh := bake(t, first), bake(t, moved)
	east, shown := level(vec{2.5, 0, 0}, 2, 3), whole.shownLight()
	eastWas := whole.over(east)

	moved.Output, moved.Region = first.Output, westRoom
	part := bake(t, moved)
	if !slices.EqualFunc(whole.surfaces(), part.surfaces(), func(a, b face) bool { return a.uvs == b.uvs }) {
		t.Error("the atlas is another")
	}
	if part.over(east) != eastWas || bytes.Equal(part.shownLight(), shown) || part.shownLight() == nil || part.Paths > whole.Paths*9/10 {
		t.Errorf("the east has %v and had %v, for %d paths of %d, or scene.glb has not got the part", part.over(east), eastWas, part.Paths, whole.Paths)
	}
	for _, q := range []quad{level(vec{-3, 0, 0}, 0.6, 0.6), level(vec{-1.5, 0, 0}, 0.6, 0.6), level(vec{-1.5, 0.8, 0}, 0.6, 0.6), level(vec{-0.1, 0, 0}, 0.3, 3)} {
		if got, want := part.over(q)[0], fresh.over(q)[0]; math.Abs(got-want) > 0.03*want+0.01 {
			t.Errorf("around %v the light is %g, and %g in a whole bake", q.at(0.5, 0.5), got, want)
		}
	}
}

func TestAPartLeavesNoStepAndNoMarkOnOtherCharts(t *testing.T) {
	job := usualRooms.job(t, t.TempDir())
	job.Size, job.Samples, job.Mips = 128, 32, 2
	whole := bake(t, job)
	before := whole.storedLevels()
	// Twice the light shows each texel that the chair takes, and the first light must then put all back.
	brighter := twoRooms{chairAt: -3, chairHeight: 0.8, candela: 10}.job(t, job.Output)
	brighter.Size, brighter.Only, brighter.Sky = 0, []string{"cha*"}, "0.4"
	chair := bake(t, brighter)
	for level := range 3 {
		was, now := &baked{Result: whole.Result, tb: t}, &baked{Result: chair.Result, tb: t, level: level}
		was.pages = []*pixels.Image{before[[]string{"lightmap_0.exr", "lightmap_0_mip1.exr", "lightmap_0_mip2.exr"}[level]+" lightmap 0"]}
		for i := range now.surfaces() {
			f := &now.faces[i]
			onChair := i >= len(now.faces)-12
			for _, at := range [][2]float64{{0, 0}, {1, 0}, {0, 1}, {0.3, 0.3}} {
				if ratio := now.on(f, at[0], at[1])[0] / was.on(f, at[0], at[1])[0]; onChair && math.Abs(ratio-2) > 0.6 || !onChair && ratio != 1 && !math.IsNaN(ratio) {
					t.Fatalf("at level %d, face %d has %g times the light at %v", level, i, ratio, at)
				}
			}
		}
	}
	job.Region = "-3.3,-1,-1,-1,3,1"
	bake(t, kiln.Job{Scene: job.Scene, Output: job.Output, Sky: job.Sky, Samples: 32, Only: []string{"chair"}})
	var squares, count float64
	for i, value := range bake(t, job).lightmap().Values {
		if was := before["lightmap_0.exr lightmap 0"].Values[i]; value != was {
			squares, count = squares+math.Pow(float64((value-was)/(was+0.1)), 2), count+1
		}
	}
	if change := math.Sqrt(squares / count); !(change < 0.03) {
		t.Errorf("the same scene comes out %.1f%% different", 100*change)
	}
}

func TestABrighterPartWidensAnIntegerFormat(t *testing.T) {
	job := usualRooms.job(t, t.TempDir())
	job.Format = "png16"
	whole := bake(t, job)
	before, brighter := whole.storedLevels()["lightmap_0.png lightmap 0"], twoRooms{chairAt: -3, chairHeight: 0.8, candela: 50}.job(t, job.Output)
	brighter.Region = westRoom
	part := bake(t, brighter)
	after, kept := part.storedLevels()["lightmap_0.png lightmap 0"], 0
	for i, was := range before.Values {
		if math.Abs(float64(after.Values[i]-was)) < 0.002 {
			kept++
		}
	}
	if was, now := slices.Max(before.Values), slices.Max(after.Values); now < 5*was || kept < len(before.Values)/3 {
		t.Errorf("the brightest was %g and is %g, and %d values are kept", was, now, kept)
	}
}

func TestAPartLeavesTheFilesOfOtherPagesAlone(t *testing.T) {
	job := usualRooms.job(t, t.TempDir())
	job.Size, job.Density = 32, 8
	whole := bake(t, job)
	before := contents(t, job.Output)
	job.Region, job.Seed = "0,0,32,32@1", 1
	part := bake(t, job)
	for name, data := range contents(t, job.Output) {
		if strings.HasPrefix(name, "lightmap") && (data == before[name]) == (name == "lightmap_1.exr") {
			t.Errorf("%s is wrong", name)
		}
	}
	if whole.Pages < 3 || len(part.Files) != len(whole.Files) || len(contents(t, job.Output)) != len(before) {
		t.Errorf("of %d pages, it lists %+v", whole.Pages, part.Files)
	}
}

func TestAPartOfVertices(t *testing.T) {
	job, dimmer := usualRooms.job(t, t.TempDir()), twoRooms{chairAt: -3, chairHeight: 0.8, candela: 1}.job(t, "")
	job.At, job.Size, job.Samples, job.VertexColor = "vertices", 0, 128, "lightmap"
	dimmer.At, dimmer.Size, dimmer.Samples = "vertices", 0, 128
	whole := bake(t, job)
	places, before := whole.cornerValues("_LIGHTMAP")
	_, colorsBefore := whole.cornerValues("COLOR_0")
	_, want := bake(t, dimmer).cornerValues("_LIGHTMAP")
	dimmer.Output, dimmer.Region = job.Output, "-5,-1,-3,-1.9,3,3"
	part := bake(t, dimmer)
	_, after := part.cornerValues("_LIGHTMAP")
	_, colors := part.cornerValues("COLOR_0")
	scale := float64(part.Layers[0].Attributes[1].Scale)
	for i, p := range places {
		if inside := p[0] < -1.9; inside && math.Abs(after[i]-want[i]) > 0.15*want[i]+0.08 || !inside && (after[i] != before[i] || colors[i] != colorsBefore[i]) ||
			math.Abs(colors[i]*scale-after[i]) > 1e-4 {
			t.Fatalf("at %v it was %g and is %g, as a colour %g; a whole bake gives %g", p, before[i], after[i], colors[i]*scale, want[i])
		}
	}
}

func TestAPartOfProbes(t *testing.T) {
	lines := func(b *baked) (probes []json.RawMessage) {
		must(t, json.Unmarshal(b.file("probes.json"), &struct{ Probes *[]json.RawMessage }{&probes}))
		return probes
	}
	for _, part := range []kiln.Job{{Region: westRoom}, {Only: []string{"chair"}}} {
		job := usualRooms.job(t, t.TempDir())
		job.At, job.Size, job.Grid, job.Maps = "probes", 0, 1, []string{"lightmap", "ambient-cube"}
		whole := bake(t, job)
		before, volumes := lines(whole), whole.storedLevels()
		part.Scene, part.Output, part.Sky, part.Samples = twoRooms{chairAt: -3.9, chairHeight: 0.8, candela: 9}.job(t, "").Scene, job.Output, "1", 4
		result, err := kiln.Probes(t.Context(), part, nil)
		must(t, err)
		again, changed := &baked{Result: result, tb: t}, 0
		volumesNow := again.storedLevels()
		for i, line := range lines(again) {
			var probe struct{ Position, Lightmap vec }
			must(t, json.Unmarshal(line, &probe))
			was, now := volumes["lightmap_probes.ktx2 lightmap 0"].Values[3*i], volumesNow["lightmap_probes.ktx2 lightmap 0"].Values[3*i]
			if !bytes.Equal(line, before[i]) {
				changed++
			}
			if probe.Position[0] > 0 && (!bytes.Equal(line, before[i]) || was != now) || math.Abs(float64(now)-probe.Lightmap[0]) > 0.002*probe.Lightmap[0] {
				t.Fatalf("%s became %s, and its texel %g became %g", before[i], line, was, now)
			}
		}
		if changed == 0 || int64(changed) != result.Layers[0].Part || len(volumesNow) != len(volumes) {
			t.Errorf("%d probes changed, in %+v", changed, result.Layers)
		}
	}
}

func TestAPartThatCannotGoInChangesNothing(t *testing.T) {
	job := usualRooms.job(t, t.TempDir())
	bake(t, job)
	before := contents(t, job.Output)
	for want, change := range map[string]func(j *kiln.Job){
		`the mesh of "chair" has changed`: func(j *kiln.Job) { j.Scene = twoRooms{chairAt: -3, chairHeight: 1, candela: 5}.job(t, "").Scene },
		"has 2 objects, and had 3":        func(j *kiln.Job) { j.Scene = twoRooms{candela: 5, bare: true}.job(t, "").Scene },
		"--size: ":                        func(j *kiln.Job) { j.Size = 128 },
		"--format: ":                      func(j *kiln.Job) { j.Format = "png" },
		"--mips: ":                        func(j *kiln.Job) { j.Mips = 1 },
		"holds lightmap, but no ao":       func(j *kiln.Job) { j.Maps = []string{"lightmap", "ao"} },
		"nothing at vertices":             func(j *kiln.Job) { j.At, j.Size = "vertices", 0 },
		"holds no bake":                   func(j *kiln.Job) { j.Output = filepath.Join(j.Output, "new") },
		"reach from -4,-0.1,-2.1 to 4,2":  func(j *kiln.Job) { j.Region = "10,0,0,11,1,1" },
		"lies on those texels":            func(j *kiln.Job) { j.Region = "64,0,70,10" },
		`no page "1"`:                     func(j *kiln.Job) { j.Region = "0,0,9,9@1" },
		"is neither":                      func(j *kiln.Job) { j.Region = "0,0,9.5,9" },
		`--only: `:                        func(j *kiln.Job) { j.Only = []string{"table"} },
	} {
		wrong := job
		wrong.Region = westRoom
		change(&wrong)
		if _, err := kiln.Bake(t.Context(), wrong, nil); err == nil || !strings.Contains(err.Error(), want) || !maps.Equal(contents(t, job.Output), before) {
			t.Errorf("got %v, want %q and no change", err, want)
		}
	}
	job.Format, job.Only = "exr", []string{"wall"}
	bake(t, job)
}

func TestAPartOfAUVSet(t *testing.T) {
	s := newStage(t)
	s.add(black(), ground)
	job := s.save()
	job.Output, job.UVSet, job.Size, job.Sky = t.TempDir(), new(0), 16, "1"
	bake(t, job)
	page := bake(t, kiln.Job{Scene: job.Scene, Output: job.Output, Sky: "2", Region: "0,0,8,16@1001"}).lightmap()
	if left, right := page.At(7, 8)[0], page.At(8, 8)[0]; math.Abs(float64(left)-2*math.Pi) > 0.01 || math.Abs(float64(right)-math.Pi) > 0.01 {
		t.Errorf("got %g and %g", left, right)
	}
}
