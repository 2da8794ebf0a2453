package kiln_test

// The dark inside and under other geometry must stay off the surface that shows, even where Kiln may not cut the chart.

import (
	"math"
	"slices"
	"testing"
)

// eachAtlas runs a test on UVs that are kept, and on charts that Kiln makes.
func eachAtlas(t *testing.T, test func(t *testing.T, s *stage)) {
	t.Helper()
	for _, uv := range []string{"keep", "new"} {
		t.Run(uv, func(t *testing.T) {
			s := newStage(t)
			if s.job.UV, s.job.Size, s.job.Samples = uv, 48, 64; uv == "keep" {
				s.job.Size = keptSize
			}
			test(t, s)
		})
	}
}

// checkSunlit looks at a line on the ground just beside the +X side of something that is turned by an angle.
func checkSunlit(t *testing.T, b *baked, x, angle, want float64) {
	t.Helper()
	for _, p := range level(vec{x + 0.011, 0, 0}, 0.02, 0.9).turned(angle).points() {
		if light := b.at(p, up)[0]; math.Abs(light/want-1) > 0.02 {
			t.Fatalf("the ground at %.3f has %.3g, want %.3g", p, light, want)
		}
	}
}

func TestGroundBesideACoverKeepsItsLight(t *testing.T) {
	const side = 0.6
	crate := func(bottom float64) []quad { return block(vec{-side, bottom, -side}, vec{side, 0.5, side}) }
	for name, c := range map[string]struct {
		quads       []quad
		doubleSided bool
	}{
		"a sunken crate":                {quads: crate(-0.1)},
		"a double-sided crate":          {crate(-0.1), true},
		"a crate that rests on it":      {crate(0), true},
		"a crate with no bottom":        {crate(0)[topFace:], true},
		"a crate a millimetre above it": {crate(0.001), true},
		"a decal against z-fighting":    {quads: []quad{level(vec{0, 5e-5, 0}, 2*side, 2*side)}},
		"a rug":                         {quads: []quad{level(vec{0, 0.001, 0}, 2*side, 2*side)}},
		"a crate with another inside":   {quads: slices.Concat(crate(-0.1), block(vec{0, -0.2, -0.7}, vec{side - 0.04, 0.8, 0.7}))},
	} {
		t.Run(name, func(t *testing.T) {
			for _, angle := range []float64{0, 0.5} {
				eachAtlas(t, func(t *testing.T, s *stage) {
					s.add(black(), ground)
					s.add(with(black(), "doubleSided", c.doubleSided), turnedBy(angle, c.quads)...)
					s.sun(grey(1), quad{corner: vec{1, 1, 0}}.turned(angle).corner)
					checkSunlit(t, bake(t, s.save()), side, angle, math.Sqrt(0.5))
				})
			}
		})
	}
}

func TestWallExactlyBetweenTwoTexelsOrThroughTheirMiddles(t *testing.T) {
	for _, texels := range []float64{4, 4.5, 5.5} {
		s, side := newLeakStage(t), 4.0/quadTexels*texels
		s.add(black(), ground)
		s.add(black(), block(vec{-side, -0.1, -side}, vec{side, 0.5, side})...)
		s.sun(grey(1), vec{1, 1, 0})
		checkSunlit(t, bake(t, s.save()), side, 0, math.Sqrt(0.5))
	}
}

// checkLitDownTo looks at a wall that faces +X, under a sun at 45 degrees.
func checkLitDownTo(t *testing.T, s *stage, height float64) {
	t.Helper()
	s.sun(grey(1), vec{1, 1, 0})
	if light := bake(t, s.save()).at(vec{0, height + 0.002, 0.03}, vec{1, 0, 0})[0]; math.Abs(light-math.Sqrt(0.5)) > 0.01 {
		t.Errorf("its foot has %.3g", light)
	}
}

func TestWhatIsSunkIntoTheGroundIsLitToItsFoot(t *testing.T) {
	for _, doubleSided := range []bool{false, true} {
		for _, width := range []float64{0.2, 2} {
			eachAtlas(t, func(t *testing.T, s *stage) {
				s.add(with(black(), "doubleSided", doubleSided), ground, quad{vec{0, -0.73, -width / 2}, vec{0, 2, 0}, vec{0, 0, width}})
				checkLitDownTo(t, s, 0)
			})
		}
	}
}

func TestWallIsLitDownToAPlinthWithNoBottom(t *testing.T) {
	for _, doubleSided := range []bool{false, true} {
		eachAtlas(t, func(t *testing.T, s *stage) {
			s.add(black(), ground, quad{vec{0, 0, -1}, vec{0, 3, 0}, vec{0, 0, 2}})
			s.add(with(black(), "doubleSided", doubleSided), block(vec{-0.1, 0, -0.8}, vec{0.6, 0.14, 0.8})[topFace:]...)
			checkLitDownTo(t, s, 0.14)
		})
	}
}

func TestMeasureLeavesBuriedTexelsDark(t *testing.T) {
	s := newLeakStage(t)
	s.job.Buried = "measure"
	s.add(black(), ground)
	s.add(black(), block(vec{-0.65, -0.1, -0.6}, vec{0.65, 0.5, 0.6})...)
	s.sun(grey(1), up)
	if light := bake(t, s.save()).at(vec{0.651, 0, 0}, up)[0]; light < 0.3 || light > 0.7 {
		t.Errorf("at the crate's side the ground has %.3g, want about half of 1", light)
	}
}

func TestShadowsStayInARoomThatShowsOnlyBacks(t *testing.T) {
	eachAtlas(t, func(t *testing.T, s *stage) {
		s.job.Size = keptSize
		s.add(with(black(), "doubleSided", true), block(vec{-2.1, -0.1, -2.1}, vec{2.1, 3, 2.1})...)
		s.add(black(), ground)
		s.add(with(black(), "doubleSided", true), level(vec{0, 1, 0}, 0.5, 0.5))
		lamp := vec{0, 2, 0}
		s.lamp(grey(1), lamp)
		b := bake(t, s.save())
		if light := b.over(level(vec{}, 0.5, 0.5))[0]; light > 1e-3 {
			t.Errorf("the shadow has %.3g", light)
		}
		if p := (vec{1, 0, 0.3}); math.Abs(b.at(p, up)[0]/fromLamp(lamp, p)-1) > 0.02 {
			t.Errorf("the lit floor has %.3g, want %.3g", b.at(p, up)[0], fromLamp(lamp, p))
		}
	})
}

func TestMipsBesideACrateKeepTheLight(t *testing.T) {
	s := newLeakStage(t)
	s.job.Mips = 1
	s.add(black(), ground)
	s.add(black(), block(vec{-0.9, -0.1, -0.9}, vec{0.9, 0.5, 0.9})...)
	s.sun(grey(1), up)
	b := bake(t, s.save())
	b.level = 1
	checkSunlit(t, b, 0.9, 0, 1)
}
