package bake

// Layers, which share the scene, and its trees and cache as far as their objects take the same parts.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/cache"
	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/lpe"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/tangent"
)

// Layer is some maps at some sites, with every choice made. Its lists go by instance.
type Layer struct {
	Maps   *maps.Plan
	Effort effort.Goal
	// FillBuried keeps buried surface out of the sites that show.
	FillBuried, Denoise bool
	// PageFilter, if set, is an outside denoiser, which the built-in one keeps from mixing charts.
	PageFilter func(context.Context, *pixels.Image) error
	// Targets is nil for all. Alone marks those that receive nothing from other surfaces, and is nil for none.
	Targets, Alone []bool
	// Roles is nil for those that the scene was prepared with.
	Roles []scene.Role
	// View is its pages, if it is at texels, and Mips the levels below them.
	View *atlas.Layout
	Mips int
	// Part is nil unless only some texels are baked again. Triangles, which goes by those of the flat scene, is its like at vertices.
	Part      *site.Part
	Triangles []bool

	// Sites and Paths count what has been measured.
	Sites, Paths int64
	split        *lpe.Split
	choice       *site.Choice
}

// Bind completes the outputs of a layer's maps, and checks its expressions against the scene. All of a job's layers
// are bound before any is entered, so that a layer's cache does not depend on which others are baked.
func (b *Bake) Bind(l *Layer) error {
	b.layers = append(b.layers, l)
	return b.bind(l)
}

func (b *Bake) bind(l *Layer) (err error) {
	if err := l.Maps.Bind(b.Scene, b.Flat); err != nil {
		return &MapError{err}
	}
	if l.Maps.Light != nil && len(l.Maps.Light.Expressions) > 0 {
		l.split, err = lpe.Compile(l.Maps.Light.Expressions, b.Flat, b.Scene)
	}
	return err
}

// MapError is that of a map that does not suit the scene, as against an expression.
type MapError struct{ error }

func (l *Layer) canUseCache() bool {
	return l.Maps.Light != nil && (l.split == nil || !l.split.NeedsPaths())
}

func (l *Layer) needsChannels() bool { return l.canUseCache() && l.split != nil && l.split.ByGroup() }

// Enter makes the world that of a bound layer.
func (b *Bake) Enter(ctx context.Context, l *Layer) error {
	b.layer, b.streams, b.lone = l, 0, nil
	if b.whole != nil {
		b.useWorld(b.whole)
	}
	if err := b.recast(ctx, l); err != nil {
		return err
	}
	if l.Maps.Flat != b.Flat {
		if err := b.bind(l); err != nil {
			return err
		}
	}
	if b.Device != nil && b.World.Device == nil && l.Maps.IsNoisy() {
		b.World.UseDevice(ctx, b.Device, b.Flat.Kinds(), b.Threads)
	}
	b.useWorld(b.World) // for fresh workers
	if err := b.readyCache(ctx, l); err != nil {
		return err
	}
	return b.readyFrames(ctx, l)
}

// recast builds the world again if the instances are to take other parts.
func (b *Bake) recast(ctx context.Context, l *Layer) error {
	if l.Roles == nil || slices.EqualFunc(b.Scene.Instances, l.Roles, func(i scene.Instance, role scene.Role) bool { return i.Role == role }) {
		return nil
	}
	textures := b.Flat.Decoded()
	b.Scene = b.Scene.WithRoles(l.Roles)
	b.dropWorld()
	flat, err := b.buildWorld(ctx, b.Scene, textures, func(context.Context, *scene.Flat) error { return nil })
	if err == nil {
		flat.Bounces = b.bounces(kernel.MostBounces)
	}
	return err
}

// readyCache builds one for all the layers of this world, and again for one that divides the light another way. It hides
// the cache from a layer that must trace past it.
func (b *Bake) readyCache(ctx context.Context, l *Layer) error {
	if b.World.Cache.InUse() && !l.canUseCache() {
		whole, plain, flat := b.World, *b.World, *b.World.Scene
		plain.Scene = &flat
		scene.DropCache(&flat)
		b.useWorld(&plain)
		b.whole = whole
	}
	serves := b.World.Cache.InUse() && (!l.needsChannels() || b.World.Cache.Channels == l.split.Channels)
	if !b.Cached || !l.canUseCache() || serves {
		return nil
	}
	options := cache.Options{
		Seed: b.Seed, Threads: b.Threads, Tracer: b.tracer, Reclaim: b.reclaim,
		Progress: func(done, total int64) { b.Progress("cache", done, total) },
	}
	for _, other := range b.layers {
		if other.canUseCache() && slices.Equal(other.Roles, l.Roles) {
			options.Samples = max(options.Samples, other.Effort.Typical())
			if other.needsChannels() && (options.Split == nil || other == l) {
				options.Split = other.split
			}
		}
	}
	defer b.reclaim()
	return cache.Build(ctx, b.World, options)
}

func (b *Bake) readyFrames(ctx context.Context, l *Layer) (err error) {
	if b.Tangents = nil; l.Maps.Bumps || l.Maps.HasOutput(func(o maps.Output) bool { return o.Tangent }) {
		b.Tangents, err = tangent.New(ctx, b.Scene, b.Flat, l.Targets, b.Threads)
	}
	l.Maps.Tangents = b.Tangents
	if err == nil && l.Alone != nil {
		b.lone, err = b.World.Alone(ctx, b.Threads)
	}
	return err
}
