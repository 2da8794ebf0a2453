package scene

// Measured distributions of a lamp's light.

import (
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// Profile is a lamp's intensity by direction, as kernel.Profile describes it. It is dark outside its angles.
type Profile struct {
	TypeB bool
	// Vertical and Horizontal are rising angles in degrees, two of each at least.
	Vertical, Horizontal []float32
	// Shares of the peak, in a run of vertical angles for each horizontal one.
	Shares []float32
	Peak   float32 // candela
	// Tilts are rising angles of the lamp's axis from straight down, in degrees, at which its output has the
	// TiltFactors. Both may be empty.
	Tilts, TiltFactors []float32
	Beam               Beam
}

// tiltFactor is the output of a lamp that shines along a unit direction.
func (p *Profile) tiltFactor(direction kernel.Vec3) float32 {
	if len(p.Tilts) == 0 {
		return 1
	}
	tilt := float32(math.Acos(min(max(float64(-direction.Y), -1), 1)) * 180 / math.Pi)
	above, _ := slices.BinarySearch(p.Tilts, tilt)
	if above == 0 || above == len(p.Tilts) {
		return p.TiltFactors[max(above-1, 0)]
	}
	share := (tilt - p.Tilts[above-1]) / (p.Tilts[above] - p.Tilts[above-1])
	return p.TiltFactors[above-1]*(1-share) + p.TiltFactors[above]*share
}

// Beam sums a profile up.
type Beam struct {
	Steradians float64 // its lumens for each candela of its peak
	Typical    float64 // the mean share of the peak with which its light leaves
	Widest     float64 // the cosine of the angle from the axis beyond which it is dark
}

// MeasureBeam sets the profile's Beam, by integrating over the cells of its table.
func (p *Profile) MeasureBeam() {
	const perDegree = math.Pi / 180
	beam, rows := Beam{Widest: 1}, len(p.Vertical)
	for h := range len(p.Horizontal) - 1 {
		left, right := float64(p.Horizontal[h])*perDegree, float64(p.Horizontal[h+1])*perDegree
		for v := range rows - 1 {
			cell := p.Shares[h*rows+v:]
			share := float64(cell[0]+cell[1]+cell[rows]+cell[rows+1]) / 4
			if share == 0 {
				continue
			}
			low, high := float64(p.Vertical[v])*perDegree, float64(p.Vertical[v+1])*perDegree
			solidAngle, cosine := (right-left)*(math.Cos(low)-math.Cos(high)), math.Cos(high)
			if p.TypeB {
				solidAngle = (high - low) * (math.Sin(right) - math.Sin(left))
				cosine = math.Cos(max(-low, high)) * math.Cos(max(-left, right))
			}
			beam.Steradians, beam.Typical, beam.Widest = beam.Steradians+share*solidAngle, beam.Typical+share*share*solidAngle, min(beam.Widest, cosine)
		}
	}
	beam.Typical /= beam.Steradians + math.SmallestNonzeroFloat64
	p.Beam = beam
}

// placeIn adds the profile's numbers to a scene.
func (p *Profile) placeIn(s *kernel.Scene) kernel.Profile {
	placed := kernel.Profile{First: uint32(len(s.ProfileNumbers)), Verticals: uint32(len(p.Vertical)), Horizontals: uint32(len(p.Horizontal))}
	if p.TypeB {
		placed.TypeB = 1
	}
	s.ProfileNumbers = append(append(append(s.ProfileNumbers, p.Vertical...), p.Horizontal...), p.Shares...)
	return placed
}
