package bake

// Making a scene ready for rays.

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

// buildWorld makes a scene ready for rays, while another job runs that needs only its geometry. The textures are
// nil, unless it is built for a second time.
func (b *Bake) buildWorld(ctx context.Context, s *scene.Scene, textures *scene.Decoded, beside func(context.Context, *scene.Flat) error) (*scene.Flat, error) {
	flat, err := s.Flatten(ctx, b.Threads)
	if err != nil {
		return nil, err
	}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(b.Threads)
	group.Go(func() error { return beside(running, flat) })
	group.Go(func() (err error) {
		b.World, err = trace.NewWorld(running, flat, b.Kernel, b.Threads)
		return err
	})
	group.Go(func() error {
		if textures != nil {
			flat.UseDecoded(textures)
		} else if err := flat.LoadTextures(running, b.Threads); err != nil {
			return err
		}
		flat.AddLights()
		return nil
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	if textures == nil {
		b.Warnings = flat.Warnings
	}
	b.Flat = flat
	b.addSky(flat)
	return flat, b.World.FindContacts(ctx, b.Threads, b.tracer)
}

// dropWorld drops the tracers too, which belong to it.
func (b *Bake) dropWorld() {
	b.Flat = nil
	b.Device.Vacate()
	b.useWorld(nil)
	b.reclaim()
}
