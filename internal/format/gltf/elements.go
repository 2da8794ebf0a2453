package gltf

import (
	"encoding/binary"
	"math"
	"unsafe"
)

// Elements is the data of an accessor, still in the file's format.
type Elements struct {
	Format
	Count  int
	data   []byte
	stride int
}

// Zeros returns count elements that are all zero.
func Zeros(format Format, count int) Elements {
	return Elements{format, count, make([]byte, format.Size()), 0}
}

// Bytes returns one element.
func (e *Elements) Bytes(i int) []byte { return e.data[i*e.stride:][:e.Size()] }

// Index returns one element of an unsigned scalar accessor.
func (e *Elements) Index(i int) uint32 {
	switch data := e.data[i*e.stride:]; e.Component {
	case Uint8:
		return uint32(data[0])
	case Uint16:
		return uint32(binary.LittleEndian.Uint16(data))
	default:
		return binary.LittleEndian.Uint32(data)
	}
}

// Stored returns one component of an element as it is stored, without normalising it.
func (e *Elements) Stored(i, component int) float64 {
	at := i*e.stride + component*e.Component.Size()
	if e.Columns > 1 {
		at = i*e.stride + component/e.Rows*e.columnSize() + component%e.Rows*e.Component.Size()
	}
	switch data := e.data[at:]; e.Component {
	case Int8:
		return float64(int8(data[0]))
	case Uint8:
		return float64(data[0])
	case Int16:
		return float64(int16(binary.LittleEndian.Uint16(data)))
	case Uint16:
		return float64(binary.LittleEndian.Uint16(data))
	case Uint32:
		return float64(binary.LittleEndian.Uint32(data))
	default:
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(data)))
	}
}

// Floats returns all components in a row, normalised if the accessor asks. They may be the file's own bytes:
// never write to them.
func (e *Elements) Floats() []float32 {
	if e.Component == Float32 {
		if floats := inPlace[float32](e); floats != nil {
			return floats
		}
	}
	width := e.Width()
	floats := make([]float32, e.Count*width)
	if e.Component == Float32 {
		for i := range e.Count {
			data, element := e.data[i*e.stride:], floats[i*width:][:width]
			for c := range element {
				element[c] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*c:]))
			}
		}
		return floats
	}
	unit, lowest := 1.0, math.Inf(-1)
	if e.Normalized {
		bits := 8 * e.Component.Size()
		if !e.Component.Unsigned() {
			bits--
		}
		unit, lowest = float64(uint64(1)<<bits-1), -1
	}
	for i := range e.Count {
		for c := range width {
			floats[i*width+c] = float32(max(e.Stored(i, c)/unit, lowest))
		}
	}
	return floats
}

// Indices returns an unsigned scalar accessor's elements. They may be the file's own bytes: never write to them.
func (e *Elements) Indices() []uint32 {
	if e.Component == Uint32 {
		if indices := inPlace[uint32](e); indices != nil {
			return indices
		}
	}
	indices := make([]uint32, e.Count)
	for i := range indices {
		indices[i] = e.Index(i)
	}
	return indices
}

// inPlace returns the elements without copying, or nil unless they are packed, aligned and in the machine's order.
func inPlace[T float32 | uint32](e *Elements) []T {
	littleEndian := binary.NativeEndian.Uint16([]byte{1, 0}) == 1
	start := unsafe.Pointer(unsafe.SliceData(e.data))
	if !littleEndian || e.Count == 0 || e.stride != e.Size() || uintptr(start)%4 != 0 {
		return nil
	}
	return unsafe.Slice((*T)(start), e.Count*e.Width())
}

// Group views a row of components as vectors, without copying. Components left over at the end are dropped.
func Group[V ~[2]C | ~[3]C | ~[4]C | ~[16]C, C float32 | uint32](components []C) []V {
	var vector V
	if len(components) < len(vector) {
		return nil
	}
	return unsafe.Slice((*V)(unsafe.Pointer(&components[0])), len(components)/len(vector))
}
