package kiln

import (
	"fmt"
	"strings"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/effort"
)

var noiseGoals = map[string]float64{"draft": 0.1, "good": 0.04, "final": 0.015}

// settings translates a completed job. It leaves a sky image to be read, and returns its path.
func (j *Job) settings() (s bake.Settings, skyFile string, err error) {
	s = bake.Settings{
		Cached:     j.Method == "cached",
		Denoise:    j.Denoise != "off",
		FillBuried: j.Buried == "fill",
		Bounces:    -1,
		Effort:     effort.Goal{Samples: j.Samples},
		Seed:       j.Seed,
		Threads:    j.Threads,
	}
	if j.Bounces != nil {
		s.Bounces = *j.Bounces
	}
	if j.Samples == 0 {
		s.Effort.Noise, s.Effort.Generous = noiseGoals[j.Quality], s.Denoise
	}
	if s.Kernel, err = kernelNamed(j.Kernel); err != nil {
		return s, "", err
	}
	s.Heavens, skyFile, err = j.heavens()
	return s, skyFile, err
}

func kernelNamed(name string) (bvh.Kernel, error) {
	var names []string
	for _, k := range bvh.Kernels() {
		if name == "" || name == k.Name {
			return k, nil
		}
		names = append(names, k.Name)
	}
	return bvh.Kernel{}, &OptionError{"kernel", fmt.Sprintf("%q is not one that this processor runs: %s", name, strings.Join(names, ", "))}
}
