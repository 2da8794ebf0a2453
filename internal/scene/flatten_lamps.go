package scene

// The scene's lights that have a position, as lamps of the kernel.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// lampOf takes the profiles that the scene has so far, and adds to them.
func (f *Flat) lampOf(light *Light, profiles map[*Profile]kernel.Profile) boundedLamp {
	position := f.local(light.Position)
	l := boundedLamp{
		Lamp:   kernel.Lamp{Triangle: kernel.None, Position: position, Intensity: brightness(light.Intensity), ConeOffset: 1},
		spread: everyWay, gain: 1, reach: kernel.Unbounded, decay: light.Decay,
	}
	shape := kernel.Shape{Half: kernel.Vec2{X: light.Radius, Y: light.Radius}, Decay: int32(light.Decay)}
	extent := kernel.Grey(light.Radius)
	if light.Kind == Sphere {
		l.Intensity = l.Intensity.Scale(float32(light.area())).Min(kernel.Grey(kernel.Brightest))
	}
	l.power = l.Intensity.Sum()
	if light.Range > 0 {
		l.PerRangeSquared, l.reach = 1/max(light.Range*light.Range, 1e-30), light.Range
	}
	if light.Profile != nil {
		if _, placed := profiles[light.Profile]; !placed {
			profiles[light.Profile] = light.Profile.placeIn(&f.Scene)
		}
		l.Axis, shape.Across = light.frame()
		l.Intensity, shape.Profile = l.Intensity.Scale(light.Profile.tiltFactor(l.Axis)).Min(kernel.Grey(kernel.Brightest)), profiles[light.Profile]
		beam := light.Profile.Beam
		if l.power = l.Intensity.Sum() * float32(beam.Typical); beam.Widest > -0.25 {
			// A beam may be bright up to its edge, so the bound must not reach zero there.
			l.spread = float32(0.25*(1-beam.Widest) - beam.Widest)
			l.gain = 1 / max(1+l.spread, 0.001)
		}
	}
	switch light.Kind {
	case Spot:
		inner, outer := math.Cos(float64(light.InnerCone)), math.Cos(float64(light.OuterCone))
		scale := 1 / max(0.001, inner-outer)
		l.Axis, l.ConeScale, l.ConeOffset = unit(light.Direction), float32(scale), float32(-outer*scale)
		l.spread, l.gain = float32(-outer), l.ConeScale
	case Rectangle, Disc:
		if shape.Form = kernel.DiscPanel; light.Kind == Rectangle {
			shape.Form, shape.Half = kernel.RectanglePanel, kernel.Vec2{X: light.Width / 2, Y: light.Height / 2}
		}
		l.Axis, shape.Across = light.frame()
		extent = shape.Across.Abs().Scale(shape.Half.X).AddScaled(l.Axis.Cross(shape.Across).Abs(), shape.Half.Y)
		l.power, l.spread = float32(min(float64(l.power)*light.area(), 1e3*kernel.Brightest)), 0
	}
	l.low, l.high = position.Sub(extent), position.Add(extent)
	if shape != (kernel.Shape{}) {
		shape.Free = shape.Half.X
		f.LampShapes = append(f.LampShapes, shape)
		l.Shape = uint32(len(f.LampShapes))
	}
	return l
}

// frame returns the way that a light shines, and its +X. Where Across does not tell that, a rectangle lies level and
// a profile stands upright.
func (l *Light) frame() (axis, across kernel.Vec3) {
	direction := VecOf(l.Direction).Unit()
	preferred := direction.Cross(Vec{Y: 1})
	if l.Profile != nil {
		preferred = Vec{Y: 1}
	}
	var side Vec
	for _, way := range []Vec{VecOf(l.Across).Unit(), preferred, {X: 1}} {
		if side = way.AddScaled(direction, -way.Dot(direction)); side.Length() > 1e-4 {
			break
		}
	}
	return direction.Narrow(), side.Unit().Narrow()
}

// area is that of an area light's outline, seen from the front.
func (l *Light) area() float64 {
	if l.Kind == Rectangle {
		return float64(l.Width) * float64(l.Height)
	}
	return math.Pi * float64(l.Radius) * float64(l.Radius)
}

// Lumens returns the light that it gives off, or for a sun or an ambient light what falls on an area.
func (l *Light) Lumens(area float64) float64 {
	spread := 4 * math.Pi
	switch l.Kind {
	case Sun, Ambient:
		spread = area
	case Spot:
		spread = 2 * math.Pi * (1 - math.Cos(float64(l.InnerCone+l.OuterCone)/2))
	case Rectangle, Disc:
		spread = math.Pi * l.area()
	case Sphere:
		spread *= l.area()
	}
	if l.Profile != nil {
		spread = min(spread, l.Profile.Beam.Steradians)
	}
	return spread * (float64(l.Intensity[0]) + float64(l.Intensity[1]) + float64(l.Intensity[2])) / 3
}
