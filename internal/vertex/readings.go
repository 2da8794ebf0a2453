package vertex

// Measuring the surface, a batch of sites at a time, into the fits that the maps need.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/site"
)

// batchSites bounds the memory that rows take.
const batchSites = 1 << 16

// readings holds each family at the nodes that suit it. A field with no families is nil.
type readings struct {
	*surface
	// written has a node for each vertex of the output. It is finer than those of the fits.
	written *partition
	// smooth has the noisy families. Those that depend on the tangent frame are in framed too, if that jumps anywhere.
	smooth, framed *fit
	exact          *fit
	pointwise      *table
}

func followsTangents(o maps.Output) bool { return o.Tangent }

func (s *surface) newReadings(smooth *partition) *readings {
	framed := smooth
	if s.families(func(f *maps.Family) bool { return s.gives(f, followsTangents) }) != nil {
		framed = s.refine(smooth, func(corner, first uint32) bool {
			a, b := s.frameOf(corner), s.frameOf(first)
			return s.triangles[corner/3].area == 0 || a.Tangent.Dot(b.Tangent) > alike && a.Bitangent.Dot(b.Bitangent) > 0
		})
	}
	r := &readings{surface: s, written: s.refine(framed, func(corner, first uint32) bool { return s.vertexOf(corner) == s.vertexOf(first) })}
	r.smooth = s.newFit(smooth, s.families(noisy))
	if framed.count > smooth.count {
		r.framed = s.newFit(framed, s.families(func(f *maps.Family) bool { return noisy(f) && s.gives(f, followsTangents) }))
	}
	r.exact = s.newFit(r.written, s.families(func(f *maps.Family) bool { return !noisy(f) && !f.Pointwise }))
	r.pointwise = s.newTable(r.written, s.families(func(f *maps.Family) bool { return f.Pointwise }))
	return r
}

func (r *readings) measure(ctx context.Context) error {
	if err := r.measureCorners(ctx); err != nil {
		return err
	}
	fits := slices.DeleteFunc([]*fit{r.smooth, r.framed, r.exact}, func(f *fit) bool { return f == nil })
	if len(fits) == 0 {
		return nil
	}
	if err := r.measureSpots(ctx, fits); err != nil {
		return err
	}
	r.Progress("finish", 0, 0)
	for _, f := range fits {
		if err := f.solve(ctx); err != nil {
			return err
		}
	}
	if r.framed != nil {
		r.framed.borrow(r.smooth)
	}
	return nil
}

func (r *readings) measureCorners(ctx context.Context) error {
	width := r.Maps.RowWidth()
	for start := 0; r.pointwise != nil && start < r.written.count; start += batchSites {
		sites := make([]site.Loose, min(batchSites, r.written.count-start))
		for i := range sites {
			corner := r.written.firsts[start+i]
			sites[i] = site.Loose{Patch: kernel.Patch{Face: 2 * r.triangles[corner/3].number, Corner: cornerAt[corner%3], End: 1}, Samples: 1}
		}
		rows, err := r.Measure(ctx, sites)
		if err != nil {
			return err
		}
		for i := range sites {
			for c, column := range r.pointwise.columns {
				r.pointwise.at(uint32(start + i))[c] = rows[i*width+column]
			}
		}
	}
	return nil
}

// batch is some spots that wait to be measured.
type batch struct {
	sites     []site.Loose
	spots     []spot
	triangles []int
	paths     int64
}

func (r *readings) measureSpots(ctx context.Context, fits []*fit) error {
	// A batch ends early enough to show progress.
	const batchPaths = 1 << 23
	total, err := r.allot(ctx)
	if err != nil {
		return err
	}
	r.Progress("light", 0, int64(total))
	var b batch
	var done int64
	flush := func() error {
		done += b.paths
		defer r.Progress("light", min(done, int64(total)), int64(total))
		return b.measure(ctx, r.surface, fits)
	}
	owed := 0.5 // paths that rounding has held back
	for i := range r.triangles {
		t := &r.triangles[i]
		open := r.openShare(t)
		for p := range r.spots(t) {
			samples := uint32(1)
			if p.open {
				owed += float64(t.paths * p.weight / open)
				samples, owed = max(uint32(owed), 1), owed-float64(uint32(owed))
			} else if r.exact == nil {
				continue
			}
			b.sites = append(b.sites, site.Loose{Patch: p.Patch, Samples: samples})
			b.spots, b.triangles, b.paths = append(b.spots, p), append(b.triangles, i), b.paths+int64(samples)
			if len(b.sites) == batchSites || b.paths > batchPaths && len(b.sites) > batchSites/16 {
				if err := flush(); err != nil {
					return err
				}
			}
		}
	}
	return flush()
}

// measure adds the batch to the fits, and empties it.
func (b *batch) measure(ctx context.Context, s *surface, fits []*fit) error {
	rows, err := s.Measure(ctx, b.sites)
	if err != nil {
		return err
	}
	width := s.Maps.RowWidth()
	for _, f := range fits {
		for i := range b.spots {
			f.add(b.triangles[i], &b.spots[i], rows[i*width:][:width])
		}
	}
	*b = batch{b.sites[:0], b.spots[:0], b.triangles[:0], 0}
	return nil
}
