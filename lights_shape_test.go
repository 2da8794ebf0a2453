package kiln_test

// Lights with a size, a profile or no direction, through whole bakes.

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln"
)

func lightAt(p vec) *[3]float64 { return (*[3]float64)(&p) }

// lightStage is for direct light, which one quick bake measures well.
func lightStage(t *testing.T, lights ...kiln.Light) *stage {
	s := newStage(t)
	s.job.Size, s.job.Denoise, s.job.Bounces, s.job.Lights = 64, "off", new(0), lights
	return s
}

// lightMatches compares three parts of the ground that no symmetry maps to each other.
func lightMatches(t *testing.T, b *baked, light func(p vec) vec) {
	t.Helper()
	for _, q := range []quad{level(vec{0, 0, 0.1}, 1.2, 1.2), level(vec{-1.1, 0, 0.9}, 1.2, 1.4), level(vec{0.9, 0, -1}, 1.6, 1.2)} {
		if got, want := b.over(q), meanOver(q, light); !within(got, want, 0.015) {
			t.Errorf("around %.3g the light is %.4g, want %.4g", q.at(0.5, 0.5), got, want)
		}
	}
}

func TestLightsOfAllTypesAddUp(t *testing.T) {
	panel, ball, lamp := level(vec{0.5, 1.5, 0}, 2, 0.5), vec{-1, 1, 1}, vec{1, 1.4, -1}
	s := lightStage(t,
		kiln.Light{Type: "rectangle", Position: lightAt(panel.at(0.5, 0.5)), Size: []float64{2, 0.5}, Intensity: new(3.0), Color: lightAt(vec{1, 0.5, 0})},
		kiln.Light{Type: "sphere", Position: lightAt(ball), Radius: new(0.4), Intensity: new(2.0)},
		kiln.Light{Type: "point", Position: lightAt(lamp), Decay: "linear", Intensity: new(0.5)},
		kiln.Light{Type: "sun", Direction: lightAt(vec{3, -4, 0}), Angle: new(40.0), Intensity: new(0.5), Off: new(true)},
		kiln.Light{Type: "ambient", Intensity: new(0.2)})
	s.add(black(), ground)
	s.add(black(), level(panel.at(0.5, 0.5), 2, 0.5).flipped()) // the fixture that the rectangle lies in
	lightMatches(t, bake(t, s.save()), func(p vec) vec {
		others := 2*math.Pi*0.16*fromLamp(ball, p) + 0.5*fromLamp(lamp, p)*lamp.sub(p).length() + 0.2
		return vec{3, 1.5, 0}.scale(panel.seenFrom(p)).add(grey(others))
	})
}

func TestAmbientLightFillsAClosedRoomAndBounces(t *testing.T) {
	eachMethod(t, func(t *testing.T, method string) {
		s := lightStage(t, kiln.Light{Type: "ambient", Intensity: new(1.0)})
		s.job.Bounces, s.job.Method, s.job.Size, s.job.Quality = nil, method, 32, "draft"
		s.add(matte(vec{0, 0.25, 0.5}), room(vec{}, grey(1))...)
		if got, want := bake(t, s.save()).overall(), (vec{1, 4.0 / 3, 2}); !within(got, want, 0.01) {
			t.Errorf("the room has %.4g, want %.4g", got, want)
		}
	})
}

// An edge halfway up to a light hides a segment of its disc.
func TestPenumbra(t *testing.T) {
	const height, radius = 40, 1
	for name, s := range map[string]*stage{
		"lamp": lightStage(t), "sun": lightStage(t),
		"disc": lightStage(t, kiln.Light{Type: "disc", Position: lightAt(vec{0, height, 0}), Radius: new(1.0 * radius), Intensity: new(height * height / math.Pi)}),
	} {
		switch name {
		case "lamp":
			s.lamp(grey(height*height), vec{0, height, 0})
			s.job.LampRadius = radius
		case "sun":
			s.sun(grey(1), up)
			s.job.SunAngle = new(2 * math.Atan(2.0*radius/height) * 180 / math.Pi)
		}
		s.add(black(), ground)
		s.add(black(), level(vec{-2, height / 2, 0}, 4, 6))
		b := bake(t, s.save())
		for _, x := range []float64{-1.3, -0.5, 0, 0.6, 1.3} {
			strip := level(vec{x, 0, 0}, 0.2, 3)
			want := meanOver(strip, func(p vec) vec {
				x := min(max(p[0]/radius, -1), 1)
				return grey((math.Acos(-x) + x*math.Sqrt(1-x*x)) / math.Pi)
			})
			if got := b.over(strip); math.Abs(got[0]-want[0]) > 0.015 {
				t.Errorf("under the %s, x = %g has %.3f, want %.3f", name, x, got[0], want[0])
			}
		}
	}
}

func TestSoftLampStaysInItsRoom(t *testing.T) {
	for name, position := range map[string]vec{
		"in the ceiling": {0.5, 1, 0.5}, "under the ceiling": {0.5, 0.98, 0.5}, "in a corner": {0.01, 0.95, 0.1}, "barely through a wall": {0.29, 0.5, 0.5},
	} {
		for _, doubleSided := range []bool{false, position[1] < 1} {
			s := lightStage(t, kiln.Light{Type: "point", Position: lightAt(position), Radius: new(0.3), Intensity: new(1.0)})
			s.job.Buried, s.job.Size = "measure", 48
			outside := room(grey(-0.5), grey(1.5))
			s.add(with(black(), "doubleSided", doubleSided), room(vec{}, grey(1))...)
			s.add(black(), outside...)
			b := bake(t, s.save())
			for _, wall := range outside {
				if got := b.over(wall); got != (vec{}) {
					t.Errorf("%s: %.3g leaks to the wall around %v", name, got, wall.at(0.5, 0.5))
				}
			}
			floor := level(vec{0.6, 0, 0.6}, 0.5, 0.5)
			if got, want := b.over(floor), meanOver(floor, func(p vec) vec { return grey(fromLamp(position, p)) }); !within(got, want, 0.1) {
				t.Errorf("%s: the floor has %.3g, and under a point %.3g", name, got, want)
			}
		}
	}
}

