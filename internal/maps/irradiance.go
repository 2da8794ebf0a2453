package maps

import (
	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Estimate is a measured colour, and the variance of its error summed over the channels.
type Estimate struct {
	Light    kernel.Vec3
	Variance float32
}

// MostVariance leaves room to add and scale one in float32.
const MostVariance = 1e32

// Add takes in an independent estimate of other light.
func (e *Estimate) Add(other Estimate) {
	e.Light, e.Variance = e.Light.Add(other.Light), e.Variance+other.Variance
}

// The light at a site is kept in two layers, so that the noise of one cannot hide the detail of the other.
const (
	// Sharp is the light that is aimed at, which casts the shadows with edges.
	Sharp = iota
	// Soft is the light that bounces, or that comes from all around.
	Soft
	Layers
)

// LayerOf returns the layer that a source adds to.
func LayerOf(source kernel.Source) int {
	if source == kernel.FromBounce || source == kernel.FromBrightCells {
		return Soft
	}
	return Sharp
}

// Irradiance is the lightmap's accumulator for a tile.
type Irradiance struct {
	// A million samples in float32 would lose the last few.
	totals []struct{ red, green, blue, squares float64 }
}

// Reset starts a tile.
func (m *Irradiance) Reset(sites int) {
	m.totals = huge.Cleared(m.totals, sites)
}

// Add takes in samples of the current source.
func (m *Irradiance) Add(samples []kernel.Sample) {
	for i := range samples {
		total, light := &m.totals[samples[i].Site], &samples[i].Light
		red, green, blue := float64(light.X), float64(light.Y), float64(light.Z)
		total.red, total.green, total.blue = total.red+red, total.green+green, total.blue+blue
		total.squares += red*red + green*green + blue*blue
	}
}

// EndSource says how many samples a site took, the black ones included, and returns their mean.
// The variance is what independent samples would have, which is more than evenly spread ones do. What one sample's
// was expected to be counts as one more measure of it.
func (m *Irradiance) EndSource(site int, samples uint32, expected float32) (estimate Estimate) {
	total, share := &m.totals[site], 1/float64(samples)
	red, green, blue := total.red*share, total.green*share, total.blue*share
	estimate.Light = kernel.Vec3{X: float32(red), Y: float32(green), Z: float32(blue)}
	estimate.Variance = varianceOf(red*red+green*green+blue*blue, total.squares, samples, expected)
	total.red, total.green, total.blue, total.squares = 0, 0, 0, 0
	return estimate
}

func varianceOf(meanSquared, squares float64, samples uint32, expected float32) float32 {
	strays, share := max(squares-meanSquared*float64(samples), 0), 1/float64(samples)
	if samples == 1 {
		// A lone sample cannot stray from itself, yet it may be one of the rare bright ones.
		const rarest = 30
		strays = min(squares, rarest*float64(expected)) / 2
	}
	return float32(min((strays+float64(expected))*share*share, MostVariance))
}
