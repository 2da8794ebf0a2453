package trace

// The ways that light from afar could take to a site.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// Escapes gathers the paths that bounce up to so many times. Each sample's Toward is the way that it left
// the scene, and its Light what it would bring from a sky of one.
func (t *Tracer) Escapes(ctx context.Context, bounces uint32, requests []Request, listeners ...Listener) error {
	if t.unlit == nil {
		t.unlit = t.lit.unlit()
	}
	t.World, t.unlit.Bounces = t.unlit, bounces
	defer func() { t.World = t.lit }()
	return t.run(ctx, kernel.Errand{Source: kernel.FromBounce, Flags: kernel.Escaping}, requests, listeners)
}

// unlit returns the world with a sky of one as its only light.
func (w *World) unlit() *World {
	s := *w.Scene
	s.Suns, s.Lamps, s.LampOfCell, s.Cache, s.Materials = nil, nil, nil, kernel.Cache{}, slices.Clone(s.Materials)
	s.Sky = kernel.Sky{Width: 1, Height: 1, Pixels: []kernel.SkyPixel{{Radiance: kernel.Grey(1)}}}
	for i := range s.Materials {
		s.Materials[i].Flags &^= kernel.Glows
	}
	return &World{Scene: &s, solid: w.solid, sheer: w.sheer, kernel: w.kernel, Device: w.Device, compact: w.compact}
}
