package bake

import (
	"cmp"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/sky"
)

// Heavens is the sky that a bake is asked for.
type Heavens struct {
	// Sky is nil for a black one, or for daylight if the scene has no light at all. Daylight asks for that anyway.
	Sky      *kernel.Sky
	Daylight bool
	// Weather is that of daylight. Nil stands for a fair day.
	Weather *sky.Weather
}

func (b *Bake) addSky(flat *scene.Flat) {
	if b.Sky == nil && !b.Daylight && !b.Unlit && !flat.HasLight() {
		b.Daylight = true
		b.Warnings = append(b.Warnings, "the scene has no light, so it gets daylight; --sky sets another")
	}
	switch {
	case b.Daylight:
		weather := sky.FairDay()
		var sun kernel.Sun
		if flat.Sky, sun = cmp.Or(b.Weather, &weather).Daylight(); sun.Irradiance.Sum() > 0 {
			flat.Suns = append(flat.Suns, sun)
		}
	case b.Sky != nil:
		flat.Sky = *b.Sky
	default:
		flat.Sky = sky.Uniform(kernel.Vec3{})
	}
}
