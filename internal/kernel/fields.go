package kernel

// Fields names some of a sample's, beside its Site. A GPU keeps only those that will be read.
type Fields uint32

// The fields.
const (
	LightField Fields = 1 << iota
	// BearingField includes Began.
	BearingField
	SightField
	// SectorField includes Buried.
	SectorField
	// CellField includes Weight.
	CellField
	// PartsField is what each expression takes of the light.
	PartsField
	AllFields = 2*PartsField - 1
)
