package gltf

import (
	"fmt"
	"math"
)

// None stands for an index that is absent.
const None = -1

// decoder keeps the first fault in a document, so that reading a property needs no error check of its own.
type decoder struct {
	counts map[string]int // the length of each list that an index can point into
	noun   string         // what is being read, and its number, for messages
	number int
	err    error
}

func (d *decoder) fail(format string, args ...any) {
	if d.err != nil {
		return
	}
	place := d.noun
	if d.number != None {
		place = fmt.Sprintf("%s %d", d.noun, d.number)
	}
	d.err = fmt.Errorf("%s %s", place, fmt.Sprintf(format, args...))
}

func (d *decoder) misfit(key string, value Value, wanted string) {
	if value == "" {
		d.fail("has no %s", key)
		return
	}
	d.fail("has %s %s where %s belongs", key, excerpt(value), wanted)
}

// excerpt shortens a value to fit in a one-line message.
func excerpt(value Value) string {
	switch {
	case value.opensWith('['):
		return fmt.Sprintf("[%d values]", len(value.Elements()))
	case value.opensWith('{'):
		return "{...}"
	}
	return fmt.Sprintf("%.40s", value)
}

// decodeList reads one of the document's lists.
func decodeList[T any](d *decoder, noun string, values []Value, decode func(fields) T) []T {
	list := make([]T, len(values))
	for i, value := range values {
		d.noun, d.number = noun, i
		list[i] = decode(d.open("the value", value))
	}
	return list
}

// fields reads the properties of one object. After a fault the results are placeholders.
type fields struct {
	*decoder
	json    Value
	members Object
}

func (d *decoder) open(key string, value Value) fields {
	if value != "" && !value.opensWith('{') {
		d.misfit(key, value, "an object")
	}
	return fields{d, value, value.Object()}
}

func (f fields) has(key string) bool { return f.members.Get(key) != "" }

func (f fields) require(keys ...string) {
	for _, key := range keys {
		if !f.has(key) {
			f.misfit(key, "", "")
		}
	}
}

func (f fields) object(key string) fields { return f.open(key, f.members.Get(key)) }

func (f fields) extension(name string) fields { return f.object("extensions").object(name) }

func (f fields) text(key string) string { return f.members.Get(key).Text() }

func (f fields) flag(key string) bool { return f.members.Get(key) == "true" }

func (f fields) list(key string) []Value {
	value := f.members.Get(key)
	if value != "" && !value.opensWith('[') {
		f.misfit(key, value, "a list")
	}
	return value.Elements()
}

func (f fields) whole(key string, fallback int) int {
	value := f.members.Get(key)
	if value == "" {
		return fallback
	}
	n, ok := value.Whole()
	if !ok {
		f.misfit(key, value, "a whole number")
	}
	return n
}

func (f fields) real(key string, fallback float64) float64 {
	if value := f.members.Get(key); value != "" {
		return f.toReal(key, value)
	}
	return fallback
}

// reals reads a list of numbers, which must be as long as the fallback if there is one.
func (f fields) reals(key string, fallback ...float64) []float64 {
	if !f.has(key) {
		return fallback
	}
	values := f.list(key)
	if len(fallback) > 0 && len(values) != len(fallback) {
		f.misfit(key, f.members.Get(key), fmt.Sprintf("a list of %d numbers", len(fallback)))
		return fallback
	}
	numbers := make([]float64, len(values))
	for i, value := range values {
		numbers[i] = f.toReal(key, value)
	}
	return numbers
}

func (d *decoder) toReal(key string, value Value) float64 {
	x, ok := value.Number()
	if !ok || math.Abs(x) > math.MaxFloat32 {
		d.misfit(key, value, "a number of single-precision range")
		return 0
	}
	return x
}

// index reads an index into the list that noun names, or None.
func (f fields) index(key, noun string) int {
	if value := f.members.Get(key); value != "" {
		return f.toIndex(key, value, noun)
	}
	return None
}

func (f fields) indices(key, noun string) []int {
	var indices []int
	for _, value := range f.list(key) {
		indices = append(indices, f.toIndex(key, value, noun))
	}
	return indices
}

func (d *decoder) toIndex(key string, value Value, noun string) int {
	n, ok := value.Whole()
	if !ok {
		d.misfit(key, value, "an index")
	} else if n >= d.counts[noun] {
		d.fail("refers to %s %d, but the file has %d", noun, n, d.counts[noun])
	}
	return n
}
