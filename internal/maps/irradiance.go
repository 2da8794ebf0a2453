package maps

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Estimate is a measured colour, and the variance of its error summed over the channels.
type Estimate = kernel.Estimate

// MostVariance leaves room to add and scale one in float32.
const MostVariance = kernel.MostVariance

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
type Irradiance struct{ light folder }

// Reset starts a tile.
func (m *Irradiance) Reset(sites int) {
	m.light.begin(sites, kernel.Fold{Kind: kernel.FoldLight, Width: 1})
}

// Listener takes in samples of the current source.
func (m *Irradiance) Listener() trace.Listener { return m.light.listener() }

// EndSource says how many samples a site took, the black ones included, and returns their mean.
// The variance is what independent samples would have, which is more than evenly spread ones do. What one sample's
// was expected to be counts as one more measure of it.
func (m *Irradiance) EndSource(site int, samples uint32, expected float32) (estimate Estimate) {
	total, share := &m.light.rows[site], 1/kernel.Total(samples)
	red, green, blue := total.X*share, total.Y*share, total.Z*share
	estimate = Estimate{Light: scaled(total, share), Variance: varianceOf(float64(red*red+green*green+blue*blue), float64(total.W), samples, expected)}
	*total = kernel.Sums{}
	return estimate
}

func varianceOf(meanSquared, squares float64, samples uint32, expected float32) float32 {
	if !(squares < math.MaxFloat64) { // they have overflowed a GPU's float32
		return MostVariance
	}
	strays, share := max(squares-meanSquared*float64(samples), 0), 1/float64(samples)
	if samples == 1 {
		// A lone sample cannot stray from itself, yet it may be one of the rare bright ones.
		const rarest = 30
		strays = min(squares, rarest*float64(expected)) / 2
	}
	return float32(min((strays+float64(expected))*share*share, MostVariance))
}
