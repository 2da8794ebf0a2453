// The builder: from models to pieces, and from their spots to a layout.

package atlas

import (
	"context"
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// builder holds the state of one layout.
type builder struct {
	scene    *scene.Scene
	options  Options
	buried   func(instance, part, triangle int) bool
	grid     grid
	expected forecast // in metres
	models   []*model
	warnings []string

	pieces  []piece
	spots   []spot  // by piece
	density float64 // at which they were packed
	pages   int
}

// transformOf returns an instance's transform, grown by its share of the density.
func (b *builder) transformOf(instance int) *scene.Transform {
	transform := &b.scene.Instances[instance].WorldFromObject
	if k := b.options.Scale(instance); k != 1 {
		grown := (&scene.Transform{{k, 0, 0, 0}, {0, k, 0, 0}, {0, 0, k, 0}}).Mul(transform)
		return &grown
	}
	return transform
}

func (b *builder) warnOf(instance int, format string, args ...any) {
	b.warnings = append(b.warnings, objectName(b.scene, &b.scene.Instances[instance])+" "+fmt.Sprintf(format, args...))
}

func (b *builder) eachModel(ctx context.Context, visit func(m *model)) error {
	return parallel.For(ctx, b.options.Threads, len(b.models), func(_, i int) error {
		visit(b.models[i])
		return nil
	})
}

// unwrap charts the meshes that keep no UVs and have no charts yet.
func (b *builder) unwrap(ctx context.Context) error {
	// A mesh with this many triangles gets all threads to itself. Smaller ones get a thread each.
	const largeMesh = 20000
	var small []*model
	for _, m := range b.models {
		switch {
		case m.own != nil || m.charts != nil:
		case triangleCount(m.mesh) < largeMesh:
			small = append(small, m)
		default:
			if err := m.unwrap(ctx, b.expected, b.soleBurial(m), b.options.Threads); err != nil {
				return err
			}
		}
	}
	return parallel.For(ctx, b.options.Threads, len(small), func(_, i int) error {
		return small[i].unwrap(ctx, b.expected, b.soleBurial(small[i]), 1)
	})
}

// makePieces lists what is to be packed, unwrapping what it must.
func (b *builder) makePieces(ctx context.Context) error {
	for again := true; again; again = b.options.Density == 0 && b.widenFacets() {
		if err := b.unwrap(ctx); err != nil {
			return err
		}
	}
	count := 0
	for _, m := range b.models {
		m.firstPiece = count
		count += m.piecesEach() * len(m.instances)
	}
	b.pieces = make([]piece, count)
	return b.eachInstance(ctx, func(r run) {
		r.model.makePieces(b.pieces[r.start:r.end], b.transformOf(r.instance), b.burialOf(r.instance))
	})
}

// run is an instance and the range of its pieces.
type run struct {
	model                *model
	instance, start, end int
}

func (b *builder) runs() []run {
	runs := make([]run, 0, len(b.scene.Instances))
	for _, m := range b.models {
		for nth, instance := range m.instances {
			start := m.firstPiece + nth*m.piecesEach()
			runs = append(runs, run{m, instance, start, start + m.piecesEach()})
		}
	}
	return runs
}

func (b *builder) eachInstance(ctx context.Context, visit func(r run)) error {
	runs := b.runs()
	return parallel.For(ctx, b.options.Threads, len(runs), func(_, i int) error {
		visit(runs[i])
		return nil
	})
}

func (b *builder) layout(ctx context.Context) (*Layout, error) {
	layout := newLayout(b.scene, b.grid.side())
	layout.Pages, layout.Warnings, layout.Recipe = b.pages, slices.Clone(b.warnings), b.options.recipe(layout.Size)
	for _, m := range b.models {
		if m.own == nil {
			layout.Meshes[m.number] = m.cuts
		}
	}
	if charts := len(b.pieces); b.options.Density == 0 && b.grid.cells() < float64(crampedCells*charts) {
		layout.warn("the scene's %d charts get very few texels on a page of %d a side; %s",
			charts, layout.Size, advise(b.grid.ampleSide(charts, 2), "would suit it"))
	}
	err := b.eachInstance(ctx, func(r run) {
		layout.Instances[r.instance] = r.model.place(b.pieces[r.start:r.end], b.spots[r.start:r.end], b.grid)
	})
	if err != nil {
		return nil, err
	}
	return layout, nil
}
