package bake

// A layer at vertices.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/vertex"
)

// Vertices bakes the layer that was last entered.
func (b *Bake) Vertices(ctx context.Context) (*vertex.Baked, error) {
	// The sites are measured in batches, each of which would count from nothing.
	l, progress := b.layer, b.Progress
	b.Progress = func(string, int64, int64) {}
	defer func() { b.Progress = progress }()
	progress("survey", 0, 0)
	baked, err := vertex.Bake(ctx, vertex.Job{
		Flat: b.Flat, Targets: l.Targets, Alone: l.Alone, Only: l.Triangles, Maps: l.Maps, Effort: l.Effort, Denoise: l.Denoise, FillBuried: l.FillBuried,
		Threads: b.Threads, Tracer: b.tracer, FrameAt: b.FrameAt, Progress: progress,
		Measure: func(ctx context.Context, sites []site.Loose) ([]float32, error) {
			rows, _, err := b.Measure(ctx, l, sites)
			return rows, err
		},
	})
	if err == nil {
		l.Sites = int64(baked.Vertices)
	}
	return baked, err
}
