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

// findCrossed sends rays from the corners of each patch to a point just above its middle.
func (d *digger) findCrossed(start, end int) {
	d.rays = d.rays[:0]
	d.eachPatch(start, end, func(_ *burial, patch kernel.Patch, plane *kernel.Plane, gap float32) {
		apex := plane.Above(patch.Middle()).AddScaled(plane.Facing, gap)
		for _, at := range cornerAt {
			from := plane.Above(within(&patch, at.X, at.Y))
			// A wall through the very middle would stop no ray that ended there.
			d.rays = append(d.rays, kernel.Ray{Origin: from, Direction: apex.Sub(from), Far: 1.02, From: patch.Face / 2})
		}
	})
	d.tracer.Blocked(d.rays, func(ray int) { d.burials[start+ray/3].crossed = true })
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

// reprieve goes through the connected stretches of triangles that have nothing open. One that borders on nothing open
// is measured as it is, and so is one that is enclosed and as large as a room.
func (s *surface) reprieve(nodes *partition) {
	stretches, shown := sets{}.reset(nodes.count), make([]bool, nodes.count)
	var hidden []int
	for i := range s.triangles {
		corners := nodes.nodesOf(i)
		if t := &s.triangles[i]; s.openShare(t) > 0 {
			shown[corners[0]], shown[corners[1]], shown[corners[2]] = true, true, true
		} else if t.area > 0 {
			hidden = append(hidden, i)
			stretches.join(corners[0], corners[1])
			stretches.join(corners[0], corners[2])
		}
	}
	bordered, enclosed := make([]bool, nodes.count), make([]float32, nodes.count)
	for _, i := range hidden {
		t, corners := &s.triangles[i], nodes.nodesOf(i)
		root, count := stretches.root(corners[0]), 0
		bordered[root] = bordered[root] || shown[corners[0]] || shown[corners[1]] || shown[corners[2]]
		for _, b := range s.burialsOf(t) {
			count += bits.OnesCount16(b.enclosed)
		}
		enclosed[root] += t.area * float32(count) / float32(pieces*t.patches())
	}
	for _, i := range hidden {
		root, burials := stretches.root(nodes.of[3*i]), s.burialsOf(&s.triangles[i])
		for k := range burials {
			if !bordered[root] {
				burials[k] = burial{open: allPieces}
			} else if enclosed[root] >= trace.SmallestRoom*trace.SmallestRoom {
				burials[k].open = burials[k].enclosed
			}
		}
	}
}
