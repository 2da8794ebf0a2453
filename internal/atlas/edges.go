// Finding the half-edges that lie on each edge of a surface, by sorting them on their lower and then their higher point.

package atlas

import "slices"

// firstOfEdge marks where the half-edges of an edge begin.
const firstOfEdge = 1 << 62

func (s *surface) sortEdges() {
	ends := make([]int32, len(s.points)+1)
	for c, point := range s.corners {
		ends[min(point, s.corners[nextCorner(int32(c))])+1]++
	}
	for point := range s.points {
		ends[point+1] += ends[point]
	}
	s.edges = slices.Grow(s.edges[:0], len(s.corners))[:len(s.corners)]
	for c, from := range s.corners {
		to := s.corners[nextCorner(int32(c))]
		lower := min(from, to)
		s.edges[ends[lower]] = int64(max(from, to))<<31 | int64(c)
		ends[lower]++
	}
	start := int32(0)
	for _, end := range ends[:len(s.points)] {
		around, previous := s.edges[start:end], int64(-1)
		start = end
		slices.Sort(around)
		for i, entry := range around {
			if entry>>31 != previous {
				around[i] |= firstOfEdge
			}
			previous = entry >> 31
		}
	}
}

// eachEdge visits the half-edges of each edge.
func (s *surface) eachEdge(visit func(halves []int32)) {
	var halves []int32
	for i, entry := range s.edges {
		halves = append(halves, int32(entry&(1<<31-1)))
		if i+1 == len(s.edges) || s.edges[i+1]&firstOfEdge != 0 {
			visit(halves)
			halves = halves[:0]
		}
	}
}

// openEdges lists the half-edges that have an edge to themselves.
func (s *surface) openEdges() (open []int32) {
	s.eachEdge(func(halves []int32) {
		if len(halves) == 1 {
			open = append(open, halves[0])
		}
	})
	return open
}
