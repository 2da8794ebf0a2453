package kiln_test

// Job files against a scene: those that Init writes, those in the manual, and the schema.

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/pelletier/go-toml/v2"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
)

// jobLevel saves level.glb in a folder of its own, with a slab for each name, and returns the folder.
func jobLevel(t *testing.T, names ...string) string {
	s := newStage(t)
	for i, name := range names {
		s.add(with(matte(grey(0.5)), "name", "Plaster"), level(vec{float64(2 * i), 0, 0}, 1, 1))["name"] = name
	}
	s.lamp(grey(5), vec{0, 2, 0})
	s.Root["nodes"].([]object)[len(names)]["name"] = "Lamp 'one'"
	data, err := os.ReadFile(s.save().Scene)
	must(t, err)
	return filepath.Dir(gltftest.Save(t, t.TempDir(), "level.glb", data))
}

func jobBake(t *testing.T, folder, text string) (*kiln.Result, error) {
	job, err := kiln.ReadJob(gltftest.Save(t, folder, "other.toml", []byte(text)))
	if err != nil {
		return nil, err
	}
	job.Override(kiln.Job{Size: 32, Samples: 2, Method: "path"}, "size", "samples", "method")
	return kiln.Bake(t.Context(), job, nil)
}

func jobSchemaFinds(t *testing.T, text string) error {
	var published bytes.Buffer
	var schema jsonschema.Schema
	var job map[string]any
	must(t, errors.Join(kiln.WriteJobSchema(&published), json.Unmarshal(published.Bytes(), &schema), toml.Unmarshal([]byte(text), &job)))
	resolved, err := schema.Resolve(&jsonschema.ResolveOptions{ValidateDefaults: true})
	must(t, err)
	return resolved.Validate(job)
}

func TestAFirstJobBakesAsItStandsAndWithEveryExample(t *testing.T) {
	for _, names := range [][]string{{"two\nlines", "!first", `a "b" \ c # 床`, "x=1, [y]"}, {""}} {
		folder := jobLevel(t, names...)
		path := filepath.Join(folder, "jobs", "first.TOML")
		must(t, kiln.Init(t.Context(), filepath.Join(folder, "level.glb"), path))
		written, err := os.ReadFile(path)
		must(t, err)
		for _, text := range []string{string(written), regexp.MustCompile(`(?m)^#(\S)`).ReplaceAllString(string(written), "$1")} {
			must(t, jobSchemaFinds(t, text))
			result, err := jobBake(t, filepath.Dir(path), text)
			if err != nil || result.Settings.Output != filepath.Join(folder, "jobs", "level-baked") {
				t.Fatalf("got %v from\n%s", err, text)
			}
		}
		if err := kiln.Init(t.Context(), filepath.Join(folder, "level.glb"), path); !strings.Contains(fmt.Sprint(err), "not overwritten") {
			t.Errorf("writing it again gave %v", err)
		}
	}
}

func TestTheManualsJobsBakeAndFitTheSchema(t *testing.T) {
	manual, err := os.ReadFile("docs/jobs.md")
	must(t, err)
	examples := regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindAllStringSubmatch(string(manual), -1)
	if len(examples) < 6 {
		t.Fatalf("found %d examples", len(examples))
	}
	for _, example := range examples {
		_, err := jobBake(t, jobLevel(t, "Floor", "Wall north", "Wall south", "Crate.001", "Tree", "Door"), example[1])
		if err = errors.Join(err, jobSchemaFinds(t, example[1])); err != nil {
			t.Errorf("got %v from\n%s", err, example[1])
		}
	}
}

func TestTheSchemaFindsMistakes(t *testing.T) {
	for _, text := range []string{
		"szie = 8", "size = 2", "quality = 'best'", "maps = ['glow']", "version = 2", "name = 'a'", "[[layer]]\nsky = 1", "[[layer]]\n[[layer.object]]\ncast = 1",
	} {
		if jobSchemaFinds(t, "scene = 'a.glb'\n"+text) == nil {
			t.Errorf("%q passed", text)
		}
	}
}

func TestAMistakeThatOnlyTheSceneShowsHasItsPlace(t *testing.T) {
	folder := jobLevel(t, "Floor", "Wall")
	for text, want := range map[string]string{
		"targets = ['Floor', '!Flor']":                                                                     `:2:21: targets: no object is named "Flor"`,
		"occluders = 'Flor'\n[[layer]]\nname = 'a'":                                                        ":2:13: for layer a, occluders: ",
		"[[layer]]\nname = 'a'\n[[layer]]\nname = 'b'\ntexel-scale = ['Flor=2']":                           ":6:16: layer.texel-scale: ",
		"object = {name = 'Wall', cast = true}\n\n[[layer]]\n[[layer.object]]\nname = 'Flor'\ncast = true": ":6:8: layer.object.name: ",
		"[[layer]]\nobject = {name = 'Wall', cast = true}\n\n[[object]]\nname = 'Flor'\ncast = true":       ":6:8: for layer 1, object.name: ",
		"[[light]]\nname = 'Lamp*'\nscale = 2\n[[light]]\nname = 'Lmap'\nscale = 2":                        ":6:8: light.name: ",
		"uv = 'keep'\ndensity = 4":                                                                         `:3:11: density: uv = "keep" takes`,
		"sky = [1, 2]":                                                                                     ":2:1: sky: ",
		"sky = 'level.hdr'":                                                                                ":2:7: sky: there is no file",
	} {
		if _, err := jobBake(t, folder, "scene = 'level.glb'\n"+text); !strings.Contains(fmt.Sprint(err), "other.toml"+want) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestAJobFileIsNeverOverwritten(t *testing.T) {
	folder := jobLevel(t, "Floor")
	job, err := kiln.ReadJob(gltftest.Save(t, folder, "bake.json", []byte("scene = 'level.glb'\noutput = '.'\nsize = 16")))
	must(t, err)
	if _, err := kiln.Bake(t.Context(), job, nil); !strings.Contains(fmt.Sprint(err), "this is an input") {
		t.Errorf("got %v", err)
	}
}
