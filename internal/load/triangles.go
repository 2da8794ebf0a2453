package load

import (
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/format/gltf"
)

// topology is all that a primitive's triangles depend on.
type topology struct {
	indices, mode, vertices int
}

// triangleList returns a list, strip or fan as separate triangles.
func (a *arrays) triangleList(t topology) ([][3]uint32, error) {
	if known, ok := a.triangles[t]; ok {
		return known, nil
	}
	indices, err := a.indices(t)
	if err != nil {
		return nil, err
	}
	triangles := gltf.Group[[3]uint32](indices)
	if t.mode != gltf.Triangles {
		if err := a.reserve(3 * len(indices)); err != nil {
			return nil, err
		}
		triangles = unroll(indices, t.mode)
	}
	a.triangles[t] = triangles
	return triangles, nil
}

func (a *arrays) indices(t topology) ([]uint32, error) {
	if t.indices == gltf.None {
		if err := a.reserve(t.vertices); err != nil {
			return nil, err
		}
		indices := make([]uint32, t.vertices)
		for i := range indices {
			indices[i] = uint32(i)
		}
		return indices, nil
	}
	info := &a.doc.Accessors[t.indices]
	if !info.Component.Unsigned() || info.Width() != 1 {
		return nil, fmt.Errorf("accessor %d is used as indices but does not hold unsigned integers", t.indices)
	}
	if err := a.reserve(info.Count); err != nil {
		return nil, err
	}
	elements := a.doc.Elements(t.indices)
	indices := elements.Indices()
	if len(indices) > 0 && int(slices.Max(indices)) >= t.vertices {
		return nil, fmt.Errorf("accessor %d holds index %d, but there are %d vertices",
			t.indices, slices.Max(indices), t.vertices)
	}
	return indices, nil
}

// unroll leaves out the triangles with a repeated corner, which only join one strip to the next.
func unroll(indices []uint32, mode int) [][3]uint32 {
	triangles := make([][3]uint32, 0, max(len(indices)-2, 0))
	for i := range len(indices) - 2 {
		t := [3]uint32{indices[i], indices[i+1+i%2], indices[i+2-i%2]}
		if mode == gltf.TriangleFan {
			t = [3]uint32{indices[i+1], indices[i+2], indices[0]}
		}
		if t[0] != t[1] && t[1] != t[2] && t[2] != t[0] {
			triangles = append(triangles, t)
		}
	}
	return triangles
}
