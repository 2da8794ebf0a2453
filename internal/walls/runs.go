// Runs: contacts joined end to end. A run is cut whole or not at all.

package walls

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

type run struct {
	// contacts follow one another, as far as branches allow.
	contacts []contact
	length   float64 // in texels
	readings []reading
	cut      bool
	isPieced bool
	// fillers are too small to judge, but touch the run and may close a gap in it.
	fillers []*run
}

func newRun(contacts []contact) run {
	r := run{contacts: contacts}
	for i := range contacts {
		r.length += contacts[i].texels()
	}
	return r
}

// isSmall reports whether a run is too small to matter on its own.
func isSmall(contacts []contact) bool {
	var extent scene.Box
	for i := range contacts {
		for _, end := range contacts[i].ends {
			offset := end.Sub(contacts[0].ends[0]).Narrow()
			extent = extent.With(offset)
		}
	}
	return extent.High.Sub(extent.Low).Length() < leastRun*contacts[0].texel
}

// join returns the runs that are large enough to matter.
func (n *Inspector) join(contacts []contact) (runs []run) {
	neighbours := n.neighbours(contacts)
	taken, ordered := make([]bool, len(contacts)), make([]contact, 0, len(contacts))
	var pieces [][]contact
	var waiting []int32
	for first := range contacts {
		if taken[first] {
			continue
		}
		start := len(ordered)
		for waiting = append(waiting, int32(first)); len(waiting) > 0; {
			i := waiting[len(waiting)-1]
			if waiting = waiting[:len(waiting)-1]; !taken[i] {
				taken[i], ordered, waiting = true, append(ordered, contacts[i]), append(waiting, neighbours[i]...)
			}
		}
		if own := slices.Clip(ordered[start:]); isSmall(own) {
			pieces = append(pieces, own)
		} else {
			runs = append(runs, newRun(own))
		}
	}
	return joinPieces(runs, pieces)
}

// neighbours lists, for each contact, those that share an end with it on a floor that faces about the same way.
func (n *Inspector) neighbours(contacts []contact) [][]int32 {
	finest := math.Inf(1)
	for i := range contacts {
		finest = min(finest, float64(contacts[i].texel))
	}
	type end struct {
		cell    uint64
		contact int32
	}
	neighbours, ends := make([][]int32, len(contacts)), make([]end, 2*len(contacts))
	// Two ends that a border of one grid parts share a cell of the other.
	for _, shift := range [2]float64{0.37, 0.87} {
		for i := range ends {
			p := contacts[i/2].ends[i%2].Scale(256 / finest)
			ends[i] = end{hashCell(0, p.X+shift, p.Y+shift, p.Z+shift), int32(i / 2)}
		}
		slices.SortFunc(ends, func(a, b end) int {
			if a.cell != b.cell {
				return cmp.Compare(a.cell, b.cell)
			}
			return int(a.contact - b.contact)
		})
		for i, e := range ends {
			const mostAtAPoint = 16
			for j := i - 1; j >= max(i-mostAtAPoint, 0) && ends[j].cell == e.cell; j-- {
				if other := ends[j].contact; contacts[other].up.Dot(contacts[e.contact].up) > 0.75 {
					if !slices.Contains(neighbours[other], e.contact) {
						neighbours[other], neighbours[e.contact] = append(neighbours[other], e.contact), append(neighbours[e.contact], other)
					}
					break
				}
			}
		}
	}
	return neighbours
}

// hashCell names the unit cube that holds a point.
func hashCell(hash uint64, x, y, z float64) uint64 {
	for _, along := range [3]float64{x, y, z} {
		hash = (hash ^ hash>>29 + uint64(int64(math.Floor(along)))) * 0x9e3779b97f4a7c15
	}
	return hash
}

// straighten merges the contacts on one floor that carry on in a line, so that a wall's own triangles leave no
// vertices there. It reuses their memory.
func straighten(contacts []contact) []contact {
	merged := contacts[:0]
	var drift float64
	for _, c := range contacts {
		if last := len(merged) - 1; last >= 0 && merged[last].floor == c.floor {
			if ends, bend, joins := joinEnds(merged[last].ends, c.ends, drift); joins {
				merged[last].ends, drift = ends, drift+bend
				continue
			}
		}
		merged, drift = append(merged, c), 0
	}
	return merged
}

// joinEnds returns one line for two, if the point at which they meet is within rounding of it.
func joinEnds(a, b [2]scene.Vec, drift float64) (ends [2]scene.Vec, bend float64, joins bool) {
	for i := range 4 {
		joint, from, to := a[i%2], a[1-i%2], b[1-i/2]
		rounding := 4 * kernel.Epsilon * joint.Length()
		bend = joint.Sub(from).Cross(to.Sub(from).Unit()).Length()
		if joint.Sub(b[i/2]).Length() <= rounding && joint.Sub(from).Dot(to.Sub(joint)) > 0 && drift+bend <= rounding {
			return [2]scene.Vec{from, to}, bend, true
		}
	}
	return ends, 0, false
}
