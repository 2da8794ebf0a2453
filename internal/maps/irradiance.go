// Package maps holds the accumulators that turn a site's samples into what a bake writes, one to a file.
package maps

import "github.com/kiln-bake/kiln/internal/kernel"

// Irradiance is the lightmap's accumulator for a tile: the total of each site's samples.
type Irradiance []kernel.Vec3

// Add takes in samples.
func (m Irradiance) Add(samples []kernel.Sample) {
	for i := range samples {
		total := &m[samples[i].Site]
		*total = total.Add(samples[i].Light)
	}
}
