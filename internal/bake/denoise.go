package bake

// Denoising a family. Its sums take the weights of its lead, except those that have edges of their own.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/denoise"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
)

func (f *finisher) eachNumber(ctx context.Context, visit func(number int)) error {
	return parallel.Spans(ctx, f.threads, f.roll.Sites(), 1<<13, func(_, start, end int) {
		for number := start; number < end; number++ {
			visit(number)
		}
	})
}

// denoise leaves all the light in the family's own readings.
func (f *finisher) denoise(ctx context.Context, family *maps.Family) (err error) {
	own, frames := f.measured.families[family], f.measured.frames
	if f.graph == nil || family.Grain == maps.Exact {
		return nil
	}
	defer f.reclaim()
	if f.inTangentSpace(family) {
		if err := f.graph.Cut(ctx, f.threads, func(a, b int) bool { return turnsBetween(&frames[a], &frames[b]) }); err != nil {
			return err
		}
	}
	layers, isLight := []*readings{own}, family.NewGauge == nil
	if isLight && f.measured.aimed != nil {
		layers, f.measured.aimed = []*readings{f.measured.aimed, own}, nil
	}
	var opinion []maps.Estimate
	if isLight && f.PageFilter != nil {
		if opinion, err = f.filterPages(ctx, layers); err != nil {
			return err
		}
	}
	if family.Even != nil {
		err = f.eachNumber(ctx, func(i int) { family.Even(&frames[i], own.leads[i].Light.Scale(-1), own.of(family, i)) })
	}
	for nth := 0; nth < len(family.Apart) && err == nil; nth++ {
		err = f.filterApart(ctx, family, layers, nth)
	}
	if err == nil {
		err = f.filterLead(ctx, family, layers)
	}
	if err != nil {
		return err
	}
	return f.eachNumber(ctx, func(i int) {
		sums := own.of(family, i)
		if family.Even != nil {
			family.Even(&frames[i], own.leads[i].Light, sums)
		}
		if own.leads[i] = leadOf(layers, i); len(layers) > 1 {
			for k, aimed := range layers[0].of(family, i) {
				sums[k] += aimed
			}
		}
		if opinion != nil {
			maps.Relight(&own.leads[i].Light, sums, denoise.Heed(opinion[i], own.leads[i].Light))
		}
	})
}

func leadOf(layers []*readings, number int) (total maps.Estimate) {
	for _, layer := range layers {
		total.Add(layer.leads[number])
	}
	return total
}

// filterApart filters three sums with weights of their own.
func (f *finisher) filterApart(ctx context.Context, family *maps.Family, layers []*readings, nth int) error {
	first := family.Apart[nth]
	for len(f.apart) < len(layers) {
		f.apart = append(f.apart, denoise.Layer{Estimates: make([]maps.Estimate, f.roll.Sites())})
	}
	var floors [maps.Layers]float32
	for k, layer := range layers {
		if f.apart[k].Sharp = layer.edged; !layer.edged {
			// A few paths that all missed a rare part show no noise, so it is taken to have about its share of the whole's.
			share := layer.shareOfLead(family, first)
			floors[k] = 2 * share * share
		}
	}
	err := f.eachNumber(ctx, func(i int) {
		for k, layer := range layers {
			three, variance := layer.of(family, i)[first:], layer.leads[i].Variance
			if layer.variances != nil {
				variance = max(layer.variances[i*len(family.Apart)+nth], variance*floors[k])
			}
			f.apart[k].Estimates[i] = maps.Estimate{Light: kernel.Vec3{X: three[0], Y: three[1], Z: three[2]}, Variance: variance}
		}
	})
	if err == nil {
		err = f.graph.Filter(ctx, f.threads, f.apart[:len(layers)]...)
	}
	if err != nil {
		return err
	}
	return f.eachNumber(ctx, func(i int) {
		for k, layer := range layers {
			three, light := layer.of(family, i)[first:], f.apart[k].Estimates[i].Light
			three[0], three[1], three[2] = light.X, light.Y, light.Z
		}
	})
}

// shareOfLead is how much of all the light three sums hold.
func (r *readings) shareOfLead(family *maps.Family, first int) float32 {
	var part, whole float64
	for i := 0; i < len(r.leads); i += 7 {
		three := r.of(family, i)[first:]
		part, whole = part+float64(three[0]+three[1]+three[2]), whole+float64(r.leads[i].Light.Sum())
	}
	return float32(part / (whole + 1e-30))
}

// filterLead filters it and the sums that follow it, which are copied out if some others do not.
func (f *finisher) filterLead(ctx context.Context, family *maps.Family, layers []*readings) error {
	var columns []int
	for column := range family.Sums {
		if !slices.ContainsFunc(family.Apart, func(first int) bool { return column >= first && column < first+3 }) {
			columns = append(columns, column)
		}
	}
	filtered := make([]denoise.Layer, len(layers))
	for k, layer := range layers {
		if filtered[k] = (denoise.Layer{Estimates: layer.leads, Followers: layer.sums, Sharp: layer.edged}); family.Apart != nil {
			filtered[k].Followers = make([]float32, len(columns)*len(layer.leads))
		}
	}
	if family.Apart == nil {
		return f.graph.Filter(ctx, f.threads, filtered...)
	}
	swap := func(i int) {
		for k, layer := range layers {
			sums, followers := layer.of(family, i), filtered[k].Followers[i*len(columns):]
			for j, column := range columns {
				sums[column], followers[j] = followers[j], sums[column]
			}
		}
	}
	err := f.eachNumber(ctx, swap)
	if err == nil {
		err = f.graph.Filter(ctx, f.threads, filtered...)
	}
	if err != nil {
		return err
	}
	return f.eachNumber(ctx, swap)
}
