// Plans: what the atlas will roughly be, known early enough for meshes to be divided before they are charted.

package atlas

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Plan is the forecast of a layout.
type Plan struct {
	builder
	finished *Layout // the scene's own atlas, if that is kept whole
	kept     []bool  // by mesh
	density  float64
}

// NewPlan measures a scene and settles which meshes keep their own UVs.
func NewPlan(ctx context.Context, s *scene.Scene, options Options) (*Plan, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if options.Size < 0 || options.Size > largestSize {
		return nil, fmt.Errorf("a page cannot be %d texels a side; the most is %d", options.Size, largestSize)
	}
	p := &Plan{builder: builder{scene: s, options: options, grid: grid{cmp.Or(options.Size, defaultSize)}}, kept: make([]bool, len(s.Meshes))}
	var err error
	if options.Mode == Keep {
		p.finished, err = keepAtlas(s, options.Size)
		return p, err
	}
	if p.models = modelsOf(s); len(p.models) == 0 {
		return nil, errors.New("the scene has no triangles to lay out")
	}
	err = parallel.For(ctx, options.Threads, len(p.models), func(_, i int) error {
		p.models[i].measure(s, options.Mode == Auto)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if alreadyAnAtlas(p.models, p.grid.size) {
		p.finished, err = keepAtlas(s, p.grid.size)
		return p, err
	}
	area, anyOwn := 0.0, false
	for _, m := range p.models {
		area += m.worldArea
		anyOwn = anyOwn || m.own != nil
	}
	if anyOwn {
		if err := p.arrange(ctx); err != nil {
			return nil, err
		}
	}
	for _, m := range p.models {
		p.kept[m.number] = m.own != nil
	}
	p.density = float64(p.grid.size) * math.Sqrt(0.6*inverse(area))
	return p, nil
}

// Kept reports whether an instance keeps its own UVs, so that it must not be divided.
func (p *Plan) Kept(instance int) bool {
	return p.finished != nil || p.kept[p.scene.Instances[instance].Mesh]
}

// Texel returns the expected side of an instance's texels, in metres.
func (p *Plan) Texel(int) float64 { return inverse(p.density) }

// Longest returns the longest edge, in metres, that a triangle of an instance should have. It may be infinite.
func (p *Plan) Longest(int) float64 { return math.Inf(1) }

// Build lays out the planned scene, or a divided form of it. Triangles that are buried need few texels; buried may be nil.
func (p *Plan) Build(ctx context.Context, divided *scene.Scene, _ func(instance, part, triangle int) bool) (*Layout, error) {
	if p.finished != nil {
		return p.finished, nil
	}
	b := builder{scene: divided, options: p.options, grid: p.grid, models: modelsOf(divided)}
	err := parallel.For(ctx, p.options.Threads, len(b.models), func(_, i int) error {
		m := b.models[i]
		m.measure(divided, m.number < len(p.kept) && p.kept[m.number])
		return nil
	})
	if err != nil {
		return nil, err
	}
	if err := b.arrange(ctx); err != nil {
		return nil, err
	}
	return b.layout(ctx)
}
