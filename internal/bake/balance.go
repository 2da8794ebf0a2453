package bake

// Making the parts of the light add up again, after each has been denoised by itself and kept above zero.

import (
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// term is a value, by its place among the whole and the parts, times a factor.
type term struct {
	place  int
	factor float64
}

// balance changes the pictures that are parts, and leaves the whole as it is.
func (f *finisher) balance(ctx context.Context, whole []*pixels.Image, pictures []*Picture) error {
	all := [][]*pixels.Image{whole}
	var expressions []int
	groups := []term{{0, -1}}
	for _, picture := range pictures {
		if picture.Part == 0 {
			continue
		}
		if picture.Map == maps.Groups {
			groups = append(groups, term{len(all), 1})
		}
		all, expressions = append(all, picture.Pages), append(expressions, picture.Part-1)
	}
	if expressions == nil {
		return nil
	}
	var relations [][]term
	for _, factors := range f.split.Relations(expressions) {
		var terms []term
		for place, factor := range factors {
			if math.Abs(factor) > 1e-9 {
				terms = append(terms, term{place, factor})
			}
		}
		relations = append(relations, terms)
	}
	// The automaton allows for light that is in no group, though there is none.
	if len(groups) > 1 {
		relations = append(relations, groups)
	}
	return parallel.Spans(ctx, f.threads, f.View.Pages*f.View.Size, 32, func(_, start, end int) {
		values, rows := make([]float64, len(all)), make([][]float32, len(all))
		for row := start; row < end && relations != nil; row++ {
			page := row / f.View.Size
			if whole[page] == nil {
				continue
			}
			for place, pages := range all {
				rows[place] = pages[page].Row(row % f.View.Size)
			}
			for i := range rows[0] {
				for place := range rows {
					values[place] = float64(rows[place][i])
				}
				settle(values, relations)
				for place := range rows {
					rows[place][i] = float32(values[place])
				}
			}
		}
	})
}

// settle shares out the error of each relation in turn among its parts, in proportion to their size, until all hold.
func settle(values []float64, relations [][]term) {
	const mostSweeps, rounding = 200, 1e-7
	least := rounding * slices.Max(values)
	for sweep, worst := 0, math.Inf(1); sweep < mostSweeps && worst > least; sweep++ {
		worst = 0
		for _, terms := range relations {
			var miss, give float64
			for _, t := range terms {
				if miss += t.factor * values[t.place]; t.place > 0 {
					give += t.factor * t.factor * (values[t.place] + least*rounding)
				}
			}
			for _, t := range terms {
				if t.place > 0 && give > 0 {
					values[t.place] = max(values[t.place]-miss*t.factor*(values[t.place]+least*rounding)/give, 0)
				}
			}
			worst = max(worst, math.Abs(miss))
		}
	}
}
