package kiln

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const sceneLine = "scene = 'a.glb'\n"

// completedJob reads a job as if from jobs/j.toml.
func completedJob(text, command string) (Job, error) {
	job, err := parseJob(filepath.Join("jobs", "j.toml"), []byte(text))
	if err == nil {
		err = job.complete(command)
	}
	return job, job.blame(err)
}

func TestWaysOfWritingAJobGiveTheSameJob(t *testing.T) {
	inUTF16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("scene = 'é.glb'\r\nsize = 64\r\n")
	for plain, others := range map[string][]string{
		`scene = "é.glb"` + "\nsize = 64":    {inUTF16, "\uFEFFscene = 'é.glb'\r\nsize = 64.0\r\n", "# caf\xe9\nversion = 1\nScene = \"\\u00e9.glb\"\nsize = '64'"},
		`scene = "new/tile.glb"`:             {`scene = "new\tile.glb"`, `scene = 'new\tile.glb'`, `scene = "new\\tile.glb" # "\"`, `scene = ".\some\..\new\tile.glb"` + "\r\n"},
		sceneLine + `sky = "1,1,0.5"`:        {sceneLine + "sky = [1, 1.0, 5e-1]"},
		sceneLine + `sky = "1000"`:           {sceneLine + "sky = 1_000"},
		sceneLine + `denoise = "off"`:        {sceneLine + "denoise = false", sceneLine + "denoise = 'OFF'"},
		sceneLine + "light = {type = 'sun'}": {sceneLine + "light = {type = 'Directional'}"},
		sceneLine + "ao-distance = 2.0":      {sceneLine + "ao_distance = 2", sceneLine + "aoDistance = 2"},
		sceneLine + `maps = ["lightmap"]`:    {sceneLine, sceneLine + "maps = 'lightmap'", sceneLine + "maps = 'lightmap, Lightmap'"},
		sceneLine + `targets = ["a, b"]`:     {sceneLine + "target = 'a, b'"},
		sceneLine + `texel-scale = ["Floor=2", "A=B=0.5"]`: {
			sceneLine + "texel-scale = {Floor = 2, 'A=B' = 0.5}", sceneLine + "[texel-scale]\nFloor = 2\n'A=B' = 0.5",
		},
		sceneLine + "[[layer]]\nsize = 8\n[[layer.object]]\nname = '1'\ncast = false": {
			sceneLine + "[layer]\nsize = 8\n[layer.object]\nname = 1\ncast = 'off'", sceneLine + "layers = [{size = 8, objects = [{name = '1', cast = false}]}]",
		},
	} {
		want, err := completedJob(plain, "bake")
		for _, text := range others {
			got, otherErr := completedJob(text, "bake")
			if got.origin = want.origin; err != nil || otherErr != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%q gave %v and\n%+v, but %q gave %v and\n%+v", text, otherErr, got, plain, err, want)
			}
		}
	}
}

func TestPathsStartAtTheJobFile(t *testing.T) {
	for text, want := range map[string][3]string{
		sceneLine + "sky = 'sun'":                                {"jobs/a.glb", "jobs/a-baked", "sun"},
		"scene = '../art/b.gltf'\nsky = '1.hdr'":                 {"art/b.gltf", "jobs/b-baked", "jobs/1.hdr"},
		sceneLine + `output = "out\"` + "\nsky = 'skies\\a.exr'": {"jobs/a.glb", "jobs/out", "jobs/skies/a.exr"},
	} {
		job, err := completedJob(text, "bake")
		if got := [3]string{filepath.ToSlash(job.Scene), filepath.ToSlash(job.Output), filepath.ToSlash(job.Sky)}; err != nil || got != want {
			t.Errorf("%q gave %q and %v", text, got, err)
		}
	}
}

