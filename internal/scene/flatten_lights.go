package scene

import (
	"math"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// HasLight reports whether any light shines or any placed surface glows.
func (f *Flat) HasLight() bool { return len(f.Suns) > 0 || len(f.Lamps) > 0 }

// AddLights adds the scene's lights and glowing triangles. The textures must be loaded.
func (f *Flat) AddLights() {
	var lamps []boundedLamp
	profiles := map[*Profile]kernel.Profile{}
	f.LampOfLight = slices.Repeat([]uint32{kernel.None}, len(f.source.Lights))
	for i := range f.source.Lights {
		light := &f.source.Lights[i]
		intensity := brightness(light.Intensity)
		switch {
		case intensity.Sum() == 0:
		case light.Kind == Ambient:
			f.Suns = slices.Insert(f.Suns, 0, kernel.Sun{Irradiance: intensity, Light: uint32(i), Ambient: 1})
		case light.Kind == Sun:
			f.Suns = append(f.Suns, kernel.Sun{Toward: unit(light.Direction).Scale(-1), Irradiance: intensity, Light: uint32(i), Versine: SunVersine(float64(light.Angle))})
		default:
			if lamp := f.lampOf(light, profiles); lamp.power > 0 {
				lamp.Light = uint32(i)
				lamps = append(lamps, lamp)
			}
		}
	}
	for _, run := range f.Runs {
		part := f.partOf(run)
		if f.Materials[f.materialOf(run)].Flags&kernel.Glows == 0 {
			continue
		}
		if f.LampOfTriangle == nil {
			f.LampOfTriangle = make([]uint32, len(f.Triangles))
		}
		for i := range uint32(len(part.Triangles)) {
			f.LampOfTriangle[run.FirstTriangle+i] = kernel.None
			if lamp := f.glowingLamp(run.FirstTriangle + i); lamp.power > 0 {
				lamps = append(lamps, lamp)
			}
		}
	}
	if len(lamps) > 0 {
		plantLampTree(&f.Scene, lamps)
	}
}

// brightness keeps a light's colour within what can be summed and squared.
func brightness(rgb [3]float32) kernel.Vec3 {
	return vec3(rgb).Max(kernel.Vec3{}).Min(kernel.Grey(kernel.Brightest))
}

// SunVersine returns kernel.Sun's measure of a disc that is some radians wide.
func SunVersine(angle float64) float32 { return float32(2 * math.Sin(angle/4) * math.Sin(angle/4)) }

// glowingLamp has no power where the triangle has no area or seems dark. Bounce rays still find what it gives.
func (f *Flat) glowingLamp(triangle uint32) boundedLamp {
	a, b, c := f.Corners(triangle)
	l := boundedLamp{
		Lamp: kernel.Lamp{Triangle: triangle, Axis: b.Sub(a).Cross(c.Sub(a)).Unit()},
		low:  a.Min(b).Min(c), high: a.Max(b).Max(c), power: f.meanGlow(triangle) * f.Area(triangle), gain: 1, reach: kernel.Unbounded,
	}
	if f.MaterialOf(triangle).Flags&kernel.DoubleSided != 0 {
		l.Axis, l.spread = kernel.Vec3{}, everyWay
	}
	return l
}

// meanGlow looks at about one point for every four texels of the triangle, so as not to miss a small bright mark.
func (f *Flat) meanGlow(triangle uint32) float32 {
	m := f.MaterialOf(triangle)
	if m.EmissionTexture == kernel.None {
		return m.Emission.Sum()
	}
	texture, t := &f.Textures[m.EmissionTexture], &f.Triangles[triangle]
	uvs := f.UVs[int(texture.Slot)*len(f.Vertices):]
	a, b, c := uvs[t.A], uvs[t.B], uvs[t.C]
	texels := kernel.Abs((b.X-a.X)*(c.Y-a.Y)-(b.Y-a.Y)*(c.X-a.X)) * float32(texture.Width) * float32(texture.Height) / 2
	count := uint32(16)
	if texels > 4*float32(count) {
		// The cap falls as triangles multiply, for a texture that each of them repeats in full.
		count = uint32(min(texels/4, max(16, float32(1<<24/len(f.Triangles)))))
	}
	points := kernel.NewLattice(triangle, count)
	var total float32
	for i := range count {
		p := points.Point(i)
		total += f.Emission(triangle, kernel.InTriangle(p.X, p.Y)).Sum()
	}
	return total / float32(count)
}
