package vertex

// Which corners share a value.

import (
	"math"
	"math/bits"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// partition sorts the corners into nodes, each of which gets one value.
type partition struct {
	of    []uint32 // the node of each corner
	count int
	// firsts holds a corner of each node, with some area if any has.
	firsts []uint32
}

func (p *partition) nodesOf(triangle int) [3]uint32 { return [3]uint32(p.of[3*triangle:]) }

// add starts a node.
func (p *partition) add(corner uint32) uint32 {
	p.firsts, p.count = append(p.firsts, corner), p.count+1
	return uint32(p.count - 1)
}

// fans lists the corners of each node, in order.
type fans struct{ starts, corners []uint32 }

func (f *fans) of(node int) []uint32 { return f.corners[f.starts[node]:f.starts[node+1]] }

func (p *partition) fans() *fans {
	f := &fans{make([]uint32, p.count+2), make([]uint32, len(p.of))}
	for _, node := range p.of {
		f.starts[node+2]++
	}
	for node := range p.count {
		f.starts[node+2] += f.starts[node+1]
	}
	for corner, node := range p.of {
		f.corners[f.starts[node+1]] = uint32(corner)
		f.starts[node+1]++
	}
	return f
}

// rim marks the nodes whose triangles do not close around them. Where they do, each neighbour comes once after the
// node and once before it.
func (p *partition) rim() []bool {
	unpaired, rim := make([]uint32, p.count), make([]bool, p.count)
	scramble := func(node uint32) uint32 { return bits.RotateLeft32(node*0x9e3779b9, 13) * 0x85ebca6b }
	for triangle := range len(p.of) / 3 {
		nodes := p.nodesOf(triangle)
		for k, node := range nodes {
			unpaired[node] += scramble(nodes[(k+1)%3]) - scramble(nodes[(k+2)%3])
		}
	}
	for node := range rim {
		rim[node] = unpaired[node] != 0
	}
	return rim
}

// alike is the cosine within which two normals, or two tangents, are the same: about a degree.
const alike = 0.9998

// weld makes a node of the corners that share place and normal, whatever objects they belong to.
func (s *surface) weld() *partition {
	return s.refine(s.places(), func(corner, first uint32) bool {
		normal := s.normalOf(corner)
		return s.triangles[corner/3].alone == s.triangles[first/3].alone && (normal == kernel.Vec3{} || normal.Dot(s.normalOf(first)) > alike)
	})
}

// places makes a node of the corners at one place.
func (s *surface) places() *partition {
	p := &partition{of: make([]uint32, 3*len(s.triangles))}
	// A place near the origin may have been worked out from numbers as large as the scene, or as a metre.
	var reach float32
	for i := range s.Flat.Vertices {
		reach = max(reach, min(s.Flat.Vertices[i].Position.Abs().Largest(), 1))
	}
	// These hold a node's number plus one. The table is an open hash table.
	known := make([]uint32, len(s.Flat.Vertices))
	tableBits := bits.Len(uint(min(len(known), len(p.of)) * 3 / 2))
	table := make([]uint32, 1<<tableBits)
	for corner := range uint32(len(p.of)) {
		vertex := s.vertexOf(corner)
		if known[vertex] == 0 {
			place, hash := rounded(s.positionOf(corner), reach), uint64(0)
			for _, x := range place {
				hash = (bits.RotateLeft64(hash, 29) ^ uint64(x)) * 0x9e3779b97f4a7c15
			}
			slot := int(hash >> (64 - tableBits))
			for table[slot] != 0 && rounded(s.positionOf(p.firsts[table[slot]-1]), reach) != place {
				slot = (slot + 1) & (len(table) - 1)
			}
			if table[slot] == 0 {
				table[slot] = p.add(corner) + 1
			}
			known[vertex] = table[slot]
		}
		p.of[corner] = known[vertex] - 1
	}
	return p
}

// rounded drops the last bits of a position, in which two objects' transforms may disagree.
func rounded(p kernel.Vec3, reach float32) (place [3]uint32) {
	// Adding a larger number rounds all three to the same steps.
	const exponent = 0x7f800000
	large := 48 * math.Float32frombits(math.Float32bits(max(p.Abs().Largest(), reach))&exponent)
	for axis, x := range [3]float32{p.X, p.Y, p.Z} {
		place[axis] = math.Float32bits(float32(x+large) - large)
	}
	return place
}

// refine splits each node into sets of corners that are the same as the first of their set.
func (s *surface) refine(coarse *partition, same func(corner, first uint32) bool) *partition {
	// Looking no further back keeps the tip of a cone from taking quadratic time.
	const mostTried = 32
	p := &partition{of: make([]uint32, len(coarse.of))}
	latest := make([]uint32, coarse.count) // a chain of nodes for each coarse one, counted from 1
	var earlier []uint32
	for _, withArea := range []bool{true, false} {
		for corner := range uint32(len(p.of)) {
			if s.triangles[corner/3].area > 0 != withArea {
				continue
			}
			chain := &latest[coarse.of[corner]]
			node, tried := *chain, 0
			for ; node != 0 && tried < mostTried && !same(corner, p.firsts[node-1]); tried++ {
				node = earlier[node-1]
			}
			if node == 0 || tried == mostTried {
				node, earlier = p.add(corner)+1, append(earlier, *chain)
				*chain = node
			}
			p.of[corner] = node - 1
		}
	}
	return p
}

// sets is a forest of disjoint sets, in which each member holds its parent.
type sets []uint32

func (s sets) reset(members int) sets {
	s = s[:0]
	for member := range uint32(members) {
		s = append(s, member)
	}
	return s
}

// root returns the least member of a set.
func (s sets) root(member uint32) uint32 {
	for ; s[member] != member; member = s[member] {
		s[member] = s[s[member]]
	}
	return member
}

func (s sets) join(a, b uint32) {
	a, b = s.root(a), s.root(b)
	s[max(a, b)] = min(a, b)
}
