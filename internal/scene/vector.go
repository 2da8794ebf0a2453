package scene

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// Vec is a point or a direction, for geometry that must be finer than the kernel's.
type Vec struct{ X, Y, Z float64 }

// VecOf names the three numbers.
func VecOf[T float32 | float64](v [3]T) Vec { return Vec{float64(v[0]), float64(v[1]), float64(v[2])} }

// Widen returns a vector of the kernel's.
func Widen(v kernel.Vec3) Vec { return Vec{float64(v.X), float64(v.Y), float64(v.Z)} }

// Narrow rounds a vector for the kernel.
func (a Vec) Narrow() kernel.Vec3 {
	return kernel.Vec3{X: float32(a.X), Y: float32(a.Y), Z: float32(a.Z)}
}

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Scale returns a times s.
func (a Vec) Scale(s float64) Vec { return Vec{a.X * s, a.Y * s, a.Z * s} }

// AddScaled returns a + b times s.
func (a Vec) AddScaled(b Vec, s float64) Vec { return Vec{a.X + b.X*s, a.Y + b.Y*s, a.Z + b.Z*s} }

// Toward returns the point at a share of the way from a to b.
func (a Vec) Toward(b Vec, share float64) Vec { return a.AddScaled(b.Sub(a), share) }

// Dot returns the inner product.
func (a Vec) Dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross returns the right-handed cross product.
func (a Vec) Cross(b Vec) Vec { return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X} }

// Length returns the Euclidean norm.
func (a Vec) Length() float64 { return math.Sqrt(a.Dot(a)) }

// Unit returns a with length one. The zero vector stays zero.
func (a Vec) Unit() Vec { return a.Scale(1 / math.Sqrt(a.Dot(a)+math.SmallestNonzeroFloat64)) }
