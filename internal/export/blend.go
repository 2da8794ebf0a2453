package export

// How each kind of attribute is interpolated at an added vertex.

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/kiln-bake/kiln/internal/format/gltf"
)

// role is what an attribute's numbers mean. That of an attribute of a skin is its name.
type role string

const (
	amount    role = "amount"
	position  role = "position"
	offset    role = "offset" // of a position, in a morph target
	direction role = "direction"
	label     role = "label"
)

func roleOf(name string, format gltf.Format, target bool) role {
	semantic, _, _ := strings.Cut(name, "_")
	switch {
	case name == "POSITION" && target:
		return offset
	case name == "POSITION":
		return position
	case (name == "NORMAL" || name == "TANGENT") && !target && format.Width() >= 3:
		return direction
	case semantic == "JOINTS" || semantic == "WEIGHTS":
		return role(name)
	case slices.Contains([]string{"NORMAL", "TANGENT", "TEXCOORD", "COLOR"}, semantic):
		return amount
	case format.Component != gltf.Float32 && !format.Normalized, strings.HasPrefix(name, "_FEATURE_ID"), name == "_BATCHID":
		return label
	}
	return amount
}

// blend sets the one element of value to that of a mix.
type blend func(value *gltf.Elements, m *mix)

// blendFor also returns the format to write, which is the attribute's own unless that cannot hold the result.
func (d *draft) blendFor(r role, loaded *gltf.Elements, of *division) (gltf.Format, blend) {
	floats := gltf.Format{Component: gltf.Float32, Rows: loaded.Rows, Columns: loaded.Columns}
	linear := func(value *gltf.Elements, m *mix) {
		for c := range loaded.Width() {
			value.Set(0, c, m.of(loaded, c))
		}
	}
	switch r {
	case amount:
		return loaded.Format, linear
	case offset:
		return floats, linear
	case position:
		return floats, func(value *gltf.Elements, m *mix) {
			if of.moved(loaded, m) {
				linear(value, m)
				return
			}
			for c, x := range of.positions[m.vertex] {
				value.Set(0, c, float64(x))
			}
		}
	case direction:
		return loaded.Format, func(value *gltf.Elements, m *mix) { m.direct(value, loaded) }
	}
	if format, blend := d.blendSkin(string(r), of.attributes); blend != nil {
		return format, blend
	}
	return loaded.Format, func(value *gltf.Elements, m *mix) { convert(value, loaded, m.nearest()) }
}

// moved reports whether a skin or morph has taken any of a mix's corners from where the file has it.
func (d *division) moved(loaded *gltf.Elements, m *mix) bool {
	return slices.ContainsFunc(m.corners, func(k corner) bool {
		at := func(c int) float32 { return float32(loaded.Value(k.vertex, c)) }
		return d.positions[k.vertex] != [3]float32{at(0), at(1), at(2)}
	})
}

func (m *mix) of(loaded *gltf.Elements, component int) (sum float64) {
	for _, k := range m.corners {
		sum += k.weight * loaded.Value(k.vertex, component)
	}
	return sum
}

func (m *mix) nearest() int {
	return slices.MaxFunc(m.corners, func(a, b corner) int { return cmp.Compare(a.weight, b.weight) }).vertex
}

// direct sets a unit vector. The nearest corner gives a tangent's sign, and the vector too if the corners cancel.
func (m *mix) direct(value, loaded *gltf.Elements) {
	convert(value, loaded, m.nearest())
	v := [3]float64{m.of(loaded, 0), m.of(loaded, 1), m.of(loaded, 2)}
	if length := math.Sqrt(v[0]*v[0] + v[1]*v[1] + v[2]*v[2]); length > 1e-6 {
		for c, x := range v {
			value.Set(0, c, x/length)
		}
	}
}
