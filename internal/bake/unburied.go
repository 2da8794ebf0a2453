package bake

// Surface that an atlas has shrunk for being buried, and that no longer is.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/walls"
)

// Unburied lists the instances that have some in a layer, or in its part. It takes the texels a metre of the layer's
// sheet, and comes before any layer is entered.
func (b *Bake) Unburied(ctx context.Context, l *Layer, sheet int, density float64) (instances []int, err error) {
	const leastTexels = 16 // less could not show a shadow's shape
	shrunk := make([][]uint32, len(b.Scene.Instances))
	inspector := walls.Inspector{Scene: b.Scene, Flat: b.Flat, Texels: make([]float64, len(shrunk))}
	for _, run := range b.Flat.Runs {
		byPart := l.View.Instances[run.Instance].Shrunk
		if byPart == nil || !(density > 0) {
			continue
		}
		inspector.Texels[run.Instance] = 1 / (density * b.Atlases[sheet].Scale(run.Instance))
		for _, triangle := range byPart[run.Part] {
			if triangle += run.FirstTriangle; l.Part == nil || l.Part.Holds(run.Instance, scene.BoxOf(&b.Flat.Scene, triangle)) {
				shrunk[run.Instance] = append(shrunk[run.Instance], triangle)
			}
		}
	}
	for i := range shrunk {
		if shrunk[i] != nil {
			instances = append(instances, i)
		}
	}
	b.Flat.Bounces = b.bounces(2) // as when they were judged
	open := make([]float32, len(shrunk))
	err = parallel.For(ctx, b.Threads, len(instances), func(thread, index int) (err error) {
		i := instances[index]
		open[i], err = inspector.OpenTexels(ctx, b.tracer(thread), i, shrunk[i])
		return err
	})
	b.Flat.Bounces = b.bounces(kernel.MostBounces)
	return slices.DeleteFunc(instances, func(i int) bool { return open[i] < leastTexels }), err
}
