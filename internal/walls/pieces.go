// Pieces: runs too small to matter alone, such as the feet of planks. Those that touch make a wall together.

package walls

import (
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// joinPieces adds a run for each group of touching pieces that is large enough. A smaller group becomes a filler
// of the runs that it touches.
func joinPieces(runs []run, pieces [][]contact) []run {
	if len(pieces) == 0 {
		return runs
	}
	leaders := make([]int32, len(pieces))
	leaderOf := func(i int32) int32 {
		for ; leaders[i] != i; i = leaders[i] {
			leaders[i] = leaders[leaders[i]]
		}
		return i
	}
	owners := make(map[uint64]int32, len(pieces))
	for i, piece := range pieces {
		leaders[i] = int32(i)
		visitCells(piece, nearness, func(cell uint64) {
			if owner, known := owners[cell]; known {
				a, b := leaderOf(owner), leaderOf(int32(i))
				leaders[max(a, b)] = min(a, b)
			} else {
				owners[cell] = int32(i)
			}
		})
	}
	for i := range pieces {
		if leader := leaderOf(int32(i)); int(leader) != i {
			pieces[leader], pieces[i] = append(pieces[leader], pieces[i]...), nil
		}
	}
	fillers, whole := make([]*run, len(pieces)), len(runs)
	for i, group := range pieces {
		if group == nil {
			continue
		}
		if r := newRun(group); isSmall(group) {
			fillers[i] = &r
		} else {
			r.isPieced = true
			runs = append(runs, r)
		}
	}
	for i := range runs[:whole] {
		r := &runs[i]
		visitCells(r.contacts, 0, func(cell uint64) {
			if owner, known := owners[cell]; known {
				if filler := fillers[leaderOf(owner)]; filler != nil && (r.fillers == nil || r.fillers[len(r.fillers)-1] != filler) {
					r.fillers = append(r.fillers, filler)
				}
			}
		})
	}
	return runs
}

// nearness is the margin round a piece, in cells. A cell is between a quarter and a half of a texel wide.
const nearness = 0.3

// visitCells names the cells that lie within a margin of some contacts, leaving out the middles of long ones.
// Floors that face different ways have different cells.
func visitCells(contacts []contact, margin float64, visit func(cell uint64)) {
	var last [2]scene.Vec
	for i := range contacts {
		c := &contacts[i]
		_, level := math.Frexp(float64(c.texel))
		perMetre, grid := math.Ldexp(4, -level), uint64(6*level+facing(c.up))<<32
		steps := int(c.length()*perMetre/(1.5*nearness)) + 1
		atAnEnd := int(float64(steps)*min(leastRun/c.texels(), 1)) + 1
		for step := 0; step <= steps; step++ {
			if step > atAnEnd {
				step = max(step, steps-atAnEnd)
			}
			p := c.ends[0].Toward(c.ends[1], float64(step)/float64(steps)).Scale(perMetre)
			low, high := cellOf(p, -margin), cellOf(p, margin)
			if i+step > 0 && last == [2]scene.Vec{low, high} {
				continue
			}
			last = [2]scene.Vec{low, high}
			for x := range int(high.X-low.X) + 1 {
				for y := range int(high.Y-low.Y) + 1 {
					for z := range int(high.Z-low.Z) + 1 {
						visit(hashCell(grid, low.X+float64(x), low.Y+float64(y), low.Z+float64(z)))
					}
				}
			}
		}
	}
}

// cellOf puts round numbers, where floors tend to lie, in the middles of cells.
func cellOf(p scene.Vec, shift float64) scene.Vec {
	return scene.Vec{X: math.Round(p.X + shift), Y: math.Round(p.Y + shift), Z: math.Round(p.Z + shift)}
}

// facing numbers the side of a box to which a normal points. The box is uneven, so that no common slope is a tie.
func facing(up kernel.Vec3) int {
	x, y, z := up.X, 1.13*up.Y, 1.07*up.Z
	sides := []float32{x, -x, y, -y, z, -z}
	return slices.Index(sides, slices.Max(sides))
}
