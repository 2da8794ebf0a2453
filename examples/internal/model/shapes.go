package model

import "math"

// Profile is the outline of something round, as pairs of radius and height. It runs up the outside, and then
// down any inside.
type Profile [][2]float64

// normal returns the normal at one end of the segment that starts at a point. It is smooth across gentle bends.
func (points Profile) normal(segment, end int) Vector {
	of := func(i int) Vector {
		return Vector{points[i+1][1] - points[i][1], points[i][0] - points[i+1][0], 0}.Unit()
	}
	own, neighbour := of(segment), segment-1+2*end
	if neighbour >= 0 && neighbour+1 < len(points) && own.Dot(of(neighbour)) > 0.65 {
		return own.Plus(of(neighbour))
	}
	return own
}

// Lathe spins a profile about the vertical. Up to eight sides make a prism, and more a smooth surface.
func (p *Part) Lathe(sides int, points Profile) {
	corner := func(segment, end, side, edge int) Vertex {
		spin := func(radius, height, steps float64) Vector {
			sin, cos := math.Sincos(2 * math.Pi * (steps + 0.5) / float64(sides))
			return Vector{radius * cos, height, radius * sin}
		}
		point, normal, facing := points[segment+end], points.normal(segment, end), float64(side+edge)
		if sides <= 8 {
			facing = float64(side) + 0.5
		}
		return Vertex{spin(point[0], point[1], float64(side+edge)), spin(normal[0], normal[1], facing)}
	}
	for segment := range len(points) - 1 {
		for side := range sides {
			p.Polygon(corner(segment, 0, side, 0), corner(segment, 1, side, 0), corner(segment, 1, side, 1), corner(segment, 0, side, 1))
		}
	}
}

// ArchHead is the wall above a round arch that springs from the origin and spans along x. It has no top or ends,
// because it is set into a wall.
func (p *Part) ArchHead(radius, width, height, depth float64) {
	const segments = 16
	front, back := Vector{0, 0, depth / 2}, Vector{0, 0, -depth / 2}
	onArch := func(i int) Vector {
		sin, cos := math.Sincos(math.Pi * float64(i) / segments)
		return Vector{radius * cos, radius * sin, 0}
	}
	faces := func(a, b, c Vector) {
		for _, side := range []Vector{front, back} {
			p.Flat(side, a.Plus(side), b.Plus(side), c.Plus(side))
		}
	}
	east, west := Vector{width / 2, height, 0}, Vector{-width / 2, height, 0}
	faces(east, onArch(segments/2), west)
	faces(east, Vector{width / 2, 0, 0}, onArch(0))
	faces(west, Vector{-width / 2, 0, 0}, onArch(segments))
	for i := range segments {
		a, b, corner := onArch(i), onArch(i+1), east
		if i >= segments/2 {
			corner = west
		}
		faces(corner, a, b)
		p.Polygon(Vertex{a.Plus(front), a.Times(-1)}, Vertex{b.Plus(front), b.Times(-1)},
			Vertex{b.Plus(back), b.Times(-1)}, Vertex{a.Plus(back), a.Times(-1)})
	}
}

// TiledRoof adds rolls of tiles that climb from an eave on the x axis to ridge, closed at the eave.
func (p *Part) TiledRoof(x Span, rolls int, ridge Vector) {
	const segments, flatness = 4, 0.6
	radius := (x[1] - x[0]) / float64(2*rolls)
	for roll := range rolls {
		centre := Vector{x[0] + radius*float64(2*roll+1), 0, 0}
		at := func(i int) Vertex {
			sin, cos := math.Sincos(math.Pi * float64(i) / segments)
			tangent := Vector{-sin, flatness * cos, 0}
			return Vertex{centre.Plus(Vector{cos, flatness * sin, 0}.Times(radius)), ridge.Cross(tangent)}
		}
		end := []Vector{at(0).Position}
		for i := range segments {
			a, b := at(i), at(i+1)
			p.Polygon(a, b, Vertex{b.Position.Plus(ridge), b.Normal}, Vertex{a.Position.Plus(ridge), a.Normal})
			end = append(end, b.Position)
		}
		p.Flat(Vector{0, 0, 1}, end...)
	}
}

// Foliage adds a faceted, lumpy ball: an octahedron whose faces are halved twice or more, and pushed out.
func (p *Part) Foliage(centre, radii Vector, halvings int) {
	onSurface := func(direction Vector) Vector {
		lump := 1 + 0.09*math.Sin(direction.Dot(Vector{23, 37, 51})) + 0.06*math.Sin(direction.Dot(Vector{5, -3, 4}))
		return centre.Plus(Vector{direction[0] * radii[0], direction[1] * radii[1], direction[2] * radii[2]}.Times(lump))
	}
	var face func(a, b, c Vector, halvings int)
	face = func(a, b, c Vector, halvings int) {
		if halvings > 0 {
			ab, bc, ca := a.Plus(b).Unit(), b.Plus(c).Unit(), c.Plus(a).Unit()
			for _, quarter := range [][3]Vector{{a, ab, ca}, {b, bc, ab}, {c, ca, bc}, {ab, bc, ca}} {
				face(quarter[0], quarter[1], quarter[2], halvings-1)
			}
			return
		}
		a, b, c = onSurface(a), onSurface(b), onSurface(c)
		p.Flat(b.Minus(a).Cross(c.Minus(a)), a, b, c)
	}
	equator := []Vector{{1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 0, 1}, {1, 0, 0}}
	for i := range 4 {
		face(equator[i], equator[i+1], Vector{0, 1, 0}, halvings)
		face(equator[i+1], equator[i], Vector{0, -1, 0}, halvings)
	}
}

// Branch adds a tapering tube with open ends.
func (p *Part) Branch(from, to Vector, fromRadius, toRadius float64) {
	const sides = 7
	along := to.Minus(from)
	u := along.Cross(Vector{0, 0, 1}).Unit()
	v := along.Cross(u).Unit()
	corner := func(centre Vector, radius float64, side int) Vertex {
		sin, cos := math.Sincos(2 * math.Pi * float64(side) / sides)
		out := u.Times(cos).Plus(v.Times(sin))
		return Vertex{centre.Plus(out.Times(radius)), out}
	}
	for side := range sides {
		p.Polygon(corner(from, fromRadius, side), corner(from, fromRadius, side+1), corner(to, toRadius, side+1), corner(to, toRadius, side))
	}
}
