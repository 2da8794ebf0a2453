package kiln_test

// Each fault that Check knows, planted beside an innocent twin.

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
	"github.com/kiln-bake/kiln/internal/outside"
)

func check(tb testing.TB, job kiln.Job) *kiln.Report {
	tb.Helper()
	job.Samples, job.Output = 0, tb.TempDir()
	report, err := kiln.Check(tb.Context(), job, nil)
	must(tb, err)
	return report
}

// gist lists the findings as severity, kind and objects, but for the note that a scene brings no UVs.
func gist(report *kiln.Report) string {
	var lines []string
	for _, f := range report.Findings {
		words := []string{f.Severity, f.Kind}
		for _, object := range f.Objects {
			words = append(words, object.Name)
		}
		if f.Severity != "note" || f.Kind != "uv-missing" {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "; ")
}

type planted struct {
	name, want string
	build      func(s *stage)
}

// expectFindings also wants a bake to warn once if the finding is serious, and otherwise not at all.
func expectFindings(t *testing.T, uv string, cases []planted) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			s := newStage(t)
			s.job = kiln.Job{Size: 64, Samples: 1, Sky: "1", UV: uv}
			c.build(s)
			job := s.save()
			if report := check(t, job); gist(report) != c.want {
				t.Fatalf("got %q, want %q", report.Findings, c.want)
			}
			if strings.Contains(c.want, "damaged") || strings.Contains(c.want, "warning missing-texture") {
				return
			}
			job.Bounces = new(0)
			warnings := slices.DeleteFunc(bake(t, job).Warnings, func(w string) bool { return strings.Contains(w, "is black") || strings.Contains(w, "gets daylight") })
			if len(warnings) != strings.Count(c.want, "serious") {
				t.Errorf("the bake warns %q", warnings)
			}
		})
	}
}

func (s *stage) named(name string, material object, quads ...quad) object {
	return with(s.add(material, quads...), "name", name)
}

func twoSided() object { return with(black(), "doubleSided", true) }

var (
	yard      = level(vec{}, 8, 8)
	crateLow  = vec{-0.5, -0.01, -0.5}
	crateHigh = vec{0.5, 1, 0.5}
	hallLow   = vec{-3, 0, -3}
	hallHigh  = vec{3, 3, 3}
)

