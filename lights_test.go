package kiln_test

import (
	"image/color"
	"math"
	"math/rand/v2"
	"testing"
)

var warm = vec{5, 3, 2}

func TestOpenSky(t *testing.T) {
	try(t, func(s *trial) {
		s.job.Sky = "1,0.5,2"
		s.expectOnGround(evenly(vec{1, 0.5, 2}.scale(math.Pi)))
	})
}

func TestSunPastTheLargestHalf(t *testing.T) {
	try(t, func(s *trial) {
		lux, toward := vec{120_000, 110_000, 90_000}, vec{1, 3, -1}.unit()
		s.sun(lux, toward)
		s.expectOnGround(evenly(lux.scale(toward.dot(up))))
	})
}

func TestSeveralSuns(t *testing.T) {
	try(t, func(s *trial) {
		var total vec
		for _, sun := range []struct{ lux, toward vec }{
			{vec{3, 1, 0.2}, vec{1, 1, 0}}, {grey(50), vec{1, -1, 0}}, {vec{0.2, 1, 2}, vec{-1, 4, 1}}, {grey(1), vec{0, 1, 2}},
		} {
			s.sun(sun.lux, sun.toward)
			total = total.add(sun.lux.scale(max(sun.toward.unit().dot(up), 0)))
		}
		s.expectOnGround(evenly(total))
	})
}

func TestLamp(t *testing.T) {
	try(t, func(s *trial) {
		position := vec{-0.4, 1.5, 0.3}
		s.lamp(warm, position)
		s.expectOnGround(func(p vec) vec { return warm.scale(fromLamp(position, p)) })
	})
}

func TestSpotWithRange(t *testing.T) {
	try(t, func(s *trial) {
		const inner, outer, reach = 0.3, 1.0, 3.5
		position, axis := vec{0.2, 2.2, 0}, vec{-0.1, -1, 0.05}.unit()
		spot := s.light("spot", warm, position, axis)
		spot["range"], spot["spot"] = reach, object{"innerConeAngle": inner, "outerConeAngle": outer}
		s.expectOnGround(func(p vec) vec {
			ray := p.sub(position)
			cone := min(max((ray.unit().dot(axis)-math.Cos(outer))/(math.Cos(inner)-math.Cos(outer)), 0), 1)
			return warm.scale(fromLamp(position, p) * cone * cone * max(1-math.Pow(ray.length()/reach, 4), 0))
		})
	})
}

// scatterLamps hangs lamps of all colours over the ground, and returns their light on it.
func (s *stage) scatterLamps(count int) func(vec) vec {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() vec { return vec{random.Float64(), random.Float64(), random.Float64()} }
	candelas, positions := make([]vec, count), make([]vec, count)
	for i := range count {
		candelas[i], positions[i] = draw().add(grey(0.2)), draw().mul(vec{10, 2, 10}).add(vec{-5, 1, -5})
		s.lamp(candelas[i], positions[i])
	}
	return func(p vec) (total vec) {
		for i := range count {
			total = total.add(candelas[i].scale(fromLamp(positions[i], p)))
		}
		return total
	}
}

func TestManyLamps(t *testing.T) {
	try(t, func(s *trial) { s.expectOnGround(s.scatterLamps(500)) })
}

// panel hangs over the ground, off its middle, and faces down.
var panel = level(vec{0.5, 1.4, -0.2}, 1.4, 0.9).flipped()

func shining(q quad, radiance vec) func(vec) vec {
	return func(p vec) vec { return radiance.scale(q.seenFrom(p)) }
}

func TestPanel(t *testing.T) {
	try(t, func(s *trial) {
		s.add(glowing(vec{}, warm), panel)
		s.expectOnGround(shining(panel, warm))
	})
}

func TestTinyEmitter(t *testing.T) {
	try(t, func(s *trial) {
		speck := level(vec{0.3, 1.8, 0}, 0.005, 0.005).flipped()
		s.add(glowing(vec{}, warm.scale(1e5)), speck)
		s.expectOnGround(shining(speck, warm.scale(1e5)))
	})
}

