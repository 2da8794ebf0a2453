package kiln_test

// Light must meet where a smooth surface runs from one chart into another, and only there.

import (
	"math"
	"slices"
	"testing"
)

// worstStep returns the largest relative jump in the light on the ground across the line x = 0.
func (b *baked) worstStep(across float64) (worst float64) {
	for z := -0.9; z < 0.9; z += 0.013 {
		left, right := b.at(vec{-across, 0, z}, up).sum(), b.at(vec{across, 0, z}, up).sum()
		worst = max(worst, 2*math.Abs(left-right)/(left+right))
	}
	return worst
}

func TestObjectsThatMeetEdgeToEdgeShowNoSeam(t *testing.T) {
	left := level(vec{-1, 0, 0}, 2, 2)
	for name, c := range map[string]struct {
		right []quad
		gap   float64
		edit  func(s *stage)
	}{
		"with the same corners": {right: []quad{level(vec{1, 0, 0}, 2, 2)}},
		"at T-junctions":        {right: []quad{level(vec{0.5, 0, -0.8}, 1, 1.3), level(vec{0.7, 0, 0.65}, 1.4, 1.6)}},
		"across a hairline gap": {right: []quad{level(vec{1.0004, 0, 0}, 2, 2)}, gap: 0.0004},
		"in kept UVs":           {right: []quad{level(vec{1.5, 0, 0.2}, 3, 3)}, edit: func(s *stage) { s.job.UV, s.job.Size = "keep", keptSize }},
		"on different pages":    {right: []quad{level(vec{1, 0, 0.1}, 2, 2.3)}, edit: func(s *stage) { s.job.Density, s.job.Size = 12, 32 }},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			// The noise alone would make a seam of some 15%.
			s.job.Size, s.job.Denoise = 48, "off"
			if c.edit != nil {
				c.edit(s)
			}
			s.add(black(), left)
			for _, q := range c.right {
				s.add(black(), q)
			}
			s.add(glowing(vec{}, grey(1)), level(vec{0.8, 0.8, 0}, 1.5, 1.5).flipped())
			if step := bake(t, s.save()).worstStep(c.gap + 0.0005); step > 0.05 {
				t.Errorf("the light jumps by %.1f%%", 100*step)
			}
		})
	}
}

func TestShadowAcrossASeamDoesNotOvershoot(t *testing.T) {
	s := newStage(t)
	s.job.TexelScale = []string{"coarse=0.25"}
	s.add(black(), level(vec{-1, 0, 0}, 2, 2))["name"] = "coarse"
	s.add(black(), level(vec{1, 0, 0}, 2, 2))
	s.add(black(), level(vec{0, 1, 0}, 3, 0.5).turned(0.6))
	s.sun(grey(1), up)
	if brightest := slices.Max(bake(t, s.save()).lightmap().Values); brightest > 1.001 {
		t.Errorf("a sun of 1 gives %g", brightest)
	}
}

func TestHardEdgesStayHard(t *testing.T) {
	for _, degrees := range []float64{10, 30, 90, -10, -30} {
		s := newStage(t)
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		slope := quad{vec{0, 0, -1}, vec{0, 0, 2}, vec{2 * cos, -2 * sin, 0}}
		s.job.Size = 32
		s.add(black(), level(vec{-1, 0, 0}, 2, 2))
		s.add(black(), slope)
		toward := vec{1, 1, 0}.unit()
		s.sun(grey(1), toward)
		b := bake(t, s.save())
		for _, q := range []quad{level(vec{-0.001, 0, 0}, 0.001, 1), slope.part(0.2, 0.8, 0, 0.001)} {
			if light, want := b.over(q)[0], q.normal().dot(toward); math.Abs(light-want) > 0.002 {
				t.Errorf("at %v degrees, the side that faces %.2f has %.3f, want %.3f", degrees, q.normal(), light, want)
			}
		}
	}
}

func TestFloorsThatMeetUnderAWallAreNotStitched(t *testing.T) {
	for _, thickness := range []float64{0, 0.03, 0.3} {
		s := newStage(t)
		s.job.Size, s.job.Sky = 64, "1"
		s.add(black(), level(vec{-1, 0, 0}, 2, 4))
		s.add(black(), level(vec{1, 0, 0}, 2, 4))
		s.add(black(), block(vec{-thickness / 2, -0.1, -3}, vec{thickness / 2, 2, 3})...)
		s.lamp(grey(10), vec{-1, 1, 0})
		b := bake(t, s.save())
		if light := b.over(level(vec{thickness/2 + 0.01, 0, 0}, 0.01, 2))[0]; math.Abs(light/(math.Pi/2)-1) > 0.15 {
			t.Errorf("behind a wall of %v m the floor has %.3g, want half of the sky", thickness, light)
		}
	}
}

// column has few sides, and the normals of a cylinder.
func (s *stage) column(sides int) (faces []quad) {
	around := func(i int) vec {
		sin, cos := math.Sincos(0.2 + 2*math.Pi*float64(i)/float64(sides))
		return vec{cos, 0, sin}
	}
	for i := range sides {
		faces = append(faces, quad{around(i), vec{0, 2, 0}, around(i + 1).sub(around(i))})
	}
	s.addWith("NORMAL", func(p vec) vec { return p.mul(vec{1, 0, 1}).unit() }, black(), faces...)
	return faces
}

func TestSmoothColumnShowsNoFacets(t *testing.T) {
	const far = 1000.0
	for name, light := range map[string]func(s *stage){
		"sun":  func(s *stage) { s.sun(grey(1), vec{1, 0, 0}) },
		"lamp": func(s *stage) { s.lamp(grey(far*far), vec{far, 1, 0}) },
		"small emitter": func(s *stage) {
			s.add(glowing(vec{}, grey(far*far)), quad{vec{far, 0.5, -0.5}, vec{0, 0, 1}, vec{0, 1, 0}})
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, sides := range []int{5, 8, 12} {
				s := newStage(t)
				s.job.Size = 128
				faces := s.column(sides)
				light(s)
				b := bake(t, s.save())
				for _, face := range faces {
					for _, p := range face.part(0.45, 0.55, 0, 1).points() {
						if light, want := b.at(p, face.normal())[0], max(p.mul(vec{1, 0, 1}).unit()[0], 0); math.Abs(light-want) > 0.02 {
							t.Fatalf("with %d sides, %.3f has %.3f, want %.3f", sides, p, light, want)
						}
					}
				}
			}
		})
	}
}

func TestRoundingAColumnLetsNoLightThroughASleeve(t *testing.T) {
	s := newStage(t)
	faces := s.column(5)
	sleeve := each(faces, func(q quad) quad {
		return quad{q.corner.mul(vec{1.05, 1, 1.05}).sub(up), q.u.scale(2), q.v.scale(1.05)}
	})
	s.add(with(black(), "doubleSided", true), sleeve...)
	s.job.Size, s.job.Buried = 256, "measure"
	s.sun(grey(1), vec{1, 0, 0})
	b := bake(t, s.save())
	for _, face := range faces {
		if light := b.over(face)[0]; light != 0 {
			t.Errorf("the side that faces %.2f has %g", face.normal(), light)
		}
	}
}
