package probe

// Deciding where each probe is measured.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Placing is what it takes to place a set.
type Placing struct {
	Flat    *scene.Flat
	Tracer  func(thread int) *trace.Tracer
	Threads int
	// Remedy is for probes inside something: Moved, which falls back on Filled, or Filled or Kept.
	Remedy State
	// Nearest asks for the surface nearest to each, and Lit says that light will be measured.
	Nearest, Lit bool
	// Progress may be called from several goroutines, each time with the number of probes that have just been placed.
	Progress func(probes int)
}

// Place lifts the probes clear of surfaces, and sets their states.
func (s *Set) Place(ctx context.Context, placing Placing) error {
	low, high := kernel.Grey(kernel.Unbounded), kernel.Grey(-kernel.Unbounded)
	for i := range placing.Flat.Vertices {
		low, high = low.Min(placing.Flat.Vertices[i].Position), high.Max(placing.Flat.Vertices[i].Position)
	}
	s.extent = high.Sub(low).Largest()
	for i := range s.Probes {
		s.Probes[i].origin = s.Probes[i].Position.Sub(scene.VecOf(placing.Flat.Origin)).Narrow()
	}
	if s.Spacing == 0 {
		if s.Spacing = float64(usualSpacing(s.Probes)); s.Spacing == 0 {
			s.Spacing = float64(s.extent)
		}
	}
	err := s.eachProbe(ctx, placing, func(scout *scout, probe int) { scout.place(&s.Probes[probe], &placing) })
	if err == nil && s.Count(Moved) > 0 {
		err = s.moveOut(ctx, placing)
	}
	if s.Count(Filled) == len(s.Probes) {
		for i := range s.Probes {
			s.Probes[i].State = Kept // there is none to fill them from
		}
	}
	return err
}

// moveOut leaves those to be filled that find no place. That includes one that could only move outdoors, if it would be
// black there or if it shares a cell of a grid with a probe in the room behind its wall.
func (s *Set) moveOut(ctx context.Context, placing Placing) error {
	indoors := neighbourhoodOf(s.Probes, func(p *Probe) bool { return p.State == Valid && p.sheltered })
	placing.Progress = nil
	return s.eachProbe(ctx, placing, func(scout *scout, probe int) {
		p := &s.Probes[probe]
		if p.State != Moved {
			return
		}
		// Few probes end in a cavity, so only those pay for asking at every step.
		isCavity := func(place kernel.Vec3) bool { return scout.isCavity(s.Probes, indoors, place) }
		to, v := scout.findOpenPlace(p, func(kernel.Vec3) bool { return false })
		if v.open && v.sheltered && isCavity(to) {
			to, v = scout.findOpenPlace(p, isCavity)
		}
		if !v.open || !v.sheltered && (s.Grid != nil && scout.bordersRoom(s.Probes, indoors, p, to) || placing.Lit && scout.isDark(to)) {
			p.State = Filled
		} else {
			p.origin, p.sheltered = to, v.sheltered
		}
	})
}

func (s *Set) eachProbe(ctx context.Context, placing Placing, visit func(scout *scout, probe int)) error {
	const widestCrevice = 0.01
	reach := float32(s.Spacing / 2)
	return parallel.Spans(ctx, placing.Threads, len(s.Probes), 256, func(thread, start, end int) {
		scout := &scout{Tracer: placing.Tracer(thread), ctx: ctx, extent: s.extent, reach: reach, crevice: min(reach/25, s.extent/500, widestCrevice)}
		for probe := start; probe < end; probe++ {
			visit(scout, probe)
		}
		if placing.Progress != nil {
			placing.Progress(end - start)
		}
	})
}

func (s *scout) place(p *Probe, placing *Placing) {
	var v verdict
	if p.OnFace {
		var surface kernel.Surface
		s.SurfaceAt(p.Face, p.At, &surface)
		p.origin, v = surface.Origin, s.look(surface.Origin)
	} else if v = s.lift(p); placing.Nearest {
		s.findNearest(p)
	}
	if p.sheltered = v.sheltered; !v.open {
		p.State = placing.Remedy
	}
}
