package probe

// Sizing each probe's samples for a noise goal, from a few small measurements that are then thrown away.

import (
	"context"
	"math"

	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// Rounds is how many measurements a pilot takes.
const Rounds = 4

// Pilot compares each of its measurements with the last.
type Pilot struct {
	// Least is the fewest samples that any probe gets, and Samples those of each in one round.
	Least, Samples uint32

	set     *Set
	plan    *maps.Plan
	noise   float64
	earlier []float32
	// By probe and then family: the mean square of the values, and their variance.
	squares, variances []float64
}

// NewPilot gives a small set more than its goal needs, since it is over in a moment anyway.
func (s *Set) NewPilot(plan *maps.Plan, goal effort.Goal) *Pilot {
	const manyProbes, mostMore = 8192, 16
	least, count := uint32(goal.Typical()*min(max(manyProbes/len(s.Probes), 1), mostMore)), len(s.Probes)*len(plan.Families)
	return &Pilot{
		Least: least, Samples: max(least/(2*Rounds), 8),
		set: s, plan: plan, noise: goal.Noise, squares: make([]float64, count), variances: make([]float64, count),
	}
}

// Add takes in the rows of a round.
func (p *Pilot) Add(rows []float32) {
	width, families := p.plan.RowWidth(), len(p.plan.Families)
	for f, family := range p.plan.Families {
		start, end := p.plan.RowOf(family)
		if family.NewGauge != nil {
			end -= family.Sums // their units are unknown, but the lead varies wherever they do
		}
		for probe := 0; probe < len(p.set.Probes) && family.Grain != maps.Exact; probe++ {
			for i := probe*width + start; i < probe*width+end; i++ {
				p.squares[probe*families+f] += float64(rows[i]) * float64(rows[i]) / Rounds
				if p.earlier != nil {
					change := float64(rows[i] - p.earlier[i])
					p.variances[probe*families+f] += change * change / (2 * (Rounds - 1))
				}
			}
		}
	}
	p.earlier = rows
}

// Counts returns the samples of each probe. So few rounds may agree by luck, so none gets less than its neighbours' mean.
func (p *Pilot) Counts(ctx context.Context, threads int) ([]uint32, error) {
	probes, needs := p.set.Probes, p.needs()
	counts, measured := make([]uint32, len(probes)), neighbourhoodOf(probes, func(p *Probe) bool { return p.State != Filled })
	return counts, parallel.Spans(ctx, threads, len(probes), 1024, func(_, start, end int) {
		var memory [7]neighbour
		for probe := start; probe < end; probe++ {
			if counts[probe] = 1; probes[probe].State == Filled {
				continue
			}
			near, mean := measured.nearest(probes[probe].origin, memory[:]), 0.0
			for _, n := range near {
				mean += needs[n.probe] / float64(len(near))
			}
			counts[probe] = max(uint32(max(needs[probe], mean)), p.Least)
		}
	})
}

// needs returns the samples that would bring each probe's noisiest family to the goal.
func (p *Pilot) needs() []float64 {
	// Noise is not chased below a share of the set's usual value, nor past a relative deviation of one sample.
	const darkest, mostDeviation = 0.002, 10
	families, needs := len(p.plan.Families), make([]float64, len(p.set.Probes))
	for f := range families {
		floor := 1e-60
		for probe := range needs {
			floor += darkest * math.Sqrt(p.squares[probe*families+f]) / float64(len(needs))
		}
		for probe := range needs {
			variance, square := p.variances[probe*families+f], p.squares[probe*families+f]
			relative := variance / max(square-variance, square/Rounds, floor*floor) * float64(p.Samples)
			needs[probe] = max(needs[probe], min(relative, mostDeviation*mostDeviation)/(p.noise*p.noise))
		}
	}
	return needs
}
