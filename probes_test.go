package kiln_test

// Where probes stand, and the files that they go to.

import (
	"bytes"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/encode"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func TestAGridStandsOffTheWallsAndAboveAFloor(t *testing.T) {
	for _, c := range []struct {
		quads   []quad
		spacing float64
		origin  vec
		counts  [3]int
	}{
		{room(vec{}, vec{4, 2.5, 3}), 1, vec{0.5, 0.25, 0.5}, [3]int{4, 3, 3}},
		{room(vec{}, vec{0.6, 0.3, 0.9}), 0.3, vec{0.15, 0.15, 0.15}, [3]int{2, 1, 3}},
		{room(vec{}, vec{40, 3, 20}), 10, vec{5, 1.5, 5}, [3]int{4, 1, 2}},
		{[]quad{ground}, 2, vec{-1, 1, -1}, [3]int{2, 1, 2}},
		{block(vec{0, -0.2, 0}, vec{4, 0, 2}), 1, vec{0.5, 0.4, 0.5}, [3]int{4, 1, 2}},
		{[]quad{level(vec{}, 32, 1)}, 0, vec{-15.75, 0.25, -0.25}, [3]int{64, 1, 2}},
	} {
		s := probeStage(t, "lightmap")
		s.add(black(), c.quads...)
		s.job.Grid, s.job.Samples, s.job.Sky = c.spacing, 1, "1,1,1"
		p := bakeProbes(t, s.save())
		last := c.origin.add(vec{float64(c.counts[0] - 1), float64(c.counts[1] - 1), float64(c.counts[2] - 1)}.scale(p.Grid.Spacing))
		if p.Grid.Origin != c.origin || p.Grid.Counts != c.counts || p.Probes[len(p.Probes)-1].Position.sub(last).length() > 1e-9 ||
			*p.Layers[0].Probes != (kiln.ProbeCounts{}) {
			t.Errorf("got %v with %v inside, want %v and %v", *p.Grid, *p.Layers[0].Probes, c.origin, c.counts)
		}
	}
}

func (p *probed) volume(output string) (slices *pixels.Image, depth int) {
	for _, file := range p.Files {
		if file.Image != nil && file.Output == output {
			pictures, err := encode.Read(p.file(file.Name), file.Format, []maps.Output{{Name: output, Channels: 3}},
				[]encode.Coding{{Encoding: file.Encoding, Scale: file.Scale, Bias: file.Bias}})
			must(p.tb, err)
			return pictures[0].Levels[0], file.Slices
		}
	}
	p.tb.Fatalf("no file holds %s", output)
	return nil, 0
}

func TestAGridsTexturesHoldItsProbes(t *testing.T) {
	s := probeStage(t, "lightmap", "ambient-cube")
	s.add(black(), probeSpeck)
	s.lamp(vec{1, 2, 3}, vec{0.4, 0.7, 1.6})
	s.job.Grid, s.job.Bounds = 1, "1,2,3,0,0,0"
	job := s.save()
	for _, job.Format = range []string{"", "exr"} {
		p := bakeProbes(t, job)
		light, depth := p.volume("lightmap")
		bevy, bevyDepth := p.volume("bevy-volume")
		if light.Width != 2 || light.Height != 3*4 || depth != 4 || bevy.Height != 6*12 || bevyDepth != 12 {
			t.Fatalf("the textures are %d x %d in %d slices, and %d high in %d", light.Width, light.Height, depth, bevy.Height, bevyDepth)
		}
		widened := func(texel []float32, scale float64) []float64 {
			return tinted(vec{float64(texel[0]), float64(texel[1]), float64(texel[2])}, scale)
		}
		for i, probe := range p.Probes {
			x, y, z := int(probe.Position[0]), int(probe.Position[1]), int(probe.Position[2])
			p.expect(i, "lightmap", 0.001, widened(light.At(x, y+3*z), 1)...)
			var cube []float64
			for side := range 6 {
				cube = append(cube, widened(bevy.At(x, y+side%2*3+6*(z+side/2*4)), math.Pi)...)
			}
			p.expect(i, "ambient-cube", 0.001, cube...)
		}
	}
}

