package sky

// Shadow rays aim only at what stands out from the sky's mean; bounce rays are better at the rest.
//
// Karlík et al., "MIS Compensation: Optimizing Sampling Techniques in Multiple Importance Sampling", 2019.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// choosePicks lists each pixel in proportion to the light that it has above the mean. Rounding to whole picks
// costs no accuracy, because a pixel's density is that of the picks it really got.
func choosePicks(sky *kernel.Sky) {
	width, height := int(sky.Width), int(sky.Height)
	sines := make([]float64, height)
	var light, solidAngle, peak float64
	for y := range sines {
		sines[y] = math.Sin(math.Pi * (float64(y) + 0.5) / float64(height))
		for _, pixel := range sky.Pixels[y*width:][:width] {
			value := float64(pixel.Radiance.Sum())
			light, solidAngle, peak = light+value*sines[y], solidAngle+sines[y], max(peak, value)
		}
	}
	mean := light / solidAngle
	const even = 3 // a sky with no pixel this many times the mean is not worth shadow rays
	if peak <= even*mean {
		return
	}
	excess := func(x, y int) float64 { return max(float64(sky.Pixels[y*width+x].Radiance.Sum())-mean, 0) * sines[y] }
	var total float64
	for y := range height {
		for x := range width {
			total += excess(x, y)
		}
	}

	// A float32 random number must be able to reach every pick equally.
	count := min(max(len(sky.Pixels), 1<<14), 1<<20)
	sky.Picks = make([]uint32, 0, count+1)
	owed := 0.5
	eachInBands(width, height, func(x, y int) {
		for owed += excess(x, y) / total * float64(count); owed >= 1; owed-- {
			sky.Picks = append(sky.Picks, uint32(y*width+x))
			sky.Pixels[y*width+x].Density++
		}
	})
	perPick := float32(float64(len(sky.Pixels)) / (2 * math.Pi * math.Pi * float64(len(sky.Picks))))
	for i := range sky.Pixels {
		sky.Pixels[i].Density *= perPick
	}
}

// eachInBands visits the pixels in an order that keeps neighbours together, so that evenly spaced picks are
// spread over both longitude and latitude.
func eachInBands(width, height int, visit func(x, y int)) {
	band := max(height/8, 1)
	for top := 0; top < height; top += band {
		for x := range width {
			for y := top; y < min(top+band, height); y++ {
				visit(x, y)
			}
		}
	}
}
