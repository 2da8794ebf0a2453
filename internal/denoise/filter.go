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
	"github.com/kiln-bake/kiln/internal/parallel"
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

// round is one pass along each axis.
type round struct {
	// doubles says that the steps are twice those of the last round. Otherwise they are one site long.
	doubles bool
	// tolerance is the squared difference, in variances, at which two sites share nothing.
	tolerance float32
	// likeness is how much of their noise they have in common by now.
	likeness float32
}

// The last round takes out the grain that the long steps leave.
var rounds = [...]round{{false, 20, 0}, {true, 8, 0.7}, {true, 4, 0.3}, {true, 2.5, 0.12}, {false, 4, 0.12}}

type filter struct {
	Graph
	round
	threads int
	spare   Layer
}

func (f *filter) each(ctx context.Context, job func(start, end int)) error {
	return parallel.Spans(ctx, f.threads, len(f.Links), 1<<13, func(_, start, end int) { job(start, end) })
}

// Filter smooths each layer.
func (g *Graph) Filter(ctx context.Context, threads int, layers ...Layer) error {
	f := &filter{Graph: *g, threads: threads, spare: Layer{Estimates: make([]maps.Estimate, len(g.Links))}}
	layers = slices.DeleteFunc(slices.Clone(layers), func(layer Layer) bool {
		return !slices.ContainsFunc(layer.Estimates, func(e maps.Estimate) bool { return e.Variance > 0 })
	})
	for _, layer := range layers {
		if err := f.steadyVariance(ctx, layer.Estimates); err != nil {
			return err
		}
		if len(f.spare.Followers) < len(layer.Followers) {
			f.spare.Followers = huge.Floats(len(layer.Followers))
		}
	}
	longer := [2][][4]Link{make([][4]Link, len(f.Links)), make([][4]Link, len(f.Links))}
	for i, r := range rounds {
		links := g.Links
		if f.round = r; r.doubles {
			links = longer[i%2]
			if err := f.each(ctx, func(start, end int) { f.doubleLinks(links, start, end) }); err != nil {
				return err
			}
		}
		f.Links = links
		for _, layer := range layers {
			between := Layer{f.spare.Estimates, f.spare.Followers[:len(layer.Followers)], layer.Sharp}
			for axis, pass := range [2][2]*Layer{{&layer, &between}, {&between, &layer}} {
				if err := f.each(ctx, func(start, end int) { f.share(pass[0], pass[1], axis, start, end) }); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (f *filter) doubleLinks(longer [][4]Link, start, end int) {
	links := f.Links
	for i := start; i < end; i++ {
		for way, link := range &links[i] {
			longer[i][way] = links[link.site()][link.way()]
		}
	}
}

// share lets each site trade light with its two neighbours along an axis.
func (f *filter) share(from, to *Layer, axis, start, end int) {
	// A bend has the noise of three sites, against the one that it is measured by.
	const bendTolerance = 2
	lopsided := float32(1e4)
	if from.Sharp {
		lopsided = 6
	}
	estimates, results, areas, links := from.Estimates, to.Estimates, f.Areas, f.Links
	tolerance, likeness, width := f.tolerance, f.likeness, len(from.Followers)/len(estimates)
	for i := start; i < end; i++ {
		own, result := &estimates[i], &results[i]
		if own.Variance == 0 && width == 0 {
			*result = *own
			continue
		}
		a, b := links[i][2*axis&3].site(), links[i][(2*axis+1)&3].site()
		first, second := &estimates[a], &estimates[b]
		toFirst, toSecond := first.Light.Sub(own.Light), second.Light.Sub(own.Light)
		firstArea, secondArea := kernel.Smaller(areas[a], areas[i]), kernel.Smaller(areas[b], areas[i])
		firstShare := firstArea * fade(toFirst.Dot(toFirst), tolerance*noiseOf(own.Variance, first.Variance, lopsided))
		secondShare := secondArea * fade(toSecond.Dot(toSecond), tolerance*noiseOf(own.Variance, second.Variance, lopsided))
		// On an even slope the two differences cancel, and sharing equally does no harm.
		bend := toFirst.Add(toSecond)
		even := kernel.Smaller(firstArea, secondArea) * fade(bend.Dot(bend), bendTolerance*tolerance*own.Variance)
		quarter := 0.25 / areas[i]
		firstShare, secondShare = kernel.Larger(firstShare, even)*quarter, kernel.Larger(secondShare, even)*quarter
		ownShare := 1 - firstShare - secondShare

		result.Light = own.Light.AddScaled(toFirst, firstShare).AddScaled(toSecond, secondShare)
		result.Variance = kernel.Smaller(own.Variance, own.Variance*carried(ownShare, likeness)+
			first.Variance*carried(firstShare, likeness)+second.Variance*carried(secondShare, likeness))
		if width > 0 {
			follow(to.Followers[i*width:][:width], from.Followers[i*width:], from.Followers[int(a)*width:], from.Followers[int(b)*width:], firstShare, secondShare)
		}
	}
}

func follow(results, own, first, second []float32, firstShare, secondShare float32) {
	if firstShare+secondShare == 0 {
		copy(results, own)
		return
	}
	own, first, second = own[:len(results)], first[:len(results)], second[:len(results)]
	ownShare := 1 - firstShare - secondShare
	for k := range results {
		results[k] = own[k]*ownShare + first[k]*firstShare + second[k]*secondShare
	}
}

// noiseOf is the variance of the difference between two sites, but at most so many times that of the calmer.
func noiseOf(a, b, lopsided float32) float32 {
	return kernel.Smaller(a+b, lopsided*kernel.Smaller(a, b))
}

// carried is how much of a site's variance goes with a share of its light.
func carried(share, likeness float32) float32 { return share * (share + likeness*(1-share)) }

// fade stays at one while a squared difference is small, and is exactly zero from its limit on.
func fade(square, limit float32) float32 {
	const flatTop = 1.15
	left := kernel.Smaller(kernel.Larger(flatTop-flatTop*square/(limit+1e-36), 0), 1)
	return left * left
}
