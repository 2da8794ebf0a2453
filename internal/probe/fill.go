package probe

// Giving a probe inside something the light of its neighbours, without mixing the two sides of a wall.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// mostDonors is as many as share a cell with a probe of a grid.
const mostDonors = 26

// Fill replaces some columns of the rows of the Filled probes.
func (s *Set) Fill(ctx context.Context, placing Placing, rows []float32, columns []int) error {
	if s.Count(Filled) == 0 || len(columns) == 0 {
		return nil
	}
	width, donors := len(rows)/len(s.Probes), neighbourhoodOf(s.Probes, func(p *Probe) bool { return p.State != Filled })
	return s.eachProbe(ctx, placing, func(scout *scout, probe int) {
		p := &s.Probes[probe]
		if p.State != Filled {
			return
		}
		var memory [mostDonors]neighbour
		near := scout.onOneSide(s, p, donors.nearest(p.origin, memory[:]))
		var weights [mostDonors]float32
		var total float32
		for i, donor := range near {
			closeness := (near[0].squared + 1e-30) / (donor.squared + 1e-30)
			weights[i] = closeness * closeness
			total += weights[i]
		}
		for _, column := range columns {
			var sum float32
			for i, donor := range near {
				sum += weights[i] / total * rows[int(donor.probe)*width+column]
			}
			rows[probe*width+column] = sum
		}
	})
}

// onOneSide finds the best of some donors, and keeps those that are like it and in its sight.
func (s *scout) onOneSide(set *Set, p *Probe, near []neighbour) []neighbour {
	probes := set.Probes
	ways := s.followWaysFrom(probes, p, near)
	// The best faces as the probe does, lies behind the fewest walls, is indoors and is near, in that order. In a grid,
	// indoors counts only in a cell of the probe's, as its light reaches no further.
	var flaws [mostDonors]int
	best := 0
	for i, donor := range near {
		other := &probes[donor.probe]
		if flaws[i] = 16*ways[i].walls + ways[i].surfaces; !other.sheltered || set.Grid != nil && !s.shareCell(p, other) {
			flaws[i] += 8
		}
		if !p.facesLike(other) {
			flaws[i] += 100
		}
		if flaws[i] < flaws[best] {
			best = i
		}
	}
	leader := &probes[near[best].probe]
	ways = s.followWays(probes, leader.origin, near)
	kept := near[:0]
	for i, donor := range near {
		if i == best || ways[i].surfaces == 0 && leader.facesLike(&probes[donor.probe]) {
			kept = append(kept, donor)
		}
	}
	return kept
}

func (p *Probe) facesLike(other *Probe) bool {
	return p.isRound() && other.isRound() || p.Normal.Dot(other.Normal) > 0.7
}

// way counts the surfaces that a straight line crosses, and the walls that it enters after it has left another.
type way struct {
	surfaces, walls int
	hasLeft         bool
	// barred is set by an upright surface, unless that is the first and is met from behind.
	barred bool
}

// followWaysFrom also counts the first wall, if nothing encloses the probe.
func (s *scout) followWaysFrom(probes []Probe, p *Probe, near []neighbour) [mostDonors]way {
	ways := s.followWays(probes, p.origin, near)
	for i := range near {
		if ways[i].barred && !p.sheltered {
			ways[i].walls = max(ways[i].walls, 1)
		}
	}
	return ways
}

// followWays counts the first few surfaces on the way to each neighbour. Two that touch count as one.
func (s *scout) followWays(probes []Probe, from kernel.Vec3, near []neighbour) (ways [mostDonors]way) {
	for i, donor := range near {
		line := probes[donor.probe].origin.Sub(from)
		s.rays[i] = kernel.Ray{Origin: from, Direction: line.Unit(), Far: line.Length(), From: kernel.None}
		if s.rays[i].Far == 0 {
			s.rays[i].Direction.Y = 1
		}
	}
	for layer, going := 0, true; layer < 4 && going; layer++ {
		s.cast(0, len(near))
		going = false
		for i, hit := range s.hits[:len(near)] {
			if hit.Face == kernel.None {
				s.rays[i].Near, s.rays[i].Far = 0, 0
				continue
			}
			s.rays[i].Near, going = hit.Distance+s.clearanceAt(from, hit.Face), true
			if w := &ways[i]; s.stops(hit) {
				w.barred = w.barred || (w.surfaces > 0 || hit.Face&1 == 0) && s.isUpright(hit.Face)
				if w.surfaces++; w.hasLeft && hit.Face&1 == 0 {
					w.walls++
				}
				w.hasLeft = hit.Face&1 == 1
			}
		}
	}
	return ways
}
