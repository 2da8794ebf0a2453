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
	word      = 4
	cacheLine = 64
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
	atNode, atLeaf, stepped, done scalar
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
	t.stepped, t.done = t.constant(0), t.constant(0)
	t.label("round")
	t.drain("node", field(t, &layout.AtNode), t.atNode, t.stepNode)
	t.drain("leaf", field(t, &layout.AtLeaf), t.atLeaf, t.stepLeaf)
	t.drain("pop", field(t, &layout.Stepped), t.stepped, t.pop)
	t.refill()
	t.jumpIfBelow(t.constant(0), t.address(memory{t.atNode, t.atLeaf, 1, 0}), "round")
}

// drain runs step for each ray of a queue, and leaves the queue empty.
func (t *traversal) drain(name string, queue memory, length scalar, step func(ray scalar)) {
	next := t.constant(0)
	t.jumpUnlessBelow(next, length, name+"Drained")
	t.label(name)
	step(t.load(memory{queue.base, next, word, queue.offset}))
	t.update(next, plus, 1)
	t.jumpIfBelow(next, length, name)
	t.label(name + "Drained")
	t.set(length, t.constant(0))
}

func (t *traversal) markStepped(ray scalar) {
	t.store(element(t, &layout.Stepped, t.stepped), ray)
	t.update(t.stepped, plus, 1)
}

// pop points a ray's top at its next node or leaf, and queues it accordingly. This is a pass of its own because
// reading a stack straight after a vector was stored to it stalls.
func (t *traversal) pop(ray scalar) {
	top := t.load(element(t, &layout.Top, ray))
	if t.anyHit {
		t.update(top, plus, -word)
	} else {
		// Skip the entries that lie beyond the nearest hit so far, up to a vector's worth.
		entries := t.stackAt(top).plus(toEntries - t.row())
		wanted := t.bits(t.compare(atMostInt, entries, splat(element(t, &layout.Far, ray))))
		t.update(wanted, or, 1)
		top = t.address(memory{top, t.highestBit(wanted), word, -t.row()})
	}
	t.store(element(t, &layout.Top, ray), top)
	reference := t.load(t.stackAt(top))
	for line := 0; line < prefetchRows*t.row(); line += cacheLine {
		t.prefetch(memory{t.tree, reference, referenceScale, line})
	}

	// The ray is written to all three queues, and only one grows.
	t.store(element(t, &layout.AtNode, t.atNode), ray)
	t.store(element(t, &layout.AtLeaf, t.atLeaf), ray)
	t.store(element(t, &layout.Done, t.done), ray)
	t.update(reference, and, kernel.LeafBit|frame.DoneBit)
	isDone := t.address(memory{base: reference})
	t.update(isDone, shiftRight, 1)
	t.update(reference, and, kernel.LeafBit)
	t.addTo(t.done, isDone)
	t.addTo(t.atLeaf, reference)
	t.addTo(reference, isDone)
	t.update(reference, xor, 1)
	t.addTo(t.atNode, reference)
}

// refill hands the stack of each finished ray to one that has not started.
func (t *traversal) refill() {
	ray, count := t.load(field(t, &layout.Started)), t.load(field(t, &layout.Count))
	root := t.constant(0)
	t.drain("refill", field(t, &layout.Done), t.done, func(finished scalar) {
		t.jumpUnlessBelow(ray, count, "refillDrained")
		top := t.load(element(t, &layout.Bottom, finished))
		t.store(element(t, &layout.Bottom, ray), top)
		t.store(element(t, &layout.Top, ray), top)
		t.store(t.stackAt(top), root)
		t.store(element(t, &layout.AtNode, t.atNode), ray)
		t.update(t.atNode, plus, 1)
		t.update(ray, plus, 1)
	})
	t.store(field(t, &layout.Started), ray)
}
