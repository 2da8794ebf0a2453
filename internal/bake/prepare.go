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