func TestProbesAreTheSameOnAnyNumberOfThreadsAndCanBeReadBackAsPoints(t *testing.T) {
	job := porch(t)
	job.Size, job.Samples, job.Quality, job.Surface, job.Bounces, job.Threads = 0, 0, "draft", 0.5, new(1), 1
	first := bakeProbes(t, job)
	if job.Threads = 3; !bytes.Equal(bakeProbes(t, job).file("probes.json"), first.file("probes.json")) {
		t.Error("three threads give other bytes than one")
	}
	job.Surface, job.Samples, job.Points = 0, 1, filepath.Join(first.Settings.Output, "probes.json")
	if !slices.EqualFunc(bakeProbes(t, job).Probes, first.Probes, func(a, b probeRead) bool { return a.Position == b.Position && a.Normal == b.Normal }) {
		t.Error("the points differ")
	}
	job.Output = first.Settings.Output
	if _, err := kiln.Probes(t.Context(), job, nil); err == nil || !strings.Contains(err.Error(), "this is an input") {
		t.Errorf("writing over the list gives %v", err)
	}
}

func TestProbesLeaveAnEarlierLightmapAlone(t *testing.T) {
	s := newStage(t)
	s.add(black(), ground)
	s.job.Method, s.job.Samples, s.job.Sky, s.job.Output = "path", 1, "1,1,1", t.TempDir()
	job := s.save()
	earlier := bake(t, job)
	lightmap, scene := earlier.file("lightmap_0.exr"), earlier.file("scene.glb")
	job.Size, job.Grid, job.Maps, job.Format = 0, 2, []string{"lightmap"}, "exr"
	p := bakeProbes(t, job)
	if !bytes.Equal(p.file("lightmap_0.exr"), lightmap) || !bytes.Equal(p.file("scene.glb"), scene) {
		t.Error("the earlier results have changed")
	}
}

func TestANamedLayerOfProbesHasFilesOfItsOwn(t *testing.T) {
	s := probeStage(t, "lightmap")
	s.add(black(), ground)
	s.job.Layers = []kiln.Job{{Name: "air", At: "probes", ProbeOptions: kiln.ProbeOptions{Grid: 2}}, {Name: "skin", At: "probes", ProbeOptions: kiln.ProbeOptions{Surface: 2}}}
	entries, err := os.ReadDir(bake(t, s.save()).Settings.Output)
	must(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if want := []string{"air_lightmap_probes.ktx2", "air_probes.json", "bake.json", "skin_probes.json"}; !slices.Equal(names, want) {
		t.Errorf("got %v", names)
	}
}

func TestProbeOptionsThatCannotWorkAreRefused(t *testing.T) {
	s := probeStage(t)
	s.add(black(), ground)
	job := s.save()
	job.Output = t.TempDir()
	for want, options := range map[string]kiln.ProbeOptions{
		"--grid: a spacing of 0.001 makes 1.6e+07 probes, and the limit is 4194304; use 0.002 or more": {Grid: 0.001},
		"--surface: a spacing of 1e-06 makes":    {Surface: 1e-6},
		"--grid: a spacing of 1e-06 makes 1e+54": {Grid: 1e-6, Bounds: "0,0,0,1e12,1e12,1e12"},
		"--points: give only one":                {Grid: 1, Points: "a.csv"},
		"--bounds: only a grid":                  {Surface: 1, Bounds: "0,0,0,1,1,1"},
		`--bounds: "0,0,0,1,1,NaN" is not`:       {Bounds: "0,0,0,1,1,NaN"},
	} {
		job.ProbeOptions = options
		_, err := kiln.Probes(t.Context(), job, nil)
		if wrong, ok := errors.AsType[*kiln.OptionError](err); !ok || !strings.HasPrefix(wrong.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestMapsNamedLikeAProbesKeysEachGetTheirOwn(t *testing.T) {
	s := probeStage(t, "normal")
	s.add(black(), ground)
	s.probesAt([]float64{0, 1, 0, 0, 1, 0})
	s.job.Sky, s.job.Expression = "1", []string{"valid=LI", "valid-map=L.I", "normal-map=LI"}
	p := bakeProbes(t, s.save())
	p.expect(0, "valid-map", 0.01, math.Pi, math.Pi, math.Pi)
	p.expect(0, "valid-map-map", 0, 0, 0, 0)
	p.expect(0, "normal-map-map", 0.01, math.Pi, math.Pi, math.Pi)
}
