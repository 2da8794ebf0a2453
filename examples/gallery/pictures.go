package main

// What each picture shows.

import (
	"math"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// shader returns a colour for the screen, or a value that is on its way to being one.
type shader func(p *point) vec

type picture struct {
	// name is that of the map, with a variant after an underscore if it has several pictures.
	name  string
	shade shader
}

var pictures = []picture{
	{"lightmap", light(1, output("lightmap"))},
	{"direct", light(1, output("direct"))},
	{"indirect", light(2, output("indirect"))},
	{"combined", light(math.Pi*1.4, output("combined"))},
	{"expression", light(4, output("wall"))},
	{"groups_sun", light(1, output("group_Sun"))},
	{"groups_sky", light(1, output("group_sky"))},
	{"groups_amber", light(1, output("group_Amber"))},
	{"groups_blue", light(1, output("group_Blue"))},
	{"groups_emission", light(1, output("group_emission"))},
	{"shadowmask_sun", channel("shadowmask", 0)},
	{"shadowmask_amber", channel("shadowmask", 1)},
	{"shadowmask_blue", channel("shadowmask", 2)},

	{"rnm", light(1, (*point).rnm)},
	{"rnm_0", light(1, output("rnm0"))},
	{"rnm_1", light(1, output("rnm1"))},
	{"rnm_2", light(1, output("rnm2"))},
	{"directional", light(1, (*point).directional)},
	{"directional_rgb", output("directional")},
	{"sh", light(1, (*point).sh)},
	{"ambient-cube", light(1, (*point).ambientCube)},
	{"ptm_left", relit(vec{X: -0.6, Y: 0.55, Z: 0.6})},
	{"ptm_right", relit(vec{X: 0.85, Y: 0.45, Z: 0.25})},
	{"ptm_normal", direction("ptm-normal")},

	{"ao", output("ao")},
	{"bent-normal", direction("bent-normal")},
	{"tinted-occlusion", output("tinted-occlusion")},
	{"thickness", output("thickness")},

	{"albedo", colour(output("albedo"))},
	{"specular", colour(output("specular"))},
	{"roughness", output("roughness")},
	{"metallic", output("metallic")},
	{"emission", light(2, output("emission"))},
	{opacityPicture, func(p *point) vec {
		if p.hole != nil {
			return bilinear(p.pages["opacity"], *p.hole).rgb
		}
		return p.value("opacity")
	}},
	{"normal", direction("normal")},
	{"position", func(p *point) vec {
		return p.value("position").Sub(vec{X: west, Z: north}).Mul(vec{X: 1 / (east - west), Y: 1 / wallHeight, Z: 1 / (south - north)})
	}},
	{"curvature", output("curvature")},
	{"id", colour(output("id"))},
	{"wireframe", output("wireframe")},

	{"vertices", light(1, func(p *point) vec { return p.attribute("_LIGHTMAP", p.hit).rgb })},
	{probePicture, light(1, func(p *point) vec {
		if p.probe == nil {
			return p.value("lightmap").Scale(0.12)
		}
		return shAt(p.probeNormal, len(p.probe.SH), func(i int) vec { return vecOf(p.probe.SH[i]) })
	})},
}

// These two show what the others look past.
const probePicture, opacityPicture = "probes", "opacity"

func (c picture) at(p *point) vec {
	if p.hit.Face != kernel.None || c.name == probePicture && p.probe != nil || c.name == opacityPicture && p.hole != nil {
		return c.shade(p)
	}
	return backdrop
}

func output(name string) shader { return func(p *point) vec { return p.value(name) } }

func channel(name string, index uint32) shader {
	return func(p *point) vec { return kernel.Grey(p.value(name).Axis(index)) }
}

func direction(name string) shader {
	return func(p *point) vec { return p.value(name).Unit().Scale(0.5).Add(kernel.Grey(0.5)) }
}

func relit(toward vec) shader {
	return light(1, func(p *point) vec { return p.ptm(toward.Unit(), 3) })
}

// light shows irradiance as a white surface would, with the highlights rolled off.
func light(exposure float32, irradiance shader) shader {
	return colour(func(p *point) vec {
		return each(irradiance(p).Scale(exposure/math.Pi), func(x float64) float64 { return x / math.Cbrt(1+x*x*x) })
	})
}

// colour applies the sRGB curve.
func colour(linear shader) shader {
	return func(p *point) vec {
		return each(linear(p), func(x float64) float64 { return min(12.92*x, max(1.055*math.Pow(x, 1/2.4)-0.055, 0.04045)) })
	}
}

// each takes what is negative as zero.
func each(v vec, f func(float64) float64) vec {
	v = v.Max(vec{})
	return vec{X: float32(f(float64(v.X))), Y: float32(f(float64(v.Y))), Z: float32(f(float64(v.Z)))}
}
