// Slits: barriers that a surface reaches round, as a floor does round a wall with a door. The two sides of a slit
// would lie together on the page, so the cut must go on until they are in different charts. Each face goes with the
// barrier nearest to it, and those cells are merged again, longest border first, wherever that joins no two sides.
// Compare Wolf et al., "The Mutex Watershed" (2018).

package atlas

import (
	"cmp"
	"container/heap"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
)

// openSlits adds creases until no piece of the surface lies on both sides of a barrier.
func (s *surface) openSlits() {
	if len(s.barriers) == 0 {
		return
	}
	pieces := s.connect(func(_, _ int32) bool { return true })
	outward := make([]scene.Vec, len(s.barriers))
	for i, c := range s.barriers {
		outward[i] = s.edge(c).Cross(s.faces[c/3].normal).Unit()
	}
	cells := cellMerger{sets: newForest(len(s.faces)), foes: map[int32][]int32{}}
	slit := make([]bool, pieces.count())
	s.eachFacingPair(outward, func(a, b int32) {
		if a != b && pieces.groupOf[a] == pieces.groupOf[b] {
			cells.foes[a], cells.foes[b] = append(cells.foes[a], b), append(cells.foes[b], a)
			slit[pieces.groupOf[a]] = true
		}
	})
	if len(cells.foes) == 0 {
		return
	}
	nearest := s.nearestBarriers(outward, func(f int32) bool { return slit[pieces.groupOf[f]] })
	var fronts []int32
	for c, l := range s.links {
		if f := int32(c / 3); nearest[f] != unassigned {
			cells.sets[f] = s.barriers[nearest[f]] / 3
			if l.smooth() && f < l.face() && nearest[f] != nearest[l.face()] {
				fronts = append(fronts, int32(c))
			}
		}
	}
	// Cells along one side of a straight wall go together first, so that borders are weighed wall by wall.
	const alongWallCosine = 0.9
	cells.merge(&s.patch, fronts, func(a, b int32) bool { return outward[nearest[a]].Dot(outward[nearest[b]]) > alongWallCosine })
	cells.merge(&s.patch, fronts, func(_, _ int32) bool { return true })
	for _, c := range fronts {
		if cells.sets.root(c/3) != cells.sets.root(s.links[c].face()) {
			s.sever(c)
		}
	}
}

// eachFacingPair visits the faces on the two sides of each barrier, and on those of a wall so thin that reads would cross it.
func (s *surface) eachFacingPair(outward []scene.Vec, visit func(a, b int32)) {
	const thinTexels, opposedCosine, mostSamples, mostLooks = 2, -0.5, 4096, 256
	for _, c := range s.barriers {
		visit(c/3, s.links[c].face())
	}
	reach := thinTexels * s.texel
	if !(reach > 0) || math.IsInf(reach, 1) {
		return
	}
	type sample struct {
		point   scene.Vec
		barrier int
	}
	var samples []sample
	grid, paired := newPointGrid(reach), slices.Repeat([]int{unassigned}, len(s.barriers))
	for i, c := range s.barriers {
		edge := s.edge(c)
		count := int(min(edge.Length()/s.texel, mostSamples)) + 1
		for n := range count {
			point := s.points[s.corners[c]].Add(edge.Scale((float64(n) + 0.5) / float64(count)))
			grid.near(point, mostLooks, func(number int32) {
				j, across := samples[number].barrier, samples[number].point.Sub(point)
				if paired[j] != i && across.Dot(across) < reach*reach && outward[i].Dot(outward[j]) < opposedCosine &&
					min(across.Dot(outward[i]), -across.Dot(outward[j])) > -s.rounding {
					paired[j] = i
					visit(c/3, s.barriers[j]/3)
				}
			})
			grid.add(point, int32(len(samples)))
			samples = append(samples, sample{point, i})
		}
	}
}

// nearestBarriers spreads from the barriers of the wanted faces over smooth edges, nearest first,
// and returns the barrier that reaches each face.
func (s *surface) nearestBarriers(outward []scene.Vec, wanted func(f int32) bool) []int32 {
	nearest := unassignedLabels(len(s.faces))
	var queue arrivals
	reach := func(f, barrier int32) {
		c := s.barriers[barrier]
		centre := s.points[s.corners[3*f]].Add(s.points[s.corners[3*f+1]]).Add(s.points[s.corners[3*f+2]]).Scale(1.0 / 3)
		offset, edge := centre.Sub(s.points[s.corners[c]]), s.edge(c)
		offset = offset.Sub(edge.Scale(min(max(offset.Dot(edge)/edge.Dot(edge), 0), 1)))
		// Past the end of a slit its two sides are equally near, so lying behind one counts against it.
		heap.Push(&queue, arrival{offset.Length() + max(offset.Dot(outward[barrier]), 0), f, barrier})
	}
	spreadFrom := func(f int32) {
		for _, l := range s.linksOf(f) {
			if l.smooth() && nearest[l.face()] == unassigned {
				reach(l.face(), nearest[f])
			}
		}
	}
	for i, c := range s.barriers {
		if wanted(c / 3) {
			nearest[c/3] = int32(i)
		}
	}
	for _, c := range s.barriers {
		if wanted(c / 3) {
			spreadFrom(c / 3)
		}
	}
	for len(queue) > 0 {
		if next := heap.Pop(&queue).(arrival); nearest[next.face] == unassigned {
			nearest[next.face] = next.barrier
			spreadFrom(next.face)
		}
	}
	return nearest
}

type arrival struct {
	distance      float64
	face, barrier int32
}

// arrivals is a heap with the nearest on top.
type arrivals []arrival

func (a arrivals) Len() int           { return len(a) }
func (a arrivals) Less(i, j int) bool { return a[i].distance < a[j].distance }
func (a arrivals) Swap(i, j int)      { a[i], a[j] = a[j], a[i] }
func (a *arrivals) Push(x any)        { *a = append(*a, x.(arrival)) }

func (a *arrivals) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

// cellMerger joins sets of faces, but never two that hold foes.
type cellMerger struct {
	sets forest
	foes map[int32][]int32 // by root
}

// merge joins the sets across the chosen half-edges, starting with the pair that shares most of their length.
func (m *cellMerger) merge(p *patch, fronts []int32, chosen func(a, b int32) bool) {
	type pair struct{ a, b int32 }
	lengths := map[pair]float64{}
	var pairs []pair
	for _, c := range fronts {
		a, b := m.sets.root(c/3), m.sets.root(p.links[c].face())
		if key := (pair{min(a, b), max(a, b)}); a != b && chosen(c/3, p.links[c].face()) {
			if lengths[key] == 0 {
				pairs = append(pairs, key)
			}
			lengths[key] += p.edge(c).Length()
		}
	}
	slices.SortStableFunc(pairs, func(x, y pair) int { return cmp.Compare(lengths[y], lengths[x]) })
	for _, key := range pairs {
		a, b := m.sets.root(key.a), m.sets.root(key.b)
		if len(m.foes[a]) < len(m.foes[b]) {
			a, b = b, a
		}
		if a != b && !slices.ContainsFunc(m.foes[b], func(f int32) bool { return m.sets.root(f) == a }) {
			m.sets.join(a, b)
			m.foes[a] = append(m.foes[a], m.foes[b]...)
			delete(m.foes, b)
		}
	}
}
