package gpu

// Running one batch, in dispatches short enough for a desktop's watchdog.

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/programs"
	"github.com/kiln-bake/kiln/internal/kernel"
)

// dispatchTime leaves room for rays that are dearer than the last ones: watchdogs allow two seconds or more.
const dispatchTime = 30 * time.Millisecond

// compileTime is so much longer that only compiling explains it. Some drivers do that at the first dispatch.
const compileTime = 3 * time.Second

const tracing, folding = "TraceSamples", "FoldSamples"

type runner struct {
	*Task
	device *Device
	// mostLanes fill the device, and rounds is how many they can run in dispatchTime.
	mostLanes, rounds, mostRounds int

	input, counts, lanes, records, parts, sums Array

	gathers []*Gather
	batch   kernel.Batch
	packed  []uint32
	summed  [][4]float32
	// batchAt is in the input.
	batchAt int
}

func newRunner(d *Device) *runner {
	switch d.Kind {
	case compute.Discrete:
		return &runner{device: d, mostLanes: 1 << 17, rounds: 8, mostRounds: 1 << 10}
	case compute.Integrated:
		return &runner{device: d, mostLanes: 1 << 15, rounds: 4, mostRounds: 1 << 10}
	}
	// Lavapipe counts the rounds of a lane's loops.
	return &runner{device: d, mostLanes: 1 << 10, rounds: 16, mostRounds: 64}
}

func (r *runner) vacate() {
	r.End()
	*r = *newRunner(r.device)
}

const errCutShort = unfitWork("it ends the loops of some rays early")

func (r *runner) run(ctx context.Context, gathers []*Gather) error {
	r.device.worlds.lock.RLock()
	defer r.device.worlds.lock.RUnlock()
	if err := cmp.Or(ctx.Err(), gathers[0].resident.err); err != nil {
		return err
	} else if !r.device.works() {
		return errors.New("it was lost")
	}
	if r.gathers = gathers; r.Task == nil {
		r.Task = r.device.newTask()
	}
	r.pack()
	err := r.trace(ctx, r.mostRounds)
	if errors.Is(err, errCutShort) {
		err = r.trace(ctx, 1)
	}
	if err != nil {
		r.Wait()
		r.vacate()
		return err
	}
	sums := r.summed
	for _, g := range gathers {
		g.Sums, sums = append(g.Sums[:0], sums[:g.sums()]...), sums[g.sums():]
	}
	return nil
}

func (r *runner) pack() {
	b := &r.batch
	*b = kernel.Batch{Orders: b.Orders[:0], SampleStarts: append(b.SampleStarts[:0], 0), Foldings: b.Foldings[:0], RunStarts: append(b.RunStarts[:0], 0)}
	var samples, words, parts, runs, sums int
	for order, g := range r.gathers {
		g.FirstWord, g.FirstPart = uint32(words), uint32(parts)
		samples, words, parts = samples+g.samples(), words+g.samples()*int(g.Kept.Words()), parts+g.parts()
		b.Orders, b.SampleStarts = append(b.Orders, g.Order), append(b.SampleStarts, uint32(samples))
		for _, fold := range g.Folds {
			b.Foldings = append(b.Foldings, kernel.Folding{Fold: fold, Order: uint32(order), FirstSum: uint32(sums)})
			runs, sums = runs+g.runs(), sums+g.runs()*int(fold.Width)
			b.RunStarts = append(b.RunStarts, uint32(runs))
		}
	}
	var m image
	r.batchAt = m.add(b)
	r.packed, r.summed = m.copyTo(r.packed), slices.Grow(r.summed[:0], sums)[:sums]
	reserve[uint32](r.Task, &r.input, len(r.packed))
	if r.counts.banks == nil {
		r.counts, r.lanes = Allocate[kernel.Counts](r.Task, 1), Allocate[kernel.Lane](r.Task, r.fittingLanes())
	}
	reserve[uint32](r.Task, &r.records, words)
	reserve[kernel.Vec3](r.Task, &r.parts, parts)
	reserve[kernel.Sums](r.Task, &r.sums, sums)
	Write(r.Task, r.input, r.packed)
}

