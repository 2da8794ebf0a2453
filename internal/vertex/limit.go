package vertex

// A least-squares fit overshoots beside a shadow's edge. Clamping each float would break the sums between them, so a
// node's floats all retreat together toward their weighted means, which are never out of range.

import (
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// slack is the overshoot that is only clamped, as a share of the node's largest mean. Without it, the faint ripples of
// one light group would blur all the others far from its shadows.
const slack = 1e-4

// limit moves the table's means as far toward the solution as their ranges allow.
func (f *fit) limit(ctx context.Context, solution []float32) error {
	width, passed := len(f.columns), 0
	for _, family := range f.held {
		first, last := f.spanOf(family)
		from, to := f.watchedOf(family)
		least, most := f.ranges(family)
		err := parallel.Spans(ctx, f.Threads, f.nodes.count, spanNodes, func(_, start, end int) {
			low, high := slices.Clone(least), slices.Clone(most)
			for node := start; node < end; node++ {
				if !f.measured[node] {
					continue
				}
				means := f.at(uint32(node))[first:last]
				lowNear, highNear := f.around.at(uint32(node))
				for c := from; c < to; c++ {
					low[c] = max(least[c], min(lowNear[passed+c-from], means[c]))
					high[c] = min(most[c], max(highNear[passed+c-from], means[c]))
				}
				approach(means, solution[node*width:][first:last], low, high)
			}
		})
		if err != nil {
			return err
		}
		passed += to - from
	}
	f.around = nil
	return nil
}

// ranges bounds a family's floats by what their readings suggest: at 0 if none was negative, and in a family of
// shares at 1 if none was larger.
func (f *fit) ranges(family *maps.Family) (low, high []float32) {
	const roundedOne = 1.0001
	shares := family.NewGauge != nil && f.gives(family, func(o maps.Output) bool { return o.Kind == maps.Share || o.Kind == maps.Colour })
	for c, end := f.spanOf(family); c < end; c++ {
		least, most := float32(-math.MaxFloat32), float32(math.MaxFloat32)
		if f.low[c] >= 0 {
			least = 0
		}
		if shares && least == 0 && f.high[c] <= roundedOne {
			most = 1
		}
		low, high = append(low, least), append(high, most)
	}
	return low, high
}

func approach(means, solution, low, high []float32) {
	var tolerance float32
	for _, mean := range means {
		tolerance = max(tolerance, slack*mean)
	}
	way := float32(1)
	for c, value := range solution {
		if bound := min(max(value, low[c]), high[c]); max(value-bound, bound-value) > tolerance {
			way = min(way, max((bound-means[c])/(value-means[c]), 0))
		}
	}
	for c, value := range solution {
		means[c] = min(max(means[c]+way*(value-means[c]), low[c]), high[c])
	}
}
