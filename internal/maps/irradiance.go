// Package maps holds the accumulators that turn a site's samples into what a bake writes, one to a file.
package maps

import (
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// Irradiance is the lightmap's accumulator for a tile.
type Irradiance struct {
	// Values is the light at each site from the sources that have ended.
	Values []kernel.Vec3
	// A million samples in float32 would lose the last few.
	totals [][3]float64
}

// Reset starts a tile.
func (m *Irradiance) Reset(sites int) {
	m.Values, m.totals = slices.Grow(m.Values[:0], sites)[:sites], slices.Grow(m.totals[:0], sites)[:sites]
	clear(m.Values)
	clear(m.totals)
}

// Add takes in samples of the current source.
func (m *Irradiance) Add(samples []kernel.Sample) {
	for i := range samples {
		total, light := &m.totals[samples[i].Site], &samples[i].Light
		total[0], total[1], total[2] = total[0]+float64(light.X), total[1]+float64(light.Y), total[2]+float64(light.Z)
	}
}

// EndSource says how many samples a site took, the black ones included.
func (m *Irradiance) EndSource(site int, samples uint32) {
	total := &m.totals[site]
	m.Values[site] = m.Values[site].AddScaled(kernel.Vec3{X: float32(total[0]), Y: float32(total[1]), Z: float32(total[2])}, 1/float32(samples))
	*total = [3]float64{}
}
