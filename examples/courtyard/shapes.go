package main

import "math"

// profile is the outline of something round, as pairs of radius and height. It runs up the outside, and then
// down any inside.
type profile [][2]float64

// normal returns the normal at one end of the segment that starts at a point. It is smooth across gentle bends.
func (points profile) normal(segment, end int) vector {
	of := func(i int) vector {
		return vector{points[i+1][1] - points[i][1], points[i][0] - points[i+1][0], 0}.unit()
	}
	own, neighbour := of(segment), segment-1+2*end
	if neighbour >= 0 && neighbour+1 < len(points) && own.dot(of(neighbour)) > 0.65 {
		return own.plus(of(neighbour))
	}
	return own
}

// lathe spins a profile about the vertical. Up to eight sides make a prism, and more a smooth surface.
func (p *part) lathe(sides int, points profile) {
	corner := func(segment, end, side, edge int) vertex {
		spin := func(radius, height, steps float64) vector {
			sin, cos := math.Sincos(2 * math.Pi * (steps + 0.5) / float64(sides))
			return vector{radius * cos, height, radius * sin}
		}
		point, normal, facing := points[segment+end], points.normal(segment, end), float64(side+edge)
		if sides <= 8 {
			facing = float64(side) + 0.5
		}
		return vertex{spin(point[0], point[1], float64(side+edge)), spin(normal[0], normal[1], facing)}
	}
	for segment := range len(points) - 1 {
		for side := range sides {
			p.polygon(corner(segment, 0, side, 0), corner(segment, 1, side, 0), corner(segment, 1, side, 1), corner(segment, 0, side, 1))
		}
	}
}

// archHead is the wall above a round arch that springs from the origin and spans along x. It has no top or ends,
// because it is set into a wall.
func (p *part) archHead(radius, width, height, depth float64) {
	const segments = 16
	front, back := vector{0, 0, depth / 2}, vector{0, 0, -depth / 2}
	onArch := func(i int) vector {
		sin, cos := math.Sincos(math.Pi * float64(i) / segments)
		return vector{radius * cos, radius * sin, 0}
	}
	faces := func(a, b, c vector) {
		for _, side := range []vector{front, back} {
			p.flat(side, a.plus(side), b.plus(side), c.plus(side))
		}
	}
	east, west := vector{width / 2, height, 0}, vector{-width / 2, height, 0}
	faces(east, onArch(segments/2), west)
	faces(east, vector{width / 2, 0, 0}, onArch(0))
	faces(west, vector{-width / 2, 0, 0}, onArch(segments))
	for i := range segments {
		a, b, corner := onArch(i), onArch(i+1), east
		if i >= segments/2 {
			corner = west
		}
		faces(corner, a, b)
		p.polygon(vertex{a.plus(front), a.times(-1)}, vertex{b.plus(front), b.times(-1)},
			vertex{b.plus(back), b.times(-1)}, vertex{a.plus(back), a.times(-1)})
	}
}

// tiledRoof adds rolls of tiles that climb from an eave on the x axis to ridge, closed at the eave.
func (p *part) tiledRoof(x span, rolls int, ridge vector) {
	const segments, flatness = 4, 0.6
	radius := (x[1] - x[0]) / float64(2*rolls)
	for roll := range rolls {
		centre := vector{x[0] + radius*float64(2*roll+1), 0, 0}
		at := func(i int) vertex {
			sin, cos := math.Sincos(math.Pi * float64(i) / segments)
			tangent := vector{-sin, flatness * cos, 0}
			return vertex{centre.plus(vector{cos, flatness * sin, 0}.times(radius)), ridge.cross(tangent)}
		}
		end := []vector{at(0).position}
		for i := range segments {
			a, b := at(i), at(i+1)
			p.polygon(a, b, vertex{b.position.plus(ridge), b.normal}, vertex{a.position.plus(ridge), a.normal})
			end = append(end, b.position)
		}
		p.flat(vector{0, 0, 1}, end...)
	}
}

// foliage adds a faceted, lumpy ball: an octahedron whose faces are halved twice or more, and pushed out.
func (p *part) foliage(centre, radii vector, halvings int) {
	onSurface := func(direction vector) vector {
		lump := 1 + 0.09*math.Sin(direction.dot(vector{23, 37, 51})) + 0.06*math.Sin(direction.dot(vector{5, -3, 4}))
		return centre.plus(vector{direction[0] * radii[0], direction[1] * radii[1], direction[2] * radii[2]}.times(lump))
	}
	var face func(a, b, c vector, halvings int)
	face = func(a, b, c vector, halvings int) {
		if halvings > 0 {
			ab, bc, ca := a.plus(b).unit(), b.plus(c).unit(), c.plus(a).unit()
			for _, quarter := range [][3]vector{{a, ab, ca}, {b, bc, ab}, {c, ca, bc}, {ab, bc, ca}} {
				face(quarter[0], quarter[1], quarter[2], halvings-1)
			}
			return
		}
		a, b, c = onSurface(a), onSurface(b), onSurface(c)
		p.flat(b.minus(a).cross(c.minus(a)), a, b, c)
	}
	equator := []vector{{1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 0, 1}, {1, 0, 0}}
	for i := range 4 {
		face(equator[i], equator[i+1], vector{0, 1, 0}, halvings)
		face(equator[i+1], equator[i], vector{0, -1, 0}, halvings)
	}
}

// branch adds a tapering tube with open ends.
func (p *part) branch(from, to vector, fromRadius, toRadius float64) {
	const sides = 7
	along := to.minus(from)
	u := along.cross(vector{0, 0, 1}).unit()
	v := along.cross(u).unit()
	corner := func(centre vector, radius float64, side int) vertex {
		sin, cos := math.Sincos(2 * math.Pi * float64(side) / sides)
		out := u.times(cos).plus(v.times(sin))
		return vertex{centre.plus(out.times(radius)), out}
	}
	for side := range sides {
		p.polygon(corner(from, fromRadius, side), corner(from, fromRadius, side+1), corner(to, toRadius, side+1), corner(to, toRadius, side))
	}
}
