package denoise

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
)

// Heed returns what a filter that sees only the page made of a site, but no farther from the built-in filter's light
// than the site's noise can explain. What it blurs in from another chart is thereby cut off.
func Heed(opinion maps.Estimate, builtIn kernel.Vec3) kernel.Vec3 {
	const deviations = 0.7
	change := opinion.Light.Sub(builtIn)
	allowed := min(deviations*kernel.Sqrt(opinion.Variance), builtIn.Length()/2)
	return builtIn.AddScaled(change, min(allowed/(change.Length()+1e-36), 1))
}
