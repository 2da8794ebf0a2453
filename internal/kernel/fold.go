package kernel

// Folding a site's samples into a row of plain sums. No sum is read to decide anything, so the rows of any runs of
// samples add up to that of them all. Every index into a row is a constant, or has a constant bound, so that a GPU can
// keep the row in registers.

// Sums is four sums.
type Sums struct{ X, Y, Z, W Total }

// RowSums is the width of the widest fold.
const RowSums = 10

// Row is a site's sums, of which a fold touches only its first Width.
type Row [RowSums]Sums

// FoldKind says what a fold sums.
type FoldKind uint32

// The kinds. Each has a function of its own, which describes its row.
const (
	FoldLight FoldKind = iota
	FoldVisibility
	FoldFacings
	FoldDirections
	FoldHarmonics
	FoldOcclusion
	FoldThickness
	FoldResponse
	FoldBouncedResponse
	FoldKinds
)

// Fold is a way to sum samples.
type Fold struct {
	Kind  FoldKind
	Width uint32
	// Part is the number of the expression whose light is summed, or None for all the light.
	Part uint32
	// OfPaths is 1 if a fold by direction is given paths. It then needs the black ones too.
	OfPaths uint32
	// Reach and Falloff are those of occlusion, and the first that of thickness too.
	Reach, Falloff float32
	// Facings are normals, in tangent space if InTangentSpace is 1.
	InTangentSpace uint32
	Facings        [MostFacings]Vec3
	// Stances has one for each site, or none if the kind needs none.
	Stances []Stance
}

// Stance is what a fold may need to know of a site.
type Stance struct {
	Axes
	// Bumped is the normal in tangent space, with the normal texture applied.
	Bumped Vec3
	// Steepest is the most that a sample's radiance may count, and Count how many samples the site takes.
	Steepest, Count float32
}

// Axes are those of a tangent space: unit vectors at right angles.
type Axes struct{ Normal, Tangent, Bitangent Vec3 }

// Local turns a direction in the world into tangent space.
func (a *Axes) Local(direction Vec3) Vec3 {
	return Vec3{direction.Dot(a.Tangent), direction.Dot(a.Bitangent), direction.Dot(a.Normal)}
}

// Add takes a sample into a site's row. The light is the sample's, or the part of it that Part names.
func (f *Fold) Add(s *Scene, site uint32, sample *Sample, light Vec3, row *Row) {
	switch f.Kind {
	case FoldLight:
		row[0].AddLight(light)
	case FoldVisibility:
		row[0].AddVisibility(light)
	case FoldFacings:
		f.addFacings(site, sample, light, row)
	case FoldDirections:
		f.addDirections(sample, light, row)
	case FoldHarmonics:
		f.addHarmonics(site, sample, light, row)
	case FoldOcclusion:
		f.AddOcclusion(s, sample, row)
	case FoldThickness:
		f.AddThickness(sample, &row[0])
	case FoldResponse:
		f.addResponse(site, sample, row)
	case FoldBouncedResponse:
		f.addBouncedResponse(site, sample, light, row)
	}
}

// Reads returns what Add needs of a sample.
func (f *Fold) Reads() Fields {
	light := LightField
	if f.Part != None {
		light = PartsField
	}
	switch f.Kind {
	case FoldLight, FoldVisibility:
		return light
	case FoldOcclusion, FoldResponse:
		return BearingField | SightField
	case FoldThickness:
		return SightField
	case FoldBouncedResponse:
		return light | BearingField | SightField
	default:
		return light | BearingField
	}
}

// addVector leaves W alone.
func (s *Sums) addVector(v Vec3) {
	s.X += Total(v.X)
	s.Y += Total(v.Y)
	s.Z += Total(v.Z)
}
