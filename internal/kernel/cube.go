package kernel

// Cube is a place on a grid over the world.
type Cube struct{ X, Y, Z uint32 }

// Cube returns the one of some side that a point lies in.
func (a Vec3) Cube(side float32) Cube {
	scaled := a.Scale(1 / side)
	return Cube{cubeIndex(scaled.X), cubeIndex(scaled.Y), cubeIndex(scaled.Z)}
}

func cubeIndex(x float32) uint32 {
	const farthest = 1 << 30
	// The odd offset keeps walls through zero from lying between two cubes.
	x += 0.37
	whole := uint32(int32(Smaller(Abs(x), farthest)))
	return whole ^ uint32(int32(bitsOf(x))>>31)
}

// Hash mixes a cube into a key.
func (c Cube) Hash(key uint32) uint32 { return Hash(Hash(Hash(key, c.X), c.Y), c.Z) }

// Heading sorts a unit vector into one of 26 directions, with those along the axes well inside theirs.
func (a Vec3) Heading() uint32 {
	return uint32(int32(a.X*1.3+2.5) | int32(a.Y*1.3+2.5)<<2 | int32(a.Z*1.3+2.5)<<4)
}