// jobMistakes follow sceneLine. Each has the start of its message, and a part of its cure.
var jobMistakes = [][3]string{
	{"szie = 64", "2:1: szie:", `did you mean "size"?`},
	{"cast = false", "2:1: cast:", "[[object]]"},
	{"[settings]\nsize = 64", "2:2: settings:", "at the top"},
	{"name = 'a'", "2:1: name:", "[[layer]]"},
	{"[[layer]]\n  sky = 1", "3:3: layer.sky:", "move it to the top"},
	{"[[layer]]\n[[layer.light]]", "3:9: layer.light:", "write [[light]]"},
	{"[layer.walls]\nsize = 8", "2:8: layer.walls:", `name = "walls"`},
	{"[[object]]\nname = 'a'\nsize = 8", "4:1: object.size:", "move it to the top"},
	{"[[object]]\nname = 'a'\nreceve = true", "4:1: object.receve:", `"receive"?`},
	{"[[object]]\ncast = true", "2:3: object.name:", "say which objects"},
	{"object = {name = 'a', cast = true}\n\n[[layer]]\n[[layer.object]]\ncast = true", "5:3: layer.object.name:", "missing"},
	{"layer = 'walls'", "2:9: layer:", "write [[layer]]"},
	{"size = 64.5", "2:8: size: 64.5 is not a whole number", "write size = "},
	{"size = 'big'", "2:8: size:", "whole number"},
	{"size = 99999", "2:8: size:", "between 4 and 16384"},
	{"density = nan", "2:11: density:", "between"},
	{"seed = -1", "2:8: seed:", "from 0 to 4294967295"},
	{"ao-cone = 0", "2:11: ao-cone:", "leave it out"},
	{"[[layer]]\nsamples = 0", "3:11: layer.samples:", `unset = ["samples"]`},
	{"quality = 'fianl'", "2:11: quality:", `"final"?`},
	{"quality = true", "2:11: quality:", `write quality = "good"`},
	{"targets = ['é', true]", "2:17: targets:", "not text"},
	{"targets = ['caf\xe9']", "2:12: targets:", "save the file as UTF-8"},
	{"maps = [\n 'lightmap',\n 'nonesuch']", "4:2: maps:", "no map is named"},
	{"ao-cone = 9\nao_cone = 9", "3:1: ao-cone:", "keep one"},
	{"version = 2\nnew-key = 1", "2:11: version:", "version 2"},
	{"version = 'one'", "2:11: version:", "write version = 1"},
	{"at = 'vertices'\nsize = 64", "3:8: size:", `at = "texels"`},
	{"[[layer]]\nat = 'probes'\nsize = 64", "4:8: layer.size:", "probes have no use"},
	{"[[layer]]\nname = 'a'\n[[layer]]", "4:3: layer.name:", `name = "layer2"`},
	{"[[layer]]\nname = 'a'\n[[layer]]\nname = 'A'", "5:8: layer.name:", "earlier layer"},
	{"[[layer]]\nname = '../a'", "3:8: layer.name:", "letters, digits"},
	{"[[layer]]\nunset = ['size', 'smaples']", "3:18: layer.unset:", `"samples"?`},
	{"maps = 'nonesuch'\n[[layer]]\nname = 'a'", "2:8: for layer a, maps:", "no map"},
	{"size = 8\nsize = 8", "3:1:", "keep one"},
	{"[layer]\n[layer]", "3:2:", "write [[layer]]"},
	{"quality = draft", "2:11:", "write quality = 'draft'"},
	{"quality = final", "2:11:", "write quality = 'final'"},
	{"quality = “draft”", "2:11: unexpected character U+201C", "plain quotes"},
	{"quality = \"draft\nsize = 8", "2:17:", "close the quotes"},
	{"size: 64", "2:5:", "no colon"},
	{"size =", "2:", "give size a value"},
	{"size\u00a0= 8", "2:5:", "retype"},
	{"ptm-normals = True", "2:15:", "write ptm-normals = true"},
	{"ao-distance = 0,5", "2:16:", "write ao-distance = 0.5"},
	{"ao-distance = .5", "2:15:", "write ao-distance = 0.5"},
	{"ao-distance = 5cm", "2:16:", "no unit"},
	{`ao-distance = "50cm"`, "2:15:", "in metres"},
	{"sky = [0.5, .5, .5]", "2:13:", "a zero before the point, as in 0.5"},
	{`maps = ["ptm-normal"]`, "2:9:", "ptm-normals"},
	{"[[light]]\ntype = 'area'", "3:8:", `did you mean "rectangle"?`},
	{"[[object]]\nname = 'Floor'", "3:8:", "nothing is said"},
	{"sky = 1, 1, 1", "2:8:", "write sky = [1, 1, 1]"},
	{"maps = [ao]", "2:9:", "a list is written"},
	{"// note", "2:1:", "with #"},
	{"[[layer]", "2:", "close the brackets"},
	{`targets = ["a\q"]`, "2:14:", "single quotes"},
}

