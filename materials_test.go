package kiln_test

import (
	"fmt"
	"image/color"
	"math"
	"testing"
)

var furnaceAlbedo = vec{0.9, 0.5, 0.1}

// expectInFurnace claims an even light in a room whose walls all glow with one nit.
func (s *trial) expectInFurnace(light vec) []quad {
	walls := room(vec{-1, -1, -1.5}, vec{1, 1, 1.5})
	s.job.Size = 48
	s.expect(evenly(light), walls[bottomFace], walls[highXFace])
	return walls
}

// afterBounces sums the light that has been reflected up to some number of times.
func afterBounces(bounces float64) (light vec) {
	for channel, albedo := range furnaceAlbedo {
		light[channel] = math.Pi * (1 - math.Pow(albedo, bounces+1)) / (1 - albedo)
	}
	return light
}

func TestFurnace(t *testing.T) {
	try(t, func(s *trial) {
		s.add(glowing(furnaceAlbedo, grey(1)), s.expectInFurnace(afterBounces(math.Inf(1)))...)
	})
}

func TestFurnaceWithLimitedBounces(t *testing.T) {
	for bounces := range 3 {
		t.Run(fmt.Sprint(bounces), func(t *testing.T) {
			try(t, func(s *trial) {
				s.job.Bounces = &bounces
				s.add(glowing(furnaceAlbedo, grey(1)), s.expectInFurnace(afterBounces(float64(bounces)))...)
			})
		})
	}
}

// The normals lean by up to 64 degrees, so many rays would go into the walls and take their light with them.
func TestSmoothShadedFurnace(t *testing.T) {
	try(t, func(s *trial) {
		inward := func(p vec) vec { return p.unit().scale(-1) }
		s.addWith("NORMAL", inward, glowing(furnaceAlbedo, grey(1)), s.expectInFurnace(afterBounces(math.Inf(1)))...)
	})
}

// awning faces up, so the ground sees its back and gets no bounce from it. Its u runs along Z.
var awning = level(vec{0, 1, 0}, 3, 4)

// expectUnderAwning lights it by a sun, for the shadow rays, and by a sky, for the bounce rays. Each half of the
// awning passes its own share of light.
func (s *trial) expectUnderAwning(first, second vec) {
	const lux = 2
	s.job.Sky = "1"
	s.sun(grey(lux), up)
	s.add(black(), ground)
	sky := func(p vec) vec {
		stopped := shining(awning.part(0, 0.5, 0, 1), grey(1).sub(first))(p).add(shining(awning.part(0.5, 1, 0, 1), grey(1).sub(second))(p))
		return grey(math.Pi).sub(stopped)
	}
	s.expect(func(p vec) vec { return sky(p).add(first.scale(lux)) }, level(vec{0, 0, -1}, 2.4, 1.4))
	s.expect(func(p vec) vec { return sky(p).add(second.scale(lux)) }, level(vec{0, 0, 1}, 2.4, 1.4))
}

func TestCutOut(t *testing.T) {
	try(t, func(s *trial) {
		mask := s.stripes(color.NRGBA{A: 160}, color.NRGBA{A: 190})
		s.add(object{"alphaMode": "MASK", "alphaCutoff": 0.7, "pbrMetallicRoughness": object{"baseColorTexture": mask}}, awning)
		s.expectUnderAwning(grey(1), vec{})
	})
}

func TestGauze(t *testing.T) {
	try(t, func(s *trial) {
		s.add(gauze(0.3), awning)
		s.expectUnderAwning(grey(0.7), grey(0.7))
	})
}

func TestTintedTransmission(t *testing.T) {
	try(t, func(s *trial) {
		tint := vec{0.9, 0.6, 0.3}
		s.add(with(matte(tint), "extensions", object{"KHR_materials_transmission": object{"transmissionFactor": 0.75}}), awning)
		s.expectUnderAwning(tint.scale(0.75), tint.scale(0.75))
	})
}

// screen stands beside the ground and faces it. Its u runs along -Z.
var screen = quad{vec{-2, 0.1, 2}, vec{0, 0, -4}, vec{0, 3, 0}}

// expectFromScreen shines a level sun on it, which gives the ground nothing but one bounce. The albedos are those of
// equal strips along u.
func (s *trial) expectFromScreen(albedos ...vec) {
	s.job.Size = 160
	s.sun(grey(math.Pi), vec{1, 0, 0})
	s.add(black(), ground)
	s.expect(func(p vec) (total vec) {
		width := 1 / float64(len(albedos))
		for i, albedo := range albedos {
			total = total.add(shining(screen.part(float64(i)*width, float64(i+1)*width, 0, 1), albedo)(p))
		}
		return total
	}, level(vec{-0.9, 0, -1}, 1.8, 1.8), level(vec{-0.9, 0, 1}, 1.8, 1.8))
}

func TestBounceOffATransformedTexture(t *testing.T) {
	try(t, func(s *trial) {
		// The screen shows the texture from a quarter of the way in, and wraps round to its start.
		transform := object{"KHR_texture_transform": object{"offset": []float64{0.25, 0}, "scale": []float64{1.25, 1}}}
		texture := with(s.stripes(orange, teal), "extensions", transform)
		s.add(object{"pbrMetallicRoughness": object{"baseColorTexture": texture, "baseColorFactor": []float64{0.8, 0.8, 0.8, 1}}}, screen)
		first, second := linear(orange).scale(0.8), linear(teal).scale(0.8)
		s.expectFromScreen(first, second, second, first, first)
	})
}

func TestBounceOffVertexColours(t *testing.T) {
	try(t, func(s *trial) {
		ramp := func(p vec) vec { return vec{0.55 + 0.2*p[2], 0.7, 0.55 - 0.2*p[2]} }
		s.addWith("COLOR_0", ramp, matte(grey(0.8)), screen)
		strips := make([]vec, 32)
		for i := range strips {
			strips[i] = ramp(screen.at((float64(i)+0.5)/float64(len(strips)), 0)).scale(0.8)
		}
		s.expectFromScreen(strips...)
	})
}

func TestBackOfASingleSidedFaceReflectsNothing(t *testing.T) {
	try(t, func(s *trial) {
		s.add(matte(grey(0.7)), screen.flipped())
		s.expectFromScreen(vec{})
	})
}

func TestBackOfADoubleSidedFaceReflects(t *testing.T) {
	try(t, func(s *trial) {
		s.add(with(matte(grey(0.7)), "doubleSided", true), screen.flipped())
		s.expectFromScreen(grey(0.7))
		s.expect(evenly(vec{}), screen.flipped()) // its lightmap is that of its front, which is in the dark
	})
}
