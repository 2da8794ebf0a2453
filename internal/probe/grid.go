package probe

// Probes on a regular grid.

import (
	"fmt"
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Grid numbers its probes along X first, then Y, then Z.
type Grid struct {
	// Origin is the first probe.
	Origin  [3]float64 `json:"origin"`
	Spacing float64    `json:"spacing"`
	Counts  [3]int     `json:"counts"`
}

// slack is the share of a cell by which rounding may have changed a side.
const slack = 1e-3

// Covering returns the grid whose cells cover some objects' bounds. Probes stand in the middles of the cells, which keeps
// the outer ones off the walls of a room. A spacing of 0 is chosen.
func Covering(bounds Box, spacing float64) (*Set, error) {
	along := func(side, spacing float64) float64 { return max(math.Ceil(side/spacing-slack), 1) }
	g, err := newGrid(bounds, spacing, along)
	if err != nil {
		return nil, err
	}
	for axis, count := range g.Counts {
		g.Origin[axis] = bounds.Low[axis] + (bounds.side(axis)-float64(count-1)*g.Spacing)/2
	}
	if bounds.side(1) < min(g.Spacing/2, bounds.longestSide()/8, trace.SmallestRoom) {
		g.Origin[1] = bounds.Low[1] + (bounds.side(1)+g.Spacing)/2 // the objects are a floor, and the cells rest on it
	}
	for axis, x := range g.Origin {
		g.Origin[axis] = tidy(x, g.Spacing*1e-6) // the bounds were float32, whose last digits mean nothing
	}
	return g.Set(), nil
}

// Within returns the grid that starts at a box's low corner and stays inside it. A spacing of 0 is chosen.
func Within(bounds Box, spacing float64) (*Set, error) {
	g, err := newGrid(bounds, spacing, func(side, spacing float64) float64 { return math.Floor(side/spacing+slack) + 1 })
	if err != nil {
		return nil, err
	}
	g.Origin = bounds.Low
	return g.Set(), nil
}

func newGrid(bounds Box, spacing float64, along func(side, spacing float64) float64) (*Grid, error) {
	total := func(spacing float64) float64 {
		return along(bounds.side(0), spacing) * along(bounds.side(1), spacing) * along(bounds.side(2), spacing)
	}
	if spacing == 0 {
		const usual, mostAlong = 8192, 64
		spacing = roundSpacing(func(spacing float64) bool {
			return total(spacing) <= usual && bounds.longestSide() <= mostAlong*spacing
		})
	}
	if total(spacing) > Most {
		return nil, tooMany(total, spacing)
	}
	g := &Grid{Spacing: spacing}
	for axis := range g.Counts {
		g.Counts[axis] = int(along(bounds.side(axis), spacing))
	}
	return g, nil
}

// roundSpacing returns the least round number that will do.
func roundSpacing(willDo func(spacing float64) bool) (spacing float64) {
	for power := -7; power < 16; power++ {
		for _, digits := range []float64{10, 15, 20, 25, 30, 40, 50, 75} {
			if spacing = tidy(digits*math.Pow10(power), math.Pow10(power-1)); willDo(spacing) {
				return spacing
			}
		}
	}
	return spacing
}

func tooMany(total func(spacing float64) float64, spacing float64) error {
	return fmt.Errorf("a spacing of %g makes %.3g probes, and the limit is %d; use %g or more, or fewer targets",
		spacing, total(spacing), Most, roundSpacing(func(spacing float64) bool { return total(spacing) <= Most }))
}

// tidy drops the decimal places that lie below some precision.
func tidy(x, precision float64) float64 {
	scale := math.Pow10(max(int(math.Ceil(-math.Log10(precision))), 0))
	return math.Round(x*scale)/scale + 0 // which turns -0 into 0
}

// Set returns its probes.
func (g *Grid) Set() *Set {
	var places [3][]float64
	for axis, count := range g.Counts {
		for i := range count {
			places[axis] = append(places[axis], tidy(g.Origin[axis]+float64(i)*g.Spacing, g.Spacing*1e-9))
		}
	}
	probes := make([]Probe, 0, g.Counts[0]*g.Counts[1]*g.Counts[2])
	for _, z := range places[2] {
		for _, y := range places[1] {
			for _, x := range places[0] {
				probes = append(probes, Probe{Position: scene.Vec{X: x, Y: y, Z: z}, Rounding: float32(g.Spacing * 1e-6), Face: kernel.None})
			}
		}
	}
	return &Set{Probes: probes, Grid: g, Spacing: g.Spacing}
}
