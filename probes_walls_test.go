package kiln_test

// Probes in, on and beside walls.

import (
	"math"
	"testing"
)

func eachSidedness(t *testing.T, test func(t *testing.T, material object)) {
	for name, double := range map[string]bool{"single-sided": false, "double-sided": true} {
		t.Run(name, func(t *testing.T) { test(t, with(black(), "doubleSided", double)) })
	}
}

func TestProbesInTheFloorAreLiftedOntoIt(t *testing.T) {
	eachSidedness(t, func(t *testing.T, material object) {
		s := probeStage(t, "lightmap")
		s.add(material, level(vec{0, 1.0 / 3, 0}, 8, 8))
		s.sun(grey(4), up)
		s.probesAt([]float64{0.125, 0.333, 0.125}, []float64{1.125, 0.333, 1.125, 0, 1, 0}, []float64{4, 1.0 / 3, -4}, []float64{0, 1.0 / 3, 0, 0, 1, 0})
		p := bakeProbes(t, s.save())
		for i, want := range []float64{1, 4, 1, 4} {
			if p.expect(i, "lightmap", 1e-4, want, want, want); !p.Probes[i].Valid {
				t.Errorf("probe %d is not valid", i)
			}
		}
	})
}

func TestAGridOnTheWallsOfASealedRoomStaysInside(t *testing.T) {
	for name, walls := range map[string][]quad{"facing in": room(vec{}, vec{4, 3, 4}), "a double-sided cube": block(vec{}, vec{4, 3, 4})} {
		s := probeStage(t, "lightmap")
		s.add(with(black(), "doubleSided", name != "facing in"), walls...)
		lamp := vec{1.5, 1.5, 2.5}
		s.lamp(grey(4), lamp)
		s.job.Sky, s.job.Grid, s.job.Bounds, s.job.Samples = "9,9,9", 1, "0,0,0,4,3,4", 8
		p := bakeProbes(t, s.save())
		for i, probe := range p.Probes {
			way := probe.Position.sub(lamp)
			if p.expect(i, "lightmap", 0.001, tinted(grey(1), 1/way.dot(way))...); !probe.Valid || len(p.Probes) != 100 {
				t.Fatalf("%s: of %d probes, that at %v is valid: %t", name, len(p.Probes), probe.Position, probe.Valid)
			}
		}
	}
}

func TestAProbeInACrateIsFlaggedAndMovedOrFilled(t *testing.T) {
	eachSidedness(t, func(t *testing.T, material object) {
		s := probeStage(t, "lightmap")
		s.add(material, level(vec{}, 20, 20))
		s.add(material, block(vec{-1, 0, -1}, vec{1, 2, 1})...)
		s.add(material, block(vec{5, 0, -1}, vec{5.2, 3, 1})[lowXFace:]...) // a wall without top or bottom
		s.add(material, level(vec{5.1, 3, 0}, 0.2, 2))
		s.sun(grey(4), up)
		s.probesAt([]float64{0.75, 1, 0}, []float64{3, 1, 0}, []float64{5.15, 0.01, 0}, []float64{3, -0.25, 3})
		job := s.save()
		for _, job.Inside = range []string{"move", "fill", "keep"} {
			p := bakeProbes(t, job)
			for i, probe := range p.Probes {
				want := 1.0
				if job.Inside == "keep" && i != 1 {
					want = 0
				}
				p.expect(i, "lightmap", 1e-4, want, want, want)
				if probe.Valid != (i == 1) || (probe.MeasuredAt != nil) != (i != 1 && job.Inside == "move") || probe.Filled != (i != 1 && job.Inside == "fill") {
					t.Errorf("%s: probe %d is %+v", job.Inside, i, probe)
				}
			}
			if at := p.Probes[0].MeasuredAt; p.Probes[0].Position != (vec{0.75, 1, 0}) || at != nil && (at.sub(vec{1, 1, 0}).length() > 0.06 || at[0] <= 1) {
				t.Errorf("the probe at %v was measured at %v", p.Probes[0].Position, at)
			}
		}
	})
}

func TestAProbeInADoubleSidedWallIsFlaggedWhicheverWayThatFaces(t *testing.T) {
	s := probeStage(t, "lightmap")
	s.add(with(black(), "doubleSided", true), append(room(vec{0, 0, -2}, vec{0.2, 3, 2}), level(vec{}, 8, 8))...)
	s.sun(grey(4), up)
	s.probesAt([]float64{0.15, 1, 0}, []float64{2, 1, 0})
	p := bakeProbes(t, s.save())
	if p.expect(0, "lightmap", 1e-4, 1, 1, 1); p.Probes[0].MeasuredAt == nil || !p.Probes[1].Valid {
		t.Errorf("got %+v", p.Probes)
	}
}

func TestAProbeIsNotMovedIntoTheDarkOutdoors(t *testing.T) {
	s := probeStage(t, "lightmap")
	s.add(black(), block(vec{-4, -4, -4}, vec{4, 0, 4})...)
	s.sun(grey(4), up)
	s.probesAt([]float64{0, -3.9, 0}, []float64{0, 1, 0})
	if p := bakeProbes(t, s.save()); !p.Probes[0].Filled || p.Probes[0].light() != grey(1) {
		t.Errorf("got %+v", p.Probes[0])
	}
}

