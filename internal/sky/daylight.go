package sky

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// Daylight returns a clear afternoon. It is scaled so that open ground reads about pi, which shows a surface in
// its own colour at an engine's default exposure.
func Daylight() (kernel.Sky, kernel.Sun) {
	zenith := kernel.Vec3{X: 0.20, Y: 0.31, Z: 0.56}
	horizon := kernel.Vec3{X: 0.44, Y: 0.49, Z: 0.56}
	ground := kernel.Vec3{X: 0.20, Y: 0.19, Z: 0.17}
	image := pixels.New(1, 64, 3)
	for y := range image.Height {
		radiance := ground
		if rise := math.Cos(math.Pi * (float64(y) + 0.5) / float64(image.Height)); rise > 0 {
			radiance = horizon.AddScaled(zenith.Sub(horizon), float32(math.Sqrt(rise)))
		}
		copy(image.Row(y), []float32{radiance.X, radiance.Y, radiance.Z})
	}
	return FromImage(image), kernel.Sun{
		Toward:     kernel.Vec3{X: 0.36, Y: 0.8, Z: 0.48},
		Irradiance: kernel.Vec3{X: 2.9, Y: 2.6, Z: 2.1},
	}
}
