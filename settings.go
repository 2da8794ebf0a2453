package kiln

import (
	"fmt"
	"strings"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/encode"
)

var noiseGoals = map[string]float64{"draft": 0.1, "good": 0.04, "final": 0.015}

// settings translates a completed job. It leaves a sky image to be read, and returns its path.
func (j *Job) settings() (s bake.Settings, skyFile string, err error) {
	s = bake.Settings{Cached: j.Method == "cached", Bounces: -1, Seed: j.Seed, Threads: j.Threads}
	if j.Bounces != nil {
		s.Bounces = *j.Bounces
	}
	if s.Kernel, err = kernelNamed(j.Kernel); err != nil {
		return s, "", err
	}
	if err = j.checkDevice(); err != nil {
		return s, "", err
	}
	s.Heavens, skyFile, err = j.heavens()
	return s, skyFile, err
}

// layerSettings translates what needs no scene of a completed layer.
func (j *Job) layerSettings() *bake.Layer {
	// So many levels fill a compressed block, and cost the atlas little.
	const usualMips = 2
	if j.At == "texels" && j.Mips == 0 && encode.HoldsMips(j.Format) && j.Size%atlas.Alignment(usualMips) == 0 {
		j.Mips = usualMips
	}
	l := &bake.Layer{Denoise: j.Denoise != "off", FillBuried: j.Buried == "fill", Effort: effort.Goal{Samples: j.Samples}, Mips: j.Mips}
	if j.Samples == 0 {
		l.Effort.Noise, l.Effort.Generous = noiseGoals[j.Quality], l.Denoise
	}
	return l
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
