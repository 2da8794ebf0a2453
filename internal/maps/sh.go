package maps

// Spherical harmonics of the radiance, in the world, in the order and signs of three.js.
//
// Ramamoorthi and Hanrahan, "An Efficient Representation for Irradiance Environment Maps", 2001.

import "github.com/kiln-bake/kiln/internal/kernel"

// byBand is a number for each band.
type byBand [3]float32

// cosineLobe turns radiance into irradiance.
func cosineLobe() byBand { return byBand{kernel.Pi, 2 * kernel.Pi / 3, kernel.Pi / 4} }

// harmonicsAt sets four or nine, each times the factor of its band.
func harmonicsAt(d kernel.Vec3, factors byBand, values []float32) {
	values[0] = kernel.ConstantHarmonic * factors[0]
	values[1], values[2], values[3] = kernel.LinearHarmonics(d, factors[1])
	if len(values) > 8 {
		values[4], values[5], values[6], values[7], values[8] = kernel.QuadraticHarmonics(d, factors[2])
	}
}

type harmonics struct{}

func (harmonics) fold() kernel.Fold { return kernel.Fold{Kind: kernel.FoldHarmonics} }

func (harmonics) even(frame *Frame) (weights [mostWeights]float32) {
	factors := byBand{2, 1, 0}
	if frame.Round {
		factors = byBand{4, 0, 0}
	}
	harmonicsAt(frame.Normal, factors, weights[:])
	return weights
}

func addSH(p *Plan) error {
	light, count, guard := p.light(), p.Bands*p.Bands, !p.KeepRinging
	first := light.project(allPaths, harmonics{}, count)
	p.add(Map{
		Name: "sh", Outputs: numbered(count, Output{Name: "sh", Channels: 3, Kind: Signed}), Family: &light.Family,
		Resolve: func(site *Site, values []float32) {
			var reading coefficients
			harmonicsAt(site.Frame.Normal, cosineLobe(), reading[:count])
			for c := range 3 {
				var sh coefficients
				for i := range count {
					sh[i] = site.Sums[first+3*i+c]
				}
				irradiance := site.Lead.Axis(uint32(c))
				if !site.Frame.Round {
					sh.match(&reading, irradiance)
				}
				if guard && irradiance > 0 {
					sh.guard(site.Frame, irradiance)
				}
				for i := range count {
					values[3*i+c] = sh[i]
				}
			}
		},
	})
	return nil
}

// coefficients are those of one channel. With two bands the last five are zero.
type coefficients [9]float32

// match makes the least change that gives a surface its own irradiance back, which so few bands would miss by up to a quarter.
func (sh *coefficients) match(reading *coefficients, irradiance float32) {
	var read, square float32
	for i, weight := range reading {
		read, square = read+weight*sh[i], square+weight*weight
	}
	step := (irradiance - read) / square
	for i, weight := range reading {
		sh[i] += weight * step
	}
}

// guard blends in just enough even light of the site's own irradiance that no normal reads less than nothing.
func (sh *coefficients) guard(frame *Frame, irradiance float32) {
	least := sh.leastIrradiance(frame, 1/irradiance)
	if !(least < 0) {
		return
	}
	kept := float32(1 / (1 - least))
	for i := range sh {
		sh[i] *= kept
	}
	sh[0] += (1 - kept) * irradiance / (kernel.ConstantHarmonic * kernel.Pi)
}