func TestMirroredEmitter(t *testing.T) {
	try(t, func(s *trial) {
		mirror := vec{-1, 1, 1}
		s.add(glowing(vec{}, warm), panel)["scale"] = mirror
		s.expectOnGround(func(p vec) vec { return shining(panel, warm)(p.mul(mirror)) })
	})
}

func TestDoubleSidedEmitterFromBehind(t *testing.T) {
	try(t, func(s *trial) {
		s.add(with(glowing(vec{}, warm), "doubleSided", true), panel.flipped())
		s.expectOnGround(shining(panel, warm))
	})
}

func TestSingleSidedEmitterFromBehind(t *testing.T) {
	try(t, func(s *trial) {
		s.add(glowing(vec{}, warm), panel.flipped())
		s.expectOnGround(evenly(vec{}))
	})
}

var orange, teal = color.NRGBA{R: 240, G: 160, B: 110, A: 255}, color.NRGBA{R: 120, G: 200, B: 230, A: 255}

func TestTexturedEmitter(t *testing.T) {
	try(t, func(s *trial) {
		s.job.Samples = 32
		s.add(with(glowing(vec{}, warm), "emissiveTexture", s.stripes(orange, color.NRGBA{A: 255}, teal, teal)), panel)
		s.expectOnGround(func(p vec) vec {
			return shining(panel.part(0, 0.25, 0, 1), linear(orange))(p).add(shining(panel.part(0.5, 1, 0, 1), linear(teal))(p)).mul(warm)
		})
	})
}

// expectAroundCube adds a black cube, and claims the light on each face by its normal.
func (s *trial) expectAroundCube(light func(normal vec) vec) {
	faces := block(grey(-1), grey(1))
	s.add(black(), faces...)
	for _, face := range faces {
		s.expect(evenly(light(face.normal())), face.inset(0.1))
	}
}

func TestSunInASkyImage(t *testing.T) {
	try(t, func(s *trial) {
		const width, height, column, row, haze = 256, 128, 147, 39, 0.125
		nits := warm.scale(2000)
		s.skyImage(width, height, func(x, y int) vec {
			if x == column && y == row {
				return nits
			}
			return grey(haze)
		})
		longitude, fromTop := 2*math.Pi*((column+0.5)/width-0.5), math.Pi*(row+0.5)/height
		toward := vec{math.Cos(longitude) * math.Sin(fromTop), math.Cos(fromTop), math.Sin(longitude) * math.Sin(fromTop)}
		solidAngle := 2 * math.Pi / width * math.Pi / height * math.Sin(fromTop)
		s.expectAroundCube(func(normal vec) vec {
			return nits.scale(solidAngle * max(normal.dot(toward), 0)).add(grey(haze * math.Pi))
		})
	})
}

func TestSkyImageOrientation(t *testing.T) {
	try(t, func(s *trial) {
		// Red is doubled on the half of the sky toward +X, green toward +Y and blue toward +Z.
		s.skyImage(4, 2, func(x, y int) vec {
			return vec{[]float64{1, 2, 2, 1}[x], []float64{2, 1}[y], []float64{1, 1, 2, 2}[x]}
		})
		s.expectAroundCube(func(normal vec) vec { return grey(3).add(normal).scale(math.Pi / 2) })
	})
}

func TestLampIsNotStarvedOnAGlowingMesh(t *testing.T) {
	s, lamp := newStage(t), vec{0, 3, 0}
	var tiles []quad
	for i := range 64 {
		tiles = append(tiles, level(vec{float64(i%8) / 40, 0, float64(i/8) / 40}, 1.0/40, 1.0/40))
	}
	s.add(glowing(vec{}, grey(100)), tiles...)
	s.lamp(grey(9), lamp)
	s.job.Denoise, s.job.Samples = "off", 64
	b := bake(t, s.save())
	for _, tile := range tiles {
		middle := tile.at(0.5, 0.5)
		if got, want := b.at(middle, up)[0], 9*fromLamp(lamp, middle); math.Abs(got/want-1) > 0.15 {
			t.Fatalf("at %.3f the light is %.3f, want %.3f", middle, got, want)
		}
	}
}
