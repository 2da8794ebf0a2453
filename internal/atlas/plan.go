// Plans: what the atlas will roughly be, known early enough for meshes to be divided before they are charted.

package atlas

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/divide"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Plan is the forecast of a layout.
type Plan struct {
	draft    builder  // has spots only if it took a packing to settle which UVs are kept
	finished *Layout  // the scene's own atlas, if that is kept whole
	byMesh   []*model // nil for a mesh with nothing to lay out
	tooLong  []bool   // by instance: whether it has a triangle that should be divided

	// These are for Given mode.
	tiling  tiling
	borders [][]divide.Cut // by mesh
}

// NewPlan measures a scene and settles which meshes keep their own UVs.
func NewPlan(ctx context.Context, s *scene.Scene, options Options) (*Plan, error) {
	err := cmp.Or(ctx.Err(), options.check())
	if err != nil {
		return nil, err
	}
	p := &Plan{draft: builder{scene: s, options: options}}
	if options.Settled != nil {
		p.finished = options.Settled(s)
		return p, nil
	}
	if options.keepsWhole() {
		if p.finished, err = keepRecorded(s, &options); err == nil && p.finished.Recipe == nil {
			err = p.finished.checkDepth()
		}
		// A bake checks an atlas of the whole scene by other means, and more closely.
		if err == nil && options.Targets != nil {
			p.finished.warnOfSome(scene.LightmapSet, p.finished.overlapping(), overlapWarning)
		}
		return p, err
	}
	b := &p.draft
	b.grid = newGrid(cmp.Or(options.Size, DefaultSize), options.Mips)
	b.grid.solid = options.ForTextures
	if b.models = modelsOf(s, &options); len(b.models) == 0 {
		return nil, errors.New("the scene has no triangles to lay out")
	}
	if options.Mode == Given {
		return p, p.planGiven(b.models)
	}
	if err := b.eachModel(ctx, func(m *model) { m.measure(b.transformOf, options.Mode == Auto) }); err != nil {
		return nil, err
	}
	if options.Density == 0 && options.Scales == nil && b.grid.alreadyAnAtlas(b.models) {
		if p.finished, err = keepAtlas(s, b.grid.side(), &options); err == nil {
			p.finished.Recipe = options.recipe(b.grid.side())
		}
		return p, err
	}
	// UVs strewn thinly over their rectangle, as those cut from a larger atlas are, would waste the page.
	const leastCoverage = 0.25
	p.byMesh = make([]*model, len(s.Meshes))
	for _, m := range b.models {
		p.byMesh[m.number] = m
		if m.own != nil && m.own.coverage < leastCoverage {
			m.own = nil
		}
	}
	if p.tooLong, err = b.forecast(ctx); err != nil {
		return nil, err
	}
	if options.Density > 0 {
		err = b.keepWhatFits(ctx)
	} else if b.keepsAny() {
		err = b.fillPage(ctx, 0)
	}
	return p, err
}

// Kept reports whether an instance keeps its own UVs or is no target, so that it need not be divided.
func (p *Plan) Kept(instance int) bool {
	if p.finished != nil || !p.draft.options.targets(instance) {
		return true
	}
	m := p.byMesh[p.draft.scene.Instances[instance].Mesh]
	return m != nil && m.own != nil
}

// Texel returns the expected side of an instance's texels, in metres. It is 0 if the scene's own atlas is kept whole.
func (p *Plan) Texel(instance int) float64 {
	return p.draft.expected.texel / p.draft.options.Scale(instance)
}

// Longest returns the longest edge, in metres, that a triangle of an instance should have. It may be infinite.
func (p *Plan) Longest(instance int) float64 {
	// Charts are cut along edges, and so fall short of a page by up to one triangle.
	const trianglesAPage = 4
	if p.Kept(instance) || !p.tooLong[instance] {
		return math.Inf(1)
	}
	return p.draft.expected.page / trianglesAPage / p.draft.options.Scale(instance)
}

// Build lays out the planned scene, or a divided form of it. Buried triangles need few texels. The function that
// tells them may be nil, and is called from several threads.
func (p *Plan) Build(ctx context.Context, divided *scene.Scene, buried func(instance, part, triangle int) bool) (*Layout, error) {
	switch {
	case p.finished != nil && divided == p.finished.Scene:
		return p.finished, nil
	case p.draft.options.Settled != nil:
		return p.draft.options.Settled(divided), nil
	case p.draft.options.Mode == Given:
		layout, err := p.tiling.layout(divided, &p.draft.options)
		if err == nil {
			layout.Warnings = p.finished.Warnings
		}
		return layout, err
	case p.finished != nil:
		return p.finished.over(divided), nil
	}
	b := p.draft
	b.scene, b.buried, b.models, b.warnings = divided, buried, modelsOf(divided, &b.options), slices.Clone(b.warnings)
	err := b.eachModel(ctx, func(m *model) {
		if m.number >= len(p.byMesh) {
			m.measure(b.transformOf, false)
			return
		}
		instances := m.instances
		*m = *p.byMesh[m.number]
		if m.instances = instances; b.soleBurial(m).divides(m, m.inOwnUnits(b.expected)) {
			m.charts = nil
		}
	})
	switch {
	case err != nil:
	case b.options.Density > 0:
		err = b.fillPages(ctx)
	case b.spots == nil || len(divided.Meshes) > len(p.byMesh) || b.buriesAny():
		err = b.fillPage(ctx, b.density)
	}
	if err != nil {
		return nil, err
	}
	return b.layout(ctx)
}
