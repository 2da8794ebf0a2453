package bake

import (
	"github.com/kiln-bake/kiln/internal/bury"
	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/site"
	"github.com/kiln-bake/kiln/internal/trace"
)

// worker is one thread's memory.
type worker struct {
	tracer   *trace.Tracer
	digger   *bury.Digger
	tile     site.Tile
	requests []trace.Request
	surveyor effort.Surveyor
	light    maps.Irradiance
}

// worker returns a thread's memory, which is made on first use.
func (b *Bake) worker(index int) *worker {
	w := &b.workers[index]
	if w.tracer == nil {
		w.tracer = b.World.NewTracer()
		w.digger = bury.NewDigger(w.tracer)
	}
	return w
}

func (b *Bake) tracer(thread int) *trace.Tracer { return b.worker(thread).tracer }

func (b *Bake) digger(thread int) *bury.Digger { return b.worker(thread).digger }

// Rays returns how many have been traced.
func (b *Bake) Rays() (rays int64) {
	for i := range b.workers {
		if tracer := b.workers[i].tracer; tracer != nil {
			rays += tracer.Rays
		}
	}
	return rays
}