func TestSkyTurnsClockwiseAndScales(t *testing.T) {
	eastAndSouth := func(change func(s *stage)) (east, south float64) {
		s := lightStage(t)
		s.add(black(), block(vec{}, grey(1))...)
		s.job.Size = 32
		change(s)
		b := bake(t, s.save())
		return b.over(quad{vec{1, 0, 0}, vec{0, 1, 0}, vec{0, 0, 1}})[1], b.over(quad{vec{0, 0, 1}, vec{1, 0, 0}, vec{0, 1, 0}})[1]
	}
	// A quarter of the sky, around +X, gives a wall that faces it pi sin 45, and one beside it pi (1 - cos 45) / 2.
	east, south := eastAndSouth(func(s *stage) {
		s.skyImage(8, 4, func(x, _ int) vec { return grey(map[int]float64{3: 1, 4: 1}[x]) })
		s.job.SkyRotation, s.job.SkyStrength = -270, new(2.0)
	})
	if !within(vec{east, south, 1}, vec{math.Pi * (1 - math.Sqrt2/2), math.Pi * math.Sqrt2, 1}, 0.02) {
		t.Errorf("under an image, east has %.3g and south %.3g", east, south)
	}
	east, south = eastAndSouth(func(s *stage) { s.job.Sun = "90,30" })
	besideSun, facingSun := eastAndSouth(func(s *stage) {
		// The sun stands due south, and 30 degrees up, at noon of the equinox at 60 north.
		s.job.Place, s.job.Time, s.job.North, s.job.SkyRotation, s.job.RealLux = "60,0", "2025-03-20 13:07:20 +01:00", 40, -40, true
	})
	if east < 3*south || !within(vec{facingSun, besideSun, 1}, vec{28_000 * east, 28_000 * south, 1}, 0.02) {
		t.Errorf("a morning gives east %.3g and south %.3g; a noon in lux %.3g and %.3g", east, south, besideSun, facingSun)
	}
}

func TestCheckCountsTheLightsOfAJob(t *testing.T) {
	for _, off := range []bool{false, true} {
		s := newStage(t)
		s.add(matte(grey(0.5)), ground)
		job := kiln.Job{Scene: s.save().Scene, Output: t.TempDir(), Size: 32}
		job.Lights = []kiln.Light{{Type: "disc", Position: lightAt(up), Radius: new(0.5), Intensity: new(1e4), Off: &off}}
		report, err := kiln.Check(t.Context(), job, nil)
		must(t, err)
		if unlit := slices.ContainsFunc(report.Findings, func(f kiln.Finding) bool { return f.Kind == "no-light" }); unlit != off {
			t.Errorf("with off = %v, the findings are %+v", off, report.Findings)
		}
	}
}

func TestLightGroupsOfAJobGetTheirOwnLight(t *testing.T) {
	s := lightStage(t, kiln.Light{Type: "ambient", Intensity: new(2.0), Group: "fill"})
	s.add(black(), ground)
	s.job.Sky, s.job.SkyGroup, s.job.Size = "1", "outdoors", 16
	s.job.Expression = []string{"fill=<L'fill'>I", "outdoors=<L'outdoors'>I"}
	b := bake(t, s.save())
	for name, want := range map[string]float64{"fill": 2, "outdoors": math.Pi} {
		if got := float64(b.image(name+"_0.exr").At(8, 8)[0]); math.Abs(got/want-1) > 0.005 {
			t.Errorf("%s has %g, want %g", name, got, want)
		}
	}
}

func TestTurningTheLightsOffLeavesTheDark(t *testing.T) {
	none := new(0.0)
	for name, c := range map[string]struct {
		lamp, glow vec
		light      kiln.Light
		material   kiln.Material
		daylight   bool
	}{
		"off":           {lamp: grey(9), light: kiln.Light{Name: "*", Off: new(true)}},
		"no scale":      {lamp: grey(9), light: kiln.Light{Name: "*", Scale: none}},
		"no intensity":  {lamp: grey(9), light: kiln.Light{Name: "*", Intensity: none}},
		"a dark sun":    {light: kiln.Light{Type: "directional", Intensity: none}},
		"no emission":   {glow: grey(9), material: kiln.Material{Name: "*", EmissionScale: none}},
		"no opacity":    {glow: grey(9), material: kiln.Material{Name: "Panel", Opacity: none}},
		"only a colour": {material: kiln.Material{Name: "*", Color: &[3]float64{}}, daylight: true},
	} {
		s := newStage(t)
		s.job = kiln.Job{Size: 32, Samples: 4, Method: "path"}
		s.add(with(black(), "name", "Ground"), ground)
		if c.glow != (vec{}) {
			s.add(with(glowing(vec{}, c.glow), "name", "Panel"), level(up, 1, 1).flipped())
		}
		if c.lamp != (vec{}) {
			s.lamp(c.lamp, vec{0, 0.5, 0})
		}
		if c.material.Name == "" {
			s.job.Lights = []kiln.Light{c.light}
		} else {
			s.job.Overrides = []kiln.Material{c.material}
		}
		if b := bake(t, s.save()); (b.over(ground) != vec{}) != c.daylight {
			t.Errorf("%s: the ground has %v, and the warnings are %q", name, b.over(ground), b.Warnings)
		}
	}
}
