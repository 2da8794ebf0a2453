package kiln

// How the strength of lamps is read.

import (
	"github.com/kiln-bake/kiln/internal/check"
	"github.com/kiln-bake/kiln/internal/scene"
)

// applyUnits divides the lamps, rather than multiply the rest, so that emission and --sky stay in the units that
// they are given in. The document that scene.glb is written from keeps its own.
func (j *Job) applyUnits(s *scene.Scene) {
	if j.Units != "blender" {
		return
	}
	for i := range s.Lights {
		if light := &s.Lights[i]; light.Punctual {
			for c := range light.Intensity {
				light.Intensity[c] /= check.LumensPerWatt
			}
		}
	}
}
