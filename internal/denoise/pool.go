package denoise

// What to do about sites that have few others to share their noise with.

import (
	"github.com/kiln-bake/kiln/internal/maps"
)

// Need returns how many samples a site should get for each that it would without a denoiser. One in the middle of a
// wall has many neighbours to share with, and one on a small part has none.
func (g *Graph) Need(number int) float32 {
	need, byLinks := float32(1.2), [3]float32{1, 0.72, 0.55}
	for axis := range 2 {
		links := 0
		for _, link := range g.Links[number][2*axis:][:2] {
			if int(link.Site()) != number {
				links++
			}
		}
		need *= byLinks[links]
	}
	return need
}

// Tame dims a firefly: light far above what is usual around a site, that rests on a single sample. On a large
// surface the filter spreads it thin, so it is left alone and no energy is lost. It returns the share that is kept.
func (g *Graph) Tame(number int, e *maps.Estimate, samples uint32, usual float32) float32 {
	const leastExcess, excessASite, largePool = 2.5, 0.1, 150
	light := e.Light.Sum()
	if light < leastExcess*usual || samples > 1 && 2*e.Variance < e.Light.Dot(e.Light) {
		return 1
	}
	pool := g.span(number, 0) * g.span(number, 2)
	if share := (leastExcess + excessASite*float32(pool)) * usual / light; pool < largePool && share < 1 {
		e.Light, e.Variance = e.Light.Scale(share), e.Variance*share*share
		return share
	}
	return 1
}

// span counts the sites in line with one along an axis, as far as the filter reaches.
func (g *Graph) span(number, firstWay int) int {
	const reach = 15
	sites := 1
	for way := firstWay; way < firstWay+2; way++ {
		at := LinkTo(number, way)
		for range reach {
			next := g.Links[at.Site()][at.Way()]
			if next.Site() == at.Site() {
				break
			}
			at, sites = next, sites+1
		}
	}
	return sites
}
