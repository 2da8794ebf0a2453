package bake

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/site"
)

// moments sums up samples, with their channels added together.
type moments struct{ count, light, squares, buried float64 }

// take leaves the count to the caller, since black samples may never arrive.
func (m *moments) take(sample *kernel.Sample) {
	light := float64(sample.Light.Sum())
	m.light, m.squares, m.buried = m.light+light, m.squares+light*light, m.buried+float64(sample.Buried)
}

func (m moments) with(o moments) moments {
	return moments{m.count + o.count, m.light + o.light, m.squares + o.squares, m.buried + o.buried}
}

func (m moments) without(o moments) moments {
	return moments{m.count - o.count, m.light - o.light, m.squares - o.squares, m.buried - o.buried}
}

func (m moments) deviation() float32 {
	if m.count < 2 {
		return 0
	}
	return float32(math.Sqrt(math.Abs(m.squares-m.light*m.light/m.count) / (m.count - 1)))
}

// pool adds up the moments of neighbouring texels, since one site's few samples say little about its noise.
// The sums only steer effort, so it does no harm that neighbours on a page may lie far apart in the world.
type pool struct {
	rows [poolSide * poolSide]moments
}

const (
	widestPool = 2
	poolSide   = site.TileSize + 2*widestPool
)

// sum visits each site with the total over the square around it, itself included.
func (p *pool) sum(sites []site.Texel, own []moments, radius int, visit func(site int, all moments)) {
	place := func(t site.Texel) int { return (int(t.Y)+widestPool)*poolSide + int(t.X) + widestPool }
	clear(p.rows[:])
	for i, texel := range sites {
		for at := place(texel) - radius; at <= place(texel)+radius; at++ {
			p.rows[at] = p.rows[at].with(own[i])
		}
	}
	for i, texel := range sites {
		var all moments
		for y := -radius; y <= radius; y++ {
			all = all.with(p.rows[place(texel)+y*poolSide])
		}
		visit(i, all)
	}
}
