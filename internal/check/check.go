// Package check finds what would spoil a bake, and says which objects are at fault.
package check

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Subject is a scene, with the options that it would be baked with.
type Subject struct {
	*load.Source
	Atlas atlas.Options
	// Sky is nil unless one was asked for.
	Sky *kernel.Sky
	// BlenderUnits says that the scene's lamps have been divided by LumensPerWatt.
	BlenderUnits bool
	Threads      int
}

// Thorough makes every check, and draws the UVs. The gravest findings come first.
func Thorough(ctx context.Context, subject Subject, k bvh.Kernel) ([]Finding, []Picture, error) {
	if _, err := subject.Scene.CountTriangles(); err != nil {
		return nil, nil, err
	}
	flat, err := subject.Scene.Flatten(ctx, subject.Threads)
	if err != nil {
		return nil, nil, err
	}
	s := newSurvey(subject, &flat.Scene, true)
	var found [5][]Finding
	var pictures []Picture
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(subject.Threads)
	group.Go(func() (err error) {
		found[0], pictures, err = s.uvs(running)
		return err
	})
	group.Go(func() (err error) {
		if s.world, err = trace.NewWorld(running, flat, k, subject.Threads); err != nil {
			return err
		}
		if found[1], err = s.insideOut(running); err != nil {
			return err
		}
		found[2], err = s.coincident(running)
		return err
	})
	group.Go(func() (err error) {
		found[3], err = s.textures(running, flat)
		found[4] = s.lights()
		return err
	})
	err = group.Wait()
	return ordered(slices.Concat(found[:]...)), pictures, err
}

// Quick returns the serious findings that a bake has not warned of itself. It samples, so it may miss a small one.
// The world must be that of the subject's scene, with its textures loaded.
func Quick(ctx context.Context, subject Subject, world *trace.World) ([]Finding, error) {
	s := newSurvey(subject, world.Scene, false)
	s.world = world
	var found [3][]Finding
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(subject.Threads)
	group.Go(func() (err error) {
		if subject.Atlas.Mode == atlas.Keep {
			found[0], _, err = s.keptUVs(running)
		}
		return err
	})
	group.Go(func() (err error) {
		if found[1], err = s.insideOut(running); err == nil {
			found[2], err = s.coincident(running)
		}
		return err
	})
	err := group.Wait()
	all := append(slices.Concat(found[:]...), s.units()...)
	return ordered(slices.DeleteFunc(all, func(f Finding) bool { return f.Severity != Serious })), err
}
