// Package probe places light probes, finds those that stand inside walls, and writes what they measure.
package probe

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Most is the largest number of probes in a set.
const Most = 1 << 22

// Set is the probes of one layer.
type Set struct {
	Probes []Probe
	// Grid is nil unless they form one.
	Grid *Grid
	// Spacing is about how far apart they stand, or 0 if that is yet to be found.
	Spacing float64

	extent float32 // of the scene
}

// Probe is a place to measure at.
type Probe struct {
	// Position is the place that was asked for, in the world.
	Position scene.Vec
	// Normal is zero for a probe that sees all round.
	Normal kernel.Vec3
	// Rounding is how far from Position the place that was meant may lie, on each axis.
	Rounding float32
	// Face and At are the surface that it lies on or, once it is placed, the nearest. Face may be kernel.None.
	Face uint32
	At   kernel.Vec2
	// OnFace says that it lies there.
	OnFace bool

	// The rest is set by Place.

	State State
	// sheltered says that it sees next to no sky.
	sheltered bool
	// origin is where its rays leave from, in the kernel's space.
	origin kernel.Vec3
}

// State says whether a probe stands in the open and, if not, what was done about it.
type State uint8

// The states.
const (
	Valid State = iota
	Moved
	Filled
	// Kept is measured where it is, inside something.
	Kept
)

func (p *Probe) isRound() bool { return p.Normal == kernel.Vec3{} }

// Point sets up the place that its rays leave from. One that has been moved off its face keeps the tangents of that.
func (p *Probe) Point() kernel.Surface {
	point := kernel.Surface{Origin: p.origin, Normal: p.Normal, Plane: p.Normal, Triangle: kernel.None}
	if p.isRound() {
		point.Round = kernel.AllRound
	} else if p.OnFace {
		point.Triangle, point.At = p.Face/2, p.At
	}
	return point
}

// Count returns how many probes are in a state.
func (s *Set) Count(state State) (count int) {
	for i := range s.Probes {
		if s.Probes[i].State == state {
			count++
		}
	}
	return count
}

// Box is a part of the world.
type Box struct{ Low, High [3]float64 }

func (b *Box) side(axis int) float64 { return b.High[axis] - b.Low[axis] }

func (b *Box) longestSide() float64 { return max(b.side(0), b.side(1), b.side(2)) }

// Extent returns the bounds and the area of some instances' triangles. Nil targets are all.
func Extent(s *scene.Scene, targets []bool) (bounds Box, area float64) {
	far := math.Inf(1)
	bounds = Box{[3]float64{far, far, far}, [3]float64{-far, -far, -far}}
	for i := range s.Instances {
		if targets != nil && !targets[i] {
			continue
		}
		for _, part := range s.Meshes[s.Instances[i].Mesh].Parts {
			for _, triangle := range part.Triangles {
				var corners [3]scene.Vec
				for k, vertex := range triangle {
					corner := s.Instances[i].WorldFromObject.Point(part.Positions[vertex])
					for axis, x := range corner {
						bounds.Low[axis], bounds.High[axis] = min(bounds.Low[axis], x), max(bounds.High[axis], x)
					}
					corners[k] = scene.VecOf(corner)
				}
				area += corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])).Length() / 2
			}
		}
	}
	return bounds, area
}
