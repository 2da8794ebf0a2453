package gpu

// Running programs.

import (
	"context"
	"math"
	"reflect"
	"slices"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// Task is one goroutine's work on a device. Its steps follow each other, and after an error they do nothing.
type Task struct {
	device *Device
	stream compute.Stream
	taken  []compute.Buffer
	err    error
	// firstRun is zero if none is waiting.
	firstRun time.Time
}

// Begin returns a task that keeps its arrays from one piece of work to the next. It is nil if the device takes no work.
func (d *Device) Begin() *Task {
	if !d.works() {
		return nil
	}
	return d.newTask()
}

// Do runs some work and waits for it. If it returns false, the CPU must do the work, and the task is only good for ending.
func (t *Task) Do(ctx context.Context, work func(*Task)) bool {
	if t == nil || !t.device.works() {
		return false
	}
	work(t)
	if t.Wait(); t.err != nil {
		t.device.report(t.err)
	}
	return t.err == nil && ctx.Err() == nil
}

// End frees all that it has taken.
func (t *Task) End() {
	if t == nil {
		return
	}
	for _, buffer := range t.taken {
		buffer.Free()
	}
	if t.stream != nil {
		t.stream.Free()
	}
}

func (d *Device) newTask() *Task {
	t := &Task{device: d}
	t.stream, t.err = d.driver.NewStream()
	return t
}

// Wait finishes the steps so far, and returns how long the programs among them ran.
func (t *Task) Wait() time.Duration {
	if t.stream == nil {
		return 0
	}
	took, err := t.stream.Finish()
	t.device.busy.add(took, t.firstRun, time.Now())
	if t.firstRun = (time.Time{}); err != nil {
		t.err = err
	}
	return took
}

// Failed reports whether a step has. It may only show after Wait.
func (t *Task) Failed() bool { return t.err != nil }

// Decline leaves the work to the CPU, and tells the user why.
func (t *Task) Decline(reason string) {
	if t.err == nil {
		t.err = unfitWork(reason)
	}
}

// Run runs a program so many times. Each argument is an Array for a slice, a Pointer, or a value of the parameter's type.
func (t *Task) Run(source *compute.Source, invocations int, arguments ...any) {
	t.RunSpan(source, 0, invocations, arguments...)
}

// RunSpan is Run for the invocations from start up to end.
func (t *Task) RunSpan(source *compute.Source, start, end int, arguments ...any) {
	if t.err != nil {
		return
	}
	numbers := make([]uint32, 2, source.Numbers)
	var buffers, banks []compute.Buffer
	var variant compute.Variant
	for _, argument := range arguments {
		var a Array
		switch argument := argument.(type) {
		case Array:
			a, numbers = argument, append(numbers, uint32(argument.at), uint32(argument.length))
		case Pointer:
			a, numbers = Array(argument), append(numbers, uint32(argument.at))
		default:
			one := reflect.Append(reflect.Zero(reflect.SliceOf(reflect.TypeOf(argument))), reflect.ValueOf(argument))
			numbers = append(numbers, wordsIn(one)...)
			continue
		}
		buffers, variant.Features = append(buffers, a.banks[0]), variant.Features|t.device.featureBits(source, a.features)
		for bank := 1; len(a.banks) > 1 && bank < compute.Banks; bank++ {
			banks, variant.Banks, variant.BankBits = append(banks, a.banks[min(bank, len(a.banks)-1)]), uint32(len(a.banks)), a.bankBits
		}
	}
	if len(numbers) != source.Numbers || len(buffers) != source.Buffers || end > math.MaxInt32 {
		panic("gpu: the arguments do not suit " + source.Name)
	}
	var pipeline compute.Pipeline
	pipeline, t.err = t.device.pipeline(source, variant)
	if t.firstRun.IsZero() {
		t.firstRun = time.Now()
	}
	for first := start; first < end && t.err == nil; first += compute.MostInvocations {
		count := min(end-first, compute.MostInvocations)
		numbers[0], numbers[1] = uint32(first), uint32(first+count)
		t.stream.Run(pipeline, count, slices.Concat(buffers, banks), numbers)
	}
}

// featureBits gives a real GPU the features that take no registers even unasked. Most scenes then share one program,
// and none needs another once its cache has bright cells.
func (d *Device) featureBits(source *compute.Source, features map[string]bool) (bits uint32) {
	for bit, name := range source.Features {
		if features[name] || d.Kind != compute.Software && (name == "lamps" || name == "textures") {
			bits |= 1 << bit
		}
	}
	return bits
}
