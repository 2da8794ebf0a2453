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
}

// join leaves out the runs that are too small to matter.
func (n *Inspector) join(contacts []contact) (runs []run) {
	neighbours := n.neighbours(contacts)
	taken := make([]bool, len(contacts))
	var order, waiting []int32
	for first := range contacts {
		if taken[first] {
			continue
		}
		order, waiting = order[:0], append(waiting, int32(first))
		for len(waiting) > 0 {
			i := waiting[len(waiting)-1]
			if waiting = waiting[:len(waiting)-1]; !taken[i] {
				taken[i], order, waiting = true, append(order, i), append(waiting, neighbours[i]...)
			}
		}
		start := contacts[first].ends[0]
		var extent box
		for _, i := range order {
			for _, end := range contacts[i].ends {
				offset := end.Sub(start).Narrow()
				extent.include(box{offset, offset})
			}
		}
		if extent.high.Sub(extent.low).Length() >= leastRun*contacts[first].texel {
			r := run{contacts: make([]contact, len(order))}
			for place, i := range order {
				r.contacts[place] = contacts[i]
				r.length += contacts[i].length() / float64(contacts[i].texel)
			}
			runs = append(runs, r)
		}
	}
	return runs
}

// affordable keeps the longest runs, if all of them together would cut the surface to shreds.
func (n *Inspector) affordable(runs []run) []run {
	const texelsOfAreaForOneOfCut = 4
	left := 10_000.0
	for _, r := range n.Flat.Runs {
		if texel := n.Texels[r.Instance]; texel > 0 {
			for i := range uint32(len(n.Scene.Meshes[r.Mesh].Parts[r.Part].Triangles)) {
				left += float64(n.Flat.Area(r.FirstTriangle+i)) / (texel * texel * texelsOfAreaForOneOfCut)
			}
		}
	}
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(b.length, a.length) })
	for i := range runs {
		if left < 0 {
			n.giveUp(n.runOf(runs[i].contacts[0].floor).Instance)
			return runs[:i]
		}
		left -= runs[i].length
	}
	return runs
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
			ends[i] = end{contact: int32(i / 2)}
			for _, x := range [3]float64{p.X, p.Y, p.Z} {
				ends[i].cell = (ends[i].cell ^ ends[i].cell>>29 + uint64(int64(math.Floor(x+shift)))) * 0x9e3779b97f4a7c15
			}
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
