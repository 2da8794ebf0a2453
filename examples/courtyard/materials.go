package main

import (
	"math"

	"github.com/kiln-bake/kiln/internal/pixels"
)

// colour is linear Rec.709.
type colour [3]float64

// material is matt and not metal.
type material struct {
	name   string
	albedo colour
	// glow is the colour of what the surface emits, and nits its strength.
	glow colour
	nits float64
	// tiles, if set, takes the place of albedo.
	tiles *tiles
}

var (
	whitewash  = &material{name: "Whitewash", albedo: colour{0.8, 0.77, 0.7}}
	coral      = &material{name: "Coral plaster", albedo: colour{0.76, 0.22, 0.13}}
	ochre      = &material{name: "Ochre plaster", albedo: colour{0.8, 0.5, 0.15}}
	cobalt     = &material{name: "Cobalt plaster", albedo: colour{0.08, 0.2, 0.7}}
	limestone  = &material{name: "Limestone", albedo: colour{0.7, 0.63, 0.5}}
	terracotta = &material{name: "Terracotta", albedo: colour{0.56, 0.2, 0.1}}
	timber     = &material{name: "Timber", albedo: colour{0.3, 0.16, 0.08}}
	tealPaint  = &material{name: "Teal paint", albedo: colour{0.03, 0.3, 0.33}}
	iron       = &material{name: "Blackened iron", albedo: colour{0.04, 0.04, 0.04}}
	water      = &material{name: "Water", albedo: colour{0.1, 0.5, 0.55}}
	soil       = &material{name: "Soil", albedo: colour{0.1, 0.065, 0.04}}
	leaves     = &material{name: "Leaves", albedo: colour{0.16, 0.34, 0.07}}
	blossom    = &material{name: "Blossom", albedo: colour{0.72, 0.08, 0.3}}
	redWool    = &material{name: "Red wool", albedo: colour{0.55, 0.05, 0.05}}
	linen      = &material{name: "Linen", albedo: colour{0.78, 0.72, 0.58}}

	lanternGlass = &material{name: "Lantern glass", albedo: colour{0.5, 0.4, 0.25}, glow: colour{1, 0.5, 0.14}, nits: 5}

	flagstones = &material{name: "Flagstones", tiles: &tiles{
		side: 0.625, joint: colour{0.42, 0.37, 0.3},
		colours: []colour{{0.68, 0.61, 0.5}, {0.64, 0.56, 0.45}, {0.7, 0.65, 0.55}, {0.66, 0.57, 0.44}},
	}}
	quarryTiles = &material{name: "Quarry tiles", tiles: &tiles{
		side: 0.3125, joint: colour{0.6, 0.52, 0.42},
		colours: []colour{{0.56, 0.24, 0.13}, {0.5, 0.2, 0.11}, {0.6, 0.29, 0.16}},
	}}
)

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
