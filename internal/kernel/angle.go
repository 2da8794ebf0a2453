package kernel

// Polynomials, so that every device gives the same angles.

// onCircle returns the cosine and sine of a share of a full turn, from 0 to 1, to within 6e-7.
func onCircle(turn float32) Vec2 {
	// Half the angle from the opposite point lies within a quarter turn, where Taylor's series are short.
	h := (turn - 0.5) * Pi
	h2 := h * h
	h4 := h2 * h2
	sine := h * (1 - h2*(1.0/6) + h4*(1.0/120-h2*(1.0/5040)+h4*(1.0/362880-h2*(1.0/39916800))))
	cosine := 1 - h2*0.5 + h4*(1.0/24-h2*(1.0/720)+h4*(1.0/40320-h2*(1.0/3628800)+h4*(1.0/479001600)))
	return Vec2{sine*sine - cosine*cosine, -2 * sine * cosine}
}

// turnOf returns the angle of (x, y) as a share of a turn, from -1/2 to 1/2, to within 1e-7.
func turnOf(x, y float32) float32 {
	width, height := Abs(x), Abs(y)
	// The tangent of half the angle from the nearer axis is at most 0.42, which keeps the series short.
	t := Smaller(width, height) / (Larger(width, height) + Sqrt(x*x+y*y) + tiny)
	t2 := t * t
	turn := t / Pi * (1 - t2*(1.0/3-t2*(1.0/5-t2*(1.0/7-t2*(1.0/9-t2*(1.0/11-t2*(1.0/13)))))))
	if height > width {
		turn = 0.25 - turn
	}
	if x < 0 {
		turn = 0.5 - turn
	}
	return fromBits(bitsOf(turn) | bitsOf(y)&signBit)
}