func TestInsideOutMeshesAreToldFromRooms(t *testing.T) {
	onYard := func(material object, quads ...quad) func(*stage) {
		return func(s *stage) {
			s.named("yard", black(), yard)
			s.named("crate", material, quads...)
		}
	}
	furnished := func(material object, walls []quad) func(*stage) {
		return func(s *stage) {
			s.named("hall", material, walls...)
			s.named("crate", black(), block(crateLow, crateHigh)...)
			s.lamp(grey(1), vec{1, 2, 1})
		}
	}
	oneFlipped := func(quads []quad) []quad {
		quads[topFace] = quads[topFace].flipped()
		return quads
	}
	emptyHall := func(s *stage) {
		s.named("yard", black(), level(vec{0, -1, 0}, 20, 20))
		s.named("hall", black(), room(hallLow, hallHigh)...)
	}
	expectFindings(t, "", []planted{
		{"a sound crate", "", onYard(black(), block(crateLow, crateHigh)...)},
		{"a crate that faces in", "serious inside-out crate", onYard(black(), room(crateLow, crateHigh)...)},
		{"a double-sided one", "serious inside-out crate", onYard(twoSided(), room(crateLow, crateHigh)...)},
		{"a tiny one", "warning inside-out crate", onYard(black(), room(grey(0.01), grey(0.03))...)},
		{"a flipped lid", "serious flipped-faces crate", onYard(black(), oneFlipped(block(crateLow, crateHigh))...)},
		{"an open box that faces in", "", onYard(black(), slices.Delete(room(vec{0, 1, 0}, grey(2)), topFace, topFace+1)...)},
		{"a hollow crate", "", onYard(twoSided(), append(block(crateLow, crateHigh), room(vec{-0.4, 0.1, -0.4}, vec{0.4, 0.9, 0.4})...)...)},
		{"a sheet with a back", "", onYard(black(), level(up, 2, 2), level(up, 2, 2).flipped())},
		{"a mirrored crate", "", func(s *stage) {
			s.named("yard", black(), yard)
			s.named("crate", black(), block(crateLow, crateHigh)...)["scale"] = vec{-1, 1, 1}
		}},
		{"instances of a crate that faces in", "serious inside-out crate twin", func(s *stage) {
			s.named("yard", black(), yard)
			s.Add("nodes", object{"name": "twin", "mesh": s.named("crate", black(), room(crateLow, crateHigh)...)["mesh"], "translation": vec{2, 0, 0}, "scale": vec{-1, 1, 1}})
		}},
		{"a room that is all there is", "", func(s *stage) { s.add(black(), room(hallLow, hallHigh)...) }},
		{"a furnished room", "", furnished(black(), room(hallLow, hallHigh))},
		{"a room with thick walls", "", furnished(twoSided(), append(room(hallLow, hallHigh), block(vec{-4, -1, -4}, grey(4))...))},
		{"a room with a flipped ceiling", "serious flipped-faces hall", furnished(twoSided(), oneFlipped(room(hallLow, hallHigh)))},
		{"a room that faces out", "serious outward-room hall", furnished(twoSided(), block(hallLow, hallHigh))},
		{"a glass case", "", furnished(gauze(0.1), block(hallLow, hallHigh))},
		{"an empty room", "serious inside-out hall", emptyHall},
		{"a room with a lamp, far from the origin", "", func(s *stage) {
			emptyHall(s)
			s.lamp(grey(1), vec{1, 2, 1})
			s.offset = vec{1e6, 0, 0}
		}},
		{"a room with a camera", "", func(s *stage) {
			emptyHall(s)
			s.Add("nodes", object{"camera": s.Add("cameras", object{"type": "perspective"}), "translation": up})
		}},
		{"a room whose furniture is part of a larger mesh", "", func(s *stage) {
			emptyHall(s)
			s.add(black(), append(block(crateLow, crateHigh), block(grey(5), grey(6))...)...)
		}},
	})
}

func TestCoincidentFacesAreToldFromBacksAndDecals(t *testing.T) {
	floor := level(vec{}, 4, 4).turned(0.3)
	over := func(material object, q quad) func(*stage) {
		return func(s *stage) {
			s.named("floor", black(), floor)
			s.named("rug", material, q)
		}
	}
	lifted := floor
	lifted.corner[1] += 0.001
	expectFindings(t, "", []planted{
		{"a copy", "serious coincident-faces floor rug", over(black(), floor)},
		{"a patch", "serious coincident-faces floor rug", over(twoSided(), floor.part(0.2, 0.5, 0.1, 0.3))},
		{"an overlapping edge", "warning coincident-faces floor rug", over(black(), floor.part(0.95, 2, 0, 1))},
		{"a copy within one mesh", "serious coincident-faces floor", func(s *stage) { s.named("floor", black(), floor, floor) }},
		{"a neighbour", "", over(black(), floor.part(1, 2, 0, 1))},
		{"a millimetre above", "", over(black(), lifted)},
		{"back to back", "", over(black(), floor.flipped())},
		{"a decal", "", over(gauze(0.5), floor.inset(0.2))},
	})

	pile := newStage(t)
	for range 6 {
		pile.add(black(), block(crateLow, crateHigh)...)
	}
	if report := check(t, pile.save()); report.Count("serious") < 3 {
		t.Errorf("six copies give %q", report.Findings)
	}

	s := newStage(t)
	over(black(), floor.part(0.75, 2, 0.5, 1))(s)
	s.job.Sky = "1"
	if got := check(t, s.save()).Findings[0].Amount; math.Abs(got-2) > 0.04 {
		t.Errorf("they share %g square metres, want 2", got)
	}
}

