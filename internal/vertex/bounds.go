package vertex

// The range of what was read around each node. One patch may have a single path, so the range is that of means: over
// each triangle at the node, and over the tip of that triangle.

import (
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

type bounds struct {
	*surface
	nodes *partition
	// watched holds the places in a row that are bounded. low and high have as many floats for each node.
	watched   []int
	low, high []float32
	// rim marks the nodes that their triangles do not surround. Only there does a slope lead beyond the readings.
	// unsloped marks those of them on a triangle that tells nothing of its slope.
	rim, unsloped []bool

	// The rest is of the triangle whose readings are coming in. Its tips and its collars are each depth deep.
	triangle      int
	depth         float32
	whole         zone
	tips, collars [3]zone
}

// zone sums the readings in a part of a triangle.
type zone struct {
	// area is a share of the triangle's, and lean sums the weight of the zone's corner.
	area, lean float64
	sums       []float64
}

func (z *zone) mean(c int) float32 { return float32(z.sums[c] / z.area) }

func (s *surface) newBounds(nodes *partition, watched []int) *bounds {
	floats := nodes.count * len(watched)
	b := &bounds{
		surface: s, nodes: nodes, watched: watched, rim: nodes.rim(), unsloped: make([]bool, nodes.count), triangle: -1,
		low: slices.Repeat([]float32{math.MaxFloat32}, floats), high: slices.Repeat([]float32{-math.MaxFloat32}, floats),
	}
	for _, z := range b.zones() {
		z.sums = make([]float64, len(watched))
	}
	return b
}

func (b *bounds) zones() [7]*zone {
	return [7]*zone{&b.whole, &b.tips[0], &b.tips[1], &b.tips[2], &b.collars[0], &b.collars[1], &b.collars[2]}
}

func (b *bounds) at(node uint32) (low, high []float32) {
	first := int(node) * len(b.watched)
	return b.low[first:][:len(b.watched)], b.high[first:][:len(b.watched)]
}

func (b *bounds) include(node uint32, c int, value float32) {
	i := int(node)*len(b.watched) + c
	b.low[i], b.high[i] = min(b.low[i], value), max(b.high[i], value)
}

// add takes in the row of a spot. Those of a triangle must follow each other.
func (b *bounds) add(triangle int, p *spot, row []float32) {
	if triangle != b.triangle {
		b.endTriangle()
		b.triangle, b.depth = triangle, b.triangles[triangle].tipDepth()
	}
	take := func(z *zone, lean float32) {
		z.area, z.lean = z.area+float64(p.weight), z.lean+float64(p.weight*lean)
		for c, column := range b.watched {
			z.sums[c] += float64(p.weight * row[column])
		}
	}
	take(&b.whole, 0)
	for k, lean := range p.weights() {
		if lean > 1-b.depth {
			take(&b.tips[k], lean)
		} else if lean > 1-2*b.depth {
			take(&b.collars[k], lean)
		}
	}
}

// tipDepth is the share of the way across that has enough paths, in whole rows of patches. It is 0 with only one row.
func (t *triangle) tipDepth() float32 {
	const enoughPaths = 32
	rows := int32(float32(t.across)*kernel.Sqrt(enoughPaths/max(t.paths, 1))) + 1
	return float32(min(rows, t.across/2)) / float32(t.across)
}

func (b *bounds) endTriangle() {
	if b.whole.area == 0 {
		return
	}
	for k, node := range b.nodes.nodesOf(b.triangle) {
		tip := &b.tips[k]
		hasTip := tip.area > float64(b.depth*b.depth)*b.whole.area/2 // a sliver of one is mostly noise
		sloped := b.rim[node] && hasTip && b.whole.area > 0.99
		b.unsloped[node] = b.unsloped[node] || b.rim[node] && b.depth == 0
		for c := range b.watched {
			if b.include(node, c, b.whole.mean(c)); hasTip {
				b.include(node, c, tip.mean(c))
			}
			if sloped {
				b.include(node, c, b.extrapolate(k, c))
			}
		}
	}
	for _, z := range b.zones() {
		z.area, z.lean = 0, 0
		clear(z.sums)
	}
}

// extrapolate goes on from a tip to its corner, by the gentler of the slopes from its collar and from the whole
// triangle. They agree in linear light, and beside a shadow's edge one of them is flat.
func (b *bounds) extrapolate(corner, c int) float32 {
	tip, collar := &b.tips[corner], &b.collars[corner]
	value, lean := tip.mean(c), float32(tip.lean/tip.area)
	near := (value - collar.mean(c)) / (lean - float32(collar.lean/collar.area))
	far := (value - b.whole.mean(c)) / (lean - 1.0/3)
	return value + (1-lean)*(max(min(near, far), 0)+min(max(near, far), 0))
}

// finish widens the ranges of the unsloped nodes by the least of their neighbours'. In linear light those are about
// as wide as their own, and beside a shadow's edge one of them is nothing.
func (b *bounds) finish(m *matrix) {
	b.endTriangle()
	var margins []float32
	for node, unsloped := range b.unsloped {
		for c := 0; unsloped && c < len(b.watched); c++ {
			least := float32(math.MaxFloat32)
			for _, e := range m.row(node) {
				if low, high := b.at(e.node); low[c] <= high[c] {
					least = min(least, high[c]-low[c])
				}
			}
			margins = append(margins, least)
		}
	}
	for node, unsloped := range b.unsloped {
		if low, high := b.at(uint32(node)); unsloped {
			for c := range low {
				low[c], high[c] = low[c]-margins[c], high[c]+margins[c]
			}
			margins = margins[len(low):]
		}
	}
}
