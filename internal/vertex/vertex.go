// Package vertex bakes maps to vertices. It measures the surface in patches, and finds the values at the vertices
// whose interpolation comes closest to them (Kavan, Bargteil and Sloan, "Least Squares Vertex Baking", 2011).
package vertex

import (
	"context"

	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Job is what to bake, and the means to measure it.
type Job struct {
	Flat *scene.Flat
	// These go by instance. Targets is nil for all. Alone marks those that no other surface shades, and is nil for none.
	Targets, Alone []bool
	// Only, unless nil, marks the triangles of the flat scene to measure. The others count as having no area.
	Only   []bool
	Maps   *maps.Plan
	Effort effort.Goal
	// Denoise smooths the fit where it has few samples.
	Denoise, FillBuried bool
	Threads             int

	Tracer func(thread int) *trace.Tracer
	// Measure returns a row for each site. No two calls may use the same random numbers.
	Measure  func(ctx context.Context, sites []site.Loose) ([]float32, error)
	FrameAt  func(face uint32, at kernel.Vec2) maps.Frame
	Progress func(stage string, done, total int64)
}

// Baked is the maps at the vertices of all targets.
type Baked struct {
	Outputs []maps.Values
	Parts   []Part
	// Vertices counts the elements of each output.
	Vertices int
}

// Part is one part of one instance.
type Part struct {
	Instance, Part int
	// Corners numbers the outputs' elements for each triangle.
	Corners [][3]uint32
}

// Bake runs a job. Its result does not depend on the threads.
func Bake(ctx context.Context, job Job) (*Baked, error) {
	s := newSurface(&job)
	smooth := s.weld()
	if fitted := s.families(func(f *maps.Family) bool { return !f.Pointwise }); fitted != nil {
		s.rule(smooth)
		if err := s.findBurials(ctx, smooth); err != nil {
			return nil, err
		}
		if err := s.partAtWalls(ctx, smooth); err != nil {
			return nil, err
		}
	}
	r := s.newReadings(smooth)
	if err := r.measure(ctx); err != nil {
		return nil, err
	}
	outputs, err := r.resolve(ctx)
	return &Baked{outputs, s.parts(r.written), r.written.count}, err
}
