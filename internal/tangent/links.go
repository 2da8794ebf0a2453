package tangent

// Which corners share a vertex, and which triangles an edge.

import (
	"hash/maphash"
	"math"
	"math/bits"
	"slices"
)

func (m *mikk) weld() {
	// Adding zero makes -0 the same as 0.
	keyOf := func(v uint32) (key [8]uint32) {
		p, n, uv := &m.positions[v], &m.normals[v], &m.uvs[v]
		for i, x := range [8]float32{p[0], p[1], p[2], n[0], n[1], n[2], uv[0], uv[1]} {
			key[i] = math.Float32bits(x + 0)
		}
		return key
	}
	seed, mask := maphash.MakeSeed(), uint64(1)<<bits.Len(uint(2*len(m.positions)))-1
	table := slices.Repeat([]uint32{none}, int(mask)+1)
	m.first = make([]uint32, len(m.positions))
	for v := range uint32(len(m.positions)) {
		key := keyOf(v)
		slot := maphash.Comparable(seed, key) & mask
		for table[slot] != none && keyOf(table[slot]) != key {
			slot = (slot + 1) & mask
		}
		table[slot] = min(table[slot], v)
		m.first[v] = table[slot]
	}
	m.welded = make([]uint32, 0, 3*len(m.triangles))
	for _, t := range m.triangles {
		if a, b, c := m.position(t[0]), m.position(t[1]), m.position(t[2]); a == b || b == c || a == c {
			m.welded = append(m.welded, none, none, none)
		} else {
			m.welded = append(m.welded, m.first[t[0]], m.first[t[1]], m.first[t[2]])
		}
	}
}

// link pairs the triangles on an edge that run along it in opposite ways, in their order.
func (m *mikk) link() {
	ends := make([]uint32, len(m.positions)+1)
	for c, from := range m.welded {
		if from != none {
			ends[min(from, m.welded[next(uint32(c))])+1]++
		}
	}
	for v := range m.positions {
		ends[v+1] += ends[v]
	}
	// An edge is listed at its lower vertex: the higher one, then whether it runs down, then its corner.
	edges := make([]uint64, ends[len(m.positions)])
	for c, from := range m.welded {
		if from != none {
			to := m.welded[next(uint32(c))]
			edges[ends[min(from, to)]] = uint64(max(from, to))<<33 | uint64((to-from)>>31)<<32 | uint64(c)
			ends[min(from, to)]++
		}
	}
	m.across = slices.Repeat([]uint32{none}, len(m.welded))
	start := uint32(0)
	for _, end := range ends[:len(m.positions)] {
		own := edges[start:end]
		slices.Sort(own)
		for up := 0; up < len(own); {
			way, down := own[up]>>32, up
			for down < len(own) && own[down]>>32 == way {
				down++
			}
			for last := down; up < last && way&1 == 0 && down < len(own) && own[down]>>32 == way+1; up, down = up+1, down+1 {
				m.across[uint32(own[up])], m.across[uint32(own[down])] = uint32(own[down]), uint32(own[up])
			}
			up = down
		}
		start = end
	}
}
