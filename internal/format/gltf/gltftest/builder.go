// Package gltftest makes glTF files for tests. It shares no code with package gltf, so that a mistake there cannot
// cancel itself out.
package gltftest

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
)

// Object is a JSON object.
type Object = map[string]any

// Builder is a file in the making.
type Builder struct {
	Root Object
	Data []byte // the one buffer
}

// New returns a file with nothing in it.
func New() *Builder { return &Builder{Root: Object{"asset": Object{"version": "2.0"}}} }

// Add appends to a top-level list and returns the index.
func (b *Builder) Add(list string, object Object) int {
	objects, _ := b.Root[list].([]Object)
	b.Root[list] = append(objects, object)
	return len(objects)
}

// At returns an element of a top-level list, for editing.
func (b *Builder) At(list string, index int) Object { return b.Root[list].([]Object)[index] }

// View adds a buffer view.
func (b *Builder) View(data []byte) int {
	view := b.Add("bufferViews", Object{"buffer": 0, "byteOffset": len(b.Data), "byteLength": len(data)})
	b.Data = append(append(b.Data, data...), make([]byte, -len(data)&3)...)
	return view
}

// Form is a way to store an accessor.
type Form int

// The forms. Strided suits vertex attributes only.
const (
	Packed   Form = iota
	Strided       // with a gap before each element
	Sparse        // every other element is overridden
	Unbacked      // sparse, with no buffer view beneath
)

// Accessor adds an accessor of width components, 16 meaning a matrix. Its type is that of the values.
func Accessor[T int8 | uint8 | int16 | uint16 | uint32 | float32](b *Builder, form Form, width int, values ...T) int {
	count, size := len(values)/width, width*binary.Size(values[0])
	accessor := Object{"componentType": componentType(values[0]), "type": shapeOf(width), "count": count}
	lows, highs := slices.Repeat([]float64{math.Inf(1)}, width), slices.Repeat([]float64{math.Inf(-1)}, width)
	for i, value := range values {
		lows[i%width], highs[i%width] = min(lows[i%width], float64(value)), max(highs[i%width], float64(value))
	}
	if _, err := json.Marshal([][]float64{lows, highs}); err == nil {
		accessor["min"], accessor["max"] = lows, highs
	}
	stride, gap := size, 0
	if form == Strided {
		stride, gap = (size+3)&^3+4, 4
	}
	base := make([]byte, count*stride)
	var overridden []uint32
	var overrides []byte
	for i := range count {
		element := encode(values[i*width:][:width])
		if form == Unbacked || form == Sparse && i%2 == 0 {
			overridden, overrides = append(overridden, uint32(i)), append(overrides, element...)
		} else {
			copy(base[i*stride+gap:], element)
		}
	}
	if form != Unbacked {
		view := b.View(base)
		if accessor["bufferView"] = view; form == Strided {
			b.At("bufferViews", view)["byteStride"], accessor["byteOffset"] = stride, gap
		}
	}
	if overridden != nil {
		accessor["sparse"] = Object{
			"count":   len(overridden),
			"indices": Object{"bufferView": b.View(encode(overridden)), "componentType": 5125},
			"values":  Object{"bufferView": b.View(overrides)},
		}
	}
	return b.Add("accessors", accessor)
}

// Floats adds a packed accessor of floats.
func (b *Builder) Floats(width int, values ...float32) int {
	return Accessor(b, Packed, width, values...)
}

// Normalize marks an accessor as normalised, and returns it.
func (b *Builder) Normalize(accessor int) int {
	b.At("accessors", accessor)["normalized"] = true
	return accessor
}

func componentType(value any) int {
	switch value.(type) {
	case int8:
		return 5120
	case uint8:
		return 5121
	case int16:
		return 5122
	case uint16:
		return 5123
	case uint32:
		return 5125
	}
	return 5126
}

func shapeOf(width int) string {
	switch width {
	case 1:
		return "SCALAR"
	case 16:
		return "MAT4"
	}
	return "VEC" + strconv.Itoa(width)
}

// Quad returns a primitive: the unit square in the XY plane, facing +Z, with the given number of UV sets.
func (b *Builder) Quad(uvSets int) Object {
	attributes := Object{"POSITION": b.Floats(3, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0)}
	for set := range uvSets {
		side := 1 / float32(set+1)
		attributes["TEXCOORD_"+strconv.Itoa(set)] = b.Floats(2, 0, 0, side, 0, side, side, 0, side)
	}
	return Object{"attributes": attributes, "indices": Accessor[uint16](b, Packed, 1, 0, 1, 2, 0, 2, 3)}
}

// Mesh adds a mesh.
func (b *Builder) Mesh(primitives ...Object) int {
	return b.Add("meshes", Object{"primitives": primitives})
}

// Show adds a mesh and a node for it, and returns the node for editing.
func (b *Builder) Show(primitives ...Object) Object {
	return b.At("nodes", b.Add("nodes", Object{"mesh": b.Mesh(primitives...)}))
}

// Texture adds a texture with an image of its own, inside the buffer.
func (b *Builder) Texture() int {
	return b.Add("textures", Object{"source": b.Add("images", Object{"bufferView": b.View(PNG(2)), "mimeType": "image/png"})})
}

// PNG returns a black square.
func PNG(side int) []byte {
	var data bytes.Buffer
	must(png.Encode(&data, image.NewGray(image.Rect(0, 0, side, side))))
	return data.Bytes()
}

// DataURI returns a URI that holds data.
func DataURI(mimeType string, data []byte) string {
	return "data:" + mimeType + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// Text returns the file as indented JSON whose buffer has the given URI, or none if that is empty.
func (b *Builder) Text(bufferURI string) []byte {
	if len(b.Data) > 0 {
		buffer := Object{"byteLength": len(b.Data)}
		if bufferURI != "" {
			buffer["uri"] = bufferURI
		}
		b.Root["buffers"] = []Object{buffer}
	}
	text, err := json.MarshalIndent(b.Root, "", " ")
	must(err)
	return text
}

// Embedded returns the file as JSON with its buffer in a data URI.
func (b *Builder) Embedded() []byte { return b.Text(DataURI("application/octet-stream", b.Data)) }

// GLB returns the file as a GLB.
func (b *Builder) GLB() []byte {
	text := b.Text("")
	text = append(text, "   "[:-len(text)&3]...)
	chunks := slices.Concat(encode(uint32(len(text))), []byte("JSON"), text)
	if len(b.Data) > 0 {
		chunks = slices.Concat(chunks, encode(uint32(len(b.Data))), []byte("BIN\x00"), b.Data)
	}
	return slices.Concat([]byte("glTF"), encode([]uint32{2, uint32(12 + len(chunks))}), chunks)
}

// Save writes a file into a folder, and returns its path.
func Save(t testing.TB, folder, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func encode(value any) []byte {
	data, err := binary.Append(nil, binary.LittleEndian, value)
	must(err)
	return data
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