func TestEachMistakeHasAPlaceAndACure(t *testing.T) {
	for _, mistake := range jobMistakes {
		_, err := completedJob(sceneLine+mistake[0], "bake")
		if text := fmt.Sprint(err); !strings.Contains(text, "j.toml:"+mistake[1]) || !strings.Contains(text, mistake[2]) {
			t.Errorf("%q gave: %v", mistake[0], err)
		}
	}
}

func TestAnyKindOfOptionIsReadAndChecked(t *testing.T) {
	type inner struct {
		Mode  string      `default:"b" enum:"a,b"`
		Tint  *[3]float64 `least:"0" most:"1"`
		Up    [3]float32  `default:"0,1,0"`
		Count *int        `default:"7" least:"2"`
	}
	type outer struct {
		One  *inner
		Some []inner
	}
	read := func(text string) (got outer, err error) {
		f := &jobFile{path: "j.toml", text: text, places: map[string]*entry{}}
		root, err := f.parse()
		if err == nil {
			err = f.readTable(root, reflect.ValueOf(&got).Elem(), "")
		}
		return got, errors.Join(err, completeTable(reflect.ValueOf(&got).Elem(), ""))
	}
	got, err := read("one.tint = [0, 0.5, 1]\n[[some]]\nmode = 'a'\nup = '1, 2, 3'\ncount = 2")
	want := outer{&inner{"b", &[3]float64{0, 0.5, 1}, [3]float32{0, 1, 0}, new(7)}, []inner{{"a", nil, [3]float32{1, 2, 3}, new(2)}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v", got, err)
	}
	for text, want := range map[string]string{
		"one.tint = [0, 2, 1]": ":1:16: one.tint: 2 is not between", "one.up = [1, 2]": "list of 3 numbers",
		"one.up = [1, inf, 2]": "not a finite number", "[[some]]\ncount = 1": "1 is less than 2",
	} {
		if _, err := read(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gave %v", text, err)
		}
	}
	shared := []inner{{}, {Mode: "c"}}
	err = completeTable(reflect.ValueOf(&outer{Some: shared}).Elem(), "")
	if !strings.HasPrefix(fmt.Sprint(err), "some[1].mode: ") || shared[0].Mode != "" {
		t.Errorf("got %v, and the caller's table is now %+v", err, shared[0])
	}
}

func FuzzJobFile(f *testing.F) {
	for _, mistake := range jobMistakes {
		f.Add(sceneLine + mistake[0])
	}
	f.Add(sceneLine + "sky = [1, 2, 3]\ntexel-scale = {a = 2}\nlight = [{name = 'a'}]\n[[layer]]\nat = 'probes'\ngrid = 2\npoints = \"a\\b\"")
	f.Fuzz(func(t *testing.T, text string) {
		for command := range outputSuffixes {
			job, err := completedJob(text, command)
			if err == nil {
				_, err = job.layers()
			}
			if placed, ok := errors.AsType[*PlacedError](err); ok && (placed.Line < 1 || placed.Line > len(text)+1 || placed.Column < 1) {
				t.Fatalf("the place is out of the file: %v", err)
			} else if wrong, isOption := errors.AsType[*OptionError](err); err != nil && !ok && (!isOption || wrong.Option != "layer") {
				t.Fatalf("%s gave an error with no place: %v", command, err)
			}
		}
	})
}
