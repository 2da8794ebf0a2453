package kernel

// The folds of light: plain, or weighted by the direction that it comes from.

// AddLight sums a colour, and in W its square, which on a GPU may overflow.
func (s *Sums) AddLight(light Vec3) {
	red, green, blue := Total(light.X), Total(light.Y), Total(light.Z)
	s.X += red
	s.Y += green
	s.Z += blue
	s.W += red*red + green*green + blue*blue
}

// AddVisibility sums the mean of the channels, in X.
func (s *Sums) AddVisibility(light Vec3) { s.X += Total(light.Sum() / 3) }

// The row of a fold by direction. Each has light, and in W the weights that paths began with.
const (
	// Unweighted is the plain sum.
	Unweighted = iota
	// FirstWeighted and those after it are that times each weight.
	FirstWeighted
)

// MostFacings is how many normals a fold may have.
const MostFacings = 6

func (s *Sums) addWeighted(term Sums, weight float32) {
	by := Total(weight)
	s.X += by * term.X
	s.Y += by * term.Y
	s.Z += by * term.Z
	s.W += by * term.W
}

func (f *Fold) skips(light Vec3) bool { return f.OfPaths == 0 && light.Sum() == 0 }

func termOf(sample *Sample, light Vec3) Sums {
	return Sums{Total(light.X), Total(light.Y), Total(light.Z), Total(sample.Began)}
}

// perCosine is 1/cosine, except beyond a steepest value. Those have no bound, so each gets the mean of them all. Of n
// cosine-weighted rays, about one is steeper than the root of n.
func perCosine(cosine, steepest float32) float32 {
	if cosine*steepest < 1 {
		return 2 * steepest
	}
	return 1 / cosine
}

// addFacings weighs light as surfaces would that face some ways.
func (f *Fold) addFacings(site uint32, sample *Sample, light Vec3, row *Row) {
	if f.skips(light) {
		return
	}
	stance := &f.Stances[site]
	term, toward, radiance := termOf(sample, light), sample.Toward, perCosine(sample.Cosine, stance.Steepest)
	if f.InTangentSpace != 0 {
		toward = stance.Local(toward)
	}
	row[Unweighted].addWeighted(term, 1)
	count := f.Width - FirstWeighted
	for i := range uint32(MostFacings) {
		if i < count {
			row[FirstWeighted+i].addWeighted(term, positive(f.Facings[i].Dot(toward))*radiance)
		}
	}
}

// addDirections weighs light by each component of its direction.
func (f *Fold) addDirections(sample *Sample, light Vec3, row *Row) {
	if f.skips(light) {
		return
	}
	term := termOf(sample, light)
	row[Unweighted].addWeighted(term, 1)
	row[FirstWeighted].addWeighted(term, sample.Toward.X)
	row[FirstWeighted+1].addWeighted(term, sample.Toward.Y)
	row[FirstWeighted+2].addWeighted(term, sample.Toward.Z)
}

// addHarmonics weighs radiance by the first four spherical harmonics, or by nine if the row has room.
func (f *Fold) addHarmonics(site uint32, sample *Sample, light Vec3, row *Row) {
	if f.skips(light) {
		return
	}
	term, radiance := termOf(sample, light), perCosine(sample.Cosine, f.Stances[site].Steepest)
	y, z, x := LinearHarmonics(sample.Toward, radiance)
	row[Unweighted].addWeighted(term, 1)
	row[FirstWeighted].addWeighted(term, ConstantHarmonic*radiance)
	row[FirstWeighted+1].addWeighted(term, y)
	row[FirstWeighted+2].addWeighted(term, z)
	row[FirstWeighted+3].addWeighted(term, x)
	if f.Width == RowSums {
		xy, yz, zonal, xz, squares := QuadraticHarmonics(sample.Toward, radiance)
		row[FirstWeighted+4].addWeighted(term, xy)
		row[FirstWeighted+5].addWeighted(term, yz)
		row[FirstWeighted+6].addWeighted(term, zonal)
		row[FirstWeighted+7].addWeighted(term, xz)
		row[FirstWeighted+8].addWeighted(term, squares)
	}
}

// The factors of the spherical harmonics: constant; linear; xy, yz and xz; 3z²-1; and x²-y².
const (
	ConstantHarmonic = 0.28209479
	LinearHarmonic   = 0.48860251
	ProductHarmonic  = 1.09254843
	ZonalHarmonic    = 0.31539157
	SquaresHarmonic  = 0.54627422
)

// LinearHarmonics returns the second band at a direction, times a factor.
func LinearHarmonics(d Vec3, factor float32) (y, z, x float32) {
	linear := LinearHarmonic * factor
	return linear * d.Y, linear * d.Z, linear * d.X
}

// QuadraticHarmonics returns the third.
func QuadraticHarmonics(d Vec3, factor float32) (xy, yz, zonal, xz, squares float32) {
	product := ProductHarmonic * factor
	return product * d.X * d.Y, product * d.Y * d.Z, ZonalHarmonic * factor * (3*d.Z*d.Z - 1), product * d.X * d.Z, SquaresHarmonic * factor * (d.X*d.X - d.Y*d.Y)
}
