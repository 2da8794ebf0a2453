package trace

// Veils: surfaces that cast nothing. What lights and the sky give passes them whole.

import (
	"context"
	"slices"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// SightBlocks reports whether a path's Sight is always the first thing that blocks it. It is not if something reflects
// without casting, or if glass may turn the path.
func (w *World) SightBlocks() bool { return !w.veilsReflect && !w.glassTurns }

// Alone returns a world for sites that receive nothing from other surfaces. It has the same lights, glow and sky, but
// nothing in it blocks or reflects, and it has no cache. It needs tracers of its own.
func (w *World) Alone(ctx context.Context, threads int) (*World, error) {
	s := *w.Scene
	scene.DropCache(&s)
	s.Materials = slices.Clone(s.Materials)
	for i := range s.Materials {
		s.Materials[i].Flags |= kernel.CastsNothing | kernel.BouncesNothing
	}
	var glowing []uint32
	for triangle := range uint32(len(s.LampOfTriangle)) {
		if s.MaterialOf(triangle).Flags&kernel.Glows != 0 && s.Area(triangle) > 0 {
			glowing = append(glowing, triangle)
		}
	}
	kinds := scene.Kinds{Veils: glowing}
	alone, err := newWorld(ctx, &s, kinds, w.kernel, threads)
	if w.Device != nil {
		alone.UseDevice(ctx, w.Device, kinds, threads)
	}
	return alone, err
}

// lookPastVeils collects the light that is given off at and beyond each veil that may turn a path. The paths
// themselves then only look for reflected light, so no weight ever grows, however many veils there are.
func (t *Tracer) lookPastVeils(count int) {
	var owners [bvh.BatchSize]uint16
	rays, going := t.climbs, 0
	glimpse := func(path uint16, ray kernel.Ray, hit kernel.Hit, through kernel.Vec3) {
		p := &t.paths[path]
		found := t.Glimpse(p, ray.Direction, hit, &through)
		if t.ledger != nil {
			t.shareFound(p, hit.Face, found)
		}
		if through.Sum() > 0 {
			ray.Far = kernel.Unbounded
			t.Pass(&ray, hit)
			rays.Set(going, &ray)
			owners[going], t.carried[going] = path, through
			going++
		}
	}
	for i := range count {
		if hit := t.rays.Hit(i); t.MustGlimpse(&t.paths[i], hit.Face) {
			glimpse(uint16(i), t.rays.Ray(i), hit, kernel.Grey(1))
		}
	}
	for going > 0 {
		count, going = going, 0
		t.findHitsAmong(rays, count, t.sheer, t.veils)
		for i := range count {
			glimpse(owners[i], rays.Ray(i), rays.Hit(i), t.carried[i])
		}
	}
}

// crossVeils dims the first shadow rays, which are aimed at bright cells.
func (t *Tracer) crossVeils(count int) {
	var veiled [bvh.BatchSize]kernel.Veiled
	for i := range count {
		veiled[i] = kernel.Veiled{Unmet: 1, Through: 1}
	}
	t.crossLayers(t.veils, count, func(shadow uint32, hit kernel.Hit) bool {
		t.CrossVeil(&veiled[shadow], hit)
		return veiled[shadow].Unmet > 0
	})
	for i := range count {
		t.carried[i] = t.carried[i].Scale(veiled[i].Through)
	}
}
