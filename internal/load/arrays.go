package load

import (
	"fmt"
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/format/gltf"
)

// The memory that geometry may take is tied to the size of the buffers, because accessors can overlap or have
// no bytes at all, and so claim far more than a file holds.
const (
	baseAllowance    = 256 << 20
	allowancePerByte = 64
)

// arrays decodes accessors, each one once however many primitives share it.
type arrays struct {
	doc       *gltf.Document
	warn      func(format string, args ...any)
	allowance int
	floats    map[int]decoded
	colors    map[int][][4]float32
	triangles map[topology][][3]uint32
}

type decoded struct {
	values   []float32
	repaired bool // some values were not finite and are now zero
}

func newArrays(doc *gltf.Document, warn func(string, ...any)) arrays {
	allowance := baseAllowance
	for _, buffer := range doc.Buffers {
		allowance += allowancePerByte * len(buffer.Data)
	}
	return arrays{doc, warn, allowance, map[int]decoded{}, map[int][][4]float32{}, map[topology][][3]uint32{}}
}

// reserve accounts for a number of 32-bit values before they are made.
func (a *arrays) reserve(values int) error {
	if a.allowance -= 4 * values; a.allowance < 0 {
		return fmt.Errorf("the geometry expands to more than %d MiB plus %d times the size of the buffers",
			baseAllowance>>20, allowancePerByte)
	}
	return nil
}

// components returns an accessor's values in a row. Those that are not finite are zero.
func (a *arrays) components(accessor, width int) ([]float32, error) {
	info := &a.doc.Accessors[accessor]
	if info.Width() != width {
		return nil, fmt.Errorf("accessor %d has %d components where %d belong", accessor, info.Width(), width)
	}
	if known, ok := a.floats[accessor]; ok {
		return known.values, nil
	}
	if err := a.reserve(info.Count * width); err != nil {
		return nil, err
	}
	elements := a.doc.Elements(accessor)
	result := decoded{values: elements.Floats()}
	if !allFinite(result.values) {
		a.warn("accessor %d holds NaN or infinity, which is read as zero", accessor)
		result = decoded{slices.Clone(result.values), true}
		for i, x := range result.values {
			if !finite(x) {
				result.values[i] = 0
			}
		}
	}
	a.floats[accessor] = result
	return result.values, nil
}

// vectors returns an accessor's elements, or nil for gltf.None.
func vectors[V [2]float32 | [3]float32 | [4]float32 | [16]float32](a *arrays, accessor int) ([]V, error) {
	if accessor == gltf.None {
		return nil, nil
	}
	var vector V
	values, err := a.components(accessor, len(vector))
	return gltf.Group[V](values), err
}

// positions is stricter than vectors: a vertex moved to the origin would cast shadows where there are none.
func (a *arrays) positions(accessor int) ([][3]float32, error) {
	positions, err := vectors[[3]float32](a, accessor)
	if a.floats[accessor].repaired {
		return nil, fmt.Errorf("accessor %d holds a position that is NaN or infinite", accessor)
	}
	return positions, err
}

// rgba returns vertex colours with an alpha, within 0..1 so that no surface reflects more than it receives.
func (a *arrays) rgba(accessor int) ([][4]float32, error) {
	if known, ok := a.colors[accessor]; ok || accessor == gltf.None {
		return known, nil
	}
	width := 4
	if a.doc.Accessors[accessor].Width() == 3 {
		width = 3
	}
	values, err := a.components(accessor, width)
	if err != nil {
		return nil, err
	}
	colors := gltf.Group[[4]float32](values)
	if width == 3 || slices.ContainsFunc(values, func(x float32) bool { return x < 0 || x > 1 }) {
		colors = make([][4]float32, len(values)/width)
		for i := range colors {
			colors[i][3] = 1
			for c, x := range values[i*width:][:width] {
				colors[i][c] = min(max(x, 0), 1)
			}
		}
	}
	a.colors[accessor] = colors
	return colors, nil
}

func finite(x float32) bool {
	const exponent = 0x7f800000
	return math.Float32bits(x)&exponent != exponent
}

func allFinite(values []float32) bool {
	for _, x := range values {
		if !finite(x) {
			return false
		}
	}
	return true
}
