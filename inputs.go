package kiln

// Reading the scene, and making the changes to it that a job asks for.

import (
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/sky"
)

// loadInputs reads the scene and any sky image while the device starts, which takes about as long, and returns the
// paths of all that it read. The caller closes the settings' device, even after an error.
func (j *Job) loadInputs(skyFile string, settings *bake.Settings, watch *stopwatch) (*load.Source, []string, error) {
	var reading errgroup.Group
	var warnings []string
	inputs := j.files()
	if skyFile != "" {
		inputs = append(inputs, skyFile)
		reading.Go(func() (err error) {
			settings.Sky, warnings, err = j.readSky(skyFile)
			return err
		})
	}
	var source *load.Source
	loaded := make(chan error, 1)
	go func() {
		var err error
		source, err = load.File(j.Scene)
		loaded <- err
	}()
	var err error
	if settings.Device, err = j.openDevice(watch); err != nil {
		return nil, nil, err // without waiting for files that are now of no use
	}
	err = <-loaded
	if skyErr := reading.Wait(); err == nil {
		err = skyErr
	}
	if err != nil {
		return nil, nil, err
	}
	j.applyUnits(source.Scene)
	dimmed, err := j.applyOverrides(source.Scene)
	if err != nil {
		return nil, nil, err
	}
	watch.warn(skyFile+": ", warnings...)
	profiles, err := j.applyLights(source.Scene, watch)
	if err != nil {
		return nil, nil, err
	}
	// A job that has seen to the lights means the dark that it leaves.
	if settings.Sky == nil && !settings.Daylight && (dimmed || len(j.Lights) > 0) {
		settings.Sky = new(sky.Uniform(kernel.Vec3{}))
	}
	if err := j.checkSoftening(source.Scene, &settings.Heavens); err != nil {
		return nil, nil, err
	}
	return source, slices.Concat(inputs, profiles, source.Files), nil
}
