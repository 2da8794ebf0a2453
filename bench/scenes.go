package main

// Two scenes that are hard on a bounce cache. Neither has lights, so both get daylight.

import (
	"math"
	"math/rand/v2"

	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/scene"
)

func sceneNamed(name string) (*scene.Scene, error) {
	switch name {
	case "window":
		return windowRoom(), nil
	case "foliage":
		return foliage(), nil
	}
	source, err := load.File(name)
	if err != nil {
		return nil, err
	}
	return source.Scene, nil
}

type point = [3]float32

// addQuad adds the parallelogram whose front is on the side of u cross v.
func addQuad(part *scene.Part, corner, u, v point) {
	first := uint32(len(part.Positions))
	for _, at := range [4][2]float32{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		part.Positions = append(part.Positions, point{
			corner[0] + at[0]*u[0] + at[1]*v[0], corner[1] + at[0]*u[1] + at[1]*v[1], corner[2] + at[0]*u[2] + at[1]*v[2],
		})
	}
	part.Triangles = append(part.Triangles, [3]uint32{first, first + 1, first + 2}, [3]uint32{first, first + 2, first + 3})
}

func sceneOf(materials []scene.Material, parts ...scene.Part) *scene.Scene {
	return &scene.Scene{
		Meshes: []scene.Mesh{{Parts: parts}}, Materials: materials,
		Instances: []scene.Instance{{WorldFromObject: scene.Identity()}},
	}
}

// windowRoom is 6 by 3 by 5 metres, and its only opening is 0.6 metres square.
func windowRoom() *scene.Scene {
	var room scene.Part
	addQuad(&room, point{0, 0, 0}, point{0, 0, 5}, point{6, 0, 0})
	addQuad(&room, point{0, 3, 0}, point{6, 0, 0}, point{0, 0, 5})
	addQuad(&room, point{0, 0, 0}, point{0, 3, 0}, point{0, 0, 5})
	addQuad(&room, point{6, 0, 0}, point{0, 0, 5}, point{0, 3, 0})
	addQuad(&room, point{0, 0, 0}, point{6, 0, 0}, point{0, 3, 0})
	for _, wall := range [4][4]float32{{0, 0, 3, 3}, {3.6, 0, 2.4, 3}, {3, 0, 0.6, 1.5}, {3, 2.1, 0.6, 0.9}} {
		addQuad(&room, point{wall[0], wall[1], 5}, point{0, wall[3], 0}, point{wall[2], 0, 0})
	}
	return sceneOf([]scene.Material{{BaseColor: [4]float32{0.75, 0.72, 0.65, 1}}}, room)
}

// foliage is twelve crowns of a thousand half-clear leaves each, over a lawn.
func foliage() *scene.Scene {
	lawn, leaves := scene.Part{}, scene.Part{Material: 1}
	addQuad(&lawn, point{-10, 0, -10}, point{0, 0, 20}, point{20, 0, 0})
	random := rand.New(rand.NewPCG(1, 2))
	about := func(centre point, reach float64) point {
		for axis := range centre {
			centre[axis] += float32(random.NormFloat64() * reach)
		}
		return centre
	}
	for tree := range 12 {
		x, z := math.Sincos(2.4 * float64(tree))
		away := 2 * math.Sqrt(float64(tree))
		for range 1000 {
			addQuad(&leaves, about(point{float32(x * away), 3.5, float32(z * away)}, 0.8), about(point{}, 0.15), about(point{}, 0.15))
		}
	}
	return sceneOf([]scene.Material{
		{BaseColor: [4]float32{0.4, 0.45, 0.3, 1}},
		{BaseColor: [4]float32{0.25, 0.55, 0.15, 0.6}, AlphaMode: scene.Blend, DoubleSided: true},
	}, lawn, leaves)
}
