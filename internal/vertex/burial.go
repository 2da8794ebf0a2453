package vertex

// Finding the surface that lies inside or under other geometry, whose dark must stay out of the fit.

import (
	"context"
	"math/bits"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// A patch that something crosses is looked at in pieces.
const (
	piecesAcross = 3
	pieces       = piecesAcross * piecesAcross
	allPieces    = 1<<pieces - 1
)

// burial has a bit for each piece of a patch.
type burial struct {
	open, enclosed uint16
	crossed        bool
}

func (s *surface) burialsOf(t *triangle) []burial { return s.burials[t.firstPatch:][:t.patches()] }

// openShare returns how much of a triangle is open.
func (s *surface) openShare(t *triangle) float32 {
	open := 0
	for _, b := range s.burialsOf(t) {
		open += bits.OnesCount16(b.open)
	}
	return float32(open) / float32(max(pieces*t.patches(), 1))
}

// gap is the height under which a cover hides the triangle.
func (t *triangle) gap() float32 {
	const share, most = 0.05, 0.02
	return min(share*t.patchSize(), most)
}

func (s *surface) findBurials(ctx context.Context, nodes *partition) error {
	defer s.uncover()
	if !s.FillBuried || s.families(noisy) == nil {
		return nil
	}
	diggers := make([]digger, s.Threads)
	err := parallel.Spans(ctx, s.Threads, len(s.burials), 256, func(thread, start, end int) {
		d := &diggers[thread]
		d.surface, d.tracer = s, s.Tracer(thread)
		d.findCrossed(start, end)
		d.look(start, end)
	})
	if err == nil {
		err = s.flood(ctx, nodes)
	}
	s.reprieve(nodes)
	return err
}

// uncover opens the triangles on which burial does not count.
func (s *surface) uncover() {
	all := !s.FillBuried || s.families(noisy) == nil
	for i := range s.triangles {
		for k, t := 0, &s.triangles[i]; k < t.patches() && (all || t.alone); k++ {
			s.burials[t.firstPatch+k] = burial{open: allPieces}
		}
	}
}

// digger is one thread's memory.
type digger struct {
	*surface
	tracer   *trace.Tracer
	rays     []kernel.Ray
	lookouts []trace.Lookout
}

func (d *digger) eachPatch(start, end int, visit func(b *burial, patch kernel.Patch, plane *kernel.Plane, gap float32)) {
	var plane kernel.Plane
	for i, index := d.triangleOf(start), start; index < end; i++ {
		t := &d.triangles[i]
		d.Flat.PlaneOf(2*t.number, &plane)
		for ; index < min(end, t.firstPatch+t.patches()); index++ {
			visit(&d.burials[index], t.patch(index-t.firstPatch), &plane, t.gap())
		}
	}
}

// findCrossed sends rays round each patch, and from its corners to a point just above its middle, which meet a cover.
func (d *digger) findCrossed(start, end int) {
	d.rays = d.rays[:0]
	d.eachPatch(start, end, func(_ *burial, patch kernel.Patch, plane *kernel.Plane, gap float32) {
		apex := plane.Above(patch.Middle()).AddScaled(plane.Facing, gap)
		var corners [3]kernel.Vec3
		for k, at := range cornerAt {
			corners[k] = plane.Above(within(&patch, at.X, at.Y))
		}
		for k, from := range corners {
			d.rays = append(d.rays,
				kernel.Ray{Origin: from, Direction: corners[(k+1)%3].Sub(from), Far: 1, From: patch.Face / 2},
				kernel.Ray{Origin: from, Direction: apex.Sub(from), Far: 1, From: patch.Face / 2})
		}
	})
	d.tracer.Blocked(d.rays, func(ray int) { d.burials[start+ray/6].crossed = true })
}

// look asks at the middle of each patch, or of each of its pieces.
func (d *digger) look(start, end int) {
	d.lookouts = d.lookouts[:0]
	d.eachPatch(start, end, func(b *burial, patch kernel.Patch, plane *kernel.Plane, gap float32) {
		across := 1
		if b.crossed {
			across = piecesAcross
		}
		for k := range across * across {
			d.lookouts = append(d.lookouts, trace.Lookout{Gap: gap})
			part := piece(patch, across, k)
			d.Flat.SurfaceOn(plane, patch.Face, part.Middle(), &d.lookouts[len(d.lookouts)-1].Surface)
		}
	})
	d.tracer.LookAround(d.lookouts)
	answers := d.lookouts
	for i := start; i < end; i++ {
		b, mask := &d.burials[i], uint16(allPieces)
		if b.crossed {
			mask = 1
		}
		for done := uint16(0); done != allPieces; done, mask, answers = done|mask, mask<<1, answers[1:] {
			switch answers[0].Burial {
			case trace.Open:
				b.open |= mask
			case trace.Enclosed:
				b.enclosed |= mask
			}
		}
	}
}
