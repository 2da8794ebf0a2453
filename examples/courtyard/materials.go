package main

import (
	"math"

	"github.com/kiln-bake/kiln/internal/pixels"
)

var (
	whitewash  = matt("Whitewash", colour{0.8, 0.77, 0.7})
	coral      = matt("Coral plaster", colour{0.76, 0.22, 0.13})
	ochre      = matt("Ochre plaster", colour{0.8, 0.5, 0.15})
	cobalt     = matt("Cobalt plaster", colour{0.08, 0.2, 0.7})
	limestone  = matt("Limestone", colour{0.7, 0.63, 0.5})
	terracotta = matt("Terracotta", colour{0.56, 0.2, 0.1})
	timber     = matt("Timber", colour{0.3, 0.16, 0.08})
	tealPaint  = matt("Teal paint", colour{0.03, 0.3, 0.33})
	iron       = matt("Blackened iron", colour{0.04, 0.04, 0.04})
	water      = matt("Water", colour{0.1, 0.5, 0.55})
	soil       = matt("Soil", colour{0.1, 0.065, 0.04})
	leaves     = matt("Leaves", colour{0.16, 0.34, 0.07})
	blossom    = matt("Blossom", colour{0.72, 0.08, 0.3})
	redWool    = matt("Red wool", colour{0.55, 0.05, 0.05})
	linen      = matt("Linen", colour{0.78, 0.72, 0.58})

	lanternGlass = &material{Name: "Lantern glass", Albedo: colour{0.5, 0.4, 0.25}, Roughness: roughness, Glow: colour{1, 0.5, 0.14}, Nits: 5}

	flagstones = tiled("Flagstones", &tiles{
		side: 0.625, joint: colour{0.42, 0.37, 0.3},
		colours: []colour{{0.68, 0.61, 0.5}, {0.64, 0.56, 0.45}, {0.7, 0.65, 0.55}, {0.66, 0.57, 0.44}},
	})
	quarryTiles = tiled("Quarry tiles", &tiles{
		side: 0.3125, joint: colour{0.6, 0.52, 0.42},
		colours: []colour{{0.56, 0.24, 0.13}, {0.5, 0.2, 0.11}, {0.6, 0.29, 0.16}},
	})
)

// roughness is that of every material. None is metal.
const roughness = 0.9

func matt(name string, albedo colour) *material {
	return &material{Name: name, Albedo: albedo, Roughness: roughness}
}

func tiled(name string, t *tiles) *material {
	return &material{Name: name, Roughness: roughness, UV: t.uv, AlbedoImage: t.image()}
}

// tiles is a square pattern that is laid on floors from above.
type tiles struct {
	side    float64
	joint   colour
	colours []colour
}

// tilesAcross is the number of tiles after which a pattern repeats.
const tilesAcross = 8

func (t *tiles) uv(position vector) []float64 {
	period := t.side * tilesAcross
	return []float64{position[0] / period, position[2] / period}
}

func (t *tiles) image() *pixels.Image {
	const pixelsATile = 32
	image := pixels.New(tilesAcross*pixelsATile, tilesAcross*pixelsATile, 3)
	for y := range image.Height {
		for x := range image.Width {
			// The sines of squares are scrambled enough to pass for chance.
			tile := float64(y/pixelsATile*tilesAcross + x/pixelsATile)
			shade := t.colours[int(math.Abs(1000*math.Sin(tile*tile)))%len(t.colours)]
			if x%pixelsATile == 0 || y%pixelsATile == 0 {
				shade = t.joint
			}
			for channel, value := range shade {
				image.At(x, y)[channel] = float32(value)
			}
		}
	}
	return image
}
