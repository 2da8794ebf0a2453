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

// from returns the data that starts at one component of an element.
func (e *Elements) from(i, component int) []byte {
	if e.Columns > 1 {
		return e.data[i*e.stride+component/e.Rows*e.columnSize()+component%e.Rows*e.Component.Size():]
	}
	return e.data[i*e.stride+component*e.Component.Size():]
}

// Stored returns one component of an element as it is stored, without normalising it.
func (e *Elements) Stored(i, component int) float64 {
	switch data := e.from(i, component); e.Component {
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

// One returns the stored number that stands for 1.
func (f Format) One() float64 {
	if !f.Normalized || f.Component == Float32 {
		return 1
	}
	bits := 8 * f.Component.Size()
	if !f.Component.Unsigned() {
		bits--
	}
	return float64(uint64(1)<<bits - 1)
}

// Value returns one component of an element, normalised if the accessor asks.
func (e *Elements) Value(i, component int) float64 {
	if one := e.One(); one != 1 {
		return max(e.Stored(i, component)/one, -1)
	}
	return e.Stored(i, component)
}

// Set stores the number nearest to a value, which must be in the format's range. It is for elements from Zeros.
func (e *Elements) Set(i, component int, value float64) {
	bits := math.Float32bits(float32(value))
	if e.Component != Float32 {
		bits = uint32(int64(math.Round(value * e.One())))
	}
	var data [4]byte
	binary.LittleEndian.PutUint32(data[:], bits)
	copy(e.from(i, component), data[:e.Component.Size()])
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
	for i := range e.Count {
		for c := range width {
			floats[i*width+c] = float32(e.Value(i, c))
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
