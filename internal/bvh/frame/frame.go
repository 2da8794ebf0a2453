// Package frame lays out the memory that the generated traversal works in. The generator reads its offsets
// from these types, so the two cannot drift apart.
package frame

import "github.com/kiln-bake/kiln/internal/kernel"

const (
	// Rays is the size of a batch.
	Rays = 1024
	// Lanes is how many rays are under way at once. Their steps are independent, so the processor overlaps them.
	Lanes = 64
	// Widest is the most words in a vector.
	Widest = 16
	// DoneBit marks the reference at the bottom of each stack.
	DoneBit = 2

	// A spare vector keeps the columns from falling into the same cache sets.
	column = Rays + Widest
	queue  = Lanes + Widest
	stacks = Lanes * (kernel.StackSize + 4*Widest)
)

// Queue is a list of rays, each with the top of its stack and the reference that was taken from there.
type Queue struct{ Ray, Top, Reference [queue]uint32 }

// Frame is a batch of rays by columns, with all the state of their traversal. Offsets are in bytes from its start.
type Frame struct {
	Origin, Direction [3][column]float32
	Near              [column]float32
	Far               [column]float32 // a closest hit shortens it
	From              [column]uint32

	WeightB, WeightC [column]float32 // the slot past the last ray takes what a missed leaf would write
	Face             [column]uint32

	Backward           [3][column]float32 // minus the reciprocal of the direction
	NearRow            [3][column]uint32  // the offset of the side by which the ray enters a box
	Turn               [column]uint32     // the ray's shift in a node's order row
	ShearOrigin, Slope [3][column]float32
	ShearRow           [3][column]uint32
	Bottom             [column]uint32 // where the ray's stack has its first entry

	// AtNode and AtLeaf list rays by their next step, and Stepped all that have taken it.
	AtNode, AtLeaf, Stepped Queue
	Done                    [queue]uint32
	// AtCrossing lists places in AtLeaf, and Crossings holds a vector for each of those.
	AtCrossing [queue]uint32
	Crossings  struct{ Total, Depth, WeightB, WeightC [Lanes * Widest]float32 }

	Spill [3][Widest]uint32

	// References and Entries hold the lanes' stacks: what to visit, and the distance at which the ray enters it.
	References, Entries [stacks]uint32

	// Count is the number of rays and Started the number that have been given a lane.
	Count, Started uint32
}
