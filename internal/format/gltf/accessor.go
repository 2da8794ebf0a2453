package gltf

import (
	"errors"
	"fmt"
)

// ComponentType is the kind of number in an accessor.
type ComponentType int

// The component types, with OpenGL's numbers.
const (
	Int8    ComponentType = 5120
	Uint8   ComponentType = 5121
	Int16   ComponentType = 5122
	Uint16  ComponentType = 5123
	Uint32  ComponentType = 5125
	Float32 ComponentType = 5126
)

// Size returns a component's size in bytes, or 0 for an unknown type.
func (c ComponentType) Size() int {
	switch c {
	case Int8, Uint8:
		return 1
	case Int16, Uint16:
		return 2
	case Uint32, Float32:
		return 4
	}
	return 0
}

// Unsigned reports whether the type can hold indices.
func (c ComponentType) Unsigned() bool { return c == Uint8 || c == Uint16 || c == Uint32 }

// Format is the layout of one element of an accessor.
type Format struct {
	Component     ComponentType
	Rows, Columns int // a vector has one column
	Normalized    bool
}

// Width returns the number of components in an element.
func (f Format) Width() int { return f.Rows * f.Columns }

// Size returns an element's size in bytes.
func (f Format) Size() int { return f.Columns * f.columnSize() }

func (f Format) columnSize() int {
	size := f.Rows * f.Component.Size()
	if f.Columns > 1 {
		return Align(size)
	}
	return size
}

// Align rounds a size up to the four bytes on which glTF aligns vertices, matrix columns and chunks.
func Align(size int) int { return (size + 3) &^ 3 }

// MaxUnbackedCount is the most elements in an accessor with no buffer view, whose count no bytes vouch for.
const MaxUnbackedCount = 1 << 24

// Accessor is a typed array in a buffer view, or of zeros if View is None.
type Accessor struct {
	JSON Value
	Format
	View, Offset, Count int
	Sparse              *Sparse
}

// Sparse overrides some elements of an accessor.
type Sparse struct {
	Count                  int
	IndexComponent         ComponentType
	IndexView, IndexOffset int
	ValueView, ValueOffset int
}

// Plain reports whether the elements can be read straight from a buffer view.
func (a *Accessor) Plain() bool { return a.View != None && a.Sparse == nil }

var shapes = map[string][2]int{
	"SCALAR": {1, 1}, "VEC2": {2, 1}, "VEC3": {3, 1}, "VEC4": {4, 1}, "MAT2": {2, 2}, "MAT3": {3, 3}, "MAT4": {4, 4},
}

func decodeAccessor(f fields) Accessor {
	f.require("count")
	shape := shapes[f.text("type")]
	accessor := Accessor{
		JSON:   f.json,
		Format: Format{ComponentType(f.whole("componentType", 0)), shape[0], shape[1], f.flag("normalized")},
		View:   f.index("bufferView", "buffer view"),
		Offset: f.whole("byteOffset", 0),
		Count:  f.whole("count", 0),
	}
	if accessor.Width() == 0 {
		f.misfit("type", f.members.Get("type"), "one of glTF's element types")
	}
	if accessor.Component.Size() == 0 {
		f.misfit("componentType", f.members.Get("componentType"), "one of glTF's component types")
	}
	if f.has("sparse") {
		accessor.Sparse = decodeSparse(f.object("sparse"))
	}
	return accessor
}

func decodeSparse(f fields) *Sparse {
	f.require("count", "indices", "values")
	indices, values := f.object("indices"), f.object("values")
	indices.require("bufferView")
	values.require("bufferView")
	sparse := &Sparse{
		Count:          f.whole("count", 0),
		IndexComponent: ComponentType(indices.whole("componentType", 0)),
		IndexView:      indices.index("bufferView", "buffer view"),
		IndexOffset:    indices.whole("byteOffset", 0),
		ValueView:      values.index("bufferView", "buffer view"),
		ValueOffset:    values.whole("byteOffset", 0),
	}
	if !sparse.IndexComponent.Unsigned() {
		f.fail("has sparse indices that are not unsigned integers")
	}
	return sparse
}

func (doc *Document) checkAccessor(a *Accessor) error {
	if a.View == None && a.Count > MaxUnbackedCount {
		return fmt.Errorf("claims %d elements with no buffer view; the limit is %d", a.Count, MaxUnbackedCount)
	}
	if a.View != None {
		stride := doc.stride(a)
		if stride < a.Size() {
			return fmt.Errorf("has elements wider than the stride of buffer view %d", a.View)
		}
		if err := doc.checkSpan(a.View, a.Offset+max(0, (a.Count-1)*stride+a.Size())); err != nil {
			return err
		}
	}
	s := a.Sparse
	if s == nil {
		return nil
	}
	if err := doc.checkSpan(s.IndexView, s.IndexOffset+s.Count*s.IndexComponent.Size()); err != nil {
		return err
	}
	if err := doc.checkSpan(s.ValueView, s.ValueOffset+s.Count*a.Size()); err != nil {
		return err
	}
	indices := doc.sparseIndices(s)
	for i := range s.Count {
		if int(indices.Index(i)) >= a.Count {
			return errors.New("has a sparse index past its last element")
		}
	}
	return nil
}

func (doc *Document) checkSpan(view, end int) error {
	if end > doc.Views[view].Length {
		return fmt.Errorf("runs past the end of buffer view %d", view)
	}
	return nil
}

func (doc *Document) stride(a *Accessor) int {
	if stride := doc.Views[a.View].Stride; stride > 0 {
		return stride
	}
	return a.Size()
}

func (doc *Document) sparseIndices(s *Sparse) Elements {
	format := Format{Component: s.IndexComponent, Rows: 1, Columns: 1}
	return Elements{format, s.Count, doc.ViewData(s.IndexView)[s.IndexOffset:], format.Size()}
}

// Elements opens an accessor. Only a sparse one takes memory.
func (doc *Document) Elements(accessor int) Elements {
	a := &doc.Accessors[accessor]
	size := a.Size()
	base := Zeros(a.Format, a.Count)
	if a.View != None {
		base = Elements{a.Format, a.Count, doc.ViewData(a.View)[a.Offset:], doc.stride(a)}
	}
	if a.Sparse == nil {
		return base
	}
	dense := Elements{a.Format, a.Count, make([]byte, a.Count*size), size}
	for i := range a.Count {
		copy(dense.Bytes(i), base.Bytes(i))
	}
	indices, values := doc.sparseIndices(a.Sparse), doc.ViewData(a.Sparse.ValueView)[a.Sparse.ValueOffset:]
	for i := range indices.Count {
		copy(dense.Bytes(int(indices.Index(i))), values[i*size:])
	}
	return dense
}
