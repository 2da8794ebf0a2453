// The first stage of a bake, run for its atlas and its light.

package check

import (
	"context"
	"errors"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Prepared is a scene that is ready to be baked. The world is that of the layout's scene, with its lights.
type Prepared struct {
	World  *trace.World
	Layout *atlas.Layout
}

// Preparer readies the subject as a bake would.
type Preparer func(context.Context, atlas.Options) (*Prepared, error)

type rehearsal struct {
	layout *atlas.Layout
	// lit is nil if a bake would fail, or crawl. The layout then has no cuts at walls.
	lit      *survey
	findings []Finding
}

// rehearse also gives the survey a world, whose triangles are those that were loaded.
func (s *survey) rehearse(ctx context.Context, flat *scene.Flat, k bvh.Kernel, prepare Preparer) (r rehearsal, err error) {
	options := s.Atlas
	if options.Mode == atlas.Keep {
		_, refusal := atlas.NewPlan(ctx, s.Scene, options)
		if pile, ok := errors.AsType[*atlas.PileError](refusal); ok {
			options, s.layers = atlas.Options{Mode: atlas.New, Threads: s.Threads}, pile.Layers
			r.findings = []Finding{{
				Serious, "uv-pile", []int{pile.Instance}, pile.Layers,
				"the lightmap UVs lie about " + rounded(pile.Layers) + " triangles deep, which a bake refuses", "pack them without overlap" + remakeUVs,
			}}
		} else if !slices.ContainsFunc(s.Scene.Meshes, hasUVs) {
			options.Mode = atlas.Auto
		}
	}
	var refusal error
	var prepared *Prepared
	if thin := thinned(flat); thin != nil {
		r.findings = append(r.findings, s.describeHeaps(thin))
		refusal, flat = flat.LoadTextures(ctx, s.Threads), thin
	} else {
		prepared, refusal = prepare(ctx, options)
	}
	if refusal != nil {
		damaged, err := s.damagedTextures(ctx)
		if err != nil || damaged == nil {
			return r, refusal
		}
		r.findings = append(r.findings, damaged...)
	}
	if prepared != nil {
		r.layout, r.lit = prepared.Layout, litSurvey(s.Subject, prepared, true)
	} else if r.layout, err = atlas.Build(ctx, s.Scene, options); err != nil {
		return r, err
	}
	if r.lit != nil && len(r.lit.triangleArea) == len(s.triangleArea) {
		s.world = r.lit.world
	} else {
		s.world, err = trace.NewWorld(ctx, flat, k, s.Threads)
	}
	return r, err
}

// litSurvey surveys the scene as a bake has divided it.
func litSurvey(subject Subject, prepared *Prepared, thorough bool) *survey {
	source, world, placed := *subject.Source, *prepared.World, *prepared.World.Scene
	loaded := source.Scene
	source.Scene, subject.Source = prepared.Layout.Scene, &source
	placed.Bounces, world.Scene = 2, &placed // enough to tell a lit side from a dark one, whatever the bake is asked for
	s := newSurvey(subject, &placed, thorough)
	s.world, s.loaded = &world, loaded
	return s
}