// mapped adds a square of its own in the world, with its lightmap UVs on a rectangle.
func (s *stage) mapped(name string, left, top, right, bottom float32) object {
	primitive := s.primitive(black(), level(vec{float64(2 * s.quads), 0, 0}, 1, 1))
	primitive["attributes"].(object)["TEXCOORD_1"] = s.Floats(2, left, top, right, top, right, bottom, left, bottom)
	return with(s.Show(primitive), "name", name)
}

func besideHalf(left, right float32) func(*stage) {
	return func(s *stage) {
		s.mapped("a", 0.05, 0.05, 0.5-0.5/64, 0.95)
		s.mapped("b", left, 0.05, right, 0.95)
	}
}

func TestKeptUVsAreJudgedAsOneAtlas(t *testing.T) {
	const texel = 1.0 / 64
	expectFindings(t, "keep", []planted{
		{"just far enough apart", "", besideHalf(0.5+texel/2, 0.95)},
		{"too close", "serious uv-padding a; serious uv-padding b", besideHalf(0.5, 0.95)},
		{"too close for mips", "serious uv-padding b; serious uv-padding a", func(s *stage) {
			besideHalf(0.5+2*texel, 0.95)(s)
			s.job.Mips = 2
		}},
		{"overlapping", "serious uv-overlap a b", besideHalf(0.3, 0.95)},
		{"out of range", "serious uv-out-of-range b", besideHalf(0.6, 1.2)},
		{"absurdly far out", "serious uv-out-of-range b", func(s *stage) { s.mapped("b", -3e38, 0, 3e38, 1) }},
		{"collapsed", "serious uv-collapsed b", besideHalf(0.7, 0.7)},
		{"instanced", "serious uv-overlap a twin", func(s *stage) {
			s.Add("nodes", object{"name": "twin", "mesh": s.mapped("a", 0, 0, 1, 1)["mesh"], "translation": up})
		}},
		{"missing", "serious uv-missing b", func(s *stage) {
			s.mapped("a", 0, 0, 1, 1)
			with(s.Show(s.Quad(1)), "name", "b")
		}},
	})
}

func TestUVsThatABakeReplacesAreOnlyNoted(t *testing.T) {
	twoCharts := func(left float32) func(*stage) {
		return func(s *stage) {
			primitive := s.primitive(black(), level(vec{}, 1, 2), level(up, 1, 2))
			primitive["attributes"].(object)["TEXCOORD_1"] = s.Floats(2, 0, 0, 0.45, 0, 0.45, 1, 0, 1, left, 0, 1, 0, 1, 1, left, 1)
			with(s.Show(primitive), "name", "a")
		}
	}
	expectFindings(t, "auto", []planted{
		{"two meshes on the same UVs", "", besideHalf(0.3, 0.95)},
		{"two sound charts", "", twoCharts(0.55)},
		{"two that overlap", "note uv-overlap a", twoCharts(0.3)},
		{"two that touch", "note uv-padding a", twoCharts(0.451)},
		{"out of range", "note uv-out-of-range b", besideHalf(0.6, 1.2)},
		{"collapsed", "note uv-collapsed b", besideHalf(0.7, 0.7)},
	})
}

func firstPicture(t *testing.T, report *kiln.Report) image.Image {
	file, err := os.Open(filepath.Join(report.Folder, report.Pictures[0]))
	must(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	must(t, err)
	return picture
}

func TestPictureShowsTheAtlasOfABake(t *testing.T) {
	job := kiln.Job{Scene: "examples/courtyard.glb", Size: 256, Samples: 1}
	picture, judged := firstPicture(t, check(t, job)), 0
	for _, f := range bake(t, job).surfaces() {
		a, b, c := f.uvs[0], f.uvs[1], f.uvs[2]
		width, height := max(a[0], b[0], c[0])-min(a[0], b[0], c[0]), max(a[1], b[1], c[1])-min(a[1], b[1], c[1])
		if area := (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0]); max(area, -area) <= (width+height)*6/1024 {
			continue // too thin to hold a pixel
		}
		x, y := (a[0]+b[0]+c[0])/3*1024, (a[1]+b[1]+c[1])/3*1024
		if judged++; color.GrayModel.Convert(picture.At(4+int(x), 18+int(y))).(color.Gray).Y < 64 {
			t.Fatalf("the bake has a triangle at (%g, %g), where the picture has none", x, y)
		}
	}
	if judged < 100 {
		t.Errorf("only %d triangles were judged", judged)
	}
}

