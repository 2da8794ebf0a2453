package kernel

// Hash mixes a value into a key. Every random number comes from a chain of these: seed, site, sample, dimension.
func Hash(key, value uint32) uint32 {
	x := key + value*goldenRatio
	x = (x ^ x>>16) * 0x21f0aaad
	x = (x ^ x>>15) * 0x735a2d97
	return x ^ x>>15
}

// The fractions of numbers that are hard to approach by rationals, in 32 bits.
const (
	goldenRatio                   = 0x9e3779b9
	rootTwo                       = 0x6a09e667
	rootThree                     = 0xbb67ae85
	perPlastic, perPlasticSquared = 0xc13fa9a9, 0x91e10da5
)

// unit maps 32 bits onto 0 up to, but not including, 1.
func unit(bits uint32) float32 { return float32(int32(bits>>8)) * Epsilon }

// Lattice is a low-discrepancy set of any number of points in the unit cube. It is evenly spaced on X, and a
// Fibonacci lattice on X and Y. A random shift on each axis makes its mean an unbiased estimate.
type Lattice struct {
	spacing, start float32
	shiftY, shiftZ uint32
}

// NewLattice returns the count points that belong to a key.
func NewLattice(key, count uint32) Lattice {
	return Lattice{1 / float32(count), unit(Hash(key, 0)), Hash(key, 1), Hash(key, 2)}
}

// Weave is a shift of a lattice's first two axes that steps evenly from each site of a grid to the next. Their samples
// then fill each other's gaps, and the noise is finer and easier to filter.
type Weave struct{ X, Y uint32 }

// WeaveAt returns the shift at a place of the grid that belongs to a key.
func WeaveAt(key, column, row uint32) Weave {
	return Weave{Hash(^key, 0) + column*perPlastic + row*perPlasticSquared, Hash(^key, 1) + column*rootTwo + row*rootThree}
}

// Follow replaces the lattice's own shift, unless the weave is zero.
func (l *Lattice) Follow(weave Weave) {
	if weave.X|weave.Y != 0 {
		l.start, l.shiftY = unit(weave.X), weave.Y
	}
}

// Point returns one of the points.
func (l *Lattice) Point(index uint32) Vec3 {
	return Vec3{Smaller((float32(index)+l.start)*l.spacing, belowOne), unit(l.shiftY + index*goldenRatio), unit(l.shiftZ + index*rootTwo)}
}

// InTriangle maps the unit square evenly onto the weights of a triangle's second and third corners.
func InTriangle(u, v float32) Vec2 {
	reach := Sqrt(u)
	return Vec2{reach * (1 - v), reach * v}
}
