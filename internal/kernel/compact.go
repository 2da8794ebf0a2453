package kernel

// The layout of the hierarchy on a GPU, and its traversal: nodes of eight children whose boxes take a byte a side.
//
// Ylitie, Karras and Laine, "Efficient Incoherent Ray Traversal on GPUs Through Compressed Wide BVHs", 2017.

// CompactTree is a hierarchy whose root is its first node. The zero tree cannot be traced.
type CompactTree struct {
	Nodes []CompactNode
	// Triangles has a row for X, Y and Z of each triangle, so that a ray turns the axes by the order of its reads.
	// A long triangle may be here several times.
	Triangles []TriangleRow
}

// TriangleRow is a triangle's corners on one axis.
type TriangleRow struct {
	A, B, C  float32
	Triangle uint32
}

// CompactNode has eight slots. Bits 0, 1 and 2 of a slot's number say that its child lies towards the high end of
// X, Y and Z, which gives the order for any ray.
type CompactNode struct {
	// Corner and the steps span the grid that the children's boxes lie on. Each half of these words is the upper
	// half of a float. The last is always LineBias, since an instruction has no room for both that and a mask.
	Corner                Vec3
	StepsXY, StepZAndBias uint32
	// Contents has four bits for each slot: NodeBit, or one of the others for each triangle.
	Contents uint32
	// A node's children follow one another in the order of their bits, and so do its triangles.
	FirstNode, FirstRow uint32
	X, Y, Z             CompactSides
}

// CompactSides has a byte for each slot: the grid lines that bound it on one axis.
type CompactSides struct{ Low, High [2]uint32 }

const (
	// CompactWidth is the number of slots in a node.
	CompactWidth = 8
	// CompactLeaf is the most triangles in a slot.
	CompactLeaf = 3
	// NodeBit marks a slot that holds a node.
	NodeBit = 8
	// CompactLevels is the most nodes on a path from the root.
	CompactLevels = 17
	// CompactMargin is the part of a step that must lie between a box's sides and what it holds.
	CompactMargin = 1.0 / 64
	// LineBias plus a grid line is a float whose second byte is the line.
	LineBias = 1 << 15
	// CompactReach is the largest coordinate for which the box test cannot overflow, with a direction 1/1000 long.
	CompactReach = 1e15

	// trianglesInTurn is how many triangles a ray may test while others in its warp wait to go on to a node.
	trianglesInTurn = 3

	everySlot = 0x11111111
	nodeBits  = NodeBit * everySlot
)

// siblings is the children of one node that a ray has still to enter.
type siblings struct {
	first uint32
	slots uint32 // NodeBit for those, and the bit below it for all the children that are nodes
}

// leaves is the triangles of one node, as bits of its Contents, and those that a ray has still to test.
type leaves struct{ firstRow, all, left uint32 }

// Trace returns the ray's nearest hit or, when anyHit is set, the first that it comes across.
func (t *CompactTree) Trace(ray Ray, anyHit bool) Hit {
	return traceCompact(t.Nodes, t.Triangles, ray, anyHit)
}

// traceCompact takes the slices themselves, or a GPU would look up where they start before each read.
func traceCompact(tree []CompactNode, rows []TriangleRow, ray Ray, anyHit bool) Hit {
	hit := Hit{Distance: ray.Far, Face: None}
	if !traceable(ray) {
		return hit
	}
	boxRay, leafRay := courseOf(ray), shearOf(ray)
	var stack [CompactLevels - 1]siblings
	top := uint32(0)
	nodes, triangles := siblings{0, NodeBit}, leaves{}
	for {
		if triangles.left == 0 {
			next := boxRay.nearest(nodes.slots & nodeBits)
			nodes.slots ^= next
			node := tree[nodes.first+onesIn(nodes.slots&(nodeBits>>1)&(next>>1-1))]
			entered := boxRay.entered(&node, ray.Near, hit.Distance) & node.Contents
			triangles = leaves{node.FirstRow, node.Contents &^ nodeBits, entered &^ nodeBits}
			if entered&nodeBits != 0 {
				if nodes.slots&nodeBits != 0 {
					stack[top] = nodes
					top++
				}
				nodes = siblings{node.FirstNode, entered&nodeBits | (node.Contents&nodeBits)>>1}
			} else if nodes.slots&nodeBits == 0 && top > 0 {
				top--
				nodes = stack[top]
			}
		}
		for tested := uint32(0); triangles.left != 0 && tested < trianglesInTurn; tested++ {
			triangles.testNext(rows, &leafRay, &hit)
		}
		// One way out, at the end, lets a warp's rays meet again before each turn.
		if triangles.left|nodes.slots&nodeBits == 0 || anyHit && hit.Face != None {
			return hit
		}
	}
}

func (l *leaves) testNext(rows []TriangleRow, ray *shear, hit *Hit) {
	before := (l.left - 1) &^ l.left
	l.left &= l.left - 1
	row := l.firstRow + 3*onesIn(l.all&before)
	x, y, z := rows[row+ray.x], rows[row+ray.y], rows[row+ray.z]
	ray.testTriangle(Vec3{x.A, y.A, z.A}, Vec3{x.B, y.B, z.B}, Vec3{x.C, y.C, z.C}, z.Triangle, hit)
}

// traceable turns away the rays that might enter every box, and so keep a GPU busy for seconds.
func traceable(ray Ray) bool {
	longest := bitsOf(ray.Direction.Abs().Largest())
	return longest > bitsOf(LeastDirection) && max(longest, bitsOf(ray.Origin.Abs().Largest())) < bitsOf(Unbounded)
}
