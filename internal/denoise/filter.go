// Package denoise smooths the noise out of measured light, along a graph of neighbours in the world.
//
// It is an à-trous filter whose steps double by following the links twice, so that even the longest never leaves its
// surface or passes a wall. Two sites share light as far as their measured variance explains their difference, and
// what one gives the other takes, which keeps the energy. Compare Dammertz et al., "Edge-Avoiding À-Trous Wavelet
// Transform for fast Global Illumination Filtering", 2010.
package denoise

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// Layer is light that is filtered in place.
type Layer struct {
	// Estimates decide the weights.
	Estimates []maps.Estimate
	// Followers get the same weights, so whatever linear relation they have with the light stays true.
	Followers [][]kernel.Vec3
}

type filter struct {
	Graph
	threads   int
	spare     []maps.Estimate
	following [][]kernel.Vec3
}

func (f *filter) each(ctx context.Context, job func(start, end int)) error {
	return parallel.Spans(ctx, f.threads, len(f.Links), 1<<13, func(_, start, end int) { job(start, end) })
}

// Filter uses up the graph.
func (g *Graph) Filter(ctx context.Context, threads int, layers ...Layer) error {
	f := &filter{Graph: *g, threads: threads, spare: make([]maps.Estimate, len(g.Links))}
	*g = Graph{}
	for _, layer := range layers {
		if err := f.steadyVariance(ctx, layer.Estimates); err != nil {
			return err
		}
		for len(f.following) < len(layer.Followers) {
			f.following = append(f.following, make([]kernel.Vec3, len(f.Links)))
		}
	}
	longer := make([][4]Link, len(f.Links))
	for level := range levels {
		if level > 0 {
			if err := f.each(ctx, func(start, end int) { f.doubleLinks(longer, start, end) }); err != nil {
				return err
			}
			f.Links, longer = longer, f.Links
		}
		for _, layer := range layers {
			between := Layer{f.spare, f.following[:len(layer.Followers)]}
			for axis, pass := range [2][2]*Layer{{&layer, &between}, {&between, &layer}} {
				if err := f.each(ctx, func(start, end int) { f.share(pass[0], pass[1], level, axis, start, end) }); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (f *filter) doubleLinks(longer [][4]Link, start, end int) {
	for i := start; i < end; i++ {
		for way, link := range &f.Links[i] {
			longer[i][way] = f.Links[link.site()][link.way()]
		}
	}
}

// share lets each site trade light with its two neighbours along an axis.
func (f *filter) share(from, to *Layer, level, axis, start, end int) {
	perVariance, kept := 1/tolerance[level], correlation[level]
	estimates, areas := from.Estimates, f.Areas
	for i := start; i < end; i++ {
		a, b := f.Links[i][2*axis&3].site(), f.Links[i][(2*axis+1)&3].site()
		own, first, second := &estimates[i], &estimates[a], &estimates[b]
		toFirst, toSecond := first.Light.Sub(own.Light), second.Light.Sub(own.Light)
		quarter := 0.25 / areas[i]
		firstShare := likeness(toFirst.Dot(toFirst)*perVariance, own.Variance+first.Variance) * kernel.Smaller(areas[a], areas[i]) * quarter
		secondShare := likeness(toSecond.Dot(toSecond)*perVariance, own.Variance+second.Variance) * kernel.Smaller(areas[b], areas[i]) * quarter
		ownShare := 1 - firstShare - secondShare
		result := &to.Estimates[i]
		result.Light = own.Light.AddScaled(toFirst, firstShare).AddScaled(toSecond, secondShare)
		// The noise of neighbours that have already shared is partly the same.
		result.Variance = own.Variance*ownShare*(ownShare+kept*(1-ownShare)) +
			first.Variance*firstShare*(firstShare+kept*(1-firstShare)) + second.Variance*secondShare*(secondShare+kept*(1-secondShare))
		for k, values := range from.Followers {
			to.Followers[k][i] = values[i].Scale(ownShare).AddScaled(values[a], firstShare).AddScaled(values[b], secondShare)
		}
	}
}

// likeness falls from one to exactly zero as a squared difference grows to its limit.
func likeness(square, limit float32) float32 {
	left := 1 - kernel.Smaller(square/(limit+1e-36), 1)
	return left * left
}

var (
	levels, blurs                  = 4, 2
	ownWeight, strayWeight float32 = 0.3, 1.5
	tolerance                      = [6]float32{16, 12, 10, 8, 8, 8}
	correlation                    = [6]float32{0, 0.12, 0.12, 0.12, 0.12, 0.12}
)
