package bvh

// Long, slanted triangles, whose boxes are mostly empty, are entered in the tree as several pieces.
//
// Ernst and Greiner, "Early Split Clipping for Bounding Volume Hierarchies", 2007.

import (
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

const (
	// A cut must save the area of this many mean triangles' boxes, so the items grow by less than one part in that.
	leastSaving = 4
	// The halves may keep this much of the area. Those of a plump triangle keep more, and only deepen the tree.
	mostKept = 0.6
)

// sliver is a triangle on the builder's grid, while it is cut.
type sliver struct {
	item
	corners [3][3]float64
	saving  float32
}

func (b *builder) cutSlivers(ctx context.Context, meanArea float32, threads int) error {
	saving := leastSaving * meanArea
	added := make([][]item, len(b.items)/parallelSubtree+1)
	err := parallel.Spans(ctx, threads, len(b.items), parallelSubtree, func(_, start, end int) {
		var pieces []item
		for i := start; i < end; i++ {
			if b.items[i].area() <= saving {
				continue
			}
			s := sliver{item: b.items[i], saving: saving}
			first, second, third := b.scene.Corners(s.triangle)
			for corner, p := range [3]kernel.Vec3{first, second, third} {
				s.corners[corner] = [3]float64{b.grid.along(0, p.X), b.grid.along(1, p.Y), b.grid.along(2, p.Z)}
			}
			pieces = s.cut(s.box, pieces)
			b.items[i], pieces = pieces[len(pieces)-1], pieces[:len(pieces)-1]
		}
		added[start/parallelSubtree] = pieces
	})
	b.items = append(b.items, slices.Concat(added...)...)
	return err
}

// cut appends pieces that cover the part of the triangle in a box.
func (s *sliver) cut(bounds box, pieces []item) []item {
	axis := longestAxis(bounds.low, bounds.high)
	below, above := bounds, bounds
	below.high[axis], above.low[axis] = bounds.centre(axis)/2, bounds.centre(axis)/2
	if s.tighten(&below, axis) && s.tighten(&above, axis) {
		if area, kept := bounds.area(), below.area()+above.area(); kept < mostKept*area && area-kept > s.saving {
			return s.cut(above, s.cut(below, pieces))
		}
	}
	// The triangle test rounds as much for a piece as for the whole.
	bounds.makeRoom(s.extent())
	bounds.keepWithin(&s.box)
	return append(pieces, item{bounds, s.triangle})
}

// tighten shrinks a box to the part of the triangle between its sides on one axis, and reports whether any is left.
func (s *sliver) tighten(bounds *box, axis int) bool {
	part := emptyBox()
	low, high := float64(bounds.low[axis]), float64(bounds.high[axis])
	for corner, from := range s.corners {
		to := s.corners[(corner+1)%3]
		if max(from[axis], to[axis]) < low || min(from[axis], to[axis]) > high {
			continue
		}
		for end, at := range [2]float64{from[axis], to[axis]} {
			along := float64(end)
			if at < low || at > high {
				along = (min(max(at, low), high) - from[axis]) / (to[axis] - from[axis])
			}
			for k := range 3 {
				line := int32(math.Round(from[k] + along*(to[k]-from[k])))
				part.low[k], part.high[k] = min(part.low[k], line-1), max(part.high[k], line+1)
			}
		}
	}
	bounds.keepWithin(&part)
	return bounds.low[0] <= bounds.high[0] && bounds.low[1] <= bounds.high[1] && bounds.low[2] <= bounds.high[2]
}
