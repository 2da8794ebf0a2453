package scene

// LightKind is the form of a light.
type LightKind int

// The first three are glTF's punctual lights.
const (
	Point LightKind = iota
	Spot
	Sun
	Rectangle
	Disc
	Sphere
	Ambient
)

// IsArea reports whether the light is a glowing surface, whose intensity is in nits. A point or spot with a radius is not.
func (k LightKind) IsArea() bool { return k == Rectangle || k == Disc || k == Sphere }

// IsLamp reports whether the light has a position.
func (k LightKind) IsLamp() bool { return k != Sun && k != Ambient }

// CastsShadows is false for an ambient light.
func (k LightKind) CastsShadows() bool { return k != Ambient }

// Decay is the power of the distance by which a lamp's light is multiplied, beyond the inverse square.
type Decay int32

// The rates at which light falls off. All agree at one metre.
const (
	Cubic Decay = iota - 1
	Square
	Linear
	NoDecay
)

// DefaultSkyGroup is the light group of a sky that is given no other.
const DefaultSkyGroup = "sky"

// Light is a light in world space.
type Light struct {
	Name      string
	Group     string // its light group, or empty
	Kind      LightKind
	Position  [3]float64
	Direction [3]float64 // the unit vector along which it shines
	// Across is the way of a rectangle's width, and of a profile's +X. It need not be at right angles to Direction,
	// and may be zero.
	Across [3]float64
	// Intensity is in candela, which for a profile is its peak; in lux for a sun or an ambient light; and in nits for an
	// area. Color is the factor of it that was given as a colour.
	Intensity, Color [3]float32
	// Punctual says that its strength is that of a light of KHR_lights_punctual, which an exporter may have multiplied.
	Punctual             bool
	Range                float32 // 0 means unlimited
	InnerCone, OuterCone float32 // radians from the axis
	Width, Height        float32 // of a rectangle
	Radius               float32 // of a disc or sphere, or of a point or spot with soft shadows
	Angle                float32 // a sun's whole width, in radians
	Decay                Decay
	Profile              *Profile // of a point or spot, or nil
}
