// Package bake drives a bake: it prepares the scene, then measures its sites tile by tile.
package bake

import (
	"context"
	"runtime/debug"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/sky"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Bake is a scene that is ready to be measured.
type Bake struct {
	Settings
	World    *trace.World
	Layout   *atlas.Layout
	Warnings []string

	texels  *site.Texels
	workers []worker
	large   bool
}

// largeScene is the number of triangles from which memory matters more than overlapping the stages.
const largeScene = 200_000

// reclaim hands back what a stage has finished with, before the next takes more.
func (b *Bake) reclaim() {
	if b.large {
		debug.FreeOSMemory()
	}
}

// Prepare builds the trees, the atlas, the textures and the lights, side by side.
func Prepare(ctx context.Context, s *scene.Scene, settings Settings) (*Bake, error) {
	triangles, err := s.CountTriangles()
	if err != nil {
		return nil, err
	}
	b := &Bake{Settings: settings, workers: make([]worker, settings.Threads), large: triangles > largeScene}
	if b.large {
		if b.Layout, err = atlas.Build(ctx, s, settings.Atlas); err != nil {
			return nil, err
		}
		b.reclaim()
	}
	flat, err := s.Flatten(ctx, settings.Threads)
	if err != nil {
		return nil, err
	}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(settings.Threads)
	group.Go(func() (err error) {
		if b.Layout == nil {
			b.Layout, err = atlas.Build(running, s, settings.Atlas)
		}
		if err == nil {
			b.texels, err = site.NewTexels(running, flat, b.Layout, settings.Threads)
		}
		return err
	})
	group.Go(func() (err error) {
		b.World, err = trace.NewWorld(running, flat, settings.Kernel, settings.Threads)
		return err
	})
	group.Go(func() error {
		err := flat.LoadTextures(running, settings.Threads)
		if err == nil {
			flat.AddLights()
		}
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	if err := b.World.FindContacts(ctx, b.Threads, b.tracer); err != nil {
		return nil, err
	}
	b.Warnings = slices.Concat(flat.Warnings, b.Layout.Warnings)
	b.reclaim()
	b.addSky(flat)
	flat.Bounces = kernel.MostBounces
	if settings.Bounces >= 0 {
		flat.Bounces = uint32(min(settings.Bounces, kernel.MostBounces))
	}
	return b, nil
}

func (b *Bake) addSky(flat *scene.Flat) {
	if b.Sky == nil && !b.Daylight && !flat.HasLight() {
		b.Daylight = true
		b.Warnings = append(b.Warnings, "the scene has no light, so it gets daylight; --sky sets another")
	}
	switch {
	case b.Daylight:
		var sun kernel.Sun
		flat.Sky, sun = sky.Daylight()
		flat.Suns = append(flat.Suns, sun)
	case b.Sky != nil:
		flat.Sky = *b.Sky
	default:
		flat.Sky = sky.Uniform(kernel.Vec3{})
	}
}
