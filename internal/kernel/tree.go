package kernel

// The layout of the wide bounding volume hierarchy and its portable traversal. The vector kernels in package bvh
// do the same arithmetic in the same order, so all give the same bits.
//
// Fuetterling et al., "Accelerated Single Ray Tracing for Wide Vector Units", 2017.

// Ray is a segment to trace. It meets what lies strictly between Near and Far, neither of which may be negative.
type Ray struct {
	Origin    Vec3
	Near      float32
	Direction Vec3
	Far       float32
	From      uint32 // the triangle that the ray leaves and so never hits, or None
}

// Hit is where a ray ended.
type Hit struct {
	Distance float32
	At       Vec2   // the weights of the triangle's second and third corners
	Face     uint32 // twice the triangle's index, plus one for its back; None for a miss
}

// None stands for a missing index.
const None = 0xFFFFFFFF

// Tree is a hierarchy of nodes and leaves, each a few rows of Width words. The root is the node at word 0.
// A reference to a node is its first word's index, halved; a leaf's has LeafBit set as well.
type Tree struct {
	Words []uint32
	Width uint32 // children in a node and triangles in a leaf: 8 or 16
}

// A node's rows are the low and high bounds on X, Y and Z, then these.
const (
	ChildRow = 6
	// OrderRow lists the children from far to near, with four bits in each word for each octant of direction.
	OrderRow = 7
	NodeRows = 8
)

// A leaf's rows are X, Y and Z of each corner in turn, then the triangles' indices. Spare slots are all zero.
const (
	IndexRow = 9
	LeafRows = 10
	LeafBit  = 1
)

const (
	// BoxSlack is how many float steps a box is entered early, to outweigh the rounding of the slab test.
	BoxSlack = 16
	// LeastDirection stands in for a zero in a direction, whose reciprocal would make NaNs.
	LeastDirection = 1e-30
	// StackSize is the most entries that the traversal of any tree needs.
	StackSize = 1024
)

// Stack is the scratch memory of one traversal.
type Stack struct {
	references [StackSize]uint32
	entries    [StackSize]int32
}

// slabs is a ray as the box test wants it.
type slabs struct {
	origin, backward          Vec3   // backward is minus the reciprocal of the direction
	downX, downY, downZ, turn uint32 // the signs of the direction, and its octant's shift in OrderRow
}

// Trace returns the ray's nearest hit or, when anyHit is set, the first that it comes across.
func (t *Tree) Trace(ray Ray, anyHit bool, stack *Stack) Hit {
	boxRay, leafRay := slabsOf(ray), shearOf(ray)
	hit := Hit{Distance: ray.Far, Face: None}
	stack.references[0], stack.entries[0] = 0, 0
	for top := uint32(1); top > 0; {
		top--
		reference := stack.references[top]
		switch {
		case stack.entries[top] > int32(bitsOf(hit.Distance)):
		case reference&LeafBit == 0:
			top = t.pushChildren(reference*2, &boxRay, ray.Near, hit.Distance, stack, top)
		default:
			t.testLeaf((reference-LeafBit)*2, &leafRay, &hit)
			if anyHit && hit.Face != None {
				return hit
			}
		}
	}
	return hit
}

func slabsOf(ray Ray) slabs {
	d := ray.Direction
	x, y, z := bitsOf(d.X)>>31, bitsOf(d.Y)>>31, bitsOf(d.Z)>>31
	return slabs{ray.Origin, Vec3{backward(d.X), backward(d.Y), backward(d.Z)}, x, y, z, 4*x + 8*y + 16*z}
}

func backward(direction float32) float32 { return -reciprocal(direction, LeastDirection) }

// reciprocal keeps the sign of a direction, even of zero, but takes its size to be no less than least.
func reciprocal(direction, least float32) float32 {
	return 1 / fromBits(bitsOf(Larger(Abs(direction), least))|bitsOf(direction)&signBit)
}

func (t *Tree) pushChildren(node uint32, ray *slabs, near, far float32, stack *Stack, top uint32) uint32 {
	w := t.Width
	for rank := range w {
		slot := node + t.Words[node+OrderRow*w+rank]>>ray.turn&15
		entry := max(int32(bitsOf(near)),
			t.plane(slot+ray.downX*w, ray.origin.X, ray.backward.X),
			t.plane(slot+(2+ray.downY)*w, ray.origin.Y, ray.backward.Y),
			t.plane(slot+(4+ray.downZ)*w, ray.origin.Z, ray.backward.Z)) - BoxSlack
		exit := min(int32(bitsOf(far)),
			t.plane(slot+(1-ray.downX)*w, ray.origin.X, ray.backward.X),
			t.plane(slot+(3-ray.downY)*w, ray.origin.Y, ray.backward.Y),
			t.plane(slot+(5-ray.downZ)*w, ray.origin.Z, ray.backward.Z))
		stack.references[top], stack.entries[top] = t.Words[slot+ChildRow*w], entry
		if entry <= exit {
			top++
		}
	}
	return top
}

// plane returns the distance to a box's side, as bits that compare the way the distances do.
func (t *Tree) plane(word uint32, origin, backward float32) int32 {
	return int32(bitsOf((origin - fromBits(t.Words[word])) * backward))
}

func (t *Tree) testLeaf(leaf uint32, ray *shear, hit *Hit) {
	w := t.Width
	for slot := leaf; slot < leaf+w; slot++ {
		x, y, z := slot+ray.x*w, slot+ray.y*w, slot+ray.z*w
		ray.testTriangle(t.point(x, y, z), t.point(x+3*w, y+3*w, z+3*w), t.point(x+6*w, y+6*w, z+6*w), t.Words[slot+IndexRow*w], hit)
	}
}

func (t *Tree) point(x, y, z uint32) Vec3 {
	return Vec3{fromBits(t.Words[x]), fromBits(t.Words[y]), fromBits(t.Words[z])}
}
