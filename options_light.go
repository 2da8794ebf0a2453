package kiln

// LightOptions shape the lights and the sky. They hold for the whole job.
type LightOptions struct {
	Sun         string   `json:"sun,omitempty" placeholder:"AZIMUTH,ELEVATION" for:"bake,probes,check" scope:"job" help:"Daylight with the sun there, in degrees: clockwise from north, and up from the horizon. Default for --sky sun: 143,53."`
	Place       string   `json:"place,omitempty" placeholder:"LAT,LON" for:"bake,probes,check" scope:"job" help:"Daylight at this place and --time, in degrees north and east."`
	Time        string   `json:"time,omitempty" placeholder:"2026-06-21T15:30+02:00" for:"bake,probes,check" scope:"job" help:"The date and time at --place, with its offset from UTC."`
	North       float64  `json:"north,omitempty" placeholder:"DEGREES" least:"-360" most:"360" for:"bake,probes,check" scope:"job" help:"Where north lies for daylight, clockwise from -Z as seen from above. Default: -Z, with east at +X."`
	Turbidity   float64  `json:"turbidity,omitempty" placeholder:"N" least:"2" most:"10" for:"bake,probes,check" scope:"job" help:"The haze of daylight, from 2 for mountain air to 10. Default: 3."`
	Ground      string   `json:"ground,omitempty" placeholder:"R,G,B" for:"bake,probes,check" scope:"job" help:"The colour of the land below the horizon of daylight, from 0 to 1. Default: 0.2."`
	RealLux     bool     `json:"realLux,omitempty" for:"bake,probes,check" scope:"job" help:"Gives daylight its real strength. Default: 28,000 times less, so that open ground reads about pi."`
	SkyRotation float64  `json:"skyRotation,omitempty" placeholder:"DEGREES" least:"-360" most:"360" for:"bake,probes,check" scope:"job" help:"Turns the sky, with its sun, clockwise as seen from above."`
	SkyStrength *float64 `json:"skyStrength,omitempty" placeholder:"N" least:"0" most:"1e9" for:"bake,probes,check" scope:"job" help:"Multiplies the sky, with its sun. Default: 1."`
	SkyGroup    string   `json:"skyGroup,omitempty" placeholder:"NAME" for:"bake,probes,check" scope:"job" help:"The light group of the sky and its sun. Default: sky."`
	LampRadius  float64  `json:"lampRadius,omitempty" placeholder:"METRES" least:"0" most:"1e6" for:"bake,probes,check" scope:"job" help:"Softens the shadows of each point and spot lamp that has no radius of its own."`
	SunAngle    *float64 `json:"sunAngle,omitempty" placeholder:"DEGREES" least:"0" most:"180" for:"bake,probes,check" scope:"job" help:"The width of each sun that has none of its own, which softens its shadows. Default: 0, or 0.53 for that of daylight."`

	Lights []Light `kong:"-" json:"lights,omitempty" toml:"light" for:"bake,probes,check" scope:"job" help:"Adds a light if it has a type, or else changes the lights that have its name. A later entry wins."`
}

// Light adds a light to the scene, or changes some of its own. The "types" tag lists those that have a use for a key;
// "ies" there stands for any lamp with a profile.
type Light struct {
	Name      string      `json:"name,omitempty" help:"The name of a new light, or the lights to change, where it may hold * and ?."`
	Type      string      `json:"type,omitempty" choices:"point,spot,sun,rectangle,disc,sphere,ambient" synonyms:"directional=sun" hints:"area=rectangle,quad=rectangle,omni=point" help:"Adds a light: point, spot, sun, rectangle, disc, sphere or ambient. glTF's directional is taken as sun."`
	Off       *bool       `json:"off,omitempty" help:"Leaves the light out."`
	Intensity *float64    `json:"intensity,omitempty" least:"0" most:"1e15" help:"Candela for a point or spot, and at the peak of its profile; lux for a sun or ambient light; nits for a rectangle, disc or sphere."`
	Scale     *float64    `json:"scale,omitempty" least:"0" most:"1e15" help:"Multiplies the intensity."`
	Color     *[3]float64 `json:"color,omitempty" least:"0" most:"1e6" help:"Linear R, G and B, which multiply the intensity. Default: white."`
	Position  *[3]float64 `json:"position,omitempty" least:"-1e9" most:"1e9" types:"point,spot,rectangle,disc,sphere" help:"Where a lamp's middle is in the world."`
	Direction *[3]float64 `json:"direction,omitempty" least:"-1e9" most:"1e9" types:"spot,sun,rectangle,disc,ies" help:"The way that the light travels. Default: down."`
	Target    *[3]float64 `json:"target,omitempty" least:"-1e9" most:"1e9" types:"spot,rectangle,disc,ies" help:"A point to aim a lamp at, in place of a direction."`
	Across    *[3]float64 `json:"across,omitempty" least:"-1e9" most:"1e9" types:"rectangle,ies" help:"The way of a rectangle's width, or of a profile's +X. Default, and after a new direction or target: level for a rectangle and up for a profile, or +X if the light points up or down."`
	Range     *float64    `json:"range,omitempty" least:"0" most:"1e9" types:"point,spot,rectangle,disc,sphere" help:"The distance at which a lamp has faded to nothing; 0 for no limit."`
	InnerCone *float64    `json:"innerCone,omitempty" least:"0" most:"180" types:"spot" help:"The degrees from a spot's axis at which it starts to fade. Default: 0."`
	OuterCone *float64    `json:"outerCone,omitempty" least:"0.01" most:"180" types:"spot" help:"The degrees from a spot's axis at which it ends. Default: 45."`
	Size      []float64   `json:"size,omitempty" least:"1e-6" most:"1e6" types:"rectangle" help:"A rectangle's width and height in metres, or one number for a square."`
	Radius    *float64    `json:"radius,omitempty" least:"0" most:"1e6" types:"point,spot,disc,sphere" help:"The radius in metres. It makes a disc or a sphere give more light, and only softens a point or a spot."`
	Angle     *float64    `json:"angle,omitempty" least:"0" most:"180" types:"sun" help:"The width of a sun's disc in degrees. The real one has 0.53."`
	Decay     string      `json:"decay,omitempty" choices:"none,linear,square,cubic" types:"point,spot,rectangle,disc,sphere" help:"How a lamp falls off with distance: none, linear, square or cubic. All agree at one metre. Default: square."`
	IES       string      `name:"ies" json:"ies,omitempty" file:"" types:"point,spot" help:"An IES file of type B or C, which gives a point or a spot its pattern and, unless intensity is set, its candela."`
	Group     string      `json:"group,omitempty" help:"Its light group: letters, digits, - and _. This key applies to glowing objects of that name too."`
}