// reserve replaces an array that is too short by one with room to spare, since a driver is slow to allocate.
func reserve[T any](t *Task, array *Array, count int) {
	if array.banks != nil && array.length >= count {
		return
	}
	t.Release(*array)
	most := t.device.batchWords() / shapeOf(reflect.TypeFor[T]()).words
	roomy := min(max(4*count, most/8), most)
	*array = Allocate[T](t, max(count, roomy))
}

func (r *runner) samples() int { return int(r.batch.SampleStarts[len(r.gathers)]) }

func (r *runner) laneCount() int { return min(r.samples(), r.fittingLanes()) }

func (r *runner) fittingLanes() int {
	return min(r.mostLanes, r.device.LargestBuffer/shapeOf(reflect.TypeFor[kernel.Lane]()).words)
}

func (r *runner) trace(ctx context.Context, mostRounds int) error {
	world, batch := r.gathers[0].resident.root, Pointer(From[uint32](r.input, r.batchAt))
	lanes, counts, rays := r.laneCount(), make([]kernel.Counts, 1), int64(0)
	for resumes := uint32(0); ctx.Err() == nil; resumes = 1 {
		rounds := r.rounds
		if int(counts[0].Taken) >= r.samples() && int(counts[0].Parked) < r.mostLanes/16 {
			rounds *= 4 // a few long paths are left
		}
		rounds, counts[0] = min(rounds, mostRounds), kernel.Counts{Taken: counts[0].Taken}
		slow := time.AfterFunc(compileTime, r.device.noteCompiling)
		Write(r.Task, r.counts, counts)
		r.Run(programs.Named(tracing), lanes, world, batch, uint32(rounds), resumes, Pointer(r.counts), r.lanes, r.records, r.parts)
		Read(r.Task, r.counts, counts)
		// Where one dispatch should do, what follows goes with it, and so need not wait behind another runner's.
		hopeful := resumes == 0 && 3*r.samples() <= lanes*rounds
		if hopeful {
			r.collect(world, batch)
		}
		took := r.Wait()
		if slow.Stop(); r.err == nil && counts[0].Cut > 0 {
			return errCutShort
		}
		r.pace(took, rounds, int(counts[0].Rays))
		if rays += int64(counts[0].Rays); r.err != nil || counts[0].Finished(uint32(r.samples())) {
			if !hopeful {
				r.collect(world, batch)
				r.Wait()
			}
			if r.err == nil {
				r.device.rays.Add(rays)
			}
			return r.err
		}
	}
	return ctx.Err()
}

// pace trusts a dispatch's rate of rays, since one that does not fill the device only understates it.
func (r *runner) pace(took time.Duration, rounds, rays int) {
	share := dispatchTime.Seconds() / max(took.Seconds(), 1e-4)
	if share < 1 {
		r.rounds = min(r.rounds, max(int(float64(rounds)*share), 1))
	} else {
		r.rounds = max(r.rounds, int(min(float64(rays)*share/float64(r.mostLanes), float64(r.mostRounds))))
	}
}

func (r *runner) collect(world, batch Pointer) {
	if runs := int(r.batch.RunStarts[len(r.batch.Foldings)]); runs > 0 {
		r.Run(programs.Named(folding), runs, world, batch, Pointer(r.counts), r.records, r.parts, r.sums)
		Read(r.Task, r.sums, r.summed)
	}
	for _, g := range r.gathers {
		if !g.Heard {
			continue
		}
		words, parts := g.samples()*int(g.Kept.Words()), 0
		if g.Kept&kernel.PartsField != 0 {
			parts = g.parts()
		}
		g.Records, g.Parts = slices.Grow(g.Records[:0], words)[:words], slices.Grow(g.Parts[:0], parts)[:parts]
		Read(r.Task, From[uint32](r.records, int(g.FirstWord)), g.Records)
		Read(r.Task, From[kernel.Vec3](r.parts, int(g.FirstPart)), g.Parts)
	}
}
