// One page: the density is whatever fills it. Whether a mesh can keep its UVs depends on the texels it gets,
// and those on what the other meshes keep, so this goes round until all that are kept are sound.

package atlas

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
)

// fillPage finds a spot for every piece. If there is a promised density, at which all kept UVs are known to be sound,
// those that fail at another are held to it. Otherwise they are given up.
func (b *builder) fillPage(ctx context.Context, promised float64) error {
	for round := 0; ; round++ {
		if err := b.makePieces(ctx); err != nil {
			return err
		}
		if b.options.Size == 0 {
			b.grid = b.grid.resized(max(b.grid.side(), min(b.grid.ampleSide(len(b.pieces), DefaultSize), largestChosenSize)))
		}
		limit := b.grid.densityLimit(b.pieces)
		// Charts that stay apart only by luck of the grid would drop out a few at a time, so later rounds ask for more room.
		slack := roundingSlack + 0.3*float64(max(round-2, 0)*b.grid.cell)
		if round == 0 && promised == 0 {
			// What fails at the highest conceivable density is not worth packing.
			changed, err := b.testOwnUVs(ctx, slack, 0, func(m *model, nth int) block { return b.grid.block(&b.pieces[m.firstPiece+nth], limit) })
			if err != nil {
				return err
			}
			if changed {
				continue
			}
		}
		var err error
		b.pages = 1
		if b.spots, b.density, err = b.grid.fit(ctx, b.pieces, limit); err != nil {
			return err
		}
		changed, err := b.testOwnUVs(ctx, slack, promised, func(m *model, nth int) block { return b.spots[m.firstPiece+nth].block })
		if !changed || err != nil {
			return err
		}
	}
}

// testOwnUVs finds the meshes whose own UVs are unsound on their blocks, and reports whether there were any.
// It pins them to the promised density, or without one marks them for unwrapping.
func (b *builder) testOwnUVs(ctx context.Context, slack, promised float64, blockOf func(m *model, nth int) block) (bool, error) {
	var changed atomic.Bool
	err := b.eachModel(ctx, func(m *model) {
		if m.own == nil || m.pinned > 0 || m.ownUVsFit(b.grid, blockOf, slack) {
			return
		}
		changed.Store(true)
		if m.pinned = promised; promised == 0 {
			m.own = nil
		}
	})
	return changed.Load(), err
}

func (b *builder) keepsAny() bool {
	return slices.ContainsFunc(b.models, func(m *model) bool { return m.own != nil })
}

// ampleSide returns a side, from least on, that leaves so many charts room for more than their padding.
func (g grid) ampleSide(charts, least int) int {
	return g.sideFor(charts, max(ampleTexels/(g.cell*g.cell), crampedCells+2), least)
}

func (g grid) tooSmall(charts int) error {
	return fmt.Errorf("the scene's %d charts do not fit on a page of %d texels a side; %s",
		charts, g.side(), advise(g.sideFor(charts, crampedCells, 2), "would do"))
}

// advise names a size for the page, if a job can ask for it.
func advise(side int, verdict string) string {
	const largestOffered = 16384
	if side > largestOffered {
		return "use fewer --mips, or --density for more pages"
	}
	return fmt.Sprintf("--size %d %s", side, verdict)
}
