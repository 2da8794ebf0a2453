// Shells: the connected pieces of a mesh, and which faces of a closed one look inward.

package check

import (
	"math"
	"math/bits"
	"slices"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/scene"
)

// shells is a mesh cut along every edge that has other than two faces. Triangles are numbered through its parts.
type shells struct {
	list    []shell
	shellOf []int32
	inward  []bool // of meaning in a closed shell only
}

type shell struct {
	triangles []uint32
	closed    bool
}

// solidity sums a surface's triangles. Its edges' hashes cancel where it is closed, which needs no table of edges.
type solidity struct {
	origin       [3]float32
	volume, area float64 // times six, and roughly
	// paired is zero if every edge is used an even number of times, and opposed if as often in each direction.
	paired, opposed uint64
}

// corner is a position with a number that is the same for all that coincide.
type corner struct {
	position [3]float32
	hash     uint64
}

func cornerAt(p [3]float32) corner {
	var hash uint64
	for _, x := range p {
		if x == 0 {
			x = 0 // minus zero must hash alike
		}
		high, low := bits.Mul64(hash^uint64(math.Float32bits(x))^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	return corner{p, hash}
}

func (s *solidity) add(a, b, c *corner) {
	s.addEdge(a.hash, b.hash)
	s.addEdge(b.hash, c.hash)
	s.addEdge(c.hash, a.hash)
	from := func(p, origin *[3]float32) (x, y, z float64) {
		return float64(p[0]) - float64(origin[0]), float64(p[1]) - float64(origin[1]), float64(p[2]) - float64(origin[2])
	}
	ax, ay, az := from(&a.position, &s.origin)
	ux, uy, uz := from(&b.position, &a.position)
	vx, vy, vz := from(&c.position, &a.position)
	nx, ny, nz := uy*vz-uz*vy, uz*vx-ux*vz, ux*vy-uy*vx
	s.volume += ax*nx + ay*ny + az*nz
	s.area += math.Abs(nx) + math.Abs(ny) + math.Abs(nz)
}

func (s *solidity) addEdge(from, to uint64) {
	there, back := from*bits.RotateLeft64(to, 32), to*bits.RotateLeft64(from, 32)
	s.paired, s.opposed = s.paired^there^back, s.opposed+there-back
}

// hasVolume is false for a sheet with a copy on its back.
func (s *solidity) hasVolume() bool { return math.Abs(s.volume) > 1e-5*s.area*math.Sqrt(s.area) }

// seemsInsideOut reports whether a mesh is closed as a whole, and has flipped faces or a negative volume.
func seemsInsideOut(mesh *scene.Mesh, scratch *[]corner) bool {
	sum := solidity{origin: mesh.Parts[0].Positions[0]}
	for p := range mesh.Parts {
		corners := slices.Grow((*scratch)[:0], len(mesh.Parts[p].Positions))
		for _, position := range mesh.Parts[p].Positions {
			corners = append(corners, cornerAt(position))
		}
		for _, t := range mesh.Parts[p].Triangles {
			sum.add(&corners[t[0]], &corners[t[1]], &corners[t[2]])
		}
		*scratch = corners
	}
	return sum.paired == 0 && (sum.opposed != 0 || sum.volume < 0 && sum.hasVolume())
}

func shellsOf(mesh *scene.Mesh) *shells {
	numbers, count := atlas.Weld(mesh)
	corners := make([]corner, count)
	var triangles [][3]int32
	for p, number := range numbers {
		for v, position := range mesh.Parts[p].Positions {
			corners[number[v]] = cornerAt(position)
		}
		for _, t := range mesh.Parts[p].Triangles {
			triangles = append(triangles, [3]int32{number[t[0]], number[t[1]], number[t[2]]})
		}
	}
	across := facingEdges(triangles, count)
	s := &shells{shellOf: make([]int32, len(triangles)), inward: make([]bool, len(triangles))}
	reached, order := make([]bool, len(triangles)), make([]uint32, 0, len(triangles))
	for seed := range triangles {
		if reached[seed] || isDegenerate(triangles[seed]) {
			continue
		}
		// Until the volume is known, inward says that a triangle is wound against the seed.
		start, sum := len(order), solidity{origin: corners[triangles[seed][0]].position}
		reached[seed], order = true, append(order, uint32(seed))
		for next := start; next < len(order); next++ {
			t := order[next]
			v := triangles[t]
			for k, edge := range across[3*t:][:3] {
				if other := edge / 3; edge >= 0 && !reached[other] {
					reached[other], order = true, append(order, uint32(other))
					s.inward[other] = s.inward[t] != (triangles[other][edge%3] == v[k])
				}
			}
			if s.shellOf[t] = int32(len(s.list)); s.inward[t] {
				v[1], v[2] = v[2], v[1]
			}
			sum.add(&corners[v[0]], &corners[v[1]], &corners[v[2]])
		}
		for _, t := range order[start:] {
			s.inward[t] = s.inward[t] != (sum.volume < 0)
		}
		s.list = append(s.list, shell{order[start:], sum.opposed == 0 && sum.hasVolume()})
	}
	return s
}

func isDegenerate(t [3]int32) bool { return t[0] == t[1] || t[1] == t[2] || t[2] == t[0] }

// facingEdges returns for each edge, three to a triangle, the only other one between the same vertices, or -1.
func facingEdges(triangles [][3]int32, vertices int) []int32 {
	ends := func(edge int32) (low, high int32) {
		a, b := triangles[edge/3][edge%3], triangles[edge/3][(edge+1)%3]
		return min(a, b), max(a, b)
	}
	// The edges are chained by their lower vertex. These three hold an edge's number plus one.
	first, next, latest := make([]int32, vertices), make([]int32, 3*len(triangles)), make([]int32, vertices)
	across, uses := make([]int32, len(next)), make([]int32, vertices)
	for edge := range int32(len(next)) {
		if across[edge] = -1; !isDegenerate(triangles[edge/3]) {
			low, _ := ends(edge)
			next[edge], first[low] = first[low], edge+1
		}
	}
	for _, head := range first {
		for e := head; e != 0; e = next[e-1] {
			_, high := ends(e - 1)
			uses[high], latest[high] = uses[high]+1, e
		}
		for e := head; e != 0; e = next[e-1] {
			_, high := ends(e - 1)
			if other := latest[high]; uses[high] == 2 {
				across[e-1], across[other-1] = other-1, e-1
			}
			uses[high] = 0
		}
	}
	return across
}
