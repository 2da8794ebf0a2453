package cache

// Tracing from the cells: their direct light, and which other cells they see.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/clip"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

const (
	// pathsACell is for each square of the usual size that a cell fills. The smallest get leastPaths.
	pathsACell = 28
	leastPaths = 4
)

func (b *builder) fillDirect(ctx context.Context, s *scratch, index int) error {
	block := &b.blocks[index]
	b.makeSites(s, block)
	for i := range block.cells {
		block.cells[i].albedo = b.meanAlbedo(s.requests[i].Patches, kernel.Hash(b.Seed, block.firstCell+uint32(i)), s.counts[i])
	}
	return b.gather(ctx, s, index, kernel.FromSuns, kernel.FromSky, kernel.FromLamps)
}

func (b *builder) fillLinks(ctx context.Context, s *scratch, index int) error {
	block := &b.blocks[index]
	b.makeSites(s, block)
	err := b.gather(ctx, s, index, kernel.FromBrightCells, kernel.FromBounce)
	// Only a cell that may yet prove bright needs its pieces again.
	if !slices.ContainsFunc(block.cells, func(c cell) bool { return c.outshines(c.found) }) {
		block.pieces = nil
	}
	return err
}

func (b *builder) gather(ctx context.Context, s *scratch, index int, sources ...kernel.Source) error {
	for _, source := range sources {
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
		if err := gather(ctx, source, &b.blocks[index]); err != nil {
			return err
		}
	}
	return nil
}

func (s *scratch) gatherLinks(ctx context.Context, source kernel.Source, block *block) error {
	s.arrivals = s.arrivals[:0]
	err := s.tracer.Gather(ctx, source, s.requests, trace.Hearing(kernel.LightField|kernel.PartsField|kernel.CellField, func(samples []kernel.Sample) {
		for i := range samples {
			sample := &samples[i]
			c := &block.cells[sample.Site]
			c.found = c.found.AddScaled(sample.Light, 1/float32(s.counts[sample.Site]))
			if by := &block.channels; by.width > 0 && sample.Light.Sum() > 0 {
				by.add(by.found, sample.Site, s.tracer, i, 1/float32(s.counts[sample.Site]))
			}
			if sample.Cell != kernel.None {
				s.arrivals = append(s.arrivals, arrival{})
				a := &s.arrivals[len(s.arrivals)-1]
				a.from, a.cell, a.weight = sample.Site, sample.Cell, sample.Weight
			}
		}
	}))
	block.links = sortLinks(s.arrivals, s.counts)
	for i := range block.cells {
		most := float32(1)
		if s.tracer.Glossy() {
			// The weights of glossy paths scatter around 1, and only what the cell would give back too much of may go.
			most = 1 / max(block.cells[i].albedo.Largest(), 0.1)
		}
		block.conserve(uint32(i), most)
	}
	return err
}

func (s *scratch) gatherDirect(ctx context.Context, source kernel.Source, block *block) error {
	moments := make([]struct{ mean, square float32 }, len(s.requests))
	err := s.tracer.Gather(ctx, source, s.requests, trace.Hearing(kernel.LightField|kernel.PartsField, func(samples []kernel.Sample) {
		for i := range samples {
			sample := &samples[i]
			c, m, share := &block.cells[sample.Site], &moments[sample.Site], 1/float32(s.requests[sample.Site].Count)
			c.direct = c.direct.AddScaled(sample.Light, share)
			if source == kernel.FromLamps {
				c.fromLamps = c.fromLamps.AddScaled(sample.Light, share)
			}
			if by := &block.channels; by.width > 0 && sample.Light.Sum() > 0 {
				if by.add(by.direct, sample.Site, s.tracer, i, share); source == kernel.FromLamps {
					by.add(by.fromLamps, sample.Site, s.tracer, i, share)
				}
			}
			light := min(sample.Light.Sum(), kernel.Brightest)
			m.mean, m.square = m.mean+light*share, m.square+light*light*share
		}
	}))
	for i, m := range moments {
		block.cells[i].unevenness += max(m.square-m.mean*m.mean, 0)
	}
	return err
}

// makeSites describes each cell's surface in s.requests and its number of paths in s.counts.
func (b *builder) makeSites(s *scratch, block *block) {
	s.patches, s.requests, s.counts = s.patches[:0], s.requests[:0], s.counts[:0]
	for i := range block.cells {
		var squares float32
		first := len(s.patches)
		s.patches, block.cells[i].area, squares = b.appendPatches(s.patches, block.piecesOf(i), &s.polygons)
		s.requests = append(s.requests, trace.Request{Patches: s.patches[first:]})
		s.counts = append(s.counts, uint32(min(squares, 1<<12)*pathsACell+leastPaths))
	}
}

// appendPatches adds those of one cell, and measures it in square metres and in cells of the usual size.
func (b *builder) appendPatches(patches []kernel.Patch, pieces []piece, polygons *[3]clip.Polygon) (_ []kernel.Patch, area, squares float32) {
	first := len(patches)
	for _, p := range pieces {
		outline, whole := b.outline(p, false, polygons), b.Area(p.face/2)
		if outline.Count < 3 {
			// Rounding has left it only the margin in which walls were sought.
			outline = b.outline(p, true, polygons)
		}
		for corner := 2; corner < outline.Count; corner++ {
			patches = append(patches, kernel.Patch{})
			patch := &patches[len(patches)-1]
			share := float32(outline.Patch(corner, patch))
			patch.Face, patch.Start, patch.End = p.face, area, area+share*whole
			area, squares = patch.End, squares+share*min(whole/(b.size*b.size), b.mostCells)
		}
	}
	for i := first; i < len(patches); i++ {
		patches[i].Start /= area + 1e-37
		patches[i].End /= area + 1e-37
	}
	return patches, area, squares
}

// meanAlbedo is that of the parts where rays stop and are reflected diffusely. All the patches have one material.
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
		triangle, at := patches[patch].Face/2, patches[patch].Point(random.X, random.Y)
		base := b.Base(triangle, at)
		if b.Glossy() {
			base.Alpha *= b.DiffuseShare(triangle, at)
		}
		stopped = kernel.Color{RGB: stopped.RGB.AddScaled(base.RGB, base.Alpha), Alpha: stopped.Alpha + base.Alpha}
		all = kernel.Color{RGB: all.RGB.Add(base.RGB), Alpha: all.Alpha + 1}
	}
	if stopped.Alpha == 0 {
		stopped = all
	}
	return stopped.RGB.Scale(1 / stopped.Alpha)
}
