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
	tracer, loneTracer *trace.Tracer
	digger             *bury.Digger
	tile               site.Tile
	requests           []trace.Request
	surveyor           effort.Surveyor
	light              maps.Irradiance
	projector          maps.Projector
	gauges             map[*maps.Family]*gauge
}

// worker returns a thread's memory, which is made on first use.
func (b *Bake) worker(index int) *worker {
	w := &b.workers[index]
	if w.tracer == nil {
		w.tracer, w.gauges = b.World.NewTracer(), map[*maps.Family]*gauge{}
		w.digger = bury.NewDigger(w.tracer)
	}
	if w.loneTracer == nil && b.lone != nil {
		w.loneTracer = b.lone.NewTracer()
	}
	return w
}

func (b *Bake) tracer(thread int) *trace.Tracer { return b.worker(thread).tracer }

func (b *Bake) digger(thread int) *bury.Digger { return b.worker(thread).digger }

// useWorld drops the workers, whose tracers belong to the last one.
func (b *Bake) useWorld(world *trace.World) {
	b.World, b.whole, b.earlierRays = world, nil, b.raysOnCPU()
	clear(b.workers)
}

// Rays returns how many have been traced.
func (b *Bake) Rays() int64 {
	_, rays := b.Device.Usage()
	return rays + b.raysOnCPU()
}

func (b *Bake) raysOnCPU() int64 {
	rays := b.earlierRays
	for i := range b.workers {
		for _, tracer := range [2]*trace.Tracer{b.workers[i].tracer, b.workers[i].loneTracer} {
			if tracer != nil {
				rays += tracer.Rays
			}
		}
	}
	return rays
}
