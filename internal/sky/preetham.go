package sky

// The fitted sky of Preetham, Shirley and Smits, with the coefficients of their appendix.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/scene"
)

// perez is the five coefficients of Perez's formula, for one of Y, x and y.
type perez [5]float64

// perezFits has the slope and the intercept of each, in turbidity.
var perezFits = [3][2]perez{
	{{0.1787, -0.3554, -0.0227, 0.1206, -0.0670}, {-1.4630, 0.4275, 5.3251, -2.5771, 0.3703}},
	{{-0.0193, -0.0665, -0.0004, -0.0641, -0.0033}, {-0.2592, 0.0008, 0.2125, -0.8989, 0.0452}},
	{{-0.0167, -0.0950, -0.0079, -0.0441, -0.0109}, {-0.2608, 0.0092, 0.2102, -1.6537, 0.0529}},
}

// zenithFits gives x and y as polynomials in turbidity and the sun's angle from the zenith, highest powers first.
var zenithFits = [2][3][4]float64{
	{{0.00166, -0.00375, 0.00209, 0}, {-0.02903, 0.06377, -0.03202, 0.00394}, {0.11693, -0.21196, 0.06052, 0.25886}},
	{{0.00275, -0.00610, 0.00317, 0}, {-0.04214, 0.08970, -0.04153, 0.00516}, {0.15346, -0.26756, 0.06670, 0.26688}},
}

// at takes the height of a unit direction, and its angle from the sun with the cosine of that.
func (p *perez) at(rise, angle, cosine float64) float64 {
	return (1 + p[0]*math.Exp(p[1]/rise)) * (1 + p[2]*math.Exp(p[3]*angle) + p[4]*cosine*cosine)
}

// zenith returns Y in nits, x and y, for a sun some radians from there.
func zenith(angle, turbidity float64) (values [3]float64) {
	values[0] = 1000 * ((4.0453*turbidity-4.9710)*math.Tan((4.0/9-turbidity/120)*(math.Pi-2*angle)) - 0.2155*turbidity + 2.4192)
	for i, fit := range zenithFits {
		for _, row := range fit {
			values[i+1] = values[i+1]*turbidity + ((row[0]*angle+row[1])*angle+row[2])*angle + row[3]
		}
	}
	return values
}

// dome returns the upper half of a lat-long image under a sun that is up, and its irradiance on open ground.
func dome(azimuth, elevation, turbidity float64) (radiance []scene.Vec, irradiance scene.Vec) {
	sun, sunAngle := towardSun(azimuth, elevation), (90-elevation)*perDegree
	var formulas [3]perez
	scales := zenith(sunAngle, turbidity)
	for i, fit := range perezFits {
		for k := range formulas[i] {
			formulas[i][k] = fit[0][k]*turbidity + fit[1][k]
		}
		scales[i] /= formulas[i].at(1, sunAngle, sun.Y)
	}
	const step = 180.0 / skyHeight
	for y := range skyHeight / 2 {
		height := 90 - (float64(y)+0.5)*step
		weight := math.Sin(2*height*perDegree) * math.Sin(step*perDegree) * math.Pi / skyWidth
		for x := range skyWidth {
			direction := towardSun((float64(x)+0.5)*360/skyWidth-90, height)
			cosine := min(max(direction.Dot(sun), -1), 1)
			angle, values := math.Acos(cosine), scales
			for i := range values {
				values[i] *= formulas[i].at(direction.Y, angle, cosine)
			}
			rgb := fromChromaticity(values[0], values[1], values[2])
			radiance, irradiance = append(radiance, rgb), irradiance.AddScaled(rgb, weight)
		}
	}
	return radiance, irradiance
}
