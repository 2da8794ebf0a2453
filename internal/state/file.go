package state

// The file. One walk over the state both writes and reads it.

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"unsafe"

	"github.com/kiln-bake/kiln/internal/atlas"
)

// magic must change with the layout of the file, or with the meaning of a digest.
const magic = "Kiln bake state 1\n"

// ErrDamaged is the error for a file that Write did not make, or not with that checksum.
var ErrDamaged = errors.New("it is damaged, or from another bake")

// Write returns the checksum of the file.
func (st *State) Write(w io.Writer) (checksum uint32, err error) {
	sum := crc32.New(castagnoli)
	c := &coder{w: io.MultiWriter(w, sum), numbers: map[arrayKey]int{}}
	c.bytes([]byte(magic))
	st.walk(c)
	return sum.Sum32(), c.err
}

// Read undoes Write.
func Read(data []byte, checksum uint32) (*State, error) {
	st, c, head := &State{}, &coder{rest: data}, make([]byte, len(magic))
	if c.bytes(head); string(head) != magic || crc32.Checksum(data, castagnoli) != checksum {
		return nil, ErrDamaged
	}
	if st.walk(c); c.err != nil {
		return nil, ErrDamaged
	}
	return st, nil
}

func (st *State) walk(c *coder) {
	list(c, &st.Objects, func(o *Object) {
		whole(c, &o.Shape)
		whole(c, &o.Mesh)
		list(c, &o.Parts, func(d *Division) {
			array(c, &d.Vertices)
			array(c, &d.Weights)
			array(c, &d.Positions)
			array(c, &d.Triangles)
			array(c, &d.Parents)
		})
	})
	list(c, &st.Sheets, func(s *Sheet) { s.walk(c) })
	list(c, &st.Attributes, func(a *Attribute) {
		c.texts(&a.Layer, &a.Map, &a.Name)
		whole(c, &a.Instance, &a.Part, &a.Width)
		array(c, &a.Values)
		array(c, &a.Corners)
	})
}

func (s *Sheet) walk(c *coder) {
	o := &s.Options
	whole(c, &o.Mode)
	whole(c, &o.Set, &o.Size, &o.Mips, &s.Size, &s.Pages, &s.Recipe.Size, &s.Recipe.Mips, &s.Recipe.Scales)
	whole(c, &s.Geometry, &s.Light, &s.UVs)
	fraction(c, &o.Density, &s.Recipe.Density)
	array(c, &o.Scales)
	list(c, &o.Targets, c.flag)
	list(c, &s.Places, func(p *Place) {
		list(c, &p.Cuts, func(cut *atlas.Cut) {
			array(c, &cut.Sources)
			array(c, &cut.Triangles)
		})
		list(c, &p.UVs, func(uvs *[][2]float32) { array(c, uvs) })
		list(c, &p.Pages, func(pages *[]uint16) { array(c, pages) })
		list(c, &p.Shrunk, func(triangles *[]uint32) { array(c, triangles) })
		whole(c, &p.Page)
		c.flag(&p.Kept)
		fraction(c, &p.ScaleOffset[0], &p.ScaleOffset[1], &p.ScaleOffset[2], &p.ScaleOffset[3])
	})
	list(c, &s.Copies, func(shown *Copy) {
		c.texts(&shown.LightLayer, &shown.OcclusionLayer)
		fraction(c, &shown.Intensity)
		array(c, &shown.PNG)
		array(c, &shown.Occlusion)
	})
}

// coder writes if it has a writer, and changes nothing then. Otherwise it reads.
type coder struct {
	w    io.Writer
	rest []byte
	err  error
	// An array that several share is stored once.
	numbers map[arrayKey]int
	arrays  []any
	scratch [binary.MaxVarintLen64]byte
}

type arrayKey struct {
	first  any
	length int
}

func (c *coder) bytes(data []byte) {
	switch {
	case c.err != nil:
	case c.w != nil:
		_, c.err = c.w.Write(data)
	case len(data) > len(c.rest):
		c.err = ErrDamaged
	default:
		c.rest = c.rest[copy(data, c.rest):]
	}
}

// number returns the one that it has written or read.
func (c *coder) number(value uint64) uint64 {
	if c.w != nil {
		c.bytes(binary.AppendUvarint(c.scratch[:0], value))
		return value
	}
	value, length := binary.Uvarint(c.rest)
	if length <= 0 || c.err != nil {
		c.err = ErrDamaged
		return 0
	}
	c.rest = c.rest[length:]
	return value
}

// length refuses to read more items of some size than the file could hold.
func (c *coder) length(length, size int) int {
	if stored := c.number(uint64(length)); c.w != nil || stored <= uint64(len(c.rest)/size) {
		return int(stored)
	}
	c.err = ErrDamaged
	return 0
}

func set[T any](c *coder, place *T, value T) {
	if c.w == nil {
		*place = value
	}
}

func whole[T ~int | ~uint32](c *coder, values ...*T) {
	for _, value := range values {
		set(c, value, T(c.number(uint64(*value))&math.MaxUint32))
	}
}

func fraction[T float32 | float64](c *coder, values ...*T) {
	for _, value := range values {
		set(c, value, T(math.Float64frombits(c.number(math.Float64bits(float64(*value))))))
	}
}

func (c *coder) flag(flag *bool) {
	var bit uint64
	if *flag {
		bit = 1
	}
	set(c, flag, c.number(bit) == 1)
}

func (c *coder) texts(texts ...*string) {
	for _, text := range texts {
		data := make([]byte, c.length(len(*text), 1))
		copy(data, *text)
		c.bytes(data)
		set(c, text, string(data))
	}
}

func list[T any](c *coder, items *[]T, each func(*T)) {
	for i, count := 0, c.length(len(*items), 1); i < count && c.err == nil; i++ {
		if c.w == nil {
			*items = append(*items, *new(T))
		}
		each(&(*items)[i])
	}
}

// plain types have no padding, and are stored as the processor has them. All that Kiln runs on are little-endian.
type plain interface {
	byte | uint16 | uint32 | float32 | float64 | [2]float32 | [3]float32 | [3]uint32 | [3]float64
}

func bytesOf[T plain](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(*new(T))))
}

// array stores 0 for none, the number of an earlier array from 1, or the next number and then the values.
func array[T plain](c *coder, values *[]T) {
	number := 0
	if c.w != nil && len(*values) > 0 {
		key := arrayKey{&(*values)[0], len(*values)}
		if c.numbers[key] == 0 {
			c.numbers[key] = len(c.arrays) + 1
		}
		number = c.numbers[key]
	}
	switch whole(c, &number); {
	case number == len(c.arrays)+1:
		if length := c.length(len(*values), int(unsafe.Sizeof(*new(T)))); c.w == nil {
			*values = make([]T, length)
		}
		c.bytes(bytesOf(*values))
		c.arrays = append(c.arrays, *values)
	case number > len(c.arrays):
		c.err = ErrDamaged
	case number > 0:
		shared, _ := c.arrays[number-1].([]T)
		set(c, values, shared)
	}
}
