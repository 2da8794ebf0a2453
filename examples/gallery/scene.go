package main

// The scene: a still life on a tiled plinth, before a wall and a pierced screen.

import (
	"math"

	"github.com/kiln-bake/kiln/examples/internal/model"
)

type vector = model.Vector

const (
	west, east, north, south = -2.0, 2.0, -1.5, 1.5
	wallHeight               = 1.75
	// cell is the side of the squares on flat faces, which gives a bake at vertices some to work with.
	cell = 0.2
)

func build() *model.Scene {
	s := &model.Scene{Name: "Gallery"}
	add := func(name string, x, y, z float64) (*model.Mesh, *model.Node) {
		m := &model.Mesh{Name: name}
		return m, s.Place(m, x, y, z)
	}
	addRoom(s)

	ball, _ := add("Ball", -0.05, 0.5, 0.25)
	ball.Of(porcelain).Lathe(32, arc(0, 0, 0.5, -90, 90, 16))

	block, node := add("Block", 1.15, 0.3, -0.45)
	node.Turn(-12)
	bevelledBox(block.Of(teal), vector{0.55, 0.3, 0.45}, 0.05)

	ring, node := add("Ring", 0, 0, 0)
	node.Aim(vector{1.15, 1.04, -0.45}, vector{1.15, 2.04, -0.4501})
	ring.Of(gold).Lathe(32, arc(0.35, 0, 0.09, -180, 180, 12))

	vase, _ := add("Vase", -1.25, 0, -0.6)
	vase.Of(cobalt).Lathe(24, model.Profile{
		{0.18, 0}, {0.27, 0.1}, {0.335, 0.21}, {0.375, 0.33}, {0.39, 0.45}, {0.38, 0.57}, {0.345, 0.68}, {0.28, 0.79},
		{0.19, 0.89}, {0.12, 0.98}, {0.08, 1.08}, {0.07, 1.18}, {0.085, 1.27}, {0.125, 1.34}, {0.2, 1.4}, {0.2, 1.425}, {0.08, 1.36}, {0, 1.35},
	})

	lantern, _ := add("Lantern", 1.25, 0, 0.85)
	lantern.Of(gold).Lathe(20, model.Profile{{0.15, 0}, {0.15, 0.05}, {0.1, 0.05}})
	lantern.Of(glow).Lathe(20, arc(0, 0.2, math.Hypot(0.1, 0.15), -math.Atan2(0.15, 0.1)*180/math.Pi, 90, 10))

	s.AddLight("Sun", "directional", model.Colour{1, 0.95, 0.86}, 2.3).Aim(vector{-7, 5.5, 3.2}, vector{})
	s.AddLight("Amber", "point", model.Colour{1, 0.55, 0.15}, 2.2).Position = vector{2.1, 1.5, -0.45}
	s.AddLight("Blue", "point", model.Colour{0.15, 0.45, 1}, 2.2).Position = vector{-1.2, 1, 1.25}
	return s
}

func addRoom(s *model.Scene) {
	const depth = 0.125
	plinth, wall, screen := &model.Mesh{Name: "Plinth"}, &model.Mesh{Name: "Wall"}, &model.Mesh{Name: "Screen"}
	slab(plinth, vector{west - depth, -depth, north - depth}, vector{east, 0, south}, vector{0, 1, 0}, tiles)
	slab(wall, vector{west - depth, 0, north - depth}, vector{east, wallHeight, north}, vector{0, 0, 1}, waves)

	var frame model.Solid
	frame.StandOn(0)
	frame.Fill(screen.Of(chalk), model.Span{west - depth, west}, model.Span{0, wallHeight}, model.Span{north, south})
	frame.Carve(model.Span{west - depth, west}, model.Span{depth, wallHeight - depth}, model.Span{north + depth, south - depth})
	frame.Finish()
	ruled(screen.Of(lattice), vector{west - depth/2, depth, north + depth},
		vector{0, 0, south - north - 2*depth}, vector{0, wallHeight - 2*depth, 0}, vector{1, 0, 0})
	for _, m := range []*model.Mesh{plinth, wall, screen} {
		s.Place(m, 0, 0, 0)
	}
}

// slab adds a box of chalk, with another material on its front.
func slab(m *model.Mesh, low, high, front vector, finish *model.Material) {
	var sides [3]vector
	for axis := range sides {
		sides[axis][axis] = high[axis] - low[axis]
	}
	for axis, side := range sides {
		u, v, material := sides[(axis+1)%3], sides[(axis+2)%3], chalk
		if side.Dot(front) > 0 {
			material = finish
		}
		ruled(m.Of(chalk), low, u, v, side.Times(-1))
		ruled(m.Of(material), low.Plus(side), u, v, side)
	}
}

// ruled adds a rectangle of cells, by a corner and two sides.
func ruled(p *model.Part, corner, u, v, normal vector) {
	columns, rows := math.Ceil(math.Sqrt(u.Dot(u))/cell), math.Ceil(math.Sqrt(v.Dot(v))/cell)
	at := func(x, y float64) vector { return corner.Plus(u.Times(x / columns)).Plus(v.Times(y / rows)) }
	for y := 0.0; y < rows; y++ {
		for x := 0.0; x < columns; x++ {
			p.Flat(normal, at(x, y), at(x+1, y), at(x+1, y+1), at(x, y+1))
		}
	}
}

// arc is a piece of a circle between two angles in degrees.
func arc(x, y, radius, from, to float64, steps int) (points model.Profile) {
	for i := range steps + 1 {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/float64(steps)) * math.Pi / 180)
		points = append(points, [2]float64{x + radius*cos, y + radius*sin})
	}
	return points
}

// bevelledBox is flat-shaded, and reaches half to each side of the origin.
func bevelledBox(p *model.Part, half vector, bevel float64) {
	// on returns the corner of the face across an axis that lies toward some signs.
	on := func(axis int, signs vector) (point vector) {
		for i := range point {
			point[i] = signs[i] * (half[i] - bevel)
		}
		point[axis] = signs[axis] * half[axis]
		return point
	}
	for axis := range 3 {
		u, v := (axis+1)%3, (axis+2)%3
		toward := func(a, b, c float64) (signs vector) {
			signs[axis], signs[u], signs[v] = a, b, c
			return signs
		}
		for _, a := range []float64{-1, 1} {
			p.Flat(toward(a, 0, 0), on(axis, toward(a, -1, -1)), on(axis, toward(a, 1, -1)), on(axis, toward(a, 1, 1)), on(axis, toward(a, -1, 1)))
			for _, b := range []float64{-1, 1} {
				low, high := toward(a, b, -1), toward(a, b, 1)
				p.Flat(toward(a, b, 0), on(axis, low), on(axis, high), on(u, high), on(u, low))
				if axis == 0 {
					p.Flat(low, on(0, low), on(1, low), on(2, low))
					p.Flat(high, on(0, high), on(1, high), on(2, high))
				}
			}
		}
	}
}
