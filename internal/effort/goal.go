// Package effort decides how many samples each site gets of each source, and which way its paths should lean.
//
// It decides from a survey whose samples are then thrown away. A site that stopped when its own samples looked calm
// would come out too dark, since the rare samples are the bright ones; a count that is fixed beforehand has no bias.
package effort

import (
	"cmp"
	"math"
)

// Goal says how hard to work. Either Samples or Noise is set.
type Goal struct {
	// Samples is the mean number of paths a site.
	Samples int
	// Noise is the relative error to aim for where the light is noisy.
	Noise float64
	// Generous lets a bake that would take few samples in all exceed its noise goal.
	Generous bool
	// Share is how much of the whole bake is being done again, or 0. Such a part is as generous as the whole.
	Share float64
}

// Typical is about how many paths a site will take.
func (g Goal) Typical() int {
	if g.Samples > 0 {
		return g.Samples
	}
	return int(g.samplesFor(0.6))
}

// samplesFor returns how many samples bring a relative deviation down to the noise goal. Evenly spread samples
// converge a little faster than the square root.
func (g Goal) samplesFor(deviation float64) float64 {
	return math.Pow(min(deviation, 3)/g.Noise, 1.8)
}

// generosity is how many times its samples a bake gets. One with few in all is over in a moment, and its large texels
// show more of their noise than small ones would.
func (g Goal) generosity(samples float64) float64 {
	const manySites, mostMore = 150_000, 7
	if !g.Generous {
		return 1
	}
	return min(max(math.Pow(manySites*float64(g.Typical())*cmp.Or(g.Share, 1)/samples, 0.65), 1), mostMore)
}
