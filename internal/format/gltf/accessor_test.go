package gltf

import (
	"slices"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
)

func open(t rapid.TB, data []byte) *Document {
	t.Helper()
	doc, err := Parse(data)
	if err == nil {
		err = doc.LoadBuffers("")
	}
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// readsBack checks one component type in every form. One is the stored value that normalises to 1.
func readsBack[T int8 | uint8 | int16 | uint16 | uint32 | float32](component *rapid.Generator[T], one float64) func(*testing.T) {
	return rapid.MakeCheck(func(t *rapid.T) {
		width, count := rapid.IntRange(1, 4).Draw(t, "width"), rapid.IntRange(1, 9).Draw(t, "count")
		values := rapid.SliceOfN(component, width*count, width*count).Draw(t, "values")
		b := gltftest.New()
		gltftest.Accessor(b, gltftest.Form(rapid.IntRange(0, 3).Draw(t, "form")), width, values...)
		normalized := one != 0 && rapid.Bool().Draw(t, "normalized")
		if normalized {
			b.Normalize(0)
		}
		want := make([]float32, len(values))
		for i, value := range values {
			if want[i] = float32(value); normalized {
				want[i] = float32(max(float64(value)/one, -1))
			}
		}
		elements := open(t, b.GLB()).Elements(0)
		if got := elements.Floats(); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestEveryAccessorFormReadsBack(t *testing.T) {
	t.Run("int8", readsBack(rapid.Int8(), 127))
	t.Run("uint8", readsBack(rapid.Uint8(), 255))
	t.Run("int16", readsBack(rapid.Int16(), 32767))
	t.Run("uint16", readsBack(rapid.Uint16(), 65535))
	t.Run("uint32", readsBack(rapid.Uint32(), 0))
	t.Run("float32", readsBack(rapid.Float32(), 0))
}

func TestPackedDataIsNotCopied(t *testing.T) {
	b := gltftest.New()
	b.Floats(3, 1, 2, 3)
	gltftest.Accessor[uint32](b, gltftest.Packed, 1, 4, 5, 6)
	doc := open(t, b.GLB())
	floats, indices := doc.Elements(0), doc.Elements(1)
	if unsafe.Pointer(&floats.Floats()[0]) != unsafe.Pointer(&doc.ViewData(0)[0]) ||
		unsafe.Pointer(&indices.Indices()[0]) != unsafe.Pointer(&doc.ViewData(1)[0]) {
		t.Error("packed data was copied")
	}
}

func TestMisalignedFloatsAreRead(t *testing.T) {
	b := gltftest.New()
	view := b.View([]byte{9, 0, 0, 0x80, 0x3f})
	b.Add("accessors", gltftest.Object{"bufferView": view, "byteOffset": 1, "componentType": Float32, "type": "SCALAR", "count": 1})
	elements := open(t, b.GLB()).Elements(0)
	if got := elements.Floats(); !slices.Equal(got, []float32{1}) {
		t.Errorf("got %v", got)
	}
}

func TestMatrixColumnsArePadded(t *testing.T) {
	b := gltftest.New()
	view := b.View([]byte{1, 2, 0, 0, 3, 4, 0, 0})
	b.Add("accessors", gltftest.Object{"bufferView": view, "componentType": Uint8, "type": "MAT2", "count": 1})
	elements := open(t, b.GLB()).Elements(0)
	if got := elements.Floats(); !slices.Equal(got, []float32{1, 2, 3, 4}) {
		t.Errorf("got %v", got)
	}
}
