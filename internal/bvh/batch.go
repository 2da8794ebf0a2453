package bvh

import (
	"unsafe"

	"github.com/kiln-bake/kiln/internal/bvh/frame"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// BatchSize is the most rays in a batch.
const BatchSize = frame.Rays

// Batch is rays that are traced together, and their hits. It is large: give each thread a few, and reuse them.
type Batch struct {
	frame frame.Frame // first, so that it starts on a cache line, as every large allocation does
	stack kernel.Stack
}

// Len returns the number of rays.
func (b *Batch) Len() int { return int(b.frame.Count) }

// Resize sets the number of rays. Each must then be Set.
func (b *Batch) Resize(count int) { b.frame.Count = uint32(count) }

// Set puts a ray in the batch.
func (b *Batch) Set(i int, ray *kernel.Ray) {
	f := &b.frame
	f.Origin[0][i], f.Origin[1][i], f.Origin[2][i] = ray.Origin.X, ray.Origin.Y, ray.Origin.Z
	f.Direction[0][i], f.Direction[1][i], f.Direction[2][i] = ray.Direction.X, ray.Direction.Y, ray.Direction.Z
	f.Near[i], f.Far[i], f.From[i] = ray.Near, ray.Far, ray.From
}

// CopyRays takes over all the rays of another batch.
func (b *Batch) CopyRays(other *Batch) {
	to, from, count := &b.frame, &other.frame, other.Len()
	to.Count = from.Count
	for axis := range 3 {
		copy(to.Origin[axis][:], from.Origin[axis][:count])
		copy(to.Direction[axis][:], from.Direction[axis][:count])
	}
	copy(to.Near[:], from.Near[:count])
	copy(to.Far[:], from.Far[:count])
	copy(to.From[:], from.From[:count])
}

// Near returns where a ray begins to meet things.
func (b *Batch) Near(i int) float32 { return b.frame.Near[i] }

// SetNear changes that.
func (b *Batch) SetNear(i int, near float32) { b.frame.Near[i] = near }

// Ray returns a ray of the batch. After Closest it ends at its hit.
func (b *Batch) Ray(i int) kernel.Ray {
	f := &b.frame
	return kernel.Ray{
		Origin:    kernel.Vec3{X: f.Origin[0][i], Y: f.Origin[1][i], Z: f.Origin[2][i]},
		Direction: b.Direction(i),
		Near:      f.Near[i], Far: f.Far[i], From: f.From[i],
	}
}

// Direction returns the direction of a ray.
func (b *Batch) Direction(i int) kernel.Vec3 {
	f := &b.frame
	return kernel.Vec3{X: f.Direction[0][i], Y: f.Direction[1][i], Z: f.Direction[2][i]}
}

// Hit returns what Closest found for a ray. For a miss, only Face and Distance are defined.
func (b *Batch) Hit(i int) kernel.Hit {
	f := &b.frame
	return kernel.Hit{Distance: f.Far[i], At: kernel.Vec2{X: f.WeightB[i], Y: f.WeightC[i]}, Face: f.Face[i]}
}

// SetHit replaces a ray's hit.
func (b *Batch) SetHit(i int, hit kernel.Hit) {
	f := &b.frame
	f.Far[i], f.WeightB[i], f.WeightC[i], f.Face[i] = hit.Distance, hit.At.X, hit.At.Y, hit.Face
}

// Openness is 0 for a ray that is Blocked and 1 for one that is not.
func (b *Batch) Openness(i int) float32 { return float32(int32(b.frame.Face[i] >> 31)) }

// Blocked reports whether Any or Closest found a hit for a ray.
func (b *Batch) Blocked(i int) bool { return b.frame.Face[i] != kernel.None }

// Closest finds the nearest hit of each ray.
func (b *Batch) Closest(tree *Tree) { b.trace(tree, tree.kernel.closest, false) }

// Any finds whether each ray hits anything.
func (b *Batch) Any(tree *Tree) { b.trace(tree, tree.kernel.any, true) }

func (b *Batch) trace(tree *Tree, traverse func(frame, tree *uint32), anyHit bool) {
	f := &b.frame
	if traverse == nil {
		for i := range b.Len() {
			hit := tree.Trace(b.Ray(i), anyHit, &b.stack)
			if anyHit {
				hit.Distance = f.Far[i]
			}
			b.SetHit(i, hit)
		}
	} else if f.Count > 0 {
		b.startLanes(tree.stackSize)
		traverse((*uint32)(unsafe.Pointer(f)), &tree.Words[0])
	}
}

// startLanes gives each of the first rays a stack, above entries that mean done, and queues it at the root.
func (b *Batch) startLanes(stackSize uint32) {
	const leastEntry = 1 << 31
	f := &b.frame
	// Whole vectors are read below the bottom and written above the top. An odd number of cache lines
	// spreads the stacks over the cache's sets.
	stride := (stackSize/frame.Widest + 3 | 1) * frame.Widest
	f.Started = min(f.Count, frame.Lanes)
	for ray := range f.Started {
		bottom := ray*stride + frame.Widest
		for below := bottom - frame.Widest; below < bottom; below++ {
			f.References[below], f.Entries[below] = frame.DoneBit, leastEntry
		}
		f.Bottom[ray] = uint32(unsafe.Offsetof(f.References)) + 4*bottom
		f.AtNode.Ray[ray], f.AtNode.Top[ray], f.AtNode.Reference[ray] = ray, f.Bottom[ray], 0
	}
}
