package kernel

// The folds of what a site's first rays meet.

// AddShare sums, in this order: weights, their squares, weighted values, and weighted squares of values.
func (s *Sums) AddShare(weight, value float32) {
	w, v := Total(weight), Total(value)
	s.X += w
	s.Y += w * w
	s.Z += w * v
	s.W += w * v * v
}

// The row of occlusion, which may end before AllDirections or before ColoursSeen.
const (
	// OpenShare is the share of the rays that are open. A response starts with it too.
	OpenShare = iota
	AllDirections
	OpenDirections
	// ColoursSeen are the base colours of occluders, and white where it is open.
	ColoursSeen
)

// Beyond returns 1 for a miss or a hit that is out of reach, and otherwise 0. A branch would go either way.
func (h *Hit) Beyond(reach float32) float32 {
	return float32(int32((h.Face | bitsOf(reach-h.Distance)) >> 31))
}

// AddOcclusion sums how open a ray is.
func (f *Fold) AddOcclusion(s *Scene, sample *Sample, row *Row) {
	open := sample.Sight.Beyond(f.Reach)
	if f.Falloff > 0 && open == 0 {
		open = 1 - raised(1-sample.Sight.Distance/f.Reach, f.Falloff)
	}
	row[OpenShare].AddShare(sample.Began, open)
	if f.Width > AllDirections {
		row[AllDirections].addVector(sample.Toward.Scale(sample.Began))
		row[OpenDirections].addVector(sample.Toward.Scale(sample.Began * open))
	}
	if f.Width > ColoursSeen {
		colour := Grey(open)
		if open < 1 {
			colour = colour.AddScaled(s.Base(sample.Sight.Face/2, sample.Sight.At).RGB, 1-open)
		}
		row[ColoursSeen].addVector(colour.Scale(sample.Began))
	}
}

// raised returns a share of one to a positive power, to within 1e-5.
func raised(share, power float32) float32 {
	if share < tiny {
		return 0
	}
	// The share is a power of two times a rest between the roots of 1/2 and 2, where the logarithm's series is short.
	const ln2, rootOfHalf, one = 0.69314718, 0x3F3504F3, 0x3F800000
	exponent := (bitsOf(share) + (one - rootOfHalf)) >> 23
	rest := fromBits(bitsOf(share) + one - exponent<<23)
	r := (rest - 1) / (rest + 1)
	r2 := r * r
	return decayed(power * (float32(127-int32(exponent))*ln2 - r*(2+r2*(2.0/3+r2*(2.0/5+r2*(2.0/7))))))
}

// AddThickness sums the share of its reach that a ray has gone.
func (f *Fold) AddThickness(sample *Sample, depth *Sums) {
	depth.AddShare(1, min(sample.Sight.Distance/f.Reach, 1))
}