func TestALitDoubleSidedBoxIsARoomHoweverSmall(t *testing.T) {
	s := probeStage(t, "lightmap")
	s.add(with(black(), "doubleSided", true), block(vec{}, grey(0.5))...)
	s.lamp(grey(1), vec{0.25, 0.45, 0.25})
	s.probesAt([]float64{0.25, 0.2, 0.25})
	p := bakeProbes(t, s.save())
	if p.expect(0, "lightmap", 1e-3, 4, 4, 4); !p.Probes[0].Valid {
		t.Error("the probe is not valid")
	}
}

func TestProbesInThickWallsGetTheLightOfTheRoomAndNotOfTheSky(t *testing.T) {
	eachSidedness(t, func(t *testing.T, material object) {
		for _, turn := range []float64{0, 0.3} {
			// Six slabs that overlap at the edges, with a probe nearer to the outside of each than to its inside.
			s, inner, outer := probeStage(t, "lightmap"), 1.55, 2.1
			for side := range 6 {
				low, high := grey(-outer), grey(outer)
				if low[side/2] = inner; side%2 == 1 {
					low[side/2], high[side/2] = -outer, -inner
				}
				s.add(material, each(block(low, high), func(q quad) quad { return q.turned(turn) })...)
			}
			s.lamp(vec{1, 0, 0}, vec{0.3, 0.4, 0.2})
			s.job.Sky, s.job.Grid, s.job.Samples = "0,1,0", 1, 8
			job := s.save()
			for _, job.Inside = range []string{"move", "fill"} {
				p := bakeProbes(t, job)
				inRoom := map[vec]bool{}
				for _, probe := range p.Probes {
					inRoom[probe.Position] = probe.Valid && probe.light()[0] > 0
				}
				for _, probe := range p.Probes {
					at := quad{corner: probe.Position}.turned(-turn).corner
					if depth := max(math.Abs(at[0]), math.Abs(at[1]), math.Abs(at[2])); probe.Valid == (depth > inner && depth < outer) {
						t.Errorf("turned by %g: the probe at %v is valid: %t", turn, probe.Position, probe.Valid)
					}
					borders := false
					for other, in := range inRoom {
						borders = borders || in && other.sub(probe.Position).length() < 1.8
					}
					if light := probe.light(); light.sum() == 0 || !probe.Valid && borders && light[1] > 0 {
						t.Fatalf("%s, turned by %g: the probe at %v has %v", job.Inside, turn, probe.Position, light)
					}
				}
			}
		}
	})
}

func TestFillingDoesNotMixTwoRooms(t *testing.T) {
	s := probeStage(t, "lightmap")
	s.add(black(), room(vec{}, vec{3, 3, 3})...)
	s.add(black(), room(vec{3.1, 0, 0}, vec{6, 3, 3})...)
	s.add(black(), block(vec{2.2, 0, 1}, vec{2.95, 2, 2})...)
	s.lamp(grey(1), vec{5, 2, 1})
	s.job.Inside = "fill"
	s.probesAt([]float64{2.8, 1, 1.5}, []float64{3.3, 1, 1.5}, []float64{0.5, 1, 1.5})
	if p := bakeProbes(t, s.save()); !p.Probes[0].Filled || p.Probes[0].light() != (vec{}) || p.Probes[1].light() == (vec{}) {
		t.Errorf("got %v", p.Probes)
	}
}

func TestSurfaceProbesAreEvenAndNoneIsBlackUnderACrate(t *testing.T) {
	s := probeStage(t, "lightmap")
	with(s.add(black(), ground), "name", "Ground")
	s.add(black(), block(vec{-0.5, 0, -0.5}, vec{0.5, 1, 0.5})...)
	s.sun(grey(2), up)
	s.job.Surface, s.job.Targets, s.job.Samples = 0.2, []string{"Ground"}, 4
	p := bakeProbes(t, s.save())
	nearest := func(to vec, skipped int) float64 {
		least := math.Inf(1)
		for i, other := range p.Probes {
			if i != skipped {
				least = min(least, other.Position.sub(to).length())
			}
		}
		return least
	}
	for i, probe := range p.Probes {
		under := max(math.Abs(probe.Position[0]), math.Abs(probe.Position[2])) < 0.5
		if p.expect(i, "lightmap", 1e-4, 2, 2, 2); probe.Valid == under || probe.Normal != up || probe.Position[1] != 0 || nearest(probe.Position, i) < 0.149 {
			t.Fatalf("probe %d is %+v", i, probe)
		}
	}
	for _, point := range ground.points() {
		if gap := nearest(point, -1); gap > 0.25 || math.Abs(float64(len(p.Probes))/400-1) > 0.1 {
			t.Fatalf("%d probes leave a gap of %g", len(p.Probes), gap)
		}
	}
}
