package main

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// recording is a scene's triangles, and a bake's closest-hit and shadow rays in the order that it traced them.
type recording struct {
	scene     *kernel.Scene
	triangles []uint32
	rays      [2][]kernel.Ray
}

// sieve keeps evenly spaced batches out of a stream of unknown length.
type sieve struct {
	batches           [][]kernel.Ray
	seen, every, held int
}

func (s *sieve) offer(batch *bvh.Batch, most int) {
	if s.seen++; (s.seen-1)%s.every != 0 {
		return
	}
	rays := make([]kernel.Ray, batch.Len())
	for i := range rays {
		rays[i] = batch.Ray(i)
	}
	s.batches, s.held = append(s.batches, rays), s.held+len(rays)
	if s.held > most {
		all := s.batches
		s.batches, s.held, s.every = nil, 0, 2*s.every
		for i := 0; i < len(all); i += 2 {
			s.batches, s.held = append(s.batches, all[i]), s.held+len(all[i])
		}
	}
}

func (o *rayRace) record(path string) (*recording, error) {
	ctx := context.Background()
	s, err := sceneNamed(path)
	if err != nil {
		return nil, err
	}
	prepared, err := bake.Prepare(ctx, s, bake.Settings{
		Atlases: []atlas.Options{{Mode: atlas.Auto, Size: o.Size, Threads: 1}},
		Kernel:  bvh.Kernels()[0], Cached: o.Method == "cached", Bounces: -1, Threads: 1,
		Progress: func(string, int64, int64) {},
	})
	if err != nil {
		return nil, err
	}
	sieves := map[bool]*sieve{false: {every: 1}, true: {every: 1}}
	prepared.World.Watch = func(batch *bvh.Batch, shadows bool) { sieves[shadows].offer(batch, o.Rays) }
	if _, err := lightmapOf(ctx, prepared, o.Samples); err != nil {
		return nil, err
	}
	r := &recording{scene: prepared.World.Scene, rays: [2][]kernel.Ray{slices.Concat(sieves[false].batches...), slices.Concat(sieves[true].batches...)}}
	for triangle := range uint32(len(r.scene.Triangles)) {
		r.triangles = append(r.triangles, triangle)
	}
	return r, nil
}
