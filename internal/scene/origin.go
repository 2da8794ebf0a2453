package scene

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// MaxExtent is the widest scene, in metres. Squares of areas must stay within float32.
const MaxExtent = 1e9

// placedBox bounds an instance in the world.
type placedBox struct {
	low, high [3]float64
	triangles int
	name      string
}

func (b *placedBox) middle(axis int) float64 { return (b.low[axis] + b.high[axis]) / 2 }

// reach is how far the box extends from a value on an axis.
func (b *placedBox) reach(axis int, from float64) float64 {
	return max(b.high[axis]-from, from-b.low[axis])
}

// chooseOrigin moves a scene that lies far from zero toward it, where float32 is finest. It goes by where most of
// the triangles are, so that a stray object cannot spoil the rest, and leaves alone what was modelled around zero.
func (f *Flat) chooseOrigin() error {
	boxes := f.source.placedBoxes()
	for axis := range f.Origin {
		middle := median(boxes, func(b *placedBox) float64 { return b.middle(axis) })
		if math.Abs(middle) > median(boxes, func(b *placedBox) float64 { return b.reach(axis, middle) }) {
			f.Origin[axis] = middle
		}
	}
	var strays []string
	for i := range boxes {
		var reach, size float64
		for axis, origin := range f.Origin {
			reach, size = max(reach, boxes[i].reach(axis, origin)), max(size, boxes[i].high[axis]-boxes[i].low[axis])
		}
		if !(reach <= MaxExtent) {
			return fmt.Errorf("object %q makes the scene wider than %g metres, which is the limit", boxes[i].name, MaxExtent)
		}
		if size > 0 && 8*kernel.Epsilon*reach > size/100 {
			strays = append(strays, boxes[i].name)
		}
	}
	if len(strays) > 0 {
		slices.Sort(strays)
		f.Warnings = append(f.Warnings, fmt.Sprintf(
			"object %q is too small for its distance from the rest to be lit exactly (%d in all); bake distant parts apart", strays[0], len(strays)))
	}
	return nil
}

// median counts each box once for each of its triangles. It reorders them.
func median(boxes []placedBox, value func(*placedBox) float64) float64 {
	slices.SortFunc(boxes, func(a, b placedBox) int { return cmp.Compare(value(&a), value(&b)) })
	left := 0
	for i := range boxes {
		left += boxes[i].triangles
	}
	for i := range boxes {
		if left -= 2 * boxes[i].triangles; left <= 0 {
			return value(&boxes[i])
		}
	}
	return 0
}

func (s *Scene) placedBoxes() []placedBox {
	bounds, triangles := make([][2]kernel.Vec3, len(s.Meshes)), make([]int, len(s.Meshes))
	for m, mesh := range s.Meshes {
		low, high := kernel.Grey(kernel.Unbounded), kernel.Grey(-kernel.Unbounded)
		for _, part := range mesh.Parts {
			for _, p := range part.Positions {
				low, high = low.Min(vec3(p)), high.Max(vec3(p))
			}
			triangles[m] += len(part.Triangles)
		}
		bounds[m] = [2]kernel.Vec3{low, high}
	}
	boxes := make([]placedBox, len(s.Instances))
	for i, instance := range s.Instances {
		far, local := math.Inf(1), &bounds[instance.Mesh]
		box := placedBox{[3]float64{far, far, far}, [3]float64{-far, -far, -far}, triangles[instance.Mesh], instance.Name}
		for corner := range 8 {
			for axis, x := range instance.WorldFromObject.Point([3]float32{local[corner&1].X, local[corner>>1&1].Y, local[corner>>2].Z}) {
				box.low[axis], box.high[axis] = min(box.low[axis], x), max(box.high[axis], x)
			}
		}
		boxes[i] = box
	}
	return boxes
}
