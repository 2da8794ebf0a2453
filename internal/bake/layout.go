package bake

// What the atlas needs to know from rays: where walls must end charts, and which triangles are buried.

import (
	"context"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/divide"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/walls"
)

// LayOut makes the atlas alone, and returns it with all warnings.
func LayOut(ctx context.Context, s *scene.Scene, settings Settings) (*atlas.Layout, []string, error) {
	b, err := newBake(s, settings)
	if err != nil {
		return nil, nil, err
	}
	plan, err := b.plan(ctx, s)
	if err != nil {
		return nil, nil, err
	}
	o := outline{plan: plan, scene: s}
	if plan.divides(s) {
		flat, err := b.buildWorld(ctx, s.Using(scene.NeedEmission), nil, func(context.Context, *scene.Flat) error { return nil })
		if err != nil {
			return nil, nil, err
		}
		if o, err = b.findOutline(ctx, s, flat, plan); err != nil {
			return nil, nil, err
		}
		b.dropWorld()
	}
	if err := b.buildSheets(ctx, o); err != nil {
		return nil, nil, err
	}
	layout := atlas.Merge(b.Scene, b.Sheets)
	return layout, slices.Concat(b.Warnings, layout.Warnings), nil
}

// plans holds one for each sheet.
type plans []*atlas.Plan

func (b *Bake) plan(ctx context.Context, s *scene.Scene) (p plans, err error) {
	p = make(plans, len(b.Atlases))
	for sheet := 0; sheet < len(p) && err == nil; sheet++ {
		p[sheet], err = atlas.NewPlan(ctx, s, b.Atlases[sheet])
	}
	return p, err
}

// charting returns the plan that makes an instance's charts, or nil.
func (p plans) charting(instance int) *atlas.Plan {
	for _, plan := range p {
		if !plan.Kept(instance) {
			return plan
		}
	}
	return nil
}

// borders returns those of the UDIM tiles of all sheets on an instance.
func (p plans) borders(instance int) (cuts []divide.Cut) {
	for _, plan := range p {
		cuts = append(cuts, plan.Borders(instance)...)
	}
	return cuts
}

// divides reports whether any instance may have to be divided.
func (p plans) divides(s *scene.Scene) bool {
	for i := range s.Instances {
		if p.charting(i) != nil || p.borders(i) != nil {
			return true
		}
	}
	return false
}

// outline is a scene that is ready to be charted.
type outline struct {
	plan   plans
	scene  *scene.Scene
	split  bool
	buried func(instance, part, triangle int) bool
}

func (b *Bake) buildSheets(ctx context.Context, o outline) (err error) {
	b.Scene, b.Sheets = o.scene, make([]*atlas.Layout, len(o.plan))
	for sheet := 0; sheet < len(o.plan) && err == nil; sheet++ {
		b.Sheets[sheet], err = o.plan[sheet].Build(ctx, o.scene, o.buried)
	}
	return err
}

// findOutline needs the scene's world.
func (b *Bake) findOutline(ctx context.Context, s *scene.Scene, flat *scene.Flat, plan plans) (outline, error) {
	// There is no cache yet, and two bounces tell a lit side from a dark one.
	flat.Bounces = b.bounces(2)
	inspector := walls.Inspector{Scene: s, Flat: flat, Texels: make([]float64, len(s.Instances)), AnyLight: b.AnyLight, Threads: b.Threads, Tracer: b.tracer}
	for i := range s.Instances {
		inspector.Borders = append(inspector.Borders, plan.borders(i))
		if own := plan.charting(i); own != nil && own.Texel(i) < math.MaxFloat32 {
			inspector.Texels[i] = own.Texel(i)
		}
	}
	divided, err := inspector.Divide(ctx, func(i int) float64 {
		if own := plan.charting(i); own != nil {
			return own.Longest(i)
		}
		return math.Inf(1)
	})
	if err != nil {
		return outline{}, err
	}
	b.Warnings = append(b.Warnings, inspector.Warnings...)
	if b.Atlases[0].ForTextures { // which need texels on every face
		return outline{plan, divided.Scene, divided.Split, nil}, nil
	}
	buried, err := inspector.Buried(ctx, divided)
	return outline{plan, divided.Scene, divided.Split, buried}, err
}
