package bake

// How the samples are shared out among sites and sources.
//
// A site that stopped when its own samples looked calm would come out too dark, since the rare samples are the
// bright ones. So the weight of a site's survey samples is decided by its neighbours' alone. Its own may only add
// to the number of fresh samples, whose mean is unbiased however many they are.
//
// Kirk and Arvo, "Unbiased Sampling Techniques for Image Synthesis", 1991.

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// Effort says how hard to work. One of the two is set.
type Effort struct {
	// Samples is the mean number of paths a site.
	Samples int
	// Noise is the relative error to aim for.
	Noise float64
}

func (e Effort) surveyCount(source kernel.Source) uint32 {
	count := min(max(e.Samples/8, min(e.Samples, 2)), 32)
	if e.Samples == 0 {
		count = min(int(0.4/e.Noise), 32)
	}
	if source != kernel.FromBounce {
		count = (count + 1) / 2
	}
	return uint32(count)
}

// effortPlan holds all that the tiles need to know of each other.
type effortPlan struct {
	sources []kernel.Source
	sites   int64
	effort  Effort
	// dark is added to a site's brightness, so that noise in what is all but black draws no effort.
	dark float32
	// A site that is not buried gets least fresh samples of a source, and perWant more for each unit of its want.
	least, perWant [kernel.Sources]float32
}

// mostWant caps the pull of one site's noise, which a single lucky sample can inflate.
const mostWant = 8

// want is a site's relative noise. For a given total, error is least when samples are in proportion to it.
func (p *effortPlan) want(deviation, brightness float32) float32 {
	return min(deviation/(brightness+p.dark), mostWant)
}

func (b *Bake) planEffort(ctx context.Context, surveys []survey, sources []kernel.Source) (*effortPlan, error) {
	p := &effortPlan{sources: sources, effort: b.Effort}
	var light float64
	for i := range surveys {
		p.sites, light = p.sites+int64(len(surveys[i].sites)), light+surveys[i].total
	}
	p.dark = float32(0.05*light/float64(max(p.sites, 1))) + 1e-30
	type tally struct{ open, squares float64 }
	tallies := make([][kernel.Sources]tally, len(surveys))
	err := parallel.For(ctx, b.Threads, len(surveys), func(_, tile int) error {
		s := &surveys[tile]
		for _, source := range sources {
			for i, n := range s.sources[source].noise {
				want := float64(p.want(max(n.around, n.including), s.brightness[i]))
				s.sources[source].demand += want
				if n.around >= 0 {
					tallies[tile][source].open++
					tallies[tile][source].squares += want * want
				}
			}
		}
		return nil
	})
	var open, demand [kernel.Sources]float64
	for tile := range surveys {
		for _, source := range sources {
			open[source] += tallies[tile][source].open
			demand[source] += surveys[tile].sources[source].demand
		}
	}
	p.share(open, demand)
	return p, err
}

// share sets the rates, given for each source the number of sites that are not buried and the sum of their wants.
func (p *effortPlan) share(open, demand [kernel.Sources]float64) {
	const bounce = kernel.FromBounce
	// An even share guards against what the survey missed.
	const evenBounce, evenDirect = 0.25, 1.0 / 32
	fresh := float64(p.sites) * float64(p.effort.Samples-int(p.effort.surveyCount(bounce)))
	if p.effort.Samples == 0 {
		fresh = 0
		for _, source := range p.sources {
			fresh = max(fresh, open[source]*p.effort.samplesFor(demand[source]/(open[source]+1)))
		}
	}
	rate := (1 - evenBounce) * fresh / (demand[bounce] + 1e-9)
	for _, source := range p.sources {
		even := evenDirect
		if source == bounce {
			even = evenBounce
		}
		// A direct source is held to the same worth of a sample as the bounces, but may not outspend them.
		p.perWant[source] = float32(min(rate, (1-even)*fresh/(demand[source]+1e-3*open[source]+1e-9)))
		if source == bounce {
			even = 1 - float64(p.perWant[source])*demand[source]/(fresh+1e-9)
		}
		p.least[source] = float32(even * fresh / max(open[source], 1))
	}
}

// samplesFor returns how many samples bring a relative deviation down to the noise goal. Evenly spread samples
// converge faster than the square root.
func (e Effort) samplesFor(want float64) float64 {
	return min(math.Pow(want/e.Noise, 1.7), 1<<14) + 0.5/e.Noise
}

// cost is about how many samples a tile will take.
func (p *effortPlan) cost(s *survey) int64 {
	var samples float64
	for _, source := range p.sources {
		samples += float64(len(s.sites))*float64(p.least[source]+1) + s.sources[source].demand*float64(p.perWant[source])
	}
	return int64(samples)
}

// allowance is a site's fresh samples of one source, and the weight of each sample.
type allowance struct {
	count                      uint32
	perSurveySample, perSample float32
}

func (p *effortPlan) allow(s *survey, source kernel.Source, key uint32, shares []allowance) {
	surveyed := float32(p.effort.surveyCount(source))
	for i, n := range s.sources[source].noise {
		rounding := float32(kernel.Hash(key, uint32(i))>>8) * kernel.Epsilon
		count := func(deviation float32) float32 {
			if deviation < 0 {
				return 0
			}
			return float32(int32(min(p.least[source]+p.perWant[source]*p.want(deviation, s.brightness[i]), 1<<24) + rounding))
		}
		planned := count(n.around)
		if planned == 0 {
			shares[i] = allowance{perSurveySample: 1 / surveyed}
			continue
		}
		taken := max(planned, count(n.including))
		surveyWeight := surveyed / (surveyed + planned)
		shares[i] = allowance{uint32(taken), surveyWeight / surveyed, (1 - surveyWeight) / taken}
	}
}
