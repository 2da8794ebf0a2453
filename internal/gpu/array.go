package gpu

// A task's memory on the device.

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
)

// Array stands for a program's slice or pointer.
type Array struct {
	// banks is one buffer, unless it is a world that none could hold.
	banks      []compute.Buffer
	bankBits   uint32
	at, length int
	features   map[string]bool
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

// Release frees an array early. No step that uses it may be waiting.
func (t *Task) Release(a Array) {
	for _, bank := range a.banks {
		if at := slices.Index(t.taken, bank); at >= 0 {
			bank.Free()
			t.taken = slices.Delete(t.taken, at, at+1)
		}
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
