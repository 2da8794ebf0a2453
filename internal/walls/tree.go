// A tree over the triangles' places and normals, to list the pairs that may meet at an angle. Whole regions of a
// smooth surface are passed over at once, since their normals agree.
//
// Volino and Magnenat-Thalmann, "Efficient self-collision detection on smoothly discretized surface animations
// using geometrical shape regularity", 1994.

package walls

import (
	"context"
	"math"
	"math/bits"
	"sort"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

const (
	// leastBend is the distance between unit normals from which one face is a wall to the other: 8 degrees.
	leastBend   = 0.14
	leafSize    = 8
	longestSpan = 1 << 20
)

// item is a triangle.
type item struct {
	scene.Box
	normal   kernel.Vec3
	triangle uint32
	// hover is negative for one that must stay whole.
	hover float32
	// span is its length in texels, or its area if that is less. So many walls may cross it in a building.
	span float32
	area float32
}

type node struct {
	scene.Box
	normals    scene.Box
	span       float32
	start, end int32
	// second is the second child, or zero for a leaf. The first follows its parent.
	second int32
	isHeap bool
}

type tree struct {
	items []item
	nodes []node
}

func (n *Inspector) plantTree(ctx context.Context) (*tree, error) {
	keys := sortByKey(n.orderKeys())
	t := &tree{items: make([]item, len(keys)), nodes: make([]node, 0, len(keys)/2)}
	err := parallel.Spans(ctx, n.Threads, len(keys), 1<<14, func(_, start, end int) {
		for i := start; i < end; i++ {
			triangle := uint32(keys[i] & (1<<indexBits - 1))
			a, b, c := n.Flat.Corners(triangle)
			it := item{scene.BoxOf(&n.Flat.Scene, triangle), b.Sub(a).Cross(c.Sub(a)).Unit(), triangle, -1, 0, n.Flat.Area(triangle)}
			if texel := n.Texels[n.Flat.RunOf(triangle).Instance]; texel > 0 {
				it.hover = float32(hover * texel)
				it.span = float32(min(float64(it.Size().Largest())/texel, float64(it.area)/(texel*texel), longestSpan))
			}
			// The box takes in what hovers over the front, unless that is far beside the triangle's own size.
			lift := it.normal.Scale(min(max(it.hover, 0), it.Size().Largest()))
			rounding := kernel.Grey(16 * kernel.Epsilon * max(it.Low.Abs().Largest(), it.High.Abs().Largest()))
			it.Low, it.High = it.Low.Add(lift.Min(kernel.Vec3{})).Sub(rounding), it.High.Add(lift.Max(kernel.Vec3{})).Add(rounding)
			t.items[i] = it
		}
	})
	if err == nil && len(keys) > 0 {
		t.grow(keys, 0, len(keys))
		n.setHeapsAside(t, 0)
	}
	return t, err
}

// A key holds a triangle's class of size, its place on a space-filling curve, and its index.
const (
	indexBits = 27
	axisBits  = 11
)

// orderKeys leaves out the triangles that have no area. Each class of size has a curve of its own, so that large
// triangles do not swell the boxes of small ones, and a far stray does not crowd the rest into one cell.
func (n *Inspector) orderKeys() []uint64 {
	keys := make([]uint64, 0, len(n.Flat.Triangles))
	var extents [16]scene.Box
	for class := range extents {
		extents[class] = scene.NoBox()
	}
	for triangle := range uint32(len(n.Flat.Triangles)) {
		if n.Flat.Area(triangle) > 0 {
			a, b, c := n.Flat.Corners(triangle)
			class := math.Float32bits(max(b.Sub(a).Abs().Largest(), c.Sub(a).Abs().Largest())) >> 23 / 3 % 16
			middle := a.Add(b).Add(c)
			extents[class] = extents[class].With(middle)
			keys = append(keys, uint64(class)<<60|uint64(triangle))
		}
	}
	for i, key := range keys {
		extent := &extents[key>>60]
		a, b, c := n.Flat.Corners(uint32(key))
		cell := a.Add(b).Add(c).Sub(extent.Low).Scale((1<<axisBits - 1) / (extent.Size().Largest() + 1e-30))
		keys[i] |= (spread(cell.X)<<2 | spread(cell.Y)<<1 | spread(cell.Z)) << indexBits
	}
	return keys
}

// spread moves the bits of a cell's number three apart.
func spread(cell float32) uint64 {
	x := uint64(int32(cell))
	x = (x | x<<16) & 0x00ff0000ff
	x = (x | x<<8) & 0x0f00f00f00f
	x = (x | x<<4) & 0x0c30c30c30c3
	return (x | x<<2) & 0x249249249249
}

// sortByKey is a radix sort, which is several times faster here than a comparing one.
func sortByKey(keys []uint64) []uint64 {
	const digitBits = 10
	spare := make([]uint64, len(keys))
	for shift := indexBits; shift < 64; shift += digitBits {
		var starts [1<<digitBits + 1]int
		for _, key := range keys {
			starts[key>>shift&(1<<digitBits-1)+1]++
		}
		for digit := range 1 << digitBits {
			starts[digit+1] += starts[digit]
		}
		for _, key := range keys {
			digit := key >> shift & (1<<digitBits - 1)
			spare[starts[digit]] = key
			starts[digit]++
		}
		keys, spare = spare, keys
	}
	return keys
}

// grow splits items at the highest bit in which their keys differ.
func (t *tree) grow(keys []uint64, start, end int) int32 {
	index := int32(len(t.nodes))
	first := &t.items[start]
	own := node{Box: first.Box, normals: scene.NoBox().With(first.normal), start: int32(start), end: int32(end)}
	t.nodes = append(t.nodes, own)
	if bit := bits.Len64(keys[start]^keys[end-1]) - 1; end-start > leafSize || bit >= 60 {
		middle := (start + end) / 2
		if bit >= indexBits {
			middle = start + sort.Search(end-start, func(i int) bool { return keys[start+i]>>bit&1 == 1 })
		}
		t.grow(keys, start, middle)
		own.second = t.grow(keys, middle, end)
		for _, child := range [2]int32{index + 1, own.second} {
			own.Box = own.Join(t.nodes[child].Box)
			own.normals = own.normals.Join(t.nodes[child].normals)
			own.span += t.nodes[child].span
		}
	} else {
		for _, it := range t.items[start:end] {
			own.Box = own.Join(it.Box)
			own.normals = own.normals.With(it.normal)
			own.span += it.span
		}
	}
	t.nodes[index] = own
	return index
}
