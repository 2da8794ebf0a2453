package kiln

// The text of a first job file.

import (
	"cmp"
	"fmt"
	"go/doc/comment"
	"path"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/kiln-bake/kiln/internal/scene"
)

// sample is a key with the value that shows its use.
type sample struct {
	key   string
	value any
}

// jobText puts "# " before a comment, and "#" alone before an example.
type jobText struct{ strings.Builder }

func firstJob(s *scene.Scene, scenePath string) string {
	objects := plainNames(s.Instances, func(i scene.Instance) string { return cmp.Or(i.Name, s.Meshes[i.Mesh].Name) })
	lights := plainNames(s.Lights, func(l scene.Light) string { return l.Name })
	var used []int
	for _, mesh := range s.Meshes {
		for _, part := range mesh.Parts {
			used = append(used, part.Material)
		}
	}
	materials := plainNames(used, func(material int) string { return s.Materials[material].Name })
	some := append(slices.Clone(objects), "*")
	first, last := some[0], some[max(len(objects)-1, 0)]

	var t jobText
	t.comment("A Kiln job: kiln bake runs this file. To use an example, delete the # before it. Paths start from this file's folder. " +
		"The other options in kiln bake --help are keys too, and go above the first table.")
	fmt.Fprintf(&t, "\nversion = %d\nscene = %s\n", JobVersion, tomlValue(reflect.ValueOf(scenePath)))
	t.option("output", strings.TrimSuffix(path.Base(scenePath), path.Ext(scenePath))+outputSuffixes["bake"])
	t.option("maps", []string{"lightmap", "ao"})
	t.option("size", 1024)
	t.option("texel-scale", []string{first + "=2"})
	t.option("quality", "draft")
	t.option("sky", "sun")
	t.option("format", "exr")
	t.option("occluders", []string{"*"})

	t.table("object", namesNote("objects", objects), []sample{{"name", last}, {"cast", false}, {"receive", true}, {"bounce", false}})
	t.table("light", namesNote("lights", lights), lightSamples(lights)...)
	if materials != nil {
		t.table("material", namesNote("materials", materials), []sample{{"name", materials[0]}, {"color", []float64{0.5, 0.5, 0.5}}})
	}
	t.table("layer", "",
		[]sample{{"name", "light"}, {"maps", []string{"lightmap", "directional"}}},
		[]sample{{"name", "props"}, {"at", "vertices"}, {"targets", []string{last}}},
		[]sample{{"name", "air"}, {"at", "probes"}, {"maps", []string{"sh"}}})
	return t.String()
}

func lightSamples(lights []string) (samples [][]sample) {
	if lights != nil {
		samples = append(samples, []sample{{"name", lights[0]}, {"scale", 2}, {"group", "key"}})
	}
	return append(samples, []sample{
		{"name", "Added panel"}, {"type", "rectangle"}, {"position", []int{0, 2, 0}}, {"size", []float64{1, 0.5}}, {"intensity", 20},
	})
}

// plainNames returns the names that stand for themselves as patterns, and are fit to be read, once each.
func plainNames[T any](things []T, nameOf func(T) string) (names []string) {
	const longest = 60
	seen := map[string]bool{"": true}
	for _, thing := range things {
		name := nameOf(thing)
		odd := strings.ContainsFunc(name, func(r rune) bool {
			return !unicode.IsGraphic(r) || r == unicode.ReplacementChar || r == '*' || r == '?'
		})
		if !seen[name] && !odd && len(name) <= longest && name[0] != '!' {
			names, seen[name] = append(names, name), true
		}
	}
	return names
}

func namesNote(plural string, names []string) string {
	const most = 6
	if names == nil {
		return ""
	}
	note := " The scene's " + plural + ": " + strings.Trim(tomlValue(reflect.ValueOf(names[:min(len(names), most)])), "[]")
	if len(names) > most {
		note += fmt.Sprintf(" and %d more", len(names)-most)
	}
	return note + "."
}

func (t *jobText) comment(text string) {
	printer := comment.Printer{TextPrefix: "# ", TextWidth: 98}
	t.Write(printer.Text(&comment.Doc{Content: []comment.Block{&comment.Paragraph{Text: []comment.Text{comment.Plain(text)}}}}))
}

func (t *jobText) example(s sample) {
	fmt.Fprintf(t, "#%s = %s\n", s.key, tomlValue(reflect.ValueOf(s.value)))
}

func (t *jobText) option(key string, value any) {
	o, _ := optionNamed(jobOptions(), key)
	help := o.help()
	if preset := o.Tag.Get("default"); preset != "" {
		help += " Default: " + preset + "."
	}
	if key == "maps" {
		help += " They are " + strings.Join(MapNames(), ", ") + "."
	}
	t.WriteString("\n")
	t.comment(help)
	t.example(sample{key, value})
}

func (t *jobText) table(key, note string, tables ...[]sample) {
	o, _ := optionNamed(jobOptions(), key)
	for i, samples := range tables {
		if t.WriteString("\n"); i == 0 {
			t.comment(o.help() + note)
		}
		fmt.Fprintf(t, "#[[%s]]\n", key)
		for _, s := range samples {
			t.example(s)
		}
	}
}
