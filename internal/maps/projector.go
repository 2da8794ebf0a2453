package maps

import (
	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Projector is one thread's accumulator for the sums of a tile, one source at a time.
type Projector struct {
	family   *LightFamily
	frames   []Frame
	colours  int
	totals   []weighted
	weights  [mostWeights]float32
	steepest []float32 // by site: the most that a sample's radiance may count
	isPath   bool
}

// weighted is light times a weight, and what the weight makes of the paths' own. A plain sum has its squares in place of that.
type weighted struct{ red, green, blue, began float64 }

func (w *weighted) add(weight float32, light *weighted) {
	by := float64(weight)
	w.red, w.green, w.blue, w.began = w.red+by*light.red, w.green+by*light.green, w.blue+by*light.blue, w.began+by*light.began
}

func (w *weighted) colour(scale float64) kernel.Vec3 {
	return kernel.Vec3{X: float32(w.red * scale), Y: float32(w.green * scale), Z: float32(w.blue * scale)}
}

// Begin starts a source.
func (m *Projector) Begin(family *LightFamily, frames []Frame, source kernel.Source, requests []trace.Request) {
	sites := len(requests)
	// Each projection also keeps its unweighted total.
	m.family, m.frames, m.isPath, m.colours = family, frames, source == kernel.FromBounce, family.Sums/3+len(family.projections)
	m.totals = huge.Cleared(m.totals, sites*m.colours)
	m.steepest = m.steepest[:0]
	for site := range sites {
		steepest := float32(1e3)
		if m.isPath && (frames == nil || !frames[site].Round) {
			steepest = kernel.Sqrt(float32(requests[site].Count))
		}
		m.steepest = append(m.steepest, steepest)
	}
}

// Add takes in samples, and what each expression takes of them.
func (m *Projector) Add(samples []kernel.Sample, parts func(sample int) []kernel.Vec3) {
	projections := m.family.projections
	for i := range samples {
		sample := &samples[i]
		if !m.isPath && sample.Light.Sum() == 0 {
			continue
		}
		radiance := perCosine(sample.Cosine, m.steepest[sample.Site])
		totals := m.totals[int(sample.Site)*m.colours:][:m.colours]
		var taken []kernel.Vec3
		if len(m.family.Expressions) > 0 {
			taken = parts(i)
		}
		for k := range projections {
			p, own := &projections[k], sample.Light
			if p.part >= 0 {
				if own = taken[p.part]; p.basis == nil && own.Sum() == 0 {
					continue
				}
			}
			light := weighted{float64(own.X), float64(own.Y), float64(own.Z), float64(sample.Began)}
			if p.basis == nil {
				light.began = light.red*light.red + light.green*light.green + light.blue*light.blue
			}
			totals[len(totals)-1-k].add(1, &light)
			if p.basis != nil {
				sums := totals[p.first:][:p.count]
				weights := m.weights[:len(sums)]
				p.basis.weigh(&m.frames[sample.Site], sample.Toward, radiance, weights)
				for j := range sums {
					sums[j].add(weights[j], &light)
				}
			}
		}
	}
}

// perCosine is 1/cosine, except beyond a steepest value. Those have no bound, so each gets the mean of them all. Of n
// cosine-weighted rays, about one is steeper than the root of n.
func perCosine(cosine, steepest float32) float32 {
	if cosine*steepest < 1 {
		return 2 * steepest
	}
	return 1 / cosine
}

// EndSource adds to a site's sums the mean of so many samples, times a share.
func (m *Projector) EndSource(site int, samples uint32, share float32, sums []float32) {
	totals, scale := m.totals[site*m.colours:][:m.colours], float64(share)/float64(samples)
	for k := range m.family.projections {
		p, whole := &m.family.projections[k], &totals[len(totals)-1-k]
		if whole.red+whole.green+whole.blue == 0 {
			continue
		}
		light, into := whole.colour(scale), sums[3*p.first:]
		if p.basis == nil {
			put(into, vec(into).Add(light))
			continue
		}
		if m.isPath {
			m.weights = p.basis.even(&m.frames[site])
		}
		for j := range p.count {
			total := &totals[p.first+j]
			sum := total.colour(scale)
			if m.isPath {
				// What these directions would get wrong of even light is taken off, which leaves only the noise of its unevenness.
				sum = sum.AddScaled(light, m.weights[j]-float32(total.began/whole.began))
			}
			put(into[3*j:], vec(into[3*j:]).Add(sum))
		}
	}
}

// AddVariances follows EndSource, and adds the variance of each plain sum. One sample of all the light was expected to
// have one of so many times its square.
func (m *Projector) AddVariances(site int, samples uint32, share, expected float32, variances []float32) {
	totals := m.totals[site*m.colours:][:m.colours]
	for k := range m.family.projections {
		if whole := &totals[len(totals)-1-k]; m.family.projections[k].basis == nil {
			mean := whole.colour(1 / float64(samples))
			variances[0] += share * share * varianceOf(float64(mean.Dot(mean)), whole.began, samples, min(expected*mean.Dot(mean), MostVariance))
			variances = variances[1:]
		}
	}
}
