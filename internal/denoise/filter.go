// Package denoise smooths the noise out of measured light, along a graph of neighbours in the world.
//
// It is an à-trous filter whose steps double by following the links twice, so that even the longest never leaves its
// surface or passes a wall. Two sites share light as far as their measured variance explains their difference, and
// what one gives the other takes, which keeps the energy. Compare Dammertz et al., "Edge-Avoiding À-Trous Wavelet
// Transform for fast Global Illumination Filtering", 2010.
package denoise

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/huge"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
)

// Layer is light that is filtered in place.
type Layer struct {
	// Estimates decide the weights.
	Estimates []maps.Estimate
	// Followers has some floats for each site. They get the same weights, so a linear relation that they have with
	// the light stays true.
	Followers []float32
	// Sharp keeps the light of a noisy site, such as one on a shadow's edge, from spreading into calm ones.
	Sharp bool
}

func (l *Layer) width() int { return len(l.Followers) / len(l.Estimates) }

// Filter smooths each layer.
func (g *Graph) Filter(ctx context.Context, threads int, layers ...Layer) error {
	layers = slices.DeleteFunc(slices.Clone(layers), func(layer Layer) bool {
		return !slices.ContainsFunc(layer.Estimates, func(e maps.Estimate) bool { return e.Variance > 0 })
	})
	if len(layers) == 0 {
		return nil
	}
	widest := slices.MaxFunc(layers, func(a, b Layer) int { return a.width() - b.width() })
	c := &onCPU{Graph: g, ctx: ctx, threads: threads}
	c.spare = Layer{Estimates: make([]maps.Estimate, len(g.Links)), Followers: huge.Floats(len(widest.Followers))}
	for len(layers) > 0 && g.device.filter(c, layers[0]) {
		layers = layers[1:]
	}
	if len(layers) > 0 {
		smooth(c, layers)
	}
	return c.err
}

// passes go over all the sites, on the CPU or on a device. After an error they do nothing.
// Sets of links go by number: the graph's own is 0, and two more hold longer ones.
type passes interface {
	roughVariances(layer *Layer)
	rowVariances()
	steadyVariances(layer *Layer)
	doubleLinks(from, to int)
	// share goes from a layer to a spare one along the first axis, and back along the second.
	share(layer *Layer, links int, terms kernel.Sharing)
}

// rounds have one pass along each axis. The last takes out the grain that the long steps leave.
var rounds = [...]struct {
	// Any links but the graph's own are twice as long as those of the round before.
	links               int
	tolerance, likeness float32
}{{0, 20, 0}, {1, 8, 0.7}, {2, 4, 0.3}, {1, 2.5, 0.12}, {0, 4, 0.12}}

func smooth(p passes, layers []Layer) {
	for i := range layers {
		p.roughVariances(&layers[i])
		p.rowVariances()
		p.steadyVariances(&layers[i])
	}
	for nth, round := range rounds {
		if round.links != 0 {
			p.doubleLinks(rounds[nth-1].links, round.links)
		}
		for i, layer := range layers {
			terms := kernel.Sharing{Tolerance: round.tolerance, Likeness: round.likeness, Lopsided: 1e4, Followers: uint32(layer.width())}
			if layer.Sharp {
				terms.Lopsided = 6
			}
			for terms.Axis = range 2 {
				p.share(&layers[i], round.links, terms)
			}
		}
	}
}
