package kiln

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

func namedObjects(names ...string) *scene.Scene {
	s := &scene.Scene{Meshes: []scene.Mesh{{Name: "Mesh"}}}
	for _, name := range names {
		s.Instances = append(s.Instances, scene.Instance{Name: name})
	}
	return s
}

func TestTexelScalesGoByNameAndTheLastWins(t *testing.T) {
	s := namedObjects("Rock.001", "Rock.002", "Rocks", `set/a[1]=b\`, "Tür", "")
	job := Job{TexelScale: []string{"Rock.*=0.5", "Rock.002=4", `set/a[1]=b\*=2`, "T?r=3", "Mesh=8"}}
	options, err := job.atlasOptions(s)
	if want := []float64{0.5, 4, 1, 2, 3, 8}; err != nil || !slices.Equal(options.Scales, want) {
		t.Errorf("got %v and %v", options.Scales, err)
	}
}

func TestAtlasOptionsThatMakeNoSenseAreRefused(t *testing.T) {
	for want, job := range map[string]Job{
		`--texel-scale: no object is named "Flor"`: {TexelScale: []string{"Flor=2"}},
		`--texel-scale: "2" is not NAME=N`:         {TexelScale: []string{"2"}},
		`--texel-scale: "Floor=x" is not NAME=N`:   {TexelScale: []string{"Floor=x"}},
		`--texel-scale: the scale in "Floor=0"`:    {TexelScale: []string{"Floor=0"}},
		`--texel-scale: the scale in "Floor=NaN"`:  {TexelScale: []string{"Floor=NaN"}},
		"--texel-scale: --uv keep":                 {UV: "keep", TexelScale: []string{"Floor=2"}},
		"--density: --uv keep":                     {UV: "keep", Density: 2},
		"--size: 100 is not a multiple of 8":       {Size: 100, Mips: 3},
		"--size: 102 is not a multiple of 4":       {Size: 102, Mips: 1},
	} {
		_, err := job.atlasOptions(namedObjects("Floor"))
		if _, ok := errors.AsType[*OptionError](err); !ok || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