func TestPictureMarksEachFaultWhereItIs(t *testing.T) {
	s := newStage(t)
	s.job.UV = "keep"
	s.mapped("a", 0, 0, 0.5, 0.5)
	s.mapped("over", 0.25, 0, 0.7, 0.25)
	s.mapped("near", 0, 0.502, 0.4, 0.9)
	s.mapped("out", 0.8, 0.6, 1.23, 0.9)
	report := check(t, s.save())
	picture := firstPicture(t, report)
	// The picture shows UVs from 0 to 1.25, on 1024 pixels from (4, 18).
	at := func(u, v float64) color.RGBA {
		return color.RGBAModel.Convert(picture.At(4+int(u/1.25*1024), 18+int(v/1.25*1024))).(color.RGBA)
	}
	sound, overlap, padding, beyond := at(0.1, 0.1), at(0.4, 0.1), at(0.2, 0.501), at(1.1, 0.7)
	if sound.R != sound.B || overlap.R < 200 || overlap.G > 100 || padding.G < 200 || padding.B > 50 || beyond.B < 200 || beyond.R > 100 {
		t.Errorf("sound is %v, overlap %v, padding %v, out of range %v", sound, overlap, padding, beyond)
	}
}

func TestLostTexturesAreNamedByObject(t *testing.T) {
	wearing := func(image func(s *stage) object) func(*stage) {
		return func(s *stage) {
			texture := object{"index": s.Add("textures", object{"source": s.Add("images", image(s))})}
			s.named("plain", black(), yard)
			s.named("poster", object{"pbrMetallicRoughness": object{"baseColorTexture": texture}}, level(up, 1, 1))
		}
	}
	embedded := func(data []byte) func(*stage) {
		return wearing(func(s *stage) object { return object{"bufferView": s.View(data), "mimeType": "image/png"} })
	}
	expectFindings(t, "", []planted{
		{"sound", "", embedded(gltftest.PNG(8))},
		{"missing", "serious missing-texture poster", wearing(func(*stage) object { return object{"uri": "gone.png"} })},
		{"a missing normal map", "warning missing-texture poster", func(s *stage) {
			s.named("plain", black(), yard)
			texture := object{"index": s.Add("textures", object{"source": s.Add("images", object{"uri": "gone.png"})})}
			s.named("poster", object{"normalTexture": texture}, level(up, 1, 1))
		}},
		{"cut short", "serious damaged-texture poster", embedded(gltftest.PNG(8)[:50])},
	})
}

func TestAnyLightCountsAsLight(t *testing.T) {
	lit := func(sky string, light func(*stage)) func(*stage) {
		return func(s *stage) {
			s.add(black(), yard)
			s.job.Sky = sky
			light(s)
		}
	}
	expectFindings(t, "", []planted{
		{"none", "warning no-light", lit("", func(*stage) {})},
		{"daylight", "", lit("sun", func(*stage) {})},
		{"a lamp", "", lit("", func(s *stage) { s.lamp(grey(1), up) })},
		{"emission", "", lit("", func(s *stage) { s.add(glowing(vec{}, grey(1)), level(up, 1, 1).flipped()) })},
	})
}

