// Package bake drives a bake: it prepares the scene, then measures its sites tile by tile.
package bake

import (
	"context"
	"runtime/debug"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/sky"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Settings is a job with every choice made.
type Settings struct {
	Atlas  atlas.Options
	Kernel bvh.Kernel
	// Sky is nil for a black one, or for daylight if the scene has no light at all. Daylight asks for that anyway.
	Sky      *kernel.Sky
	Daylight bool
	Cached   bool
	Bounces  int // negative for no limit
	Effort   effort.Goal
	Seed     uint32
	Threads  int
	// Progress may be called from several goroutines.
	Progress func(stage string, done, total int64)
}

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

// worker is one thread's memory.
type worker struct {
	tracer   *trace.Tracer
	tile     site.Tile
	requests []trace.Request
	surveyor effort.Surveyor
	light    maps.Irradiance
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

// worker returns a thread's memory, which is made on first use.
func (b *Bake) worker(index int) *worker {
	w := &b.workers[index]
	if w.tracer == nil {
		w.tracer = b.World.NewTracer()
	}
	return w
}

func (b *Bake) tracer(thread int) *trace.Tracer { return b.worker(thread).tracer }

// Rays returns how many have been traced.
func (b *Bake) Rays() (rays int64) {
	for i := range b.workers {
		if tracer := b.workers[i].tracer; tracer != nil {
			rays += tracer.Rays
		}
	}
	return rays
}
