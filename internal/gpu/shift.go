package gpu

// One tile is far too little to fill a card. So many are under way at once, each on a goroutine that sleeps while its
// samples are traced.

import (
	"context"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/parallel"
)

// shift has a turn for each thread. A job holds one while it is awake.
type shift struct{ turns chan struct{} }

func (s *shift) wake()  { s.turns <- struct{}{} }
func (s *shift) sleep() { <-s.turns }

// Workers returns how many For has.
func (d *Device) Workers(threads int) int {
	switch {
	case d == nil:
		return threads
	case d.Kind == compute.Software:
		return max(threads, 8)
	case d.Kind == compute.Integrated:
		return max(threads, 32)
	}
	return max(threads, 128)
}

// For is parallel.For with more workers than threads. Its jobs, and only they, may call Gather. No world may change
// while it runs.
func (d *Device) For(ctx context.Context, threads, count int, job func(worker, index int) error) error {
	if !d.works() {
		return parallel.For(ctx, threads, count, job)
	}
	d.shift, d.worlds.residents = &shift{make(chan struct{}, threads)}, map[any]*resident{}
	defer func() { d.shift, d.worlds.residents = nil, nil }()
	return parallel.For(ctx, d.Workers(threads), count, func(worker, index int) error {
		d.shift.wake()
		defer d.shift.sleep()
		return job(worker, index)
	})
}

// Gathers reports whether Gather may be called.
func (d *Device) Gathers() bool { return d.works() && d.shift != nil }

// Vacate frees the worlds, and all that tracing has needed.
func (d *Device) Vacate() {
	if d != nil {
		d.worlds.forget()
		d.batcher.vacate()
	}
}
