package main

// The formulas of docs/maps.md, as they are printed there. Each returns irradiance.

import (
	"strconv"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// value reads an output at the point, by the name that bake.json gives it.
func (p *point) value(output string) vec { return bilinear(p.pages[output], p.uv).rgb }

// bumped is the normal texture's vector in the world.
func (p *point) bumped() vec {
	return p.tangent.Scale(p.bump.X).AddScaled(p.bitangent, p.bump.Y).AddScaled(p.normal, p.bump.Z).Unit()
}

func (p *point) rnm() vec {
	var weighted, sum vec
	var weights float32
	for i, basis := range [3][3]float32{{0.8165, 0, 0.5774}, {-0.4082, 0.7071, 0.5774}, {-0.4082, -0.7071, 0.5774}} {
		light, cosine := p.value("rnm"+strconv.Itoa(i)), max(p.bump.Dot(vecOf(basis)), 0)
		weighted, sum, weights = weighted.AddScaled(light, cosine*cosine), sum.Add(light), weights+cosine*cosine
	}
	mean := sum.Scale(1.0 / 3).Max(kernel.Grey(1e-9))
	return weighted.Scale(1 / weights).Mul(p.value("lightmap")).Mul(vec{X: 1 / mean.X, Y: 1 / mean.Y, Z: 1 / mean.Z})
}

func (p *point) directional() vec {
	direction := bilinear(p.pages["directional"], p.uv)
	return p.value("lightmap").Scale((p.bumped().Dot(direction.rgb.Sub(kernel.Grey(0.5))) + 0.5) / direction.alpha)
}

func (p *point) sh() vec {
	return shAt(p.bumped(), 4, func(i int) vec { return p.value("sh" + strconv.Itoa(i)) })
}

func shAt(n vec, count int, coefficient func(i int) vec) (sum vec) {
	x, y, z := n.X, n.Y, n.Z
	weights := [9]float32{
		0.8862, 1.0233 * y, 1.0233 * z, 1.0233 * x,
		0.8581 * x * y, 0.8581 * y * z, 0.2477 * (3*z*z - 1), 0.8581 * x * z, 0.4290 * (x*x - y*y),
	}
	for i, weight := range weights[:count] {
		sum = sum.AddScaled(coefficient(i), weight)
	}
	return sum
}

func (p *point) ambientCube() (sum vec) {
	n := p.bumped()
	for axis, along := range [3]float32{n.X, n.Y, n.Z} {
		side := 2 * axis
		if along < 0 {
			side++
		}
		sum = sum.AddScaled(p.value("ambient-cube"+strconv.Itoa(side)), along*along)
	}
	return sum
}

// ptm takes the way to a light in the world.
func (p *point) ptm(toward vec, lux float32) vec {
	x, y, z := toward.Dot(p.tangent), toward.Dot(p.bitangent), toward.Dot(p.normal)
	fit := p.value("ptm0").Dot(vec{X: x * x, Y: y * y, Z: x * y}) + p.value("ptm1").Dot(vec{X: x, Y: y, Z: 1})
	return kernel.Grey(lux * max(fit, 0) * min(max(5*z, 0), 1))
}
