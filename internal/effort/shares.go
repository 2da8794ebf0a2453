package effort

// The effort for a share such as occlusion. Its noise has a bound, so it needs no survey.

import (
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

// Shares is the samples that every site will get.
type Shares struct {
	roll *site.Roll
	need func(tile, site int) float32
	rate float32
}

// NewShares takes need as Plan does. Beside light, a fixed mean of samples is mostly met by its paths.
func NewShares(goal Goal, roll *site.Roll, need func(tile, site int) float32, besideLight bool) *Shares {
	const deviation = 0.5 // the most that a share can have
	s := &Shares{roll: roll, need: need}
	var total float64
	for tile := range roll.Tiles() {
		s.each(tile, func(_ int, weight float32) { total += float64(weight) })
	}
	switch {
	case goal.Samples == 0:
		rate := goal.samplesFor(deviation)
		s.rate = float32(rate * goal.generosity(rate*total))
	case besideLight:
		s.rate = float32(float64(goal.Samples-1) * float64(roll.Sites()) / total / 2)
	default:
		s.rate = float32(float64(goal.Samples-1) * float64(roll.Sites()) / total)
	}
	return s
}

func (s *Shares) each(tile int, visit func(site int, weight float32)) {
	i := 0
	for _, entry := range s.roll.In(tile) {
		visit(i, exposureOf(entry.Texel, 1)*s.need(tile, i))
		i++
	}
}

// Allot sets the count of each of a tile's sites.
func (s *Shares) Allot(tile int, requests []trace.Request) {
	s.each(tile, func(i int, weight float32) {
		requests[i].Count = 1 + roundAtRandom(min(weight*s.rate, mostSamples), requests[i].Key)
	})
}
