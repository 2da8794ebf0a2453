package kernel

// Profile is a table of a lamp's intensity by direction. Its run of the scene's ProfileNumbers holds the vertical angles
// in degrees, the horizontal ones, and for each of those a run of values. A lamp without one has no Verticals.
//
// In the lamp's own frame it shines along -Z. Type C has its vertical angle from there, and its horizontal one from +X
// toward +Y. Type B tilts a plane from -Z toward +X by its vertical angle, and turns within it toward -Y by the other.
type Profile struct{ First, Verticals, Horizontals, TypeB uint32 }

// profileToward interpolates the table for a unit direction in the lamp's frame.
func (s *Scene) profileToward(p *Profile, d Vec3) float32 {
	var vertical, horizontal float32
	if p.TypeB != 0 {
		vertical, horizontal = turnOf(-d.Z, d.X), turnOf(Sqrt(d.X*d.X+d.Z*d.Z), -d.Y)
	} else {
		vertical, horizontal = turnOf(-d.Z, Sqrt(d.X*d.X+d.Y*d.Y)), turnOf(d.X, d.Y)
		horizontal += float32(bitsOf(horizontal) >> 31)
	}
	row, down := s.placeAmong(p.First, p.Verticals, vertical*360)
	column, along := s.placeAmong(p.First+p.Verticals, p.Horizontals, horizontal*360)
	if row == None || column == None {
		return 0
	}
	left := p.First + p.Verticals + p.Horizontals + column*p.Verticals + row
	right := left + p.Verticals
	return (s.ProfileNumbers[left]*(1-down)+s.ProfileNumbers[left+1]*down)*(1-along) +
		(s.ProfileNumbers[right]*(1-down)+s.ProfileNumbers[right+1]*down)*along
}

// placeAmong returns the gap among some rising angles in which one lies, or None, and how far across it.
func (s *Scene) placeAmong(first, count uint32, angle float32) (gap uint32, share float32) {
	const rounding = 1e-4
	if angle < s.ProfileNumbers[first]-rounding || angle > s.ProfileNumbers[first+count-1]+rounding {
		return None, 0
	}
	for gaps := count - 1; gaps > 1; gaps -= gaps / 2 {
		gap += gaps / 2 * (^bitsOf(angle-s.ProfileNumbers[first+gap+gaps/2]) >> 31)
	}
	low, high := s.ProfileNumbers[first+gap], s.ProfileNumbers[first+gap+1]
	return gap, saturate((angle - low) / (high - low))
}
