package kiln_test

import (
	"bytes"
	"encoding/json"
	"image/png"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestPNGTimesItsScaleIsTheEXR(t *testing.T) {
	job := porch(t)
	want := bake(t, job).lightmap()
	job.Format = "png"
	b := bake(t, job)
	file := b.Files[0]
	if file.Name != "lightmap_0.png" || file.Encoding != "srgb" {
		t.Fatalf("the page is %s, encoded as %s", file.Name, file.Encoding)
	}
	got, err := png.Decode(bytes.NewReader(b.file(file.Name)))
	must(t, err)
	scale, clipped := float64(file.Scale), 0
	for i := range want.Width * want.Height {
		x, y := i%want.Width, i/want.Width
		red, green, blue, _ := got.At(x, y).RGBA()
		for channel, code := range [3]uint32{red >> 8, green >> 8, blue >> 8} {
			low, high := linearFromSRGB((float64(code)-1)/255)*scale, linearFromSRGB((float64(code)+1)/255)*scale
			switch value := float64(want.At(x, y)[channel]); {
			case code == 255 && value > high:
				clipped++
			case value < low || value > high:
				t.Fatalf("texel %d, %d is between %g and %g, want %g", x, y, low, high, value)
			}
		}
	}
	if clipped > len(want.Values)/100 {
		t.Errorf("%d of %d values are clipped", clipped, len(want.Values))
	}
}

// The keys are spelt out, since users' scripts read them.
func TestBakeJSONDescribesTheBake(t *testing.T) {
	s := newStage(t)
	s.lamp(warm, up)
	s.add(black(), ground)["name"] = "lawn"
	s.job.Seed, s.job.Kernel = 9, "portable"
	b := bake(t, s.save())
	var got, want object
	must(t, json.Unmarshal(b.file("bake.json"), &got))
	must(t, json.Unmarshal([]byte(`{
		"version": 1, "kernel": "portable", "warnings": [],
		"files": [{"name": "lightmap_0.exr", "map": "lightmap", "output": "lightmap", "page": 0, "format": "exr", "channels": 3,
			"encoding": "linear", "scale": 1, "bias": 0}, {"name": "scene.glb"}],
		"instances": [{"name": "lawn", "node": 1, "page": 0, "keptUV": false, "scaleOffset": [1, 1, 0, 0]}]
	}`), &want))
	want["texels"], want["paths"], want["rays"] = float64(b.Texels), float64(b.Paths), float64(b.Rays)
	for key := range want {
		if !reflect.DeepEqual(got[key], want[key]) {
			t.Errorf("%s is %v, want %v", key, got[key], want[key])
		}
	}
	for key, value := range (object{"scene": s.job.Scene, "size": 96.0, "samples": 16.0, "seed": 9.0, "method": "cached", "uv": "auto", "bounces": nil}) {
		if setting, ok := got["settings"].(object)[key]; !ok || setting != value {
			t.Errorf("the setting %s is %v, want %v", key, setting, value)
		}
	}
	if timed := slices.Sorted(maps.Keys(got["seconds"].(object))); !slices.Equal(timed, slices.Sorted(slices.Values(stages))) {
		t.Errorf("the stages with a time are %v", timed)
	}
	if b.Texels < 96*96/2 || b.Texels > 96*96 || b.Rays <= b.Paths {
		t.Errorf("%d texels took %d paths and %d rays", b.Texels, b.Paths, b.Rays)
	}
	if files := slices.Sorted(maps.Keys(contents(t, b.Settings.Output))); !slices.Equal(files, []string{"bake.json", "bake.state", "lightmap_0.exr", "scene.glb"}) {
		t.Errorf("the folder holds %v", files)
	}
}

func TestDaylight(t *testing.T) {
	for name, c := range map[string]struct {
		sky         string
		lamp, warns bool
		want        float64
	}{
		"for a scene with no light":  {warns: true, want: math.Pi},
		"when asked for":             {sky: "sun", lamp: true, want: math.Pi},
		"not for a scene with light": {lamp: true},
		"not under a black sky":      {sky: "0"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			s.add(black(), ground)
			if s.job.Sky = c.sky; c.lamp {
				s.lamp(warm, down) // under the ground, so that only daylight shows
			}
			b := bake(t, s.save())
			if got := b.over(ground); !within(got, grey(c.want), 0.1) {
				t.Errorf("open ground reads %.3g, want about %.3g", got, c.want)
			}
			if warned := len(b.Warnings) == 1 && strings.Contains(b.Warnings[0], "gets daylight"); warned != c.warns {
				t.Errorf("the warnings are %q", b.Warnings)
			}
		})
	}
}