// fromBlender is a yard under a lamp and a glowing panel.
func fromBlender(version string, candela, nits float64) func(*stage) {
	return func(s *stage) {
		s.Root["asset"].(object)["generator"], s.job.Sky = "Khronos glTF Blender I/O v"+version, ""
		s.add(black(), yard)
		s.named("panel", glowing(vec{}, grey(nits)), level(vec{2, 2, 0}, 1, 1).flipped())
		s.lamp(grey(candela), vec{0, 2, 0})
	}
}

const candelaPerWatt = 683 / (4 * math.Pi)

func TestBlenderMismatchNeedsEvidence(t *testing.T) {
	then := func(first, second func(*stage)) func(*stage) {
		return func(s *stage) { first(s); second(s) }
	}
	standard, mended := fromBlender("4.0.44", 100*candelaPerWatt, 5), func(s *stage) { s.job.Units = "blender" }
	expectFindings(t, "", []planted{
		{"the standard mode", "serious blender-units panel", standard},
		{"mended", "", then(standard, mended)},
		{"another exporter", "", then(standard, func(s *stage) { s.Root["asset"].(object)["generator"] = "Maya" })},
		{"a mere pilot light", "warning blender-units panel", fromBlender("4.0.44", 1000*candelaPerWatt, 0.1)},
		{"emission raised to match", "", fromBlender("4.0.44", 100*candelaPerWatt, 5*683)},
		{"the unitless mode", "", fromBlender("4.0.44", 10000/(4*math.Pi), 0.1)},
		{"the raw mode", "", fromBlender("4.0.44", 5000, 0.1)},
		{"before the factor", "", fromBlender("1.6.16", 100*candelaPerWatt, 5)},
		{"mended for nothing", "warning blender-units", then(fromBlender("4.0.44", 5000, 5), mended)},
		{"a sun under a sky", "serious blender-units", func(s *stage) {
			s.Root["asset"].(object)["generator"] = "Khronos glTF Blender I/O v3.4.50"
			s.add(black(), yard)
			s.sun(grey(3*683), up.add(vec{1, 0, 0}))
		}},
	})
}

func TestManyFindingsAreAbridgedButAllKept(t *testing.T) {
	s := newStage(t)
	s.job.Sky = "1"
	s.add(black(), level(down, 4, 4))
	for i := range 40 {
		s.named(fmt.Sprint("crate", i), black(), room(vec{2 * float64(i), 0, 0}, vec{2*float64(i) + 1, 1, 1})...)
	}
	job := s.save()
	report := check(t, job)
	if short := report.Abridged(); report.Count("serious") != 40 || len(short) != 7 || len(short[5].Objects) != 35 {
		t.Errorf("%d are serious, abridged to %q", report.Count("serious"), short)
	}
	job.Threads = 5
	if again := check(t, job); !reflect.DeepEqual(again.Findings, report.Findings) {
		t.Error("the findings depend on the threads")
	}
	if warnings := bake(t, job).Warnings; len(warnings) != 4 {
		t.Errorf("the bake warns %q", warnings)
	}
}

func TestKilnsOwnAtlasPasses(t *testing.T) {
	for _, mips := range []int{0, 2} {
		job := kiln.Job{Scene: "examples/courtyard.glb", Output: filepath.Join(t.TempDir(), "unwrapped.glb"), Size: 512, Mips: mips}
		_, err := kiln.Unwrap(t.Context(), job, nil)
		must(t, err)
		if report := check(t, kiln.Job{Scene: job.Output, UV: "keep", Mips: mips}); len(report.Findings) > 0 {
			t.Errorf("with %d mips: %q", mips, report.Abridged())
		}
	}
}

func TestSoundScenesHaveNothingSerious(t *testing.T) {
	for path, job := range map[string]kiln.Job{
		"bench/level.glb":                         {UV: "keep", Size: 512},
		"data/scenes/zdm2/zdm2.glb":               {},
		"data/scenes/bevy-cornell/CornellBox.glb": {},
	} {
		job.Scene = outside.Shared(t, path)
		if report := check(t, job); report.Count("serious") > 0 {
			t.Errorf("%s: %q", path, report.Abridged())
		}
	}
}
