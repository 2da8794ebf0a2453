package gpu

// Merging the gathers of many tiles into batches.

import (
	"context"
	"slices"
	"sync"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// Gather is an order, and what comes of it. The results depend on nothing else that is in the same batch.
type Gather struct {
	// World stands for what Describe returns, which is called once in each For.
	World    any
	Describe func() (*kernel.World, error)
	kernel.Order
	Folds []kernel.Fold
	// Heard asks for the Records, and for the Parts if they are kept.
	Heard bool

	// Sums has, for each fold in turn, a row for each run.
	Sums    [][4]float32
	Records []uint32
	Parts   []kernel.Vec3

	resident *resident
	done     chan error
}

func (g *Gather) samples() int { return int(g.SampleStarts[len(g.Sites)]) }
func (g *Gather) runs() int    { return int(g.RunStarts[len(g.Sites)]) }
func (g *Gather) parts() int   { return g.samples() * int(g.resident.world.Split.Expressions) }

func (g *Gather) sums() (sums int) {
	for i := range g.Folds {
		sums += g.runs() * int(g.Folds[i].Width)
	}
	return sums
}

// words is about how much of the device's memory it takes.
func (g *Gather) words() int {
	const aPatch, aSite = 10, 64
	return g.samples()*int(g.Kept.Words()) + 3*g.parts() + 4*g.sums() + aPatch*len(g.Patches) + aSite*len(g.Sites)
}

func (d *Device) batchWords() int { return min(d.LargestBuffer, int(min(d.Memory/128, 1<<25))) }

// MostSamples is how many a Gather should have, if each leaves so many words.
func (d *Device) MostSamples(words int) int {
	return max(d.batchWords()/8/max(words, 1)/kernel.RunLength, 1) * kernel.RunLength
}

// Gather traces an order. If it returns false, the CPU must do so instead. Once ctx has ended, g must be left alone.
func (d *Device) Gather(ctx context.Context, g *Gather) (done bool) {
	d.shift.sleep()
	defer d.shift.wake()
	var err error
	if g.resident, err = d.worlds.admit(d, g.World, g.Describe); err == nil {
		err = d.batcher.submit(ctx, g)
	}
	if ctx.Err() != nil {
		return false
	}
	if g.resident = nil; err != nil {
		d.report(err)
	}
	return err == nil
}

// batcher queues the gathers up while the runners are busy.
type batcher struct {
	device  *Device
	lock    sync.Mutex
	waiting []*Gather
	// One batch is packed or unpacked while another is traced. A card can also trace one beside another's last paths.
	runners chan *runner
}

func (b *batcher) open(d *Device) {
	if b.device, b.runners = d, make(chan *runner, 2); d.Kind == compute.Discrete {
		b.runners = make(chan *runner, 4)
	}
	for range cap(b.runners) {
		b.runners <- newRunner(d)
	}
}

func (b *batcher) vacate() {
	var all []*runner
	for range cap(b.runners) {
		all = append(all, <-b.runners)
	}
	for _, r := range all {
		r.vacate()
		b.runners <- r
	}
}

// submit does not wait for a driver once ctx has ended, since that may be compiling.
func (b *batcher) submit(ctx context.Context, g *Gather) error {
	done := make(chan error, 1)
	b.lock.Lock()
	g.done, b.waiting = done, append(b.waiting, g)
	b.lock.Unlock()
	b.device.background.Go(func() {
		r := <-b.runners
		defer func() { b.runners <- r }()
		if batch := b.take(); batch != nil {
			err := r.run(ctx, batch)
			for _, each := range batch {
				each.done <- err
			}
		}
	})
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// take returns the first gather, if any is left, and as many others of its world as fit beside it.
func (b *batcher) take() (batch []*Gather) {
	b.lock.Lock()
	defer b.lock.Unlock()
	room := b.device.batchWords()
	b.waiting = slices.DeleteFunc(b.waiting, func(g *Gather) bool {
		if batch != nil && (g.resident != batch[0].resident || g.words() > room) {
			return false
		}
		batch, room = append(batch, g), room-g.words()
		return true
	})
	return batch
}
