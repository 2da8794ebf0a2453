package kiln_test

import (
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
)

// canopy shades the sensor from a sun overhead, and is lit from below by another and by the sky.
func canopy(t *testing.T) *stage {
	s := newStage(t)
	s.add(matte(grey(0.5)), level(up, 2, 2).flipped())["name"] = "canopy"
	s.sun(vec{2, 0, 0}, up)
	s.light("directional", vec{0, math.Pi, 0}, vec{}, up)
	s.job.Sky, s.job.Maps, s.job.AODistance = "0,0,1", []string{"lightmap", "ao"}, 10
	return s
}

func TestSwitchesOfAnOccluder(t *testing.T) {
	hidden, off := level(up, 2, 2).seenFrom(vec{}), new(false)
	for name, c := range map[string]struct {
		objects   []kiln.Switches
		occluders []string
		light     vec
		open      float64
	}{
		"all on":      {nil, nil, vec{0, hidden / 2, math.Pi - hidden/2}, 1 - hidden/math.Pi},
		"no bounce":   {[]kiln.Switches{{Name: "can*", Bounce: off}}, nil, vec{0, 0, math.Pi - hidden}, 1 - hidden/math.Pi},
		"no cast":     {[]kiln.Switches{{Name: "canopy", Cast: off}, {Name: "sensor", Bounce: off}}, nil, vec{2, hidden / 2, math.Pi + hidden/2}, 1},
		"no receive":  {[]kiln.Switches{{Name: "sensor", Receive: off}}, nil, vec{2, 0, math.Pi}, 1},
		"no occluder": {nil, []string{"!canopy"}, vec{2, 0, math.Pi}, 1},
		"back on":     {[]kiln.Switches{{Name: "canopy", Cast: new(true)}}, []string{"sensor"}, vec{0, 0, math.Pi - hidden}, 1 - hidden/math.Pi},
	} {
		t.Run(name, func(t *testing.T) {
			s := canopy(t)
			s.job.Objects, s.job.Occluders = c.objects, c.occluders
			atEachSite(t, s, func(t *testing.T, got sensed) {
				got.expect(t, "lightmap", 0.04, c.light[:]...)
				got.expect(t, "ao", 0.012, c.open)
			})
		})
	}
}

func TestLayersGiveWhatEachWouldAloneAndShareOneCache(t *testing.T) {
	s := canopy(t)
	s.add(black(), sensor)["name"] = "sensor"
	s.job.Targets, s.job.Size, s.job.Maps = []string{"sensor"}, 16, nil
	s.job.Layers = []kiln.Job{
		{Name: "plain"},
		{Name: "bare", Occluders: []string{"sensor"}, Pattern: "{layer}/{scene}-{map}"},
		{Name: "once", MapOptions: kiln.MapOptions{Expression: []string{"bounce=L.I"}}},
		{Name: "lamps", Maps: []string{"groups"}, Format: "exr-layers"},
	}
	job, caches, stage := s.save(), 0, ""
	job.Output, job.Device = t.TempDir(), chosenDevice(t)
	result, err := kiln.Bake(t.Context(), job, func(p kiln.Progress) {
		if p.Stage == "cache" && stage != "cache" {
			caches++
		}
		stage = p.Stage
	})
	must(t, err)
	if caches != 2 {
		t.Errorf("%d caches were built, for two sets of occluders", caches)
	}
	together, names := &baked{Result: result, tb: t}, map[string]bool{}
	for _, file := range result.Files {
		if names[file.Name] = true; file.Layer == "" {
			continue
		}
		job.Output, job.Layer = "", []string{file.Layer}
		if !slices.Equal(bake(t, job).file(file.Name), together.file(file.Name)) {
			t.Errorf("%s differs when its layer is baked alone", file.Name)
		}
	}
	want := []string{"bare/stage-lightmap.exr", "lamps_maps_0.exr", "once_bounce_0.exr", "plain_lightmap_0.exr", "scene.glb"}
	if got := slices.Sorted(maps.Keys(names)); !slices.Equal(got, want) {
		t.Errorf("the files are %v", got)
	}
	if red := together.image(filepath.FromSlash(want[0])).Values[0]; math.Abs(float64(red)-2) > 0.01 {
		t.Errorf("the layer without the canopy has %g of the sun", red)
	}
}

func TestMistakesInMapsAndNamesSayWhatIsWrong(t *testing.T) {
	scene := porch(t)
	for want, change := range map[string]func(*kiln.Job){
		"two results would be named":   func(j *kiln.Job) { j.Maps, j.Pattern = []string{"rnm"}, "light" },
		"{page}":                       func(j *kiln.Job) { j.Pattern = "{map}_{pgae}" },
		"within the output folder":     func(j *kiln.Job) { j.Pattern = `..\{map}` },
		"leave out .exr":               func(j *kiln.Job) { j.Pattern = "{map}.EXR" },
		"is not NAME=LPE":              func(j *kiln.Job) { j.Expression = []string{"L.*I"} },
		"has the name of another map":  func(j *kiln.Job) { j.Expression = []string{"AO=LI"} },
		"nobody":                       func(j *kiln.Job) { j.Expression = []string{"x=L[^'nobody']*I"} },
		`no light is named "Moon"`:     func(j *kiln.Job) { j.Maps, j.ShadowLights = []string{"shadowmask"}, []string{"Moon"} },
		"these leave no object":        func(j *kiln.Job) { j.Targets = []string{"!*"} },
		`object[0].name: no object is`: func(j *kiln.Job) { j.Objects = []kiln.Switches{{Name: "ghost", Cast: new(false)}} },
	} {
		job := scene
		job.Output = filepath.Join(t.TempDir(), "out")
		change(&job)
		if _, err := kiln.Bake(t.Context(), job, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestPickingALaterLayerLeavesTheFirstOnesLightmapInTheScene(t *testing.T) {
	job := porch(t)
	job.Output, job.Layers = t.TempDir(), []kiln.Job{{Name: "fine"}, {Name: "rough", Samples: 1}}
	whole := bake(t, job).file("scene.glb")
	job.Layer = []string{"rough"}
	if again := bake(t, job); !slices.Equal(again.file("scene.glb"), whole) {
		t.Errorf("scene.glb has changed, with the warnings %q", again.Warnings)
	}
}
