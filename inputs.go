package kiln

// Reading the scene, and making the changes to it that a job asks for.

import (
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/load"
)

// loadInputs reads the scene and any sky image side by side, and returns the paths of all that it read.
func (j *Job) loadInputs(skyFile string, settings *bake.Settings, watch *stopwatch) (*load.Source, []string, error) {
	var sky errgroup.Group
	var warnings []string
	inputs := j.files()
	if skyFile != "" {
		inputs = append(inputs, skyFile)
		sky.Go(func() (err error) {
			settings.Sky, warnings, err = j.readSky(skyFile)
			return err
		})
	}
	source, err := load.File(j.Scene)
	if skyErr := sky.Wait(); err == nil {
		err = skyErr
	}
	if err != nil {
		return nil, nil, err
	}
	j.applyUnits(source.Scene)
	if err := j.applyOverrides(source.Scene); err != nil {
		return nil, nil, err
	}
	watch.warn(skyFile+": ", warnings...)
	profiles, err := j.applyLights(source.Scene, watch)
	if err != nil {
		return nil, nil, err
	}
	return source, slices.Concat(inputs, profiles, source.Files), nil
}
