// Spreading pieces over pages, a page at a time. The pieces of an instance go on together or not at all, unless
// an empty page cannot hold them. Each page takes the largest groups that it still can, and gives up on a size of
// group at its first failure, so the time is linear in the pages.

package atlas

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// group is a range of pieces that share a page.
type group struct {
	start, end int
	demand     float64 // in cells
	bulk       float64 // how hard it is to find room for
}

// spreader holds the groups that have no page yet.
type spreader struct {
	packer  packer
	pieces  []piece
	spots   []spot
	density float64
	shelves [][]group // by class of bulk; each is taken from its end
	waiting int
}

// spread returns a spot for each piece, and the number of pages.
func (g grid) spread(ctx context.Context, pieces []piece, instances []run, density float64) ([]spot, int, error) {
	s := spreader{packer: packer{grid: g}, pieces: pieces, spots: make([]spot, len(pieces)), density: density}
	for _, r := range instances {
		if whole := s.group(r.start, r.end); whole.demand <= g.cells() {
			s.shelve(whole)
		} else {
			s.breakUp(whole)
		}
	}
	for _, shelf := range s.shelves {
		slices.SortFunc(shelf, func(a, b group) int { return cmp.Or(cmp.Compare(a.bulk, b.bulk), b.start-a.start) })
	}
	pages := 0
	for ; s.waiting > 0; pages++ {
		if pages == g.pageLimit() {
			return nil, 0, g.tooManyPages(density)
		}
		if err := s.fill(ctx, uint16(pages)); err != nil {
			return nil, 0, err
		}
	}
	return s.spots, pages, nil
}

func (s *spreader) group(start, end int) group {
	g := group{start: start, end: end, demand: s.packer.grid.demand(s.pieces[start:end], s.density)}
	largest, total := 0.0, 0.0
	for i := start; i < end; i++ {
		b := s.packer.grid.block(&s.pieces[i], s.density)
		long, short := float64(max(b.width, b.height)), float64(min(b.width, b.height))
		bulk := long * (short + long/16)
		largest, total = max(largest, bulk), total+bulk
	}
	// Many small pieces can flow round one large one, but not the other way.
	g.bulk = math.Sqrt(largest * total)
	return g
}

func (s *spreader) shelve(g group) {
	const classesADoubling = 6
	class := int(classesADoubling * math.Log2(g.bulk))
	for len(s.shelves) <= class {
		s.shelves = append(s.shelves, nil)
	}
	s.shelves[class] = append(s.shelves[class], g)
	s.waiting++
}

func (s *spreader) breakUp(g group) {
	for i := g.start; i < g.end; i++ {
		s.shelve(s.group(i, i+1))
	}
}

// fill packs one page. A single piece always fits an empty page, so none stays empty.
func (s *spreader) fill(ctx context.Context, page uint16) error {
	s.packer.clear()
	free, empty := s.packer.grid.cells(), true
	for class := len(s.shelves) - 1; class >= 0; class-- {
		for len(s.shelves[class]) > 0 {
			last := len(s.shelves[class]) - 1
			g := s.shelves[class][last]
			if g.demand > free {
				break
			}
			fits, err := s.try(ctx, g, empty)
			if err != nil {
				return err
			}
			if !fits && !empty {
				break
			}
			s.shelves[class] = s.shelves[class][:last]
			s.waiting--
			if !fits {
				s.breakUp(g)
				continue
			}
			free, empty = free-g.demand, false
			for i := g.start; i < g.end; i++ {
				s.spots[i].page = page
			}
		}
	}
	return nil
}

// try adds a whole group to the page, or leaves the page as it was. On its last chance it tries every order.
func (s *spreader) try(ctx context.Context, g group, lastChance bool) (bool, error) {
	pieces := s.pieces[g.start:g.end]
	for _, bulk := range bulks {
		s.packer.remember()
		placed, err := s.packer.add(ctx, pieces, largestFirst(pieces, bulk), s.density, s.spots[g.start:g.end])
		if placed == len(pieces) || err != nil {
			return err == nil, err
		}
		s.packer.undo()
		if !lastChance {
			break
		}
	}
	return false, nil
}
