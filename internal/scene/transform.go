package scene

// Transform is an affine map as three rows. It is float64 so that a small object far from the origin keeps its shape.
type Transform [3][4]float64

// Identity returns the transform that changes nothing.
func Identity() Transform {
	return Transform{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}
}

// Mul returns the transform that applies inner, then t.
func (t *Transform) Mul(inner *Transform) Transform {
	var product Transform
	for row := range product {
		for column := range product[row] {
			product[row][column] = t[row][0]*inner[0][column] + t[row][1]*inner[1][column] + t[row][2]*inner[2][column]
		}
		product[row][3] += t[row][3]
	}
	return product
}

// Vector maps a direction.
func (t *Transform) Vector(v [3]float32) [3]float64 {
	x, y, z := float64(v[0]), float64(v[1]), float64(v[2])
	return [3]float64{
		t[0][0]*x + t[0][1]*y + t[0][2]*z,
		t[1][0]*x + t[1][1]*y + t[1][2]*z,
		t[2][0]*x + t[2][1]*y + t[2][2]*z,
	}
}

// Point maps a position.
func (t *Transform) Point(p [3]float32) [3]float64 {
	v := t.Vector(p)
	return [3]float64{v[0] + t[0][3], v[1] + t[1][3], v[2] + t[2][3]}
}

// Mirrors reports whether the transform reverses winding.
func (t *Transform) Mirrors() bool {
	c := t.cofactors()
	return t[0][0]*c[0][0]+t[0][1]*c[0][1]+t[0][2]*c[0][2] < 0
}

// ForNormals returns the map for normals, up to a positive factor. Unlike an inverse, it exists for a flattened object too.
func (t *Transform) ForNormals() Transform {
	c := t.cofactors()
	if t.Mirrors() {
		flip := Transform{{-1, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, -1, 0}}
		return flip.Mul(&c)
	}
	return c
}

func (t *Transform) cofactors() Transform {
	var c Transform
	for row := range 3 {
		for column := range 3 {
			r1, r2, c1, c2 := (row+1)%3, (row+2)%3, (column+1)%3, (column+2)%3
			c[row][column] = t[r1][c1]*t[r2][c2] - t[r1][c2]*t[r2][c1]
		}
	}
	return c
}
