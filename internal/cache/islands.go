package cache

// A hut may stand in the middle of a piece of ground, where no ray round the piece's outline would meet it.
// So each triangle also looks along itself for what it touches.

import (
	"context"
	"sync/atomic"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// pieceSet is a set of the indices of pieces, which threads may add to at once.
type pieceSet []atomic.Uint32

func (s pieceSet) add(piece uint32)      { s[piece/32].Or(1 << (piece % 32)) }
func (s pieceSet) has(piece uint32) bool { return s[piece/32].Load()>>(piece%32)&1 != 0 }

// findIslands marks the pieces that another triangle stands on or passes through.
func (b *builder) findIslands(ctx context.Context) error {
	const (
		overshoot = 1.05
		// A hit this near a side of its triangle is where two surfaces meet edge to edge.
		border = 2e-3
	)
	b.stoodOn = make(pieceSet, len(b.Cache.CellOfPiece)/32+1)
	return parallel.Spans(ctx, b.Threads, len(b.Triangles), 1<<10, func(thread, start, end int) {
		s := &b.scratch[thread]
		s.rays = s.rays[:0]
		var plane kernel.Plane
		for triangle := uint32(start); triangle < uint32(end); triangle++ {
			b.PlaneOf(2*triangle, &plane)
			middle := plane.Above(kernel.Vec2{X: 1.0 / 3, Y: 1.0 / 3})
			for _, corner := range [3]kernel.Vec2{{}, {X: 1}, {Y: 1}} {
				s.addRay(middle, plane.Above(corner).Sub(middle).Scale(overshoot), triangle)
			}
		}
		b.Tracer(thread).Blockers(s.rays, func(_ int, hit kernel.Hit) {
			if min(hit.At.X, hit.At.Y, 1-hit.At.X-hit.At.Y) > border {
				for _, hit.Face = range [2]uint32{hit.Face &^ 1, hit.Face | 1} {
					piece, _ := b.Cache.PieceAt(hit)
					b.stoodOn.add(piece)
				}
			}
		})
	})
}
