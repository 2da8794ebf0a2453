package vertex

// Ruling the triangles into patches, and the spots at which those are measured.

import (
	"iter"
	"math"
	"sort"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// byArea is the part of the effort that goes by area. The rest goes evenly to the vertices.
const byArea = 0.25

// rule gives each triangle its share and its patches.
func (s *surface) rule(nodes *partition) {
	around, total := make([]float64, nodes.count), 0.0
	for i := range s.triangles {
		area := float64(s.triangles[i].area)
		for _, node := range nodes.nodesOf(i) {
			around[node] += area
		}
		total += area
	}
	// A fit needs a few patches a vertex. A small mesh can afford more, which tells more finely what is buried.
	const few, pathsAPatch, affordable = 4, 16, 1 << 18
	vertices := float64(nodes.count)
	for node := 0; s.Only != nil && node < nodes.count; node++ {
		if around[node] == 0 {
			vertices = max(vertices-1, 1)
		}
	}
	paths := max(float64(s.Effort.Typical()), s.leastPaths()/vertices)
	perShare, patches := max(min(few, paths), min(paths/pathsAPatch, affordable/vertices)), 0
	for i := range s.triangles {
		t := &s.triangles[i]
		if t.firstPatch = patches; t.area == 0 {
			continue
		}
		share := byArea * vertices / total
		for _, node := range nodes.nodesOf(i) {
			share += (1 - byArea) / around[node]
		}
		share *= float64(t.area)
		t.share, t.across = float32(share), int32(max(math.Sqrt(share*perShare)+0.4, 1))
		patches += t.patches()
	}
	s.burials = make([]burial, patches)
}

func (t *triangle) patches() int { return int(t.across) * int(t.across) }

func (t *triangle) patch(index int) kernel.Patch {
	whole := kernel.Patch{Face: 2 * t.number, EdgeU: cornerAt[1], EdgeV: cornerAt[2], End: 1}
	return piece(whole, int(t.across), index)
}

// patchAt returns the number of the patch at a corner.
func (t *triangle) patchAt(corner uint32) int {
	return [3]int{0, int(t.across-1) * int(t.across-1), t.patches() - 1}[corner]
}

// patchSize is about the length of a patch's side.
func (t *triangle) patchSize() float32 { return kernel.Sqrt(2*t.area) / float32(t.across) }

// triangleOf returns the one that has a patch.
func (s *surface) triangleOf(patch int) int {
	return sort.Search(len(s.triangles), func(i int) bool { return s.triangles[i].firstPatch > patch }) - 1
}

// piece returns one of the across × across like triangles of a patch. Rows run from its corner, and in each row
// every other piece is upside down.
func piece(p kernel.Patch, across, index int) kernel.Patch {
	row := int(math.Sqrt(float64(index)))
	place := index - row*row
	v := (place + 1) / 2
	u, step := row-place/2, 1/float32(across)
	p.Corner = within(&p, float32(u)*step, float32(v)*step)
	if place%2 == 1 {
		step = -step
	}
	return scaled(p, step)
}

func within(p *kernel.Patch, u, v float32) kernel.Vec2 {
	return kernel.Vec2{X: p.Corner.X + u*p.EdgeU.X + v*p.EdgeV.X, Y: p.Corner.Y + u*p.EdgeU.Y + v*p.EdgeV.Y}
}

func scaled(p kernel.Patch, by float32) kernel.Patch {
	p.EdgeU, p.EdgeV = kernel.Vec2{X: p.EdgeU.X * by, Y: p.EdgeU.Y * by}, kernel.Vec2{X: p.EdgeV.X * by, Y: p.EdgeV.Y * by}
	return p
}

// spot is what one site measures: a patch, or the middle of a piece of one that something crosses.
type spot struct {
	kernel.Patch
	weight float32 // the share of the triangle that it stands for
	open   bool
}

// weights returns those of the triangle's corners at the spot's middle, where a linear function has its mean.
func (p *spot) weights() [3]float32 {
	at := p.Middle()
	return [3]float32{1 - at.X - at.Y, at.X, at.Y}
}

func (s *surface) spots(t *triangle) iter.Seq[spot] {
	return func(yield func(spot) bool) {
		weight := 1 / float32(t.patches())
		for i, b := range s.burialsOf(t) {
			patch := t.patch(i)
			if !b.crossed {
				if !yield(spot{patch, weight, b.open != 0}) {
					return
				}
				continue
			}
			for k := range pieces {
				// Only the middle is known to be open.
				const kept = 1.0 / 16
				middle := piece(patch, piecesAcross, k)
				middle.Corner = within(&middle, (1-kept)/3, (1-kept)/3)
				if !yield(spot{scaled(middle, kept), weight / pieces, b.open>>k&1 != 0}) {
					return
				}
			}
		}
	}
}
