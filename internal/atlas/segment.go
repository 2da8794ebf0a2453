// Segmentation: dividing a patch into regions that are likely to lie flat. Planar facets are found first, and regions
// grow from whole facets within a cone of normals. Compare Garland, Willmott and Heckbert,
// "Hierarchical Face Clustering on Polygonal Surfaces" (2001), which merges by cost where this is greedy.

package atlas

import (
	"cmp"
	"slices"

	"github.com/kiln-bake/kiln/internal/scene"
)

// mostCurvedFaces bounds the size of a region that may need the solver, which keeps the total time linear.
const mostCurvedFaces = 6000

const anyDirection = -2

// coneCosines say how far a facet's normal may be from its region's mean. A region that does not flatten is divided
// with the next cone, and after the last it is halved: narrower cones make several times as many charts.
var coneCosines = [...]float64{anyDirection, 0.03, 0.5}

// segmenter holds the state of one division of a patch.
type segmenter struct {
	*patch
	facets   grouping
	regionOf []int32 // by face
	queue    []int32
}

// segment divides a patch into connected regions without creases.
func (p *patch) segment(coneCosine float64) grouping {
	s := segmenter{patch: p, regionOf: unassignedLabels(len(p.faces))}
	s.facets = p.flood(func(seed, f int32) bool { return p.faces[seed].normal.Dot(p.faces[f].normal) > planarCosine })
	count := int32(0)
	// Without a cone the seed hardly matters, and that is the one case in which there may be millions to sort.
	for _, seed := range p.listGroups(&s.facets, coneCosine != anyDirection) {
		if s.regionOf[s.facets.of(seed.group)[0]] == unassigned {
			s.grow(seed.group, count, coneCosine)
			count++
		}
	}
	regions := groupBy(s.regionOf, int(count))
	if count > 1 {
		return p.absorbScraps(&regions)
	}
	return regions
}

type groupArea struct {
	group int32
	area  float64
}

// listGroups returns the groups with their areas, in their own order or largest first.
func (p *patch) listGroups(groups *grouping, largestFirst bool) []groupArea {
	list := make([]groupArea, groups.count())
	for f, group := range groups.groupOf {
		list[group] = groupArea{group, list[group].area + p.faces[f].area}
	}
	if largestFirst {
		slices.SortFunc(list, func(a, b groupArea) int { return cmp.Or(cmp.Compare(b.area, a.area), int(a.group-b.group)) })
	}
	return list
}

// grow spreads a region breadth first from one facet.
func (s *segmenter) grow(seed, region int32, coneCosine float64) {
	var normalSum, axis scene.Vec
	s.queue = s.queue[:0]
	take := func(faces []int32) {
		for _, f := range faces {
			s.regionOf[f] = region
			normalSum = normalSum.Add(s.faces[f].normal.Scale(s.faces[f].area))
		}
		axis = normalSum.Unit()
		s.queue = append(s.queue, faces...)
	}
	take(s.facets.of(seed))
	for head := 0; head < len(s.queue); head++ { //nolint:intrange // the queue grows
		for _, l := range s.linksOf(s.queue[head]) {
			if !l.smooth() || s.regionOf[l.face()] != unassigned || s.faces[l.face()].normal.Dot(axis) < coneCosine {
				continue
			}
			faces := s.facets.of(s.facets.groupOf[l.face()])
			if len(s.queue)+len(faces) <= mostCurvedFaces && !s.creasedAgainst(faces, s.regionOf, region) {
				take(faces)
			}
		}
	}
}

// absorbScraps joins each small region to a much larger one that it shares a good part of its outline with.
// Greedy growth leaves such scraps between regions, and noise leaves them inside.
func (p *patch) absorbScraps(regions *grouping) grouping {
	const scrapArea, leastShared = 0.15, 0.3
	labels := slices.Clone(regions.groupOf)
	area, size := make([]float64, regions.count()), make([]int, regions.count())
	shared := make([]float64, regions.count())
	var neighbours []int32
	for _, region := range p.listGroups(regions, true) {
		faces := regions.of(region.group)
		area[region.group], size[region.group] = region.area, len(faces)
		outline := 0.0
		neighbours = neighbours[:0]
		for _, f := range faces {
			for k, l := range p.linksOf(f) {
				if l.smooth() && labels[l.face()] == region.group {
					continue
				}
				length := p.edge(3*f + int32(k)).Length()
				outline += length
				if l.smooth() {
					neighbours = append(neighbours, labels[l.face()])
					shared[labels[l.face()]] += length
				}
			}
		}
		host, longest := region.group, leastShared*outline
		for _, n := range neighbours {
			// Regions yet to come have no area here, so a host never moves afterwards.
			if shared[n] > longest && region.area < scrapArea*area[n] && size[n]+len(faces) <= 2*mostCurvedFaces &&
				!p.creasedAgainst(faces, labels, n) {
				host, longest = n, shared[n]
			}
			shared[n] = 0
		}
		if host != region.group {
			size[host] += len(faces)
			for _, f := range faces {
				labels[f] = host
			}
		}
	}
	p.trimTeeth(labels)
	return groupBy(labels, regions.count())
}

// halve divides a patch of two or more faces across the middle of a coordinate, given by point.
// It also returns the share of the coordinate's range that the longer side still spans.
func (p *patch) halve(coordinate []float64) (halves grouping, span float64) {
	low, high := slices.Min(coordinate), slices.Max(coordinate)
	upper := make([]bool, len(p.faces))
	lowerEnd, upperStart := low, high
	for f := range upper {
		a, b, c := coordinate[p.corners[3*f]], coordinate[p.corners[3*f+1]], coordinate[p.corners[3*f+2]]
		// Going by the middle of the longest edge keeps the two halves of a quad together.
		edge := p.longestEdge(int32(f))
		if upper[f] = coordinate[p.corners[edge]]+coordinate[p.corners[nextCorner(edge)]] > low+high; upper[f] {
			upperStart = min(upperStart, a, b, c)
		} else {
			lowerEnd = max(lowerEnd, a, b, c)
		}
	}
	if !slices.Contains(upper, !upper[0]) {
		for f := range upper {
			upper[f] = f >= len(upper)/2
		}
	}
	halves = p.flood(func(seed, f int32) bool { return upper[seed] == upper[f] })
	return halves, max(lowerEnd-low, high-upperStart) / (high - low)
}

// alongLength returns a coordinate of each point that runs roughly from one end of the patch to the other.
func (p *patch) alongLength() []float64 {
	from, to := p.farthestPair()
	direction := p.points[to].Sub(p.points[from])
	coordinate := make([]float64, len(p.points))
	for i, point := range p.points {
		coordinate[i] = point.Sub(p.points[from]).Dot(direction)
	}
	return coordinate
}

// farthestPair returns two points that are nearly as far apart as any.
func (p *patch) farthestPair() (a, b int) {
	farthestFrom := func(origin int) int {
		farthest, most := origin, 0.0
		for i, point := range p.points {
			if d := point.Sub(p.points[origin]); d.Dot(d) > most {
				farthest, most = i, d.Dot(d)
			}
		}
		return farthest
	}
	a = farthestFrom(0)
	return a, farthestFrom(a)
}
