package bvh

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// checkStructure walks a tree. Every triangle must be in it, and a ray that enters every box must fit its stack.
func checkStructure(t *testing.T, tree *Tree, triangles int) {
	t.Helper()
	w, found := tree.Width, make([]bool, max(triangles, 1)) // spare slots read as triangle 0
	var stackNeeded func(reference uint32) uint32
	stackNeeded = func(reference uint32) (below uint32) {
		rows := tree.Words[reference&^kernel.LeafBit*2:]
		if reference&kernel.LeafBit != 0 {
			for _, triangle := range rows[kernel.IndexRow*w:][:w] {
				found[triangle] = true
			}
			return 0
		}
		for _, child := range rows[kernel.ChildRow*w:][:w] {
			below = max(below, stackNeeded(child))
		}
		return below + w
	}
	if needed := stackNeeded(0); needed > tree.stackSize || tree.stackSize > kernel.StackSize {
		t.Errorf("the tree needs a stack of %d, asks for %d and may have %d", needed, tree.stackSize, kernel.StackSize)
	}
	if lost := slices.Index(found, false); lost >= 0 {
		t.Errorf("triangle %d is in no leaf", lost)
	}
}

func TestAnyThreadCountBuildsTheSameTree(t *testing.T) {
	m := soup(seeded(19), parallelBinning+1000)
	scene, triangles := m.scene()
	k := Kernels()[0]
	want := m.tree(t, k)
	checkStructure(t, want, len(m))
	for _, threads := range []int{0, 2, 7} {
		got, err := Build(t.Context(), scene, triangles, k, threads)
		if err != nil || got.stackSize != want.stackSize || !slices.Equal(got.Words, want.Words) {
			t.Errorf("%d threads build another tree (error: %v)", threads, err)
		}
	}
}

func TestTreeOverSomeTrianglesIgnoresTheOthersAndKeepsTheirIndices(t *testing.T) {
	scene, _ := mesh{floorAt(1), floorAt(2), floorAt(3)}.scene()
	forEachKernel(t, func(t *testing.T, k Kernel) {
		tree, err := Build(t.Context(), scene, []uint32{2}, k, 1)
		if err != nil {
			t.Fatal(err)
		}
		if got := traceAll(tree, []kernel.Ray{endless(xyz(1, 1, 0), xyz(0, 0, 1))})[0]; got.Face/2 != 2 {
			t.Errorf("got %+v, want triangle 2", got)
		}
	})
}

// fuse is a context that is cancelled once it has been asked a number of times, which needs no clock.
type fuse struct {
	context.Context
	cancel func()
	left   atomic.Int64
}

func newFuse(t *testing.T, length int64) *fuse {
	f := &fuse{}
	f.Context, f.cancel = context.WithCancel(t.Context())
	f.left.Store(length)
	return f
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		f.cancel()
	}
	return f.Context.Err()
}

func TestCancellingStopsTheBuildAtAnyStage(t *testing.T) {
	scene, triangles := soup(seeded(20), 3*parallelSubtree).scene()
	checkCancelling(t, func(ctx context.Context) error {
		_, err := Build(ctx, scene, triangles, Kernels()[0], 3)
		return err
	})
	checkCancelling(t, func(ctx context.Context) error {
		_, err := BuildCompact(ctx, scene, triangles, 3)
		return err
	})
}

func checkCancelling(t *testing.T, build func(context.Context) error) {
	t.Helper()
	whole := newFuse(t, math.MaxInt64)
	if err := build(whole); err != nil {
		t.Fatal(err)
	}
	checks := math.MaxInt64 - whole.left.Load()
	early := newFuse(t, 0)
	early.cancel()
	for i, ctx := range []*fuse{early, newFuse(t, 1), newFuse(t, checks/2), newFuse(t, checks-1)} {
		if err := build(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("stage %d: got %v", i, err)
		}
		if after := -ctx.left.Load(); after > checks/4 {
			t.Errorf("stage %d: the build went on for %d of its %d steps", i, after, checks)
		}
	}
}
