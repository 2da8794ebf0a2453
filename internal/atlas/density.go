// A given density: the size of the pages, if that is open, and what to do with pieces that are larger than one.

package atlas

import (
	"context"
	"fmt"
)

const (
	// MostPages is the most that an atlas has.
	MostPages = 1024
	// All pages together stay within this.
	mostTexels = 1 << 29
	// A page that is chosen for a density lies between these.
	smallestPage, largestPage = 32, 4096
	// usualFill is the share of a page that packed charts take.
	usualFill = 0.8
)

// pageLimit returns how many pages there may be.
func (g grid) pageLimit() int { return min(mostTexels/(g.side()*g.side()), MostPages) }

func (g grid) tooManyPages(density float64) error {
	cure := "lower the density"
	if g.pageLimit() == MostPages {
		cure += " or raise --size"
	}
	return fmt.Errorf("at --density %g the scene needs more than %d pages of %d texels a side, and the most is %d pages or %d texels in all; %s",
		density, g.pageLimit(), g.side(), MostPages, mostTexels, cure)
}

// grownFor doubles the page rather than take more than two for so many texels. It also doubles it
// rather than cut something that is longest texels long, unless the page would be nearly empty.
func (g grid) grownFor(texels, longest float64) grid {
	for g.side() < largestPage {
		pages := texels / (usualFill * float64(g.side()*g.side()))
		if pages <= 2 && (longest <= float64(g.room()) || pages < 0.25) {
			break
		}
		g = g.resized(2 * g.side())
	}
	return g
}

// keepWhatFits gives up the own UVs that are unsound at the density, or larger than a page.
func (b *builder) keepWhatFits(ctx context.Context) error {
	for _, m := range b.models {
		for _, instance := range m.instances {
			if m.own == nil {
				break
			}
			if p := m.keptPiece(b.transformOf(instance)); b.oversize(&p) > 1 {
				b.warnOf(instance, "gets new lightmap UVs, since at this density its own would be larger than a page of %d", b.grid.side())
				m.own = nil
			}
		}
	}
	_, err := b.testOwnUVs(ctx, roundingSlack, 0, func(m *model, nth int) block {
		p := m.keptPiece(b.transformOf(m.instances[nth]))
		return b.grid.block(&p, b.options.Density)
	})
	return err
}

// oversize returns how many times longer than a page a piece is. A page less one texel will do for a page.
func (b *builder) oversize(p *piece) float64 {
	return p.longest() * b.options.Density / float64(b.grid.room()+1)
}

// fillPages finds a spot for every piece, at the density.
func (b *builder) fillPages(ctx context.Context) error {
	// Only an instance with proportions of its own can make a chart too long, and one more round nearly always mends that.
	const mostRounds = 4
	for round := 1; ; round++ {
		if err := b.makePieces(ctx); err != nil {
			return err
		}
		if round == mostRounds || !b.rechartOversize() {
			break
		}
	}
	demand := b.grid.demand(b.pieces, b.options.Density)
	if b.options.Size == 0 {
		b.grid = b.grid.grownFor(demand*float64(b.grid.cell*b.grid.cell), 0)
	}
	b.shrinkOversize()
	if demand > b.grid.cells()*float64(b.grid.pageLimit()) {
		return b.grid.tooManyPages(b.options.Density)
	}
	if fits, err := b.tryOnePage(ctx, demand); fits || err != nil {
		return err
	}
	var err error
	b.spots, b.pages, err = b.grid.spread(ctx, b.pieces, b.runs(), b.options.Density)
	return err
}

// rechartOversize discards the charts of meshes in which one could be cut to fit a page, and reports whether there were any.
func (b *builder) rechartOversize() (found bool) {
	for _, m := range b.models {
		worst := 1.0
		for i := range m.piecesEach() * len(m.instances) {
			if p := &b.pieces[m.firstPiece+i]; !p.kept() && len(p.chart.triangles) > 1 && b.oversize(p) > 1 {
				worst = max(worst, p.longest()/(p.chart.frame.width*m.largestScale), 1.02*m.excess, 1.02)
			}
		}
		if worst > 1 {
			m.excess, m.charts, found = worst, nil, true
		}
	}
	return found
}

// shrinkOversize lowers the density of each piece that is still too long for a page.
func (b *builder) shrinkOversize() {
	var first, count int
	worst := 1.0
	for _, r := range b.runs() {
		shrunk := false
		for i := r.start; i < r.end; i++ {
			if excess := b.oversize(&b.pieces[i]); excess > 1 {
				b.pieces[i].frame, shrunk = b.pieces[i].scaled(1/excess), true
				if excess > worst {
					first, worst = r.instance, excess
				}
			}
		}
		if shrunk {
			count++
		}
	}
	if count > 0 {
		others := ""
		if count > 1 {
			others = fmt.Sprintf(" (as have %d more objects)", count-1)
		}
		b.warnOf(first, "has triangles too long for a page of %d%s, which get as little as %.3g of the density; raise --size",
			b.grid.side(), others, 1/worst)
	}
}

// tryOnePage packs all pieces together, which is tighter than instance by instance, on the smallest page that it may.
func (b *builder) tryOnePage(ctx context.Context, demand float64) (bool, error) {
	side := b.grid.side()
	if b.options.Size == 0 {
		side = max(smallestPage, 2*b.grid.cell)
	}
	search, longest := newSearch(b.grid, b.pieces), longestOf(b.pieces)*b.options.Density
	for ; side <= b.grid.side(); side *= 2 {
		g := b.grid.resized(side)
		if demand > g.cells() || (g != b.grid && longest > float64(g.room())) {
			continue
		}
		search.packer.grid = g
		if fits, err := search.try(ctx, b.options.Density); fits || err != nil {
			b.grid, b.spots, b.pages = g, search.best, 1
			return fits, err
		}
	}
	return false, nil
}
