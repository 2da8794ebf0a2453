package gpu

// Running programs on arrays.

import (
	"context"
	"fmt"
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
}

// Array stands for a program's slice or pointer.
type Array struct {
	// banks is one buffer, unless it is a world that none could hold.
	banks      []compute.Buffer
	bankBits   uint32
	at, length int
	features   map[string]bool
}

// Do runs some work and frees what it has taken. If it returns false, the CPU must do the work instead.
func (d *Device) Do(ctx context.Context, work func(*Task)) bool {
	t := d.Begin()
	defer t.End()
	return t.Do(ctx, work)
}

// Begin returns a task that keeps its arrays from one piece of work to the next. It is nil if the device takes no work.
func (d *Device) Begin() *Task {
	if !d.works() {
		return nil
	}
	return d.newTask()
}

// Do runs some work and waits for it. Once it has returned false, the task is only good for ending.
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
	if t != nil {
		t.free()
	}
}

func (d *Device) newTask() *Task {
	t := &Task{device: d}
	t.stream, t.err = d.driver.NewStream()
	return t
}

func (t *Task) free() {
	for _, buffer := range t.taken {
		buffer.Free()
	}
	if t.stream != nil {
		t.stream.Free()
	}
}

// Wait finishes the steps so far, and returns how long the programs among them ran.
func (t *Task) Wait() time.Duration {
	if t.stream == nil {
		return 0
	}
	took, err := t.stream.Finish()
	if t.device.busy.Add(int64(took)); err != nil {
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

func (t *Task) newBuffer(words int) compute.Buffer {
	if t.err == nil && words > t.device.LargestBuffer {
		t.err = unfitWork(fmt.Sprintf("some work needs more than its %d MB a buffer", t.device.LargestBuffer>>18))
	}
	if t.err != nil {
		return nil
	}
	buffer, err := t.device.driver.NewBuffer(max(words, 4))
	if err != nil {
		t.err = unfitWork(fmt.Sprintf("it has no room for some work (%v)", err))
		return nil
	}
	t.taken = append(t.taken, buffer)
	return buffer
}

// release frees a buffer early. No step that uses it may be waiting.
func (t *Task) release(buffer compute.Buffer) {
	if at := slices.Index(t.taken, buffer); at >= 0 {
		buffer.Free()
		t.taken = slices.Delete(t.taken, at, at+1)
	}
}

// Release frees an array early. No step that uses it may be waiting.
func (t *Task) Release(a Array) {
	for _, bank := range a.banks {
		t.release(bank)
	}
}

// Allocate returns room for so many values, which are undefined.
func Allocate[T any](t *Task, count int) Array {
	return Array{banks: []compute.Buffer{t.newBuffer(count * shapeOf(reflect.TypeFor[T]()).words)}, length: count}
}

// From returns the rest of an array of such values.
func From[T any](a Array, first int) Array {
	a.at, a.length = a.at+first*shapeOf(reflect.TypeFor[T]()).words, a.length-first
	return a
}

// Upload returns a copy of some values.
func Upload[T any](t *Task, values []T) Array {
	array := Allocate[T](t, len(values))
	Write(t, array, values)
	return array
}

// Write replaces an array's first values.
func Write[T any](t *Task, to Array, values []T) {
	if t.err == nil && len(values) > 0 {
		t.stream.Write(to.banks[0], to.at, wordsIn(reflect.ValueOf(values)))
	}
}

// Read copies out an array's first values, which are there after Wait.
func Read[T any](t *Task, from Array, into []T) {
	if t.err == nil && len(into) > 0 {
		t.stream.Read(from.banks[0], from.at, wordsIn(reflect.ValueOf(into)))
	}
}

// Pointer stands for a pointer to an array's first value.
type Pointer Array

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
		buffers, variant.Features = append(buffers, a.banks[0]), variant.Features|featureBits(source, a.features)
		for bank := 1; len(a.banks) > 1 && bank < compute.Banks; bank++ {
			banks, variant.Banks, variant.BankBits = append(banks, a.banks[min(bank, len(a.banks)-1)]), uint32(len(a.banks)), a.bankBits
		}
	}
	if len(numbers) != source.Numbers || len(buffers) != source.Buffers || end > math.MaxInt32 {
		panic("gpu: the arguments do not suit " + source.Name)
	}
	var pipeline compute.Pipeline
	pipeline, t.err = t.device.pipeline(source, variant)
	for first := start; first < end && t.err == nil; first += compute.MostInvocations {
		count := min(end-first, compute.MostInvocations)
		numbers[0], numbers[1] = uint32(first), uint32(first+count)
		t.stream.Run(pipeline, count, slices.Concat(buffers, banks), numbers)
	}
}

func featureBits(source *compute.Source, features map[string]bool) (bits uint32) {
	for bit, name := range source.Features {
		if features[name] {
			bits |= 1 << bit
		}
	}
	return bits
}
