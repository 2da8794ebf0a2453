package scene

// LightKind tells lamps from suns.
type LightKind int

// The punctual lights of glTF.
const (
	Point LightKind = iota
	Spot
	Sun
)

// Light is a punctual light in world space.
type Light struct {
	Name                 string
	Group                string // its light group, or empty
	Kind                 LightKind
	Position             [3]float64
	Direction            [3]float64 // the unit vector along which a spot or sun shines
	Intensity            [3]float32 // candela, or lux for a sun
	Range                float32    // 0 means unlimited
	InnerCone, OuterCone float32    // radians from the axis
}
