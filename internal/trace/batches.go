package trace

import (
	"sync"

	"github.com/kiln-bake/kiln/internal/bvh"
)

// batches is most of a tracer's memory. Beside a GPU there are far more tracers than threads, so each only borrows
// them while it traces.
type batches struct{ rays, shadows, climbs, layers *bvh.Batch }

func (w *World) newBatches() batches {
	b := batches{rays: new(bvh.Batch), shadows: new(bvh.Batch), climbs: new(bvh.Batch)}
	if w.sheer != nil || w.veils != nil {
		b.layers = new(bvh.Batch)
	}
	return b
}

// spareBatches is not a sync.Pool, which the command's frequent collections would empty.
type spareBatches struct {
	lock sync.Mutex
	all  []batches
}

// borrow reports whether the tracer had none, and so must give them back.
func (t *Tracer) borrow() bool {
	if t.rays != nil {
		return false
	}
	s := t.lit.spare
	s.lock.Lock()
	defer s.lock.Unlock()
	if last := len(s.all) - 1; last >= 0 {
		t.batches, s.all = s.all[last], s.all[:last]
	} else {
		t.batches = t.lit.newBatches()
	}
	return true
}

func (t *Tracer) giveBack(borrowed bool) {
	if s := t.lit.spare; borrowed {
		s.lock.Lock()
		defer s.lock.Unlock()
		s.all, t.batches = append(s.all, t.batches), batches{}
	}
}
