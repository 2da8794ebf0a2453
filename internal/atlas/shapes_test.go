package atlas

import (
	"math"
	"math/rand/v2"

	"github.com/kiln-bake/kiln/internal/scene"
)

// sheet samples a surface over 0..1 by 0..1, without normals.
func sheet(columns, rows int, at func(u, v float64) scene.Vec) scene.Part {
	var part scene.Part
	for y := range rows + 1 {
		for x := range columns + 1 {
			p := at(float64(x)/float64(columns), float64(y)/float64(rows))
			part.Positions = append(part.Positions, [3]float32{float32(p.X), float32(p.Y), float32(p.Z)})
			if x < columns && y < rows {
				here, below := uint32(y*(columns+1)+x), uint32((y+1)*(columns+1)+x)
				part.Triangles = append(part.Triangles, [3]uint32{here, below, below + 1}, [3]uint32{here, below + 1, here + 1})
			}
		}
	}
	return part
}

// floor is a rectangle that faces up.
func floor(x0, x1, z0, z1 float64) scene.Part {
	return sheet(1, 1, func(u, v float64) scene.Vec { return scene.Vec{X: x0 + u*(x1-x0), Y: 0, Z: z0 + v*(z1-z0)} })
}

func cube() scene.Part {
	var part scene.Part
	for corner := range 8 {
		part.Positions = append(part.Positions, [3]float32{float32(corner & 1), float32(corner >> 1 & 1), float32(corner >> 2)})
	}
	for _, q := range [][4]uint32{{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}} {
		part.Triangles = append(part.Triangles, [3]uint32{q[0], q[1], q[2]}, [3]uint32{q[0], q[2], q[3]})
	}
	return part
}

// turn returns the cosine and sine of a share of a full turn, with the end exactly on the start.
func turn(share float64) (cosine, sine float64) {
	sine, cosine = math.Sincos(2 * math.Pi * math.Mod(share, 1))
	return cosine, sine
}

func lumpyBall(steps int, lumps float64) scene.Part {
	return smoothed(sheet(2*steps, steps, func(u, v float64) scene.Vec {
		x, z := turn(u)
		ring := math.Sin(math.Pi * min(v, 1-v))
		p := scene.Vec{X: ring * x, Y: -math.Cos(math.Pi * v), Z: ring * z}
		return p.Scale(1 + lumps*math.Sin(7*p.X)*math.Sin(9*p.Y+1)*math.Sin(8*p.Z+2))
	}))
}

func torus(steps int, thickness float64) scene.Part {
	return smoothed(sheet(2*steps, steps, func(u, v float64) scene.Vec {
		x, z := turn(u)
		out, up := turn(v)
		return scene.Vec{X: x * (1 + thickness*out), Y: thickness * up, Z: z * (1 + thickness*out)}
	}))
}

// ramp winds round more than once, so it overlaps itself when laid flat.
func ramp(stepsATurn, turns int, rise float64) scene.Part {
	return sheet(stepsATurn*turns, 1, func(u, v float64) scene.Vec {
		x, z := turn(math.Round(u*float64(stepsATurn*turns)) / float64(stepsATurn))
		return scene.Vec{X: x * (1 + v), Y: rise * u, Z: z * (1 + v)}
	})
}

// soup draws triangles between points of a coarse lattice, so that many are degenerate, doubled or non-manifold.
func soup(random *rand.Rand, count int) scene.Part {
	var part scene.Part
	for range 3 + count/2 {
		part.Positions = append(part.Positions, [3]float32{float32(random.IntN(4)), float32(random.IntN(2)), float32(random.IntN(4))})
	}
	n := uint32(len(part.Positions))
	for range count {
		part.Triangles = append(part.Triangles, [3]uint32{random.Uint32N(n), random.Uint32N(n), random.Uint32N(n)})
	}
	return part
}

// smoothed gives all vertices at one position the same normal.
func smoothed(part scene.Part) scene.Part {
	numbers, keys := weld(&scene.Mesh{Parts: []scene.Part{part}}, false)
	sums, unmoved := make([]scene.Vec, len(keys)), scene.Identity()
	for _, t := range part.Triangles {
		a, b := edgesOf(&part, t, &unmoved)
		for _, v := range t {
			sums[numbers[0][v]] = sums[numbers[0][v]].Add(a.Cross(b))
		}
	}
	part.Normals = make([][3]float32, len(part.Positions))
	for v, number := range numbers[0] {
		n := sums[number].Unit()
		part.Normals[v] = [3]float32{float32(n.X), float32(n.Y), float32(n.Z)}
	}
	return part
}

// unindexed gives each corner a vertex of its own.
func unindexed(part scene.Part) scene.Part {
	var loose scene.Part
	for i, t := range part.Triangles {
		for _, v := range t {
			loose.Positions = append(loose.Positions, part.Positions[v])
			if part.Normals != nil {
				loose.Normals = append(loose.Normals, part.Normals[v])
			}
		}
		loose.Triangles = append(loose.Triangles, [3]uint32{uint32(3 * i), uint32(3*i + 1), uint32(3*i + 2)})
	}
	return loose
}

// back returns the other side of a part, flat shaded.
func back(part scene.Part) scene.Part {
	other := scene.Part{Positions: part.Positions}
	for _, t := range part.Triangles {
		other.Triangles = append(other.Triangles, [3]uint32{t[0], t[2], t[1]})
	}
	return other
}

// withUVs lays a floor's four vertices on a rectangle of the lightmap.
func withUVs(part scene.Part, u0, u1, v0, v1 float32) scene.Part {
	part.UVs = [][][2]float32{scene.LightmapSet: {{u0, v0}, {u1, v0}, {u0, v1}, {u1, v1}}}
	return part
}

func scaling(x, y, z float64) scene.Transform {
	return scene.Transform{{x, 0, 0, 0}, {0, y, 0, 0}, {0, 0, z, 0}}
}

// add puts a mesh in a scene, once for each transform or else once as it is.
func add(s *scene.Scene, name string, parts []scene.Part, transforms ...scene.Transform) *scene.Scene {
	if len(transforms) == 0 {
		transforms = append(transforms, scene.Identity())
	}
	for _, t := range transforms {
		s.Instances = append(s.Instances, scene.Instance{Name: name, Mesh: len(s.Meshes), WorldFromObject: t})
	}
	s.Meshes = append(s.Meshes, scene.Mesh{Parts: parts})
	return s
}

func sceneOf(parts ...scene.Part) *scene.Scene { return add(&scene.Scene{}, "thing", parts) }
