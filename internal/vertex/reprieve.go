package vertex

// Seeing the backs of faces proves little: they may be a roof or a room. Surface is only buried if some geometry cuts
// it off from what is open.

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/trace"
)

// doubtful reports whether a patch looks buried, though nothing touches it.
func (b burial) doubtful() bool { return b.open == 0 && !b.crossed }

// flood opens the doubtful patches that can be reached from an open one, stepping between neighbours.
func (s *surface) flood(ctx context.Context, nodes *partition) error {
	if !slices.ContainsFunc(s.burials, burial.doubtful) {
		return nil
	}
	const span = 256
	fans, steps := nodes.fans(), make([][][2]uint32, len(s.triangles)/span+1)
	err := parallel.Spans(ctx, s.Threads, len(s.triangles), span, func(thread, start, end int) {
		w := walker{surface: s, nodes: nodes, fans: fans, sightLines: sightLines{tracer: s.Tracer(thread)}}
		for i := start; i < end; i++ {
			w.stepFrom(i)
		}
		w.trace(func(from, to uint32) { steps[start/span] = append(steps[start/span], [2]uint32{from, to}) })
	})
	areas, open := sets{}.reset(len(s.burials)), make([]bool, len(s.burials))
	for _, some := range steps {
		for _, step := range some {
			areas.join(step[0], step[1])
		}
	}
	for i, b := range s.burials {
		root := areas.root(uint32(i))
		open[root] = open[root] || b.open != 0
	}
	for i, b := range s.burials {
		if b.doubtful() && open[areas.root(uint32(i))] {
			s.burials[i].open = allPieces
		}
	}
	return err
}

type walker struct {
	*surface
	nodes *partition
	fans  *fans
	sightLines
}

// stepFrom aims from a triangle's doubtful patches at those beside them, and from its corners at the other triangles there.
func (w *walker) stepFrom(i int) {
	t := &w.triangles[i]
	for index, b := range w.burialsOf(t) {
		if !b.doubtful() {
			continue
		}
		row := int(math.Sqrt(float64(index)))
		over := index + 2*row + 2
		if (index-row*row)%2 == 1 {
			over = index - 2*row
		}
		if index > row*row {
			w.step(uint32(3*i), index, uint32(3*i), index-1)
		}
		if index < row*row+2*row {
			w.step(uint32(3*i), index, uint32(3*i), index+1)
		}
		if over < t.patches() {
			w.step(uint32(3*i), index, uint32(3*i), over)
		}
	}
	for corner := uint32(3 * i); corner < uint32(3*i+3) && t.area > 0; corner++ {
		fan, own := w.fans.of(int(w.nodes.of[corner])), t.patchAt(corner%3)
		for k := 0; k < min(len(fan), mostInFan) && w.burialsOf(t)[own].doubtful(); k++ {
			if other := &w.triangles[fan[k]/3]; other != t && other.area > 0 {
				w.step(corner, own, fan[k], other.patchAt(fan[k]%3))
			}
		}
	}
}

// step takes two patches, each by a corner of its triangle and its number there.
func (w *walker) step(corner uint32, patch int, otherCorner uint32, otherPatch int) {
	a, b := &w.triangles[corner/3], &w.triangles[otherCorner/3]
	from, to := a.firstPatch+patch, b.firstPatch+otherPatch
	if w.burials[to].crossed || w.burials[to].doubtful() && to < from {
		return
	}
	start, end := a.patch(patch), b.patch(otherPatch)
	w.add(uint32(from), uint32(to), w.lineOver([2]uint32{corner, otherCorner}, [2]kernel.Vec2{start.Middle(), end.Middle()}))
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
