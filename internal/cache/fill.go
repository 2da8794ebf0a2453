package cache

// Tracing from the cells: their direct light, and which other cells they see.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// links lists, for each cell of a block in turn, the cells at which its paths ended.
type links struct {
	// Most paths end at their first hit and so have a weight of pi, which is not stored.
	plain  []uint32
	tinted []tintedLink
	ends   []linkEnds
}

type tintedLink struct {
	cell   uint32
	weight kernel.Vec3
}

type linkEnds struct {
	plain, tinted uint32
	perPath       float32
}

// arrival is a link before it is sorted.
type arrival struct {
	from uint32
	tintedLink
}

func (b *builder) fill(ctx context.Context, s *scratch, index int) error {
	block := &b.blocks[index]
	b.makeSites(s, block)
	for source := range kernel.Sources {
		if !b.Has(source) {
			continue
		}
		key := kernel.Hash(kernel.Hash(^b.Seed, uint32(source)), uint32(index))
		for i := range s.requests {
			count := s.counts[i]
			if source != kernel.FromBounce {
				count = count/uint32(zDirect) + 1
			}
			s.requests[i].Key, s.requests[i].Count = kernel.Hash(key, uint32(i)), count
		}
		s.arrivals = s.arrivals[:0]
direct:=make([]kernel.Vec2,len(s.requests))
		err := s.tracer.Gather(ctx, source, s.requests, func(samples []kernel.Sample) {
			for i := range samples {
				sample := &samples[i]
				c := &block.cells[sample.Site]
				share := 1 / float32(s.requests[sample.Site].Count)
				c.source = c.source.AddScaled(sample.Light, share)
				if source != kernel.FromBounce {
					direct[sample.Site].X += sample.Light.Sum() * share
					direct[sample.Site].Y += sample.Light.Sum() * sample.Light.Sum() * share
				}
				if sample.Cell != kernel.None {
					s.arrivals = append(s.arrivals, arrival{sample.Site, tintedLink{sample.Cell, sample.Weight}})
				}
			}
		})
		if err != nil {
			return err
		}
for i,d:=range direct{block.cells[i].unevenness+=max(d.Y-d.X*d.X,0)}
		if source == kernel.FromBounce {
			block.links = sortLinks(s.arrivals, s.counts)
		}
	}
	block.pieces = nil
	return nil
}

// makeSites describes each cell's surface in s.requests and its number of paths in s.counts, and finds its albedo.
func (b *builder) makeSites(s *scratch, block *block) {
	s.patches, s.requests, s.counts = s.patches[:0], s.requests[:0], s.counts[:0]
	start := uint32(0)
	for i := range block.cells {
		c := &block.cells[i]
		first, area := len(s.patches), float32(0)
		for _, p := range block.pieces[start:c.endPiece] {
			outline, whole := b.outline(p, 0, &s.polygons), b.Area(p.face/2)
			for corner := 2; corner < outline.Count; corner++ {
				s.patches = append(s.patches, kernel.Patch{})
				patch := &s.patches[len(s.patches)-1]
				share := outline.Patch(corner, patch)
				patch.Face, patch.Start, patch.End = p.face, area, area+float32(share)*whole
				area = patch.End
			}
		}
		patches := s.patches[first:]
		for i := range patches {
			patches[i].Start /= area
			patches[i].End /= area
		}
		count := uint32(min(area/(c.size*c.size), 4)*b.raysACell + zMin)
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

func sortLinks(arrivals []arrival, paths []uint32) links {
	l := links{ends: make([]linkEnds, len(paths))}
	isPlain := func(a *arrival) bool { return a.weight == kernel.Grey(kernel.Pi) }
	for i := range arrivals {
		if a := &arrivals[i]; isPlain(a) {
			l.ends[a.from].plain++
		} else {
			l.ends[a.from].tinted++
		}
	}
	var total linkEnds
	for i, count := range l.ends {
		l.ends[i] = linkEnds{total.plain, total.tinted, 1 / float32(paths[i])}
		total.plain, total.tinted = total.plain+count.plain, total.tinted+count.tinted
	}
	l.plain, l.tinted = make([]uint32, total.plain), make([]tintedLink, total.tinted)
	for i := range arrivals {
		a := &arrivals[i]
		if next := &l.ends[a.from]; isPlain(a) {
			l.plain[next.plain] = a.cell
			next.plain++
		} else {
			l.tinted[next.tinted] = a.tintedLink
			next.tinted++
		}
	}
	return l
}
