package kiln_test

import (
	"math"
	"testing"
)

func TestInstancesGetTheirOwnLight(t *testing.T) {
	try(t, func(s *trial) {
		lamp := vec{1, 3, 0}
		s.lamp(warm, lamp)
		mesh := s.Mesh(s.primitive(black(), level(vec{}, 1.5, 1.5)))
		for _, place := range []vec{{-2.5, 0, 0}, {0.5, 1, 0}, {3, -1, 3}} {
			s.Add("nodes", object{"mesh": mesh, "translation": place})
			s.expect(func(p vec) vec { return warm.scale(fromLamp(lamp, p)) }, level(place, 1.3, 1.3))
		}
	})
}

// Normals that were scaled like positions would lean the wrong way.
func TestNonUniformScale(t *testing.T) {
	try(t, func(s *trial) {
		ramp, stretch, toward := quad{u: vec{0, 0, 1}, v: vec{1, 1, 0}}, vec{4, 1, 2}, vec{0.3, 1, 0.2}.unit()
		s.addWith("NORMAL", evenly(ramp.normal()), black(), ramp)["scale"] = stretch
		s.sun(warm, toward)
		stretched := quad{u: ramp.u.mul(stretch), v: ramp.v.mul(stretch)}
		s.expect(evenly(warm.scale(stretched.normal().dot(toward))), stretched)
	})
}

func TestSliversThinnerThanATexel(t *testing.T) {
	try(t, func(s *trial) {
		lamp := vec{3, 4, 0}
		s.lamp(warm, lamp)
		light := func(p vec) vec { return warm.scale(fromLamp(lamp, p)) }
		s.expectOnGround(light)
		slivers := []quad{level(vec{2.5, 0, 0}, 0.001, 1.5), level(vec{3.5, 1, 1}, 0.0005, 0.0005)}
		s.add(black(), slivers...)
		s.expect(light, slivers...)
	})
}

// expectUnderTable needs rays that clear the ground that they leave, yet meet a table close above it. The ground is
// pale, so that one which met the ground itself would show in either method.
func (s *trial) expectUnderTable() {
	table := level(vec{-0.9, 0.4, 0}, 1.6, 2)
	s.job.Sky = "1"
	s.sun(warm, up)
	s.add(matte(grey(0.6)), ground)
	s.add(black(), table)
	sky := func(p vec) vec { return grey(math.Pi - table.seenFrom(p)) }
	s.job.Size = 160
	s.expect(sky, level(vec{-0.9, 0, 0}, 1.4, 1.8))
	s.expect(func(p vec) vec { return sky(p).add(warm) }, level(vec{1, 0, 0}, 1.6, 3))
}

func TestMillimetres(t *testing.T) {
	try(t, func(s *trial) {
		s.scale = 1e-3
		s.expectUnderTable()
	})
}

func TestKilometres(t *testing.T) {
	try(t, func(s *trial) {
		s.scale = 1e3
		s.expectUnderTable()
	})
}

// Here float32 steps by half a metre.
func TestFarFromTheOrigin(t *testing.T) {
	try(t, func(s *trial) {
		s.offset = vec{6e6, -4e5, 5e6}
		s.expectUnderTable()
	})
}
