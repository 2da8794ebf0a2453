package kiln

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

const layeredJob = sceneLine + `
size = 256
density = 8
samples = 64
ptm-normals = true
targets = ["Wall*"]
grid = 2
output = "out"
[[object]]
name = "Tree"
cast = false

[[layer]]
name = "same"

[[layer]]
name = "own"
quality = "draft"
ptm-normals = false
targets = []
unset = ["density"]
[[layer.object]]
name = "Bush"
cast = false

[[layer]]
name = "air"
at = "probes"
surface = 1
`

func layersOf(t *testing.T, job Job, command string) []*Job {
	t.Helper()
	err := job.complete(command)
	layers, _ := job.layers()
	if err != nil {
		t.Fatal(job.blame(err))
	}
	return layers
}

func readLayered(t *testing.T) Job {
	t.Helper()
	job, err := parseJob("j.toml", []byte(layeredJob))
	if err != nil {
		t.Fatal(err)
	}
	return job
}

func wantLayers(t *testing.T, layers []*Job, want ...string) {
	t.Helper()
	var got []string
	for _, l := range layers {
		got = append(got, fmt.Sprint(l.Maps, l.Size, l.Density, l.Samples, " ", l.Quality, " ", l.PTMNormals, l.Targets, l.Grid, len(l.Objects)))
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestALayerTakesWhatItDoesNotSetAndHasAUseFor(t *testing.T) {
	wantLayers(t, layersOf(t, readLayered(t), "bake"),
		"[lightmap] 256 8 64 good true [Wall*] 0 1", "[lightmap] 256 0 0 draft false [] 0 2", "[sh] 0 0 64 good true [Wall*] 0 1")
}

func TestFlagsOverrideEveryLayerAndLeaveTheJobThatWasRead(t *testing.T) {
	read := readLayered(t)
	job := read
	job.Override(Job{Quality: "final", Density: 4, Size: 999, ProbeOptions: ProbeOptions{Grid: 3}}, "quality", "density", "grid", "ptm-normals")
	layers := layersOf(t, job, "bake")
	wantLayers(t, layers, "[lightmap] 256 4 0 final false [Wall*] 0 1", "[lightmap] 256 4 0 final false [] 0 2", "[sh] 0 0 0 final false [Wall*] 3 1")
	if layers[2].Surface != 0 || !reflect.DeepEqual(read, readLayered(t)) {
		t.Errorf("the surface is %v, and the job that was read is %+v", layers[2].Surface, read)
	}
}

func TestAMistakeInAFlagIsNotBlamedOnTheFile(t *testing.T) {
	for want, override := range map[string]func(*Job){
		"--size: 2 is not between": func(j *Job) { j.Override(Job{Size: 2}, "size") },
		`did you mean "same"?`:     func(j *Job) { j.Override(Job{Layer: []string{"sane"}}, "layer") },
		"--size: it is for texels": func(j *Job) { j.Override(Job{Size: 8, Layer: []string{"air"}}, "size", "layer") },
	} {
		job := readLayered(t)
		override(&job)
		if got := fmt.Sprint(job.blame(job.complete("bake"))); !strings.HasPrefix(got, "--") || !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOtherCommandsTakeTheirPartOfAJobFile(t *testing.T) {
	job := readLayered(t)
	if err := job.complete("probes"); err != nil || !reflect.DeepEqual(job.Layer, []string{"air"}) {
		t.Errorf("probes picked %q, with the error %v", job.Layer, err)
	}
	job = readLayered(t)
	if err := job.complete("unwrap"); !strings.Contains(fmt.Sprint(err), "differ in density") {
		t.Errorf("unwrapping two atlases gave %v", err)
	}
	job = readLayered(t)
	job.Layer = []string{"same"}
	if err := job.complete("check"); err != nil || job.Size != 256 || job.Density != 8 || job.Samples != 0 || job.Output != "a-check" {
		t.Errorf("check got %+v, with the error %v", job, err)
	}
	job, err := completedJob(sceneLine+"size = 64\nsamples = 8", "probes")
	if err != nil || job.At != "probes" || job.Size != 0 || job.Samples != 8 || job.Maps[0] != "sh" {
		t.Errorf("probes got %+v, with the error %v", job, err)
	}
}

func TestLayersMadeInGoAreCheckedToo(t *testing.T) {
	for want, layer := range map[string]Job{
		"layer a: --seed: it holds for the whole job":  {Name: "a", Seed: 1},
		"layer 1: --size: vertices have no use for it": {At: "vertices", Size: 64},
		"layer 1: --samples: -1 is not between":        {Samples: -1},
	} {
		job := Job{Scene: "a.glb", Layers: []Job{layer}}
		if err := job.complete("bake"); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnExpressionAloneBakesNoOtherMap(t *testing.T) {
	job := Job{Scene: "a.glb", MapOptions: MapOptions{Expression: []string{"sky=Le.*I"}, AODistance: 1}}
	if got := layersOf(t, job, "bake")[0].Maps; got != nil {
		t.Errorf("the maps are %q", got)
	}
}
