package main

// The traversal, written once for every instruction set.
//
// A lone ray spends most of its time on mispredicted branches and on waiting for its next node. Here many rays
// take turns instead. Each round sorts them into those at a node and those at a leaf, and runs one step for each
// in a loop with no branch inside, so the processor works on several rays at once.

import (
	"unsafe"

	"github.com/kiln-bake/kiln/internal/bvh/frame"
	"github.com/kiln-bake/kiln/internal/kernel"
)

const (
	word = 4
	// A reference counts pairs of words.
	referenceScale = 2 * word
)

// layout is only ever measured.
var layout frame.Frame

func offsetOf[T any](field *T) int {
	return int(uintptr(unsafe.Pointer(field)) - uintptr(unsafe.Pointer(&layout)))
}

type traversal struct {
	machine
	anyHit      bool
	frame, tree scalar
	// The lengths of the frame's queues.
	atNode, atLeaf, atCrossing, done scalar
}

func emitTraversal(m machine, name string, anyHit bool) {
	m.function(name, func(frame, tree scalar) {
		t := traversal{machine: m, anyHit: anyHit, frame: frame, tree: tree}
		t.prepareRays()
		t.rounds()
	})
}

// row is the size of a vector in bytes.
func (t *traversal) row() int { return t.width() * word }

// element addresses a column or a queue of the frame.
func element[T any](t *traversal, array *T, index scalar) memory {
	return memory{t.frame, index, word, offsetOf(array)}
}

func field[T any](t *traversal, member *T) memory { return element(t, member, nil) }

// stackAt addresses a stack's reference; its entry distance lies toEntries further on.
func (t *traversal) stackAt(top scalar) memory { return memory{t.frame, top, 1, 0} }

var toEntries = offsetOf(&layout.Entries) - offsetOf(&layout.References)

// rounds expects the rays that hold the lanes at the start to be queued at the root.
func (t *traversal) rounds() {
	t.atNode, t.atLeaf = t.load(field(t, &layout.Started)), t.constant(0)
	t.label("round")
	t.each("node", t.atNode, 1, t.stepNode)
	t.atCrossing = t.constant(0)
	t.each("leaf", t.atLeaf, 1, t.stepLeaf)
	t.each("crossing", t.atCrossing, 1, t.stepCrossing)

	stepped := t.sum(t.atNode, t.atLeaf)
	t.each("pop", stepped, 1, t.pop)
	t.sort(stepped)
	t.refill()
	t.jumpIfBelow(t.constant(0), t.sum(t.atNode, t.atLeaf), "round")
}

func (t *traversal) sum(a, b scalar) scalar { return t.address(memory{a, b, 1, 0}) }

// each runs step for the places below length.
func (t *traversal) each(name string, length scalar, stride int, step func(place scalar)) {
	place := t.constant(0)
	t.jumpUnlessBelow(place, length, name+"End")
	t.label(name)
	step(place)
	t.update(place, plus, stride)
	t.jumpIfBelow(place, length, name)
	t.label(name + "End")
}

// pop takes a ray's next reference. This is a pass of its own because reading a stack straight after a vector was
// stored to it stalls.
func (t *traversal) pop(place scalar) {
	top := t.load(element(t, &layout.Stepped.Top, place))
	t.store(element(t, &layout.Stepped.Reference, place), t.load(t.stackAt(top).plus(-word)))
}

// sort queues the rays that have stepped by the kind of their next reference.
func (t *traversal) sort(stepped scalar) {
	const kinds = kernel.LeafBit | frame.DoneBit
	t.storeVector(element(t, &layout.Stepped.Reference, stepped), t.hold(literal(kinds))) // no kind, for the spare lanes
	t.set(t.atNode, t.constant(0))
	t.set(t.atLeaf, t.constant(0))
	t.done = t.constant(0)
	t.each("sort", stepped, t.width(), func(place scalar) {
		rays, references := t.hold(element(t, &layout.Stepped.Ray, place)), t.hold(element(t, &layout.Stepped.Reference, place))
		tops := t.apply(addInt, element(t, &layout.Stepped.Top, place), integer(-word))
		kind := t.apply(andBits, references, literal(kinds))
		enqueue := func(wanted literal, length scalar, columns []memory, values ...operand) {
			chosen := t.compare(equalInt, kind, wanted)
			for i, packed := range t.pack(chosen, values...) {
				t.storeVector(memory{t.frame, length, word, columns[i].offset}, packed)
			}
			t.addTo(length, t.countBits(t.bits(chosen)))
		}
		enqueue(0, t.atNode, t.columnsOf(&layout.AtNode), rays, tops, references)
		enqueue(kernel.LeafBit, t.atLeaf, t.columnsOf(&layout.AtLeaf), rays, tops, references)
		enqueue(frame.DoneBit, t.done, []memory{field(t, &layout.Done)}, rays)
	})
}

func (t *traversal) columnsOf(q *frame.Queue) []memory {
	return []memory{field(t, &q.Ray), field(t, &q.Top), field(t, &q.Reference)}
}

// refill hands the stack of each finished ray to one that has not started.
func (t *traversal) refill() {
	ray, count := t.load(field(t, &layout.Started)), t.load(field(t, &layout.Count))
	root := t.constant(0)
	t.each("refill", t.done, 1, func(place scalar) {
		t.jumpUnlessBelow(ray, count, "refillEnd")
		bottom := t.load(element(t, &layout.Bottom, t.load(element(t, &layout.Done, place))))
		t.store(element(t, &layout.Bottom, ray), bottom)
		t.store(element(t, &layout.AtNode.Ray, t.atNode), ray)
		t.store(element(t, &layout.AtNode.Top, t.atNode), bottom)
		t.store(element(t, &layout.AtNode.Reference, t.atNode), root)
		t.update(t.atNode, plus, 1)
		t.update(ray, plus, 1)
	})
	t.store(field(t, &layout.Started), ray)
}
