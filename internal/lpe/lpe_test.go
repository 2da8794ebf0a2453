package lpe

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// room has one triangle for each of its objects: obj1, obj2 and sign, which glows.
type room struct {
	*scene.Scene
	flat *scene.Flat
}

func newRoom(t testing.TB, change ...func(*scene.Scene)) room {
	t.Helper()
	mesh := func(name string, material int) scene.Mesh {
		part := scene.Part{Positions: [][3]float32{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}, Triangles: [][3]uint32{{0, 1, 2}}, Material: material}
		return scene.Mesh{Name: name, Parts: []scene.Part{part}}
	}
	one, place := [3]float32{1, 1, 1}, scene.Identity()
	s := &scene.Scene{
		Meshes:    []scene.Mesh{mesh("slab", 0), mesh("board", 1)},
		Materials: []scene.Material{{Name: "stone"}, {Name: "neon", Emission: one}},
		Instances: []scene.Instance{{Name: "obj1", WorldFromObject: place}, {Name: "obj2", WorldFromObject: place}, {Name: "sign", Mesh: 1, WorldFromObject: place}},
		Lights: []scene.Light{
			{Name: "key", Intensity: one},
			{Name: "fill", Group: "light_group1", Intensity: one},
			{Name: "panel", Group: "light_group1", Kind: scene.Disc, Intensity: one},
		},
	}
	for _, apply := range change {
		apply(s)
	}
	flat, err := s.Flatten(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	flat.Sky.Pixels = []kernel.SkyPixel{{Radiance: kernel.Grey(1)}}
	return room{s, flat}
}

func (r room) compile(t *testing.T, texts ...string) *Split {
	t.Helper()
	split, err := Compile(texts, r.flat, r.Scene)
	if err != nil {
		t.Fatal(err)
	}
	return split
}

// sources are the room's lights, then its sign and its sky.
var sources = []string{"key", "fill", "panel", "sign", "sky"}

// bounce is an event at one of the room's objects.
type bounce struct {
	object  uint32
	scatter kernel.Scatter
}

// takers walks the tables as the kernel does, from the site outward.
func takers(s *Split, source int, bounces ...bounce) (expressions []int) {
	var state uint32
	for _, b := range bounces {
		state = s.After(state, b.object, b.scatter)
	}
	glow := uint32(s.Triangles[min(2, len(s.Triangles)-1)] >> 16)
	parts := make([]kernel.Vec3, s.Expressions)
	s.Take(parts, state, slices.Concat(s.ClassOfLight[:3], []uint32{glow, s.SkyClass})[source], kernel.Grey(1))
	for i, part := range parts {
		if part.X > 0 {
			expressions = append(expressions, i)
		}
	}
	return expressions
}

// agree reports whether two expressions take the same paths of up to three bounces.
func (r room) agree(t *testing.T, a, b string) bool {
	t.Helper()
	split := r.compile(t, a, b)
	paths := [][]bounce{nil}
	for i := 0; len(paths[i]) < 3; i++ {
		for object := range uint32(3) {
			paths = append(paths, append(slices.Clone(paths[i]), bounce{object: object}))
		}
	}
	for source := range sources {
		if slices.ContainsFunc(paths, func(path []bounce) bool { return len(takers(split, source, path...)) == 1 }) {
			return false
		}
	}
	return len(split.Barren) == 0
}

var spellings = [][2]string{
	{"L.*’light_group1’I", "<L['fill''panel']>.*I"},
	{"L.*[^’obj1’]I", "L.*['obj2' 'sign']I"},
	{"L.*[^'key']I", "<L[^'key']>.*I"},
	{"E .* <L“key”>", `<Lp."key">.*I`},
	{"\tL .+\u00a0I\r\n", "^LI"},
	{"L[^'obj1']*I", "^L.*'obj1'.*I"},
	{"L'slab'I", "L<RD'stone'>I"},
	{"<L'neon'>I", "<L'emission'>I"},
	{"La.*I", "<L'panel'>.*I | I.*<L'sign'>"},
	{"[^Le]I", "[LpLa]I"},
	{"L.{2,}I & L.{0,2}I", "LDRI"},
	{"L'obj1''obj2'I", "I'obj2''obj1'L"},
}

func TestSpellingsOfOneMeaningAgree(t *testing.T) {
	r := newRoom(t)
	for _, pair := range spellings {
		if !r.agree(t, pair[0], pair[1]) {
			t.Errorf("%s differs from %s", pair[0], pair[1])
		}
	}
	if r.agree(t, "L'obj1''obj2'I", "L'obj2''obj1'I") {
		t.Error("the order of events is lost")
	}
}

var mistakes = map[string]string{
	"":                  "column 1: something is missing",
	"L.*":               "column 1: a path needs a light at one end and I",
	"L*I":               "column 2: only events can be repeated",
	"*I":                "column 1: * has nothing to repeat",
	"L.*I.":             "column 5: events go between",
	"LI LI":             "column 4: a path has one light",
	"LD|GI":             "column 4: both sides of | or &",
	"L(DI":              "column 2: this ( is never closed",
	"LD)I":              "column 3: this ) closes nothing",
	"L[DG":              "column 2: this [ is never closed",
	"L<RD":              "column 2: this < is never closed",
	"L<DR>I":            "column 4: 'R' cannot stand here; an event is <type mode",
	"L<[RD]>I":          "column 5: a ] is missing",
	"L[]I":              "column 3: ']' cannot stand here",
	"[LD]I":             "column 3: a set holds lights or events",
	"L^DI":              "column 2: ^ stands before",
	"(^Le)I":            "column 2: ^ needs a whole path",
	"L.{3,2}I":          "column 3: the smaller count comes first: write {2,3}",
	"L.{,2}I":           "column 3: write a count as",
	"L.{9999999999}I":   "column 3: write a count as",
	"l.*i":              "column 1: 'l' cannot stand here",
	"L’obj1I":           "column 2: this quote is never closed",
	"L''I":              "column 2: there is no name",
	"L’obj1’’ojb2’I":    `column 8: no object, mesh, material, light or group is named "ojb2"; did you mean "obj2"?`,
	"<L'Key'>I":         `column 3: no light, group or glowing object is named "Key"; did you mean "key"?`,
	"<L'obj1'>I":        `column 3: the object "obj1" gives no light`,
	"L[^'key']*I":       `column 4: "key" is a light or group, not an object; write <L'key'> or <L[^'key']>`,
	"L.*['key''obj1']I": `column 5: "key" is a light or group`,
}

func TestAMistakeGetsItsColumnAndACure(t *testing.T) {
	r := newRoom(t)
	for text, want := range mistakes {
		if _, err := Compile([]string{"LI", text}, r.flat, r.Scene); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestANameOfBothAnObjectAndALightMustBeToldApart(t *testing.T) {
	r := newRoom(t, func(s *scene.Scene) { s.Instances[0].Name = "key" })
	if _, err := Compile([]string{"L.*'key'I"}, r.flat, r.Scene); err == nil || !strings.Contains(err.Error(), "<..'key'>") {
		t.Errorf("got %v", err)
	}
	if !r.agree(t, "L<..'key'>I", "L[^'obj2''sign']I") {
		t.Error("the cure does not name the object")
	}
}

func TestOnlyAnExpressionThatLooksPastTheFirstReflectionNeedsPaths(t *testing.T) {
	type need struct{ paths, channels bool }
	r := newRoom(t)
	for text, want := range map[string]need{
		"LI": {}, "L.+I": {}, "LD*I": {}, "LeI": {}, "L.*[^'obj1']I": {}, "L.I|L.{2,}I": {},
		"Le.*I": {channels: true}, "L.*'key'I": {channels: true}, "La.*'obj2'I": {channels: true},
		"L.I": {paths: true}, "L[^'obj1']*I": {paths: true}, "L'obj1'.*I": {paths: true}, "Le.{0,9}I": {paths: true},
	} {
		if split := r.compile(t, text); (need{split.NeedsPaths(), split.ByGroup()}) != want {
			t.Errorf("%s: needs paths %t, by group %t", text, split.NeedsPaths(), split.ByGroup())
		}
	}
}

func TestAnExpressionThatNothingCanMatchIsBarren(t *testing.T) {
	if got := newRoom(t).compile(t, "LI", "L.*SI", "LI&L.I", "LVI").Barren; !slices.Equal(got, []int{1, 2, 3}) {
		t.Errorf("got %v", got)
	}
}

func TestEachLightIsInOneGroupWhateverItIsCalled(t *testing.T) {
	const odd = `Bob’s 'a\b"`
	r := newRoom(t, func(s *scene.Scene) {
		s.Lights[0].Name, s.Lights[1].Name, s.Instances[2].Name = odd, "emission", odd
		s.Lights = append(s.Lights, scene.Light{Name: "off"})
	})
	names, texts := Groups(r.Scene, r.flat)
	if want := []string{odd, "emission", "light_group1", "sky"}; !slices.Equal(names, want) {
		t.Fatalf("got %q, want %q", names, want)
	}
	split := r.compile(t, texts...)
	for source, want := range []int{0, 2, 2, 1, 3} {
		if got := takers(split, source, bounce{}); !slices.Equal(got, []int{want}) {
			t.Errorf("%s is in the groups %v, want %d", sources[source], got, want)
		}
	}
}

func TestTooManyGroupsOrStatesAreRefused(t *testing.T) {
	r := newRoom(t, func(s *scene.Scene) {
		for i := range MostExpressions {
			s.Lights = append(s.Lights, scene.Light{Name: fmt.Sprint("bulb", i), Intensity: [3]float32{1}})
		}
	})
	_, texts := Groups(r.Scene, r.flat)
	if _, err := Compile(texts, r.flat, r.Scene); err == nil || !strings.Contains(err.Error(), "give several lights one group") {
		t.Errorf("got %v", err)
	}
	if split := r.compile(t, texts[:MostExpressions]...); split.NeedsPaths() {
		t.Error("as many groups as are allowed cannot use the cache")
	}
	for _, text := range []string{"L.{40}'obj1'.*I", "L.{4096}{4096}I", "L(.?){4096}{0,4096}I"} {
		if _, err := Compile([]string{text}, r.flat, r.Scene); !errors.Is(err, errTooLarge) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func FuzzCompile(f *testing.F) {
	for text := range mistakes {
		f.Add(text)
	}
	for _, pair := range spellings {
		f.Add(pair[0])
	}
	r := newRoom(f)
	f.Fuzz(func(t *testing.T, text string) {
		_, err := Compile([]string{text}, r.flat, r.Scene)
		switch {
		case err == nil && Check(text) != nil:
			t.Errorf("Check refuses what compiles: %v", Check(text))
		case err != nil && strings.ContainsAny(err.Error(), "\r\n"):
			t.Errorf("the error is not one line: %v", err)
		case err != nil && !errors.Is(err, errTooLarge) && !strings.Contains(err.Error(), ", column "):
			t.Errorf("the error has no column: %v", err)
		}
	})
}

func TestTwelveObjectsCanEachBeLeftOut(t *testing.T) {
	var texts []string
	r := newRoom(t, func(s *scene.Scene) {
		for i := range 12 {
			s.Instances = append(s.Instances, scene.Instance{Name: fmt.Sprint("prop", i), WorldFromObject: scene.Identity()})
			texts = append(texts, fmt.Sprintf("L[^'prop%d']*I", i))
		}
	})
	if got := takers(r.compile(t, texts...), 0, bounce{object: 4}, bounce{object: 14}); !slices.Equal(got, []int{0, 2, 3, 4, 5, 6, 7, 8, 9, 10}) {
		t.Errorf("got %v", got)
	}
}

func TestRelationsAreTheSumsThatHoldForAnyLight(t *testing.T) {
	split := newRoom(t).compile(t, "LI", "L.I", "L.+I", "L..+I")
	if got := split.Relations([]int{0, 1}); got != nil {
		t.Errorf("direct light and the first bounce are related by %v", got)
	}
	want := [][]float64{{-1, 1, 0, 1, 0}, {-1, 1, 1, 0, 1}}
	if got := split.Relations([]int{0, 1, 2, 3}); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("the relations are %v, want %v", got, want)
	}
}
