package sky

// Where the sun stands, by the short series in Meeus, "Astronomical Algorithms".

import (
	"math"
	"time"
)

// SunPosition returns the sun's azimuth, clockwise from north, and its elevation as the air bends it. All angles are
// in degrees, with north and east positive.
func SunPosition(latitude, longitude float64, moment time.Time) (azimuth, elevation float64) {
	const noonOf2000 = 946_728_000
	sin := func(degrees float64) float64 { return math.Sin(degrees * perDegree) }
	cos := func(degrees float64) float64 { return math.Cos(degrees * perDegree) }
	days := float64(moment.Unix()-noonOf2000) / 86_400
	centuries := days / 36_525

	anomaly, moonNode := 357.52911+35_999.05029*centuries, 125.04-1934.136*centuries
	nutation := -0.00478 * sin(moonNode)
	alongEcliptic := 280.46646 + 36_000.76983*centuries + (1.914602-0.004817*centuries)*sin(anomaly) + 0.019993*sin(2*anomaly) - 0.00569 + nutation
	obliquity := 23.439291 - 0.0130042*centuries + 0.00256*cos(moonNode)
	ascension := math.Atan2(cos(obliquity)*sin(alongEcliptic), cos(alongEcliptic)) / perDegree
	declination := math.Asin(sin(obliquity)*sin(alongEcliptic)) / perDegree

	hour := 280.46061837 + 360.98564736629*days + nutation*cos(obliquity) + longitude - ascension
	east := -cos(declination) * sin(hour)
	north := cos(latitude)*sin(declination) - sin(latitude)*cos(declination)*cos(hour)
	up := sin(latitude)*sin(declination) + cos(latitude)*cos(declination)*cos(hour)
	elevation = math.Atan2(up, math.Hypot(east, north)) / perDegree
	return math.Mod(math.Atan2(east, north)/perDegree+360, 360), elevation + refraction(elevation)
}

// refraction is Saemundsson's formula. That fails below the horizon, where it is faded out instead.
func refraction(elevation float64) float64 {
	const lowest, gone = -1, -6
	above := max(elevation, lowest)
	fade := min(max((elevation-gone)/(lowest-gone), 0), 1)
	return fade * max(1.02/60/math.Tan((above+10.3/(above+5.11))*perDegree), 0)
}
