package bake

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/sky"
)

// Heavens is the sky that a bake is asked for.
type Heavens struct {
	// Sky is nil for a black one, or for daylight if the scene has no light at all. Daylight asks for that anyway.
	Sky      *kernel.Sky
	Daylight bool
}

func (b *Bake) addSky(flat *scene.Flat) {
	if b.Sky == nil && !b.Daylight && !b.Unlit && !flat.HasLight() {
		b.Daylight = true
		b.Warnings = append(b.Warnings, "the scene has no light, so it gets daylight; --sky sets another")
	}
	switch {
	case b.Daylight:
		var sun kernel.Sun
		flat.Sky, sun = sky.Daylight()
		sun.Light = kernel.None
		flat.Suns = append(flat.Suns, sun)
	case b.Sky != nil:
		flat.Sky = *b.Sky
	default:
		flat.Sky = sky.Uniform(kernel.Vec3{})
	}
}
