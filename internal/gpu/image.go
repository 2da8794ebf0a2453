package gpu

// Laying Go's values out in words, as the translator expects them.

import (
	"reflect"
	"sync"
	"unsafe"
)

// shape is that of a type on a device. A flat one lies there just as it does in Go, and has no features.
type shape struct {
	words int
	flat  bool
}

var shapes sync.Map

func shapeOf(t reflect.Type) shape {
	if known, ok := shapes.Load(t); ok {
		return known.(shape)
	}
	s := shape{1, t.Size() == 4}
	switch t.Kind() {
	case reflect.Slice:
		s = shape{2, false}
	case reflect.Array:
		s = shapeOf(t.Elem())
		s.words *= t.Len()
	case reflect.Struct:
		s = shape{0, true}
		for field := range t.Fields() {
			own := shapeOf(field.Type)
			s = shape{s.words + own.words, s.flat && own.flat && field.Tag.Get("feature") == ""}
		}
	}
	shapes.Store(t, s)
	return s
}

// wordsIn views a slice of flat values.
func wordsIn(slice reflect.Value) []uint32 {
	if s := shapeOf(slice.Type().Elem()); s.flat {
		return unsafe.Slice((*uint32)(slice.UnsafePointer()), slice.Len()*s.words)
	}
	panic("gpu: " + slice.Type().String() + " cannot be copied as it is")
}

// image is a value and all that its slices lead to. Flat slices are not copied, and one that is met twice is there once.
type image struct {
	words    int
	pieces   []piece
	placed   map[identity]int
	features map[string]bool
	// onlyLasting leaves out all but the slices that are uploaded once.
	onlyLasting bool
}

type piece struct {
	at    int
	words []uint32
}

type identity struct {
	first *uint32
	words int
}

func (p piece) identity() identity { return identity{&p.words[0], len(p.words)} }

// add returns the address of what a pointer leads to, and leaves that value's features.
func (m *image) add(pointer any) (at int) {
	if m.features = map[string]bool{}; m.placed == nil {
		m.placed = map[identity]int{}
	}
	value := reflect.ValueOf(pointer)
	return m.place(reflect.SliceAt(value.Type().Elem(), value.UnsafePointer(), 1), false)
}

func (m *image) place(slice reflect.Value, lasting bool) (at int) {
	if slice.Len() == 0 {
		return 0
	}
	s := shapeOf(slice.Type().Elem())
	var p piece
	if s.flat {
		p.words = wordsIn(slice)
	} else {
		for i := range slice.Len() {
			p.words = m.append(p.words, slice.Index(i), lasting)
		}
	}
	if at, known := m.placed[p.identity()]; known || m.onlyLasting && (!lasting || !s.flat) {
		return at
	}
	p.at = (m.words + 3) &^ 3
	m.words, m.pieces, m.placed[p.identity()] = p.at+len(p.words), append(m.pieces, p), p.at
	return p.at
}

func (m *image) append(words []uint32, v reflect.Value, lasting bool) []uint32 {
	switch s := shapeOf(v.Type()); {
	case s.flat:
		return append(words, unsafe.Slice((*uint32)(v.Addr().UnsafePointer()), s.words)...)
	case v.Kind() == reflect.Slice:
		return append(words, uint32(m.place(v, lasting)), uint32(v.Len()))
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			words = m.append(words, v.Index(i), lasting)
		}
		return words
	}
	for field, value := range v.Fields() {
		words = m.append(words, value, lasting || field.Tag.Get("upload") == "once")
		// The last word of a slice is its length.
		if name := field.Tag.Get("feature"); name != "" && words[len(words)-1] != 0 {
			m.features[name] = true
		}
	}
	return words
}

// copyTo returns all of it in one run of words.
func (m *image) copyTo(words []uint32) []uint32 {
	if cap(words) < m.words {
		words = make([]uint32, m.words+m.words/4)
	}
	for _, p := range m.pieces {
		copy(words[p.at:m.words], p.words)
	}
	return words[:m.words]
}
