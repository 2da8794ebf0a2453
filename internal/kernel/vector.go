package kernel

// Vec2 is a point on a texture, or the weights of a triangle's second and third corners.
type Vec2 struct{ X, Y float32 }

// Vec3 is a point, a direction or a linear RGB colour.
type Vec3 struct{ X, Y, Z float32 }

// Grey returns a colour with all channels equal.
func Grey(value float32) Vec3 { return Vec3{value, value, value} }

// Add returns a + b.
func (a Vec3) Add(b Vec3) Vec3 { return Vec3{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec3) Sub(b Vec3) Vec3 { return Vec3{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Mul returns the product, channel by channel.
func (a Vec3) Mul(b Vec3) Vec3 { return Vec3{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }

// Scale returns a times s.
func (a Vec3) Scale(s float32) Vec3 { return Vec3{a.X * s, a.Y * s, a.Z * s} }

// AddScaled returns a + b times s.
func (a Vec3) AddScaled(b Vec3, s float32) Vec3 { return Vec3{a.X + b.X*s, a.Y + b.Y*s, a.Z + b.Z*s} }

// Dot returns the inner product.
func (a Vec3) Dot(b Vec3) float32 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross returns the right-handed cross product.
func (a Vec3) Cross(b Vec3) Vec3 {
	return Vec3{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Length returns the Euclidean norm.
func (a Vec3) Length() float32 { return Sqrt(a.Dot(a)) }

// Unit returns a with length one. The zero vector stays zero.
func (a Vec3) Unit() Vec3 { return a.Scale(1 / Sqrt(a.Dot(a)+tiny)) }

// Abs returns the magnitude of each channel.
func (a Vec3) Abs() Vec3 { return Vec3{Abs(a.X), Abs(a.Y), Abs(a.Z)} }

// Min returns the lesser of each channel.
func (a Vec3) Min(b Vec3) Vec3 { return Vec3{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)} }

// Max returns the greater of each channel.
func (a Vec3) Max(b Vec3) Vec3 { return Vec3{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)} }

// Sum returns the total of the channels.
func (a Vec3) Sum() float32 { return a.X + a.Y + a.Z }

// Luminance is how bright a colour looks.
func (a Vec3) Luminance() float32 { return 0.2126*a.X + 0.7152*a.Y + 0.0722*a.Z }

// Largest returns the greatest channel of a vector that has no negative one.
func (a Vec3) Largest() float32 { return fromBits(max(bitsOf(a.X), bitsOf(a.Y), bitsOf(a.Z))) }

// Axis returns X, Y or Z for 0, 1 or 2.
func (a Vec3) Axis(axis uint32) float32 {
	switch axis {
	case 0:
		return a.X
	case 1:
		return a.Y
	}
	return a.Z
}

// Blend returns the point of triangle a, b, c that has the given corner weights.
func Blend(a, b, c Vec3, at Vec2) Vec3 {
	return Vec3{
		a.X + (b.X-a.X)*at.X + (c.X-a.X)*at.Y,
		a.Y + (b.Y-a.Y)*at.X + (c.Y-a.Y)*at.Y,
		a.Z + (b.Z-a.Z)*at.X + (c.Z-a.Z)*at.Y,
	}
}

// Blend2 is Blend in the plane.
func Blend2(a, b, c, at Vec2) Vec2 {
	return Vec2{a.X + (b.X-a.X)*at.X + (c.X-a.X)*at.Y, a.Y + (b.Y-a.Y)*at.X + (c.Y-a.Y)*at.Y}
}

const (
	// Pi is the irradiance under a uniform sky of 1.
	Pi = 3.14159265358979323846
	// Epsilon is the largest relative error of one float32 operation.
	Epsilon = 1.0 / (1 << 24)
	// Unbounded is farther than anything in a scene.
	Unbounded = 3e38
	// Brightest is the most that any light may give, in its own unit. The sun's disc has about 2e9 nits.
	Brightest = 1e15

	belowOne = 1 - Epsilon
	tiny     = 2e-38
)

// These compare bits, which orders floats as long as one of the two is not negative. Go's own min and max
// spend several instructions on NaN, and a branch here would be mispredicted.

func positive(x float32) float32 { return Larger(x, 0) }

// Larger is max for numbers of which one is not negative.
func Larger(a, b float32) float32 { return fromBits(uint32(max(int32(bitsOf(a)), int32(bitsOf(b))))) }

// Smaller is min for numbers of which one is not negative.
func Smaller(a, b float32) float32 { return fromBits(uint32(min(int32(bitsOf(a)), int32(bitsOf(b))))) }

func saturate(x float32) float32 { return Smaller(positive(x), 1) }
