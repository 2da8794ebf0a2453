package cache

// Joining pieces into cells that no wall divides.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/clip"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// scratch is one thread's memory.
type scratch struct {
	tracer   *trace.Tracer
	rows     clip.Rows
	polygons [3]clip.Polygon
	pieces   []piece

	members []member
	rays    []kernel.Ray
	owners  []uint32 // by ray: its member
	order   []uint64

	patches  []kernel.Patch
	requests []trace.Request
	counts   []uint32
	arrivals []arrival
}

// addRay adds the segment that spans a vector from a point of a triangle.
func (s *scratch) addRay(origin, span kernel.Vec3, triangle uint32) {
	s.rays = append(s.rays, kernel.Ray{})
	ray := &s.rays[len(s.rays)-1]
	ray.Origin, ray.Direction, ray.From = origin, span, triangle
	if span != (kernel.Vec3{}) {
		ray.Far = 1
	}
}

// member is a piece in search of a cell.
type member struct {
	middle, facing kernel.Vec3
	triangle       uint32
	area           float32
	// kin is the same for the pieces that may share a cell: those of one material, place and direction.
	kin     uint32
	crossed bool
}

func (b *builder) formCells(ctx context.Context, s *scratch, index int) error {
	block := &b.blocks[index]
	s.members = s.members[:0]
	s.pieces = s.pieces[:0]
	for _, p := range block.pieces {
		for range b.Cache.Grids[p.face/2].Sides() {
			if !b.stoodOn.has(b.indexOf(p)) {
				s.pieces = append(s.pieces, p)
			}
			p.face++
		}
	}
	const atOnce = 1 << 11
	for pieces := range slices.Chunk(s.pieces, atOnce) {
		if err := ctx.Err(); err != nil {
			return err
		}
		s.rays, s.owners = s.rays[:0], s.owners[:0]
		for _, p := range pieces {
			b.addMember(s, p)
		}
		s.tracer.Blocked(s.rays, func(ray int) { s.members[s.owners[ray]].crossed = true })
	}

	s.order = s.order[:0]
	for i := range s.members {
		if m := &s.members[i]; !m.crossed {
			s.order = append(s.order, uint64(m.kin)<<32|uint64(i))
		}
	}
	slices.Sort(s.order)
	block.pieces = make([]piece, 0, len(s.order))
	const rounds = 3 // a piece that is still left over gets no cell
	for round := 0; round < rounds && len(s.order) > 0; round++ {
		b.joinAroundWitnesses(s, block)
	}
	block.cells = slices.Clone(block.cells) // without the room to grow
	return nil
}

// addMember describes a piece, and adds the rays that run round its outline. A long side gets a second that climbs,
// to meet a wall that hangs short of the floor, or a low roof over part of the piece.
func (b *builder) addMember(s *scratch, p piece) {
	const climb = 0.3
	outline := b.outline(p, true, &s.polygons)
	var plane kernel.Plane
	b.PlaneOf(p.face, &plane)
	var corners [len(outline.Corners)]kernel.Vec3
	m := member{facing: plane.Facing, triangle: p.face / 2}
	for i := range outline.Count {
		corners[i] = plane.Above(outline.Corners[i].Weights())
		m.middle = m.middle.AddScaled(corners[i], 1/float32(outline.Count))
	}
	// The mean's own rounding may have sunk it into the surface.
	m.middle = m.middle.AddScaled(plane.Facing, plane.Clearance)
	for i, last := 0, outline.Count-1; i < outline.Count; i, last = i+1, i {
		side := corners[i].Sub(corners[last])
		m.area += side.Cross(corners[i].Sub(m.middle)).Length() / 2
		s.addRay(corners[last], side, m.triangle)
		if length := side.Length(); length > b.sizeOn(m.triangle)/4 {
			s.addRay(corners[last], side.AddScaled(m.facing, climb*length), m.triangle)
		}
	}
	for len(s.owners) < len(s.rays) {
		s.owners = append(s.owners, uint32(len(s.members)))
	}
	m.crossed = m.area == 0

	m.kin = b.cubeOf(p).Hash(kernel.Hash(m.facing.Heading()|uint32(b.levels[m.triangle])<<8, b.Triangles[m.triangle].Material))
	s.members = append(s.members, m)
}

// joinAroundWitnesses makes one cell for each kin: its largest piece, and those that can see a point in the air
// above that one. It leaves the others in s.order.
func (b *builder) joinAroundWitnesses(s *scratch, block *block) {
	type family struct{ end, largest uint32 }
	var families []family
	for i, entry := range s.order {
		if i == 0 || entry>>32 != s.order[i-1]>>32 {
			families = append(families, family{largest: uint32(entry)})
		}
		f := &families[len(families)-1]
		if f.end = uint32(i + 1); s.members[uint32(entry)].area > s.members[f.largest].area {
			f.largest = uint32(entry)
		}
	}

	s.rays = s.rays[:0]
	for _, f := range families {
		m := &s.members[f.largest]
		s.addRay(m.middle, m.facing.Scale(b.sizeOn(m.triangle)), m.triangle)
	}
	s.tracer.Blockers(s.rays, func(ray int, hit kernel.Hit) { s.rays[ray].Far = hit.Distance })
	witnesses := make([]kernel.Vec3, len(families))
	for i, ray := range s.rays {
		witnesses[i] = ray.Origin.AddScaled(ray.Direction, ray.Far/2)
	}

	s.rays, s.owners = s.rays[:0], s.owners[:0]
	start := uint32(0)
	for i, f := range families {
		for _, entry := range s.order[start:f.end] {
			m := &s.members[uint32(entry)]
			toward := witnesses[i].Sub(m.middle)
			// Two kins far apart may share a hash.
			m.crossed = uint32(entry) != f.largest && (toward.Dot(m.facing) <= 0 || toward.Length() > 3*b.sizeOn(m.triangle))
			if uint32(entry) != f.largest && !m.crossed {
				s.addRay(m.middle, toward, m.triangle)
				s.owners = append(s.owners, uint32(entry))
			}
		}
		start = f.end
	}
	s.tracer.Blocked(s.rays, func(ray int) { s.members[s.owners[ray]].crossed = true })

	left := s.order[:0]
	start = 0
	for _, f := range families {
		for _, entry := range s.order[start:f.end] {
			if s.members[uint32(entry)].crossed {
				left = append(left, entry)
			} else {
				block.pieces = append(block.pieces, s.pieces[uint32(entry)])
			}
		}
		block.cells = append(block.cells, cell{endPiece: uint32(len(block.pieces)), size: b.sizeOn(s.members[f.largest].triangle)})
		start = f.end
	}
	s.order = left
}
