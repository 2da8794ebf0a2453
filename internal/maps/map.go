// Package maps turns the samples at a site into what a bake writes, one map to a file.
//
// Maps that can share their rays form a family. A family's gauge measures a lead and some sums at each site. Those are
// linear in the light, so they can be filtered or fitted; a map then resolves its values from them.
package maps

import "github.com/kiln-bake/kiln/internal/kernel"

// Map is one thing that a bake can be asked for.
type Map struct {
	Name    string
	Outputs []Output
	Family  *Family
	// Resolve sets the channels of all its outputs at one site. It is nil if they are the family's lead.
	Resolve func(site *Site, values []float32)
	// A map without a family is composed from the finished values of the maps that From names.
	From    []string
	Compose func(from [][]float32, values []float32)
	// Hidden is only there for another to be composed from.
	Hidden bool
}

// ResolveInto sets the first of some values, and returns how many.
func (m *Map) ResolveInto(site *Site, values []float32) int {
	values = values[:m.Channels()]
	if m.Resolve == nil {
		return copy(values, []float32{site.Lead.X, site.Lead.Y, site.Lead.Z})
	}
	m.Resolve(site, values)
	return len(values)
}

// Output is one image of a map, or one attribute of a vertex.
type Output struct {
	Name     string // as in file names: lightmap, rnm0
	Channels int    // 1, 3 or 4
	Kind     Kind
	// Tangent says that its values depend on the tangent frame, so they jump where that does.
	Tangent bool
	// Part is one more than the number of its expression, if it is a part of the light.
	Part int
	// Labels, if set, say what each channel stands for.
	Labels []string
}

// IsSigned reports whether its values may be negative.
func (o Output) IsSigned() bool { return o.Kind == Signed || o.Kind == Precise || o.Kind == Vector }

// IsBounded reports whether its values lie within -1 and 1.
func (o Output) IsBounded() bool { return o.Kind == Share || o.Kind == Colour || o.Kind == Vector }

// Kind is the range and meaning of an output's values, which decides how a file stores them.
type Kind uint8

// The kinds.
const (
	// Light is zero or more.
	Light Kind = iota
	// Signed has no bounds.
	Signed
	// Precise has no bounds, and needs more digits than a half float has.
	Precise
	// Share is from 0 to 1.
	Share
	// Colour is from 0 to 1, and is sRGB-encoded in an integer format.
	Colour
	// Vector is from -1 to 1. Every image format stores it as 0 to 1.
	Vector
)

// Frame is how a site lies in the world.
type Frame struct {
	// These are unit vectors at right angles. The last two are only set if some output depends on them.
	Normal, Tangent, Bitangent kernel.Vec3
	// Round is a point in the air, which sees every way. Its Normal is +Y, its Tangent +X and its Bitangent -Z.
	Round bool
	// Triangle is one that it lies on, or kernel.None.
	Triangle uint32
}

func (f *Frame) axes() kernel.Axes {
	return kernel.Axes{Normal: f.Normal, Tangent: f.Tangent, Bitangent: f.Bitangent}
}

// Local turns a direction in the world into tangent space.
func (f *Frame) Local(direction kernel.Vec3) kernel.Vec3 {
	axes := f.axes()
	return axes.Local(direction)
}

// Site is what a family has measured at one.
type Site struct {
	// Frame is only set for a family that is Framed.
	Frame *Frame
	Lead  kernel.Vec3
	Sums  []float32
}

func put(values []float32, v kernel.Vec3) { values[0], values[1], values[2] = v.X, v.Y, v.Z }

func vec(values []float32) kernel.Vec3 { return kernel.Vec3{X: values[0], Y: values[1], Z: values[2]} }
