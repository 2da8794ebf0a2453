package kernel

// Rectangles and discs that shine from one side, sampled by the solid angle that they fill. A disc is drawn from the
// slices of the square around it, each cut down to its chord.
//
// Ureña, Fajardo and King, "An Area-Preserving Parametrization for Spherical Rectangles", 2013.

// aimAtPanel sets a shadow ray to a point of a panel. It returns the solid angle that the ray stands for, which is 0
// behind the panel, and the distance to the point.
func (h *Shape) aimAtPanel(lamp *Lamp, surface *Surface, random Vec2, shadow *Ray) (solidAngle, distance float32) {
	toMiddle := lamp.Position.Sub(surface.Origin)
	height := -toMiddle.Dot(lamp.Axis)
	if height <= 1e-12 {
		return 0, 0
	}
	across := h.Across
	if aside := toMiddle.AddScaled(lamp.Axis, height); h.Form == DiscPanel && aside.Dot(aside) > 1e-4*toMiddle.Dot(toMiddle) {
		across = aside.Unit() // the square then touches the disc where that is nearest
	}
	along := lamp.Axis.Cross(across)
	middle := Vec2{toMiddle.Dot(across), toMiddle.Dot(along)}

	// From afar all of it looks alike, and the solid angle would be lost in rounding.
	const nearRadii = 5
	var at Vec2
	if toMiddle.Dot(toMiddle) < nearRadii*nearRadii*(h.Half.X*h.Half.X+h.Half.Y*h.Half.Y) {
		at, solidAngle = h.bySolidAngle(middle, height, random)
	}
	area := float32(0)
	if solidAngle == 0 {
		at, area = h.byArea(random)
	}
	toPoint := toMiddle.AddScaled(across, at.X).AddScaled(along, at.Y)
	distance = Sqrt(toPoint.Dot(toPoint) + tiny)
	// The ray must end clear of a ceiling that the panel lies in, however flatly it comes.
	stray := 256 * Epsilon * (lamp.Position.Abs().Largest() + distance) / height
	surface.Leave(toPoint.Scale(1/distance), distance*(1-Smaller(stray, 1.0/64)), shadow)
	return solidAngle + area/(distance*distance)*(height/distance), distance
}

func (h *Shape) byArea(random Vec2) (at Vec2, area float32) {
	if h.Form == DiscPanel {
		around, radius := onCircle(random.Y), h.Half.X*Sqrt(random.X)
		return Vec2{around.X * radius, around.Y * radius}, Pi * h.Half.X * h.Half.X
	}
	return Vec2{h.Half.X * (2*random.X - 1), h.Half.Y * (2*random.Y - 1)}, 4 * h.Half.X * h.Half.Y
}

// bySolidAngle returns a point of the panel, from its middle. That is given from the foot of the surface on the
// panel's plane. The solid angle is 0 where it is too small to be sampled so.
func (h *Shape) bySolidAngle(middle Vec2, height float32, random Vec2) (at Vec2, solidAngle float32) {
	// In units of the height.
	left, right := (middle.X-h.Half.X)/height, (middle.X+h.Half.X)/height
	low, high := (middle.Y-h.Half.Y)/height, (middle.Y+h.Half.Y)/height
	const flattest, leastTurns = 1e6, 2e-4
	if Larger(Abs(left)+Abs(right), Abs(low)+Abs(high)) > flattest {
		return Vec2{}, 0
	}
	start := cornerTurns(left, high) - cornerTurns(left, low)
	turns := cornerTurns(right, high) - cornerTurns(right, low) - start
	if turns < leastTurns {
		return Vec2{}, 0
	}

	// The strip from the foot to x fills asin(s*highSine) - asin(s*lowSine), with s the sine of x's angle. Solve that for x.
	wanted := start + turns*random.X
	angle := onCircle(Abs(wanted))
	lowCosine := 1 / Sqrt(1+low*low)
	lean, flat := high/Sqrt(1+high*high)-low*lowCosine*angle.X, lowCosine*angle.Y
	x := Abs(angle.Y) / Sqrt(Larger((lean-flat)*(lean+flat), 1e-20))
	x = min(max(fromBits(bitsOf(x)|bitsOf(wanted)&signBit), left), right)
	at.X = x*height - middle.X

	// Across a slice, the solid angle is even in the sine of y's angle.
	squared := 1 + x*x
	lowSine, highSine := low/Sqrt(squared+low*low), high/Sqrt(squared+high*high)
	solidAngle = 2 * Pi * turns
	if h.Form == DiscPanel {
		chord, whole := Sqrt(Larger(h.Half.X*h.Half.X-at.X*at.X, 1e-6*h.Half.X*h.Half.X)), highSine-lowSine
		low, high = (middle.Y-chord)/height, (middle.Y+chord)/height
		lowSine, highSine = low/Sqrt(squared+low*low), high/Sqrt(squared+high*high)
		solidAngle *= (highSine - lowSine) / (whole + tiny)
	}
	sine := lowSine + (highSine-lowSine)*random.Y
	at.Y = min(max(sine*Sqrt(squared/Larger(1-sine*sine, 1e-12)), low), high)*height - middle.Y
	return at, solidAngle
}

// cornerTurns is the signed solid angle, over 2 pi, of the rectangle from the foot to a corner, seen from a height of 1.
func cornerTurns(x, y float32) float32 { return turnOf(Sqrt(1+x*x+y*y), x*y) }
