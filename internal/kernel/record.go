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

// A record has these words for each of the fields that it keeps, in their order. Parts are kept elsewhere.
const lightWords, bearingWords, sightWords, sectorWords, cellWords = 3, 5, 4, 1, 4

// Words is the length of a record.
func (f Fields) Words() uint32 {
	return uint32(f&LightField/LightField*lightWords + f&BearingField/BearingField*bearingWords + f&SightField/SightField*sightWords +
		f&SectorField/SectorField*sectorWords + f&CellField/CellField*cellWords)
}

func (f Fields) placeOf(field Fields) uint32 { return (f & (field - 1)).Words() }

func putVector(words []uint32, v Vec3) {
	words[0], words[1], words[2] = bitsOf(v.X), bitsOf(v.Y), bitsOf(v.Z)
}

func vectorIn(words []uint32) Vec3 {
	return Vec3{fromBits(words[0]), fromBits(words[1]), fromBits(words[2])}
}

// record writes those of some fields that are kept.
func (s *Sample) record(record []uint32, kept, fields Fields) {
	fields &= kept
	if fields&LightField != 0 {
		putVector(record, s.Light)
	}
	if words := record[kept.placeOf(BearingField):]; fields&BearingField != 0 {
		putVector(words, s.Toward)
		words[3], words[4] = bitsOf(s.Cosine), bitsOf(s.Began)
	}
	if words := record[kept.placeOf(SightField):]; fields&SightField != 0 {
		putVector(words, Vec3{s.Sight.Distance, s.Sight.At.X, s.Sight.At.Y})
		words[3] = s.Sight.Face
	}
	if fields&SectorField != 0 {
		record[kept.placeOf(SectorField)] = s.Sector<<1 | s.Buried
	}
	if words := record[kept.placeOf(CellField):]; fields&CellField != 0 {
		putVector(words, s.Weight)
		words[3] = s.Cell
	}
}

// Restore reads some of the fields that a record has kept.
func (s *Sample) Restore(record []uint32, kept, wanted Fields) {
	if wanted&LightField != 0 {
		s.Light = vectorIn(record)
	}
	if wanted&BearingField != 0 {
		words := record[kept.placeOf(BearingField):]
		s.Toward, s.Cosine, s.Began = vectorIn(words), fromBits(words[3]), fromBits(words[4])
	}
	if wanted&SightField != 0 {
		words := record[kept.placeOf(SightField):]
		s.Sight = Hit{fromBits(words[0]), Vec2{fromBits(words[1]), fromBits(words[2])}, words[3]}
	}
	if wanted&SectorField != 0 {
		word := record[kept.placeOf(SectorField)]
		s.Sector, s.Buried = word>>1, word&1
	}
	if wanted&CellField != 0 {
		words := record[kept.placeOf(CellField):]
		s.Weight, s.Cell = vectorIn(words), words[3]
	}
}
