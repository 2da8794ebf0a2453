package sky

// A clear sky and its sun. The pattern and colour of the sky, and what the air takes from the sun, are those of
//
// Preetham, Shirley and Smits, "A Practical Analytic Model for Daylight", 1999.
//
// That sky is several times too bright under a low sun, so its level follows the clear sky of the IES instead.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Weather describes daylight. Angles are in degrees.
type Weather struct {
	// Azimuth runs clockwise from -Z, seen from above.
	Azimuth, Elevation float64
	Turbidity          float64
	Ground             kernel.Vec3 // its albedo
	SunAngle           float64     // the whole width of the disc
	// Scale multiplies real nits and lux.
	Scale float64
}

// DisplayScale makes open ground read about pi on a fair day, which shows a surface in its own colour at an engine's
// default exposure.
const DisplayScale = 1.0 / 28_000

// FairDay is the daylight that a scene gets unless it asks for another.
func FairDay() Weather {
	return Weather{Azimuth: 143, Elevation: 53, Turbidity: 3, Ground: kernel.Grey(0.2), SunAngle: solarDisc, Scale: DisplayScale}
}

const (
	perDegree = math.Pi / 180
	solarDisc = 0.53
	// The sky is smooth, so a small image holds it, and stays in the processor's cache.
	skyWidth, skyHeight = 64, 32
)

// Daylight returns the sky over its ground, and the sun, which is black once it has set.
func (w *Weather) Daylight() (kernel.Sky, kernel.Sun) {
	radiance, lux := dome(w.Azimuth, max(w.Elevation, 0), w.Turbidity)
	scale := w.Scale * skyLux(w.Elevation, w.Turbidity) / luminance(lux)

	toward, beam := towardSun(w.Azimuth, w.Elevation), sunlight(w.Elevation, w.Turbidity).Scale(w.Scale)
	sun := kernel.Sun{Toward: toward.Narrow(), Irradiance: held(beam), Light: kernel.None, Versine: scene.SunVersine(w.SunAngle * perDegree)}
	ground := held(lux.Scale(scale).AddScaled(beam, max(toward.Y, 0)).Scale(1 / math.Pi)).Mul(w.Ground)
	// It has no picks: the glow round the sun is broad enough for bounce rays.
	sky := kernel.Sky{Width: skyWidth, Height: skyHeight, Pixels: make([]kernel.SkyPixel, skyWidth*skyHeight)}
	for i := range sky.Pixels {
		if sky.Pixels[i].Radiance = ground; i < len(radiance) {
			sky.Pixels[i].Radiance = held(radiance[i].Scale(scale))
		}
	}
	return sky, sun
}

func held(rgb scene.Vec) kernel.Vec3 { return rgb.Narrow().Min(kernel.Grey(kernel.Brightest)) }

func towardSun(azimuth, elevation float64) scene.Vec {
	east, north := math.Sincos(azimuth * perDegree)
	up, level := math.Sincos(elevation * perDegree)
	return scene.Vec{X: east * level, Y: up, Z: -north * level}
}

// skyLux is the light of the sky alone on open ground. After sunset it fades to the 3.4 lux at which civil
// twilight ends, 6 degrees down, and on at that rate until night, at 18.
func skyLux(elevation, turbidity float64) float64 {
	const atSunset, atDusk = 800, 3.4
	switch {
	case elevation < -18:
		return 0
	case elevation < 0:
		return atSunset * math.Pow(atDusk/atSunset, -elevation/6)
	}
	// Haze adds what it does in the fitted sky under a middling sun, where that is sound.
	const middling, clearTurbidity = 45, 2.5
	_, hazy := dome(0, middling, turbidity)
	_, unhazed := dome(0, middling, clearTurbidity)
	return atSunset + 15_500*math.Sqrt(math.Sin(elevation*perDegree))*luminance(hazy)/luminance(unhazed)
}

// sunlight is the lux that face the sun, from the air's depth at a wavelength for each channel.
func sunlight(elevation, turbidity float64) scene.Vec {
	const aboveTheAir = 133_800
	risen := max(elevation, 0)
	airMass := 1 / (math.Sin(risen*perDegree) + 0.15*math.Pow(risen+3.885, -1.253))
	through := func(micrometres, ozone float64) float64 {
		molecules, haze := 0.008735*math.Pow(micrometres, -4.08), (0.04608*turbidity-0.04586)*math.Pow(micrometres, -1.3)
		return math.Exp(-airMass * (molecules + haze + 0.35*ozone))
	}
	showing := min(max(0.5+elevation/solarDisc, 0), 1)
	rgb := fromChromaticity(aboveTheAir*showing, 0.322, 0.332)
	return scene.Vec{X: rgb.X * through(0.61, 0.12), Y: rgb.Y * through(0.55, 0.085), Z: rgb.Z * through(0.465, 0.008)}
}

// fromChromaticity converts CIE Y, x and y to linear Rec. 709.
func fromChromaticity(luminance, x, y float64) scene.Vec {
	z := 1 - x - y
	return scene.Vec{
		X: max(3.2406*x-1.5372*y-0.4986*z, 0),
		Y: max(-0.9689*x+1.8758*y+0.0415*z, 0),
		Z: max(0.0557*x-0.2040*y+1.0570*z, 0),
	}.Scale(luminance / y)
}

func luminance(rgb scene.Vec) float64 { return float64(rgb.Narrow().Luminance()) }
