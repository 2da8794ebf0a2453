// Package bake drives a bake: it prepares the scene, then measures its sites tile by tile.
package bake

import (
	"context"
	"runtime/debug"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bvh"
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

// reclaim hands back what a stage has finished with, before the next takes more.
func (b *Bake) reclaim() {
	if b.large {
		debug.FreeOSMemory()
	}
}

func newBake(s *scene.Scene, settings Settings) (*Bake, error) {
	triangles, err := s.CountTriangles()
	return &Bake{Settings: settings, workers: make([]worker, settings.Threads), large: triangles > bvh.LargeScene}, err
}

// Prepare builds the trees, the atlas, the textures and the lights. From then on the scene is the layout's, in
// which some meshes may be divided.
func Prepare(ctx context.Context, s *scene.Scene, settings Settings) (*Bake, error) {
	b, err := newBake(s, settings)
	if err != nil {
		return nil, err
	}
	var plan *atlas.Plan
	if b.large {
		if plan, err = atlas.NewPlan(ctx, s, b.Atlas); err != nil {
			return nil, err
		}
		b.reclaim()
	}
	flat, err := b.buildWorld(ctx, s, nil, func(ctx context.Context, flat *scene.Flat) (err error) {
		if plan == nil {
			plan, err = atlas.NewPlan(ctx, s, b.Atlas)
		}
		if err != nil || !keepsAll(plan, s) {
			return err
		}
		return b.placeTexels(ctx, flat, outline{plan: plan, scene: s})
	})
	if err == nil && b.Layout == nil {
		flat, err = b.divideAndPlace(ctx, s, flat, plan)
	}
	if err != nil {
		return nil, err
	}
	b.Warnings = slices.Concat(b.Warnings, b.Layout.Warnings)
	b.reclaim()
	flat.Bounces = b.bounces(kernel.MostBounces)
	return b, nil
}

func (b *Bake) bounces(most uint32) uint32 {
	if b.Bounces < 0 {
		return most
	}
	return uint32(min(b.Bounces, int(most)))
}

// divideAndPlace lays out a scene whose world is built. It builds the world again if that splits a triangle, or if
// the scene is too large to hold one while charting.
func (b *Bake) divideAndPlace(ctx context.Context, s *scene.Scene, flat *scene.Flat, plan *atlas.Plan) (*scene.Flat, error) {
	o, err := b.findOutline(ctx, s, flat, plan)
	if err != nil {
		return nil, err
	}
	if !o.split && !b.large {
		flat.Follow(o.scene)
		return flat, b.placeTexels(ctx, flat, o)
	}
	textures := flat.Decoded()
	b.dropWorld()
	if b.large {
		if b.Layout, err = o.build(ctx); err != nil {
			return nil, err
		}
		b.reclaim()
	}
	return b.buildWorld(ctx, o.scene, textures, func(ctx context.Context, flat *scene.Flat) error { return b.placeTexels(ctx, flat, o) })
}

func (b *Bake) placeTexels(ctx context.Context, flat *scene.Flat, o outline) (err error) {
	if b.Layout == nil {
		if b.Layout, err = o.build(ctx); err != nil {
			return err
		}
	}
	b.texels, err = site.NewTexels(ctx, flat, b.Layout, b.Threads)
	return err
}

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
	b.addSky(flat)
	return flat, b.World.FindContacts(ctx, b.Threads, b.tracer)
}

// dropWorld drops the tracers too, which belong to it.
func (b *Bake) dropWorld() {
	b.World = nil
	clear(b.workers)
	b.reclaim()
}

func (b *Bake) addSky(flat *scene.Flat) {
	if b.Sky == nil && !b.Daylight && !b.AnyLight && !flat.HasLight() {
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
