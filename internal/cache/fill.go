package cache

// Tracing from the cells: their direct light, and which other cells they see.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

const (
	// pathsACell is for each square of the usual size that a cell fills. The smallest get leastPaths.
	pathsACell = 28
	leastPaths = 4
)

func (b *builder) fill(ctx context.Context, s *scratch, index int) error {
	block := &b.blocks[index]
	b.makeSites(s, block)
	for source := range kernel.Sources {
		if !b.Has(source) {
			continue
		}
		key := kernel.Hash(kernel.Hash(^b.Seed, uint32(source)), uint32(index))
		for i := range s.requests {
			s.requests[i].Key, s.requests[i].Count = kernel.Hash(key, uint32(i)), s.counts[i]
			if source != kernel.FromBounce {
				s.requests[i].Count = s.counts[i]/2 + 1
			}
		}
		gather := s.gatherDirect
		if source == kernel.FromBounce {
			gather = s.gatherLinks
		}
		if err := gather(ctx, source, block); err != nil {
			return err
		}
	}
	block.pieces = nil
	return nil
}

func (s *scratch) gatherLinks(ctx context.Context, source kernel.Source, block *block) error {
	s.arrivals = s.arrivals[:0]
	err := s.tracer.Gather(ctx, source, s.requests, func(samples []kernel.Sample) {
		for i := range samples {
			sample := &samples[i]
			c := &block.cells[sample.Site]
			c.source = c.source.AddScaled(sample.Light, 1/float32(s.counts[sample.Site]))
			if sample.Cell != kernel.None {
				s.arrivals = append(s.arrivals, arrival{})
				a := &s.arrivals[len(s.arrivals)-1]
				a.from, a.cell, a.weight = sample.Site, sample.Cell, sample.Weight
			}
		}
	})
	block.links = sortLinks(s.arrivals, s.counts)
	return err
}

func (s *scratch) gatherDirect(ctx context.Context, source kernel.Source, block *block) error {
	moments := make([]struct{ mean, square float32 }, len(s.requests))
	err := s.tracer.Gather(ctx, source, s.requests, func(samples []kernel.Sample) {
		for i := range samples {
			sample := &samples[i]
			c, m, share := &block.cells[sample.Site], &moments[sample.Site], 1/float32(s.requests[sample.Site].Count)
			c.source = c.source.AddScaled(sample.Light, share)
			light := min(sample.Light.Sum(), kernel.Brightest)
			m.mean, m.square = m.mean+light*share, m.square+light*light*share
		}
	})
	for i, m := range moments {
		block.cells[i].unevenness += max(m.square-m.mean*m.mean, 0)
	}
	return err
}

// makeSites describes each cell's surface in s.requests and its number of paths in s.counts, and finds its albedo.
func (b *builder) makeSites(s *scratch, block *block) {
	s.patches, s.requests, s.counts = s.patches[:0], s.requests[:0], s.counts[:0]
	start := uint32(0)
	for i := range block.cells {
		c := &block.cells[i]
		first, area, squares := len(s.patches), float32(0), float32(0)
		for _, p := range block.pieces[start:c.endPiece] {
			outline, whole := b.outline(p, false, &s.polygons), b.Area(p.face/2)
			for corner := 2; corner < outline.Count; corner++ {
				s.patches = append(s.patches, kernel.Patch{})
				patch := &s.patches[len(s.patches)-1]
				share := outline.Patch(corner, patch)
				patch.Face, patch.Start, patch.End = p.face, area, area+float32(share)*whole
				area, squares = patch.End, squares+float32(share)*min(whole/(b.size*b.size), b.mostCells)
			}
		}
		patches := s.patches[first:]
		for i := range patches {
			patches[i].Start /= area + 1e-37
			patches[i].End /= area + 1e-37
		}
		count := uint32(min(squares, 1<<12)*pathsACell + leastPaths)
		s.requests, s.counts = append(s.requests, trace.Request{Patches: patches}), append(s.counts, count)
		c.albedo, start = b.meanAlbedo(patches, kernel.Hash(b.Seed, block.firstCell+uint32(i)), count), c.endPiece
	}
}

// meanAlbedo is that of the parts where rays stop. All the patches have one material.
func (b *builder) meanAlbedo(patches []kernel.Patch, key, count uint32) kernel.Vec3 {
	material := b.MaterialOf(patches[0].Face / 2)
	if material.BaseTexture == kernel.None && len(b.Colors) == 0 {
		return material.Base.RGB
	}
	var stopped, all kernel.Color
	points, patch := kernel.NewLattice(key, count), 0
	for i := range count {
		random := points.Point(i)
		patch = kernel.PatchAt(patches, patch, random.X)
		base := b.Base(patches[patch].Face/2, patches[patch].Point(random.X, random.Y))
		stopped = kernel.Color{RGB: stopped.RGB.AddScaled(base.RGB, base.Alpha), Alpha: stopped.Alpha + base.Alpha}
		all = kernel.Color{RGB: all.RGB.Add(base.RGB), Alpha: all.Alpha + 1}
	}
	if stopped.Alpha == 0 {
		stopped = all
	}
	return stopped.RGB.Scale(1 / stopped.Alpha)
}
