package main

// The scene's materials. Their textures are functions of a point in one repeat, with v running down.

import (
	"math"

	"github.com/kiln-bake/kiln/examples/internal/model"
	"github.com/kiln-bake/kiln/internal/pixels"
)

var (
	chalk     = &model.Material{Name: "Chalk", Albedo: model.Colour{0.75, 0.73, 0.68}, Roughness: 1}
	porcelain = &model.Material{Name: "Porcelain", Albedo: model.Colour{0.8, 0.8, 0.78}, Roughness: 0.15}
	teal      = &model.Material{Name: "Teal", Albedo: model.Colour{0.04, 0.45, 0.42}, Roughness: 0.55}
	cobalt    = &model.Material{Name: "Cobalt", Albedo: model.Colour{0.08, 0.18, 0.7}, Roughness: 0.25}
	gold      = &model.Material{Name: "Gold", Albedo: model.Colour{0.95, 0.68, 0.22}, Metallic: 1, Roughness: 0.35}
	glow      = &model.Material{Name: "Glow", Albedo: model.Colour{0.6, 0.2, 0.3}, Roughness: 0.7, Glow: model.Colour{1, 0.12, 0.25}, Nits: 3}

	tiles = &model.Material{
		Name: "Tiles", Metallic: 1, Roughness: 1,
		UV:             func(p vector) []float64 { return []float64{p[0], p[2]} },
		AlbedoImage:    paint(3, func(u, v float64) []float64 { t := tileAt(u, v); return t.albedo[:] }),
		RoughnessImage: paint(3, func(u, v float64) []float64 { t := tileAt(u, v); return []float64{1, t.roughness, t.metallic} }),
		NormalImage:    relief(func(u, v float64) float64 { return tileAt(u, v).height }),
	}
	waves = &model.Material{
		Name: "Waves", Albedo: model.Colour{0.8, 0.24, 0.15}, Roughness: 0.8,
		UV: func(p vector) []float64 { return []float64{p[0], -p[1]} },
		NormalImage: relief(func(u, v float64) float64 {
			return 0.024 * math.Sin(2*math.Pi*(3*u+0.3*math.Sin(2*math.Pi*v)))
		}),
	}
	lattice = &model.Material{
		Name: "Lattice", Roughness: 0.6,
		UV: func(p vector) []float64 { return []float64{-2 * p[2], -2*p[1] + 0.25} },
		AlbedoImage: paint(4, func(u, v float64) []float64 {
			// Circles that overlap, about the middle and the corners.
			u, v = math.Abs(u-0.5), math.Abs(v-0.5)
			off := min(math.Abs(math.Hypot(u, v)-0.5), math.Abs(math.Hypot(0.5-u, 0.5-v)-0.5))
			return []float64{0.8, 0.55, 0.2, min(max(0.5+(0.045-off)*32, 0), 1)}
		}),
	}
)

type tile struct {
	albedo                      model.Colour
	roughness, metallic, height float64
}

// tileAt lays cushioned octagons in two shades, with studs of brass between them.
func tileAt(u, v float64) tile {
	const joint, shoulder = 0.018, 0.16
	x, y := math.Abs(math.Mod(2*u+2, 1)-0.5), math.Abs(math.Mod(2*v+2, 1)-0.5)
	pastCorner := (x + y - 0.8) / math.Sqrt2
	t, inside := tile{albedo: model.Colour{0.78, 0.74, 0.66}, roughness: 0.4}, min(0.5-max(x, y), -pastCorner)
	if (u < 0.5) != (v < 0.5) {
		t.albedo, t.roughness = model.Colour{0.6, 0.56, 0.5}, 0.6
	}
	if pastCorner > 0 {
		t, inside = tile{albedo: model.Colour{0.75, 0.48, 0.16}, roughness: 0.3, metallic: 1}, pastCorner
	}
	if inside < joint {
		return tile{albedo: model.Colour{0.4, 0.37, 0.33}, roughness: 1}
	}
	t.height = 0.028 * math.Sin(min((inside-joint)/shoulder, 1)*math.Pi/2)
	return t
}

const textureSize = 256

func paint(channels int, at func(u, v float64) []float64) *pixels.Image {
	image := pixels.New(textureSize, textureSize, channels)
	for y := range textureSize {
		for x := range textureSize {
			for channel, value := range at((float64(x)+0.5)/textureSize, (float64(y)+0.5)/textureSize) {
				image.At(x, y)[channel] = float32(value)
			}
		}
	}
	return image
}

// relief returns the normals of a height, which is measured in repeats.
func relief(height func(u, v float64) float64) *pixels.Image {
	const step = 0.5 / textureSize
	return paint(3, func(u, v float64) []float64 {
		normal := vector{height(u-step, v) - height(u+step, v), height(u, v+step) - height(u, v-step), 2 * step}.Unit()
		return normal[:]
	})
}
