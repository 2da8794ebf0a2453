package bake

// From a loaded scene to one that is laid out.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/site"
)

// Prepare builds the trees, the sheets, the textures and the lights. From then on the scene is the bake's, in
// which some meshes may be divided.
func Prepare(ctx context.Context, s *scene.Scene, settings Settings) (*Bake, error) {
	b, err := newBake(s, settings)
	if err != nil {
		return nil, err
	}
	var plan plans
	if b.large {
		if plan, err = b.plan(ctx, s); err != nil {
			return nil, err
		}
		b.reclaim()
	}
	flat, err := b.buildWorld(ctx, s, nil, func(ctx context.Context, flat *scene.Flat) (err error) {
		if plan == nil {
			plan, err = b.plan(ctx, s)
		}
		if err != nil || plan.divides(s) {
			return err
		}
		return b.placeTexels(ctx, flat, outline{plan: plan, scene: s})
	})
	if err == nil && b.Scene == nil {
		flat, err = b.divideAndPlace(ctx, s, flat, plan)
	}
	if err != nil {
		return nil, err
	}
	b.Layout = atlas.Merge(b.Scene, b.Sheets)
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
func (b *Bake) divideAndPlace(ctx context.Context, s *scene.Scene, flat *scene.Flat, plan plans) (*scene.Flat, error) {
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
		if err = b.buildSheets(ctx, o); err != nil {
			return nil, err
		}
		b.reclaim()
	}
	return b.buildWorld(ctx, o.scene, textures, func(ctx context.Context, flat *scene.Flat) error { return b.placeTexels(ctx, flat, o) })
}

// placeTexels finds those of the first sheet only.
func (b *Bake) placeTexels(ctx context.Context, flat *scene.Flat, o outline) (err error) {
	if b.Scene == nil {
		err = b.buildSheets(ctx, o)
	}
	if err == nil && len(b.Sheets) > 0 {
		b.texels, err = site.NewTexels(ctx, flat, b.Sheets[0], b.Threads)
	}
	return err
}
