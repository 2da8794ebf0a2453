package sky

import (
	"math"
	"testing"
	"time"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// onOpenGround returns the irradiance from the sky and from the sun.
func onOpenGround(w Weather) (diffuse, direct scene.Vec) {
	sky, sun := w.Daylight()
	for i, pixel := range sky.Pixels[:len(sky.Pixels)/2] {
		top, bottom := math.Sin(math.Pi*float64(i/skyWidth)/skyHeight), math.Sin(math.Pi*float64(i/skyWidth+1)/skyHeight)
		diffuse = diffuse.AddScaled(scene.Widen(pixel.Radiance), (bottom*bottom-top*top)*math.Pi/skyWidth)
	}
	return diffuse, scene.Widen(sun.Irradiance).Scale(float64(sun.Toward.Y))
}

func inLux(elevation, turbidity float64) Weather {
	w := FairDay()
	w.Elevation, w.Turbidity, w.Scale = elevation, turbidity, 1
	return w
}

func TestFairDayReadsAboutPi(t *testing.T) {
	diffuse, direct := onOpenGround(FairDay())
	total := diffuse.Add(direct)
	if math.Abs(luminance(total)/math.Pi-1) > 0.02 || diffuse.Z < 1.3*diffuse.X || direct.X < 1.2*direct.Z {
		t.Errorf("the sky gives %.3g and the sun %.3g; want blue and yellow, and pi together", diffuse, direct)
	}
}

// The IES gives 127,500 exp(-0.21 m) lux for the sun of a clear day, through m air masses.
func TestClearDayHasTheKnownLux(t *testing.T) {
	for _, elevation := range []float64{15, 30, 60, 90} {
		rise := math.Sin(elevation * perDegree)
		diffuse, direct := onOpenGround(inLux(elevation, 2))
		want := 127_500*math.Exp(-0.21/rise)*rise + 800 + 15_500*math.Sqrt(rise)
		if got := luminance(diffuse.Add(direct)); math.Abs(got/want-1) > 0.12 {
			t.Errorf("with the sun %g up, the ground has %.0f lux, want about %.0f", elevation, got, want)
		}
	}
}

func TestHazeMovesLightFromTheSunToTheSky(t *testing.T) {
	clearSky, clearSun := onOpenGround(inLux(45, 2))
	hazySky, hazySun := onOpenGround(inLux(45, 10))
	if hazySky.Y < 2*clearSky.Y || hazySun.Y > clearSun.Y/2 || hazySky.Y+hazySun.Y > clearSky.Y+clearSun.Y {
		t.Errorf("sky and sun go from %.0f and %.0f to %.0f and %.0f", clearSky.Y, clearSun.Y, hazySky.Y, hazySun.Y)
	}
}

func TestLightFallsSteadilyIntoTheNight(t *testing.T) {
	for _, turbidity := range []float64{2, 3, 10} {
		last := math.Inf(1)
		for _, elevation := range []float64{90, 60, 30, 10, 3, 0.2, 0, -0.2, -1, -6, -17, -19, -90} {
			diffuse, direct := onOpenGround(inLux(elevation, turbidity))
			lux := luminance(diffuse.Add(direct))
			if !(lux <= last) || (lux > 0) != (elevation > -18) || elevation < -0.3 && direct != (scene.Vec{}) || elevation == -6 && (lux < 2 || lux > 6) {
				t.Errorf("at a turbidity of %g and %g degrees there are %g lux, after %g", turbidity, elevation, lux, last)
			}
			last = lux
		}
	}
}

func TestGroundReflectsTheDay(t *testing.T) {
	w := FairDay()
	w.Ground = kernel.Vec3{X: 0.5}
	diffuse, direct := onOpenGround(w)
	sky, _ := w.Daylight()
	if got := sky.Pixels[len(sky.Pixels)-1].Radiance; math.Abs(float64(got.X)*2*math.Pi/(diffuse.X+direct.X)-1) > 1e-4 || got.Y != 0 {
		t.Errorf("the ground has a radiance of %v", got)
	}
}

func TestSkyIsBrightestBesideTheSun(t *testing.T) {
	w := FairDay()
	w.Azimuth, w.Elevation = 200, 30
	sky, sun := w.Daylight()
	seen := func(direction kernel.Vec3) float32 {
		path := kernel.Path{Sample: kernel.Sample{Weight: kernel.Grey(1)}, From: facingUp}
		(&kernel.Scene{Sky: sky}).Arrive(&path, direction, kernel.Hit{Face: kernel.None})
		return path.Light.Y
	}
	if d := sun.Toward; d.X > 0 || d.Z < 0.8 || seen(d) < 1.5*seen(kernel.Vec3{X: -d.X, Y: d.Y, Z: d.Z}) || seen(d) < 3*seen(kernel.Vec3{X: d.X, Y: d.Y, Z: -d.Z}) {
		t.Errorf("the sun is at %v, where the sky has %g", d, seen(d))
	}
}

func TestSunPosition(t *testing.T) {
	for name, c := range map[string]struct {
		latitude, longitude float64
		moment              string
		azimuth, elevation  float64
	}{
		"the worked example of NREL's algorithm": {39.742476, -105.1786, "2003-10-17T12:30:30-07:00", 194.340, 90 - 50.112},
		// The sun is then 23.438 south, and at noon by Greenwich's sundial 1 minute 42 seconds early.
		"the December solstice, south of the tropic": {-60, 0, "2024-12-21T11:58:18Z", 0, 30 + 23.438 + 0.012},
	} {
		moment, _ := time.Parse(time.RFC3339, c.moment)
		azimuth, elevation := SunPosition(c.latitude, c.longitude, moment)
		if math.Abs(math.Remainder(azimuth-c.azimuth, 360)) > 0.03 || math.Abs(elevation-c.elevation) > 0.02 {
			t.Errorf("%s: got %.3f, %.3f, want %.3f, %.3f", name, azimuth, elevation, c.azimuth, c.elevation)
		}
	}
}

func BenchmarkDaylight(b *testing.B) {
	w := FairDay()
	for b.Loop() {
		w.Daylight()
	}
}
