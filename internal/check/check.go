// Package check finds what would spoil a bake, and says which objects are at fault.
package check

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/load"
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
func Thorough(ctx context.Context, subject Subject, k bvh.Kernel, prepare Preparer) ([]Finding, []Picture, error) {
	if _, err := subject.Scene.CountTriangles(); err != nil {
		return nil, nil, err
	}
	flat, err := subject.Scene.Flatten(ctx, subject.Threads)
	if err != nil {
		return nil, nil, err
	}
	s := newSurvey(subject, &flat.Scene, true)
	r, err := s.rehearse(ctx, flat, k, prepare)
	if err != nil {
		return nil, nil, err
	}
	var found [3][]Finding
	var pictures []Picture
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(subject.Threads)
	group.Go(func() (err error) {
		found[0], pictures, err = s.uvs(running, r.layout)
		return err
	})
	group.Go(func() (err error) {
		found[1], err = s.faces(running, r.lit)
		return err
	})
	group.Go(func() error {
		found[2] = append(s.lostTextures(), cmp.Or(r.lit, s).lights()...)
		return nil
	})
	err = group.Wait()
	return ordered(append(slices.Concat(found[:]...), r.findings...)), pictures, err
}

// faces makes the checks that need rays. Those that need light too use the second survey, which may be nil.
func (s *survey) faces(ctx context.Context, lit *survey) ([]Finding, error) {
	var flipped, backlit, coincident []Finding
	flipped, err := s.insideOut(ctx)
	if err == nil && lit != nil {
		backlit, err = lit.backlit(ctx, flipped)
	}
	if err == nil {
		coincident, err = s.coincident(ctx)
	}
	return slices.Concat(flipped, backlit, coincident), err
}

// Quick returns the serious findings that a bake has not warned of itself. It samples, so it may miss a small one.
// Unless light is baked, it leaves out those that have to do with light.
func Quick(ctx context.Context, subject Subject, prepared *Prepared, lit bool) ([]Finding, error) {
	s := litSurvey(subject, prepared, false)
	var found [2][]Finding
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(subject.Threads)
	group.Go(func() (err error) {
		if subject.Atlas.Mode == atlas.Keep {
			found[0], _, err = s.keptUVs(running)
		}
		return err
	})
	group.Go(func() (err error) {
		if lit {
			found[1], err = s.faces(running, s)
			found[1] = append(found[1], s.units()...)
		} else {
			found[1], err = s.faces(running, nil)
		}
		return err
	})
	err := group.Wait()
	return ordered(slices.DeleteFunc(slices.Concat(found[:]...), func(f Finding) bool { return f.Severity != Serious })), err
}
