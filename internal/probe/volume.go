package probe

// A grid's maps as 3D textures, whose slices along Z are stacked downward.

import (
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// Volume returns one output, without copying it. A texel's place is its probe's.
func (g *Grid) Volume(output maps.Values) (slices *pixels.Image, depth int) {
	return &pixels.Image{Width: g.Counts[0], Height: g.Counts[1] * g.Counts[2], Channels: output.Channels, Values: output.Values}, g.Counts[2]
}

// BevyVolume joins the sides +X, -X, +Y, -Y, +Z and -Z of an ambient cube as Bevy's irradiance volumes have them: the
// axes follow each other in depth, each positive side lies above its negative, and a texel is irradiance over pi.
func (g *Grid) BevyVolume(sides []maps.Values) (slices *pixels.Image, depth int) {
	slices = pixels.New(g.Counts[0], len(sides)*g.Counts[1]*g.Counts[2], 3)
	size := 3 * g.Counts[0] * g.Counts[1]
	for side := range sides {
		for z := range g.Counts[2] {
			into := slices.Values[(2*(side/2*g.Counts[2]+z)+side%2)*size:]
			for i, irradiance := range sides[side].Values[z*size:][:size] {
				into[i] = irradiance / kernel.Pi
			}
		}
	}
	return slices, 3 * g.Counts[2]
}
