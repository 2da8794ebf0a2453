package pixels

import "math"

// FromSRGB undoes the curve of sRGB.
func FromSRGB(encoded float64) float64 {
	if encoded > 0.04045 {
		return math.Pow((encoded+0.055)/1.055, 2.4)
	}
	return encoded / 12.92
}
