package effort

// From what the sites want to the samples that they get.

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// mostSamples is a site's: a float32 must tell the points of a lattice apart.
const mostSamples = 1 << 23

// shareOut sets the rates that give a mean number of paths a site.
func (p *Plan) shareOut(samples int, total *demand) {
	const bounce = kernel.FromBounce
	const evenBounce, evenDirect = 0.08, 1.0 / 32 // the shares that go by claim
	spare, claims := float64(p.Sites)*float64(samples-1), total.claims+1
	perWant := (1 - evenBounce) * spare / (total.wants[bounce] + 1e-3*claims)
	p.perWant[bounce], p.perClaim[bounce] = float32(perWant), float32((spare-perWant*total.wants[bounce])/claims)
	for _, source := range p.Sources[1:] {
		worth := 1.0
		if source == kernel.FromSuns {
			worth = 0.5 // all its noise is at the edges of shadows, which evenly spread points resolve far sooner
		}
		// No source may outspend the bounces.
		p.perWant[source] = float32(min(worth*perWant, spare/(total.wants[source]+1e-3*claims)))
		p.perClaim[source] = float32(evenDirect * spare / claims)
	}
}

// aimAt sets the rates that bring a typical noisy site to the goal.
func (p *Plan) aimAt(goal Goal, total *demand) {
	for _, source := range p.Sources {
		typical := total.squares[source]/(total.wants[source]+1e-9) + 1e-9
		p.perWant[source], p.perClaim[source] = float32(goal.samplesFor(typical)/typical), float32(0.5/goal.Noise)
	}
	var samples float64
	for tile := range p.tiles {
		samples += float64(p.Cost(tile))
	}
	more := float32(goal.generosity(samples))
	for _, source := range p.Sources {
		p.perWant[source], p.perClaim[source] = more*p.perWant[source], more*p.perClaim[source]
	}
}

// Expect returns what the survey saw around a site: all its light, and the variance of one sample of a source. Both are
// summed over the channels.
func (p *Plan) Expect(tile, site int, source kernel.Source) (light, variance float32) {
	t := &p.tiles[tile]
	deviation := kernel.Smaller(t.wants[source][site]*t.usual[site]/t.exposures[site], kernel.Brightest)
	return t.usual[site], deviation * deviation / 3
}

// Cost is about how many samples a tile will take.
func (p *Plan) Cost(tile int) int64 {
	t := &p.tiles[tile]
	var samples float64
	for _, source := range p.Sources {
		samples += float64(len(t.sites)) + t.demand.claims*float64(p.perClaim[source]) + t.demand.wants[source]*float64(p.perWant[source])
	}
	return int64(samples)
}

// Allot sets the count, and any guide, of each of a tile's sites.
func (p *Plan) Allot(tile int, source kernel.Source, requests []trace.Request) {
	t := &p.tiles[tile]
	for i := range requests {
		request := &requests[i]
		request.Count = 1 + roundAtRandom(min(t.claims[i]*p.perClaim[source]+t.wants[source][i]*p.perWant[source], mostSamples), request.Key)
		request.Guide = t.guides[t.sites[i].regions[coarsest]]
	}
}
