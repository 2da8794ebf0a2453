package maps

import (
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Projector is one thread's accumulator for the sums of a tile, one source at a time.
type Projector struct {
	family  *LightFamily
	frames  []Frame
	isPath  bool
	folders []folder // one for each projection
	stances []kernel.Stance
}

// Begin starts a source, and adds to a list the listeners that take in its samples.
func (m *Projector) Begin(family *LightFamily, frames []Frame, source kernel.Source, requests []trace.Request, listeners []trace.Listener) []trace.Listener {
	m.family, m.frames, m.isPath = family, frames, source == kernel.FromBounce
	if len(m.folders) != len(family.projections) {
		m.folders = make([]folder, len(family.projections))
	}
	if family.Framed {
		m.findStances(requests)
	}
	for k := range family.projections {
		p, f := &family.projections[k], &m.folders[k]
		if f.begin(len(requests), m.foldOf(p)); p.part >= 0 {
			f.Part = uint32(p.part)
		}
		listeners = append(listeners, f.listener())
	}
	return listeners
}

func (m *Projector) findStances(requests []trace.Request) {
	m.stances = slices.Grow(m.stances[:0], len(requests))[:len(requests)]
	for site := range m.stances {
		stance, frame := &m.stances[site], &m.frames[site]
		if stance.Axes, stance.Steepest = frame.axes(), 1e3; m.isPath && !frame.Round {
			stance.Steepest = kernel.Sqrt(float32(requests[site].Count))
		}
	}
}

func (m *Projector) foldOf(p *projection) kernel.Fold {
	if p.basis == nil {
		return kernel.Fold{Kind: kernel.FoldLight, Width: 1}
	}
	fold := p.basis.fold()
	if fold.Width = kernel.FirstWeighted + uint32(p.count); fold.Kind != kernel.FoldDirections {
		fold.Stances = m.stances
	}
	if m.isPath {
		fold.OfPaths = 1
	}
	return fold
}

// EndSource adds to a site's sums the mean of so many samples, times a share.
func (m *Projector) EndSource(site int, samples uint32, share float32, sums []float32) {
	scale := kernel.Total(share) / kernel.Total(samples)
	for k := range m.folders {
		p, row := &m.family.projections[k], m.folders[k].row(site)
		whole := &row[kernel.Unweighted]
		if whole.X+whole.Y+whole.Z == 0 {
			continue
		}
		light, into := scaled(whole, scale), sums[3*p.first:]
		if p.basis == nil {
			put(into, vec(into).Add(light))
			continue
		}
		var even [mostWeights]float32
		if m.isPath {
			even = p.basis.even(&m.frames[site])
		}
		for j := range p.count {
			total := &row[kernel.FirstWeighted+j]
			sum := scaled(total, scale)
			if m.isPath {
				// What these directions would get wrong of even light is taken off, which leaves only the noise of its unevenness.
				sum = sum.AddScaled(light, even[j]-float32(total.W/whole.W))
			}
			put(into[3*j:], vec(into[3*j:]).Add(sum))
		}
	}
}

// AddVariances follows EndSource, and adds the variance of each plain sum. One sample of all the light was expected to
// have one of so many times its square.
func (m *Projector) AddVariances(site int, samples uint32, share, expected float32, variances []float32) {
	for k := range m.folders {
		if f := &m.folders[k]; f.Kind == kernel.FoldLight {
			whole := &f.rows[site]
			mean := scaled(whole, 1/kernel.Total(samples))
			squared := kernel.Smaller(mean.Dot(mean), math.MaxFloat32)
			variances[0] += share * share * varianceOf(float64(squared), float64(whole.W), samples, min(expected*squared, MostVariance))
			variances = variances[1:]
		}
	}
}
