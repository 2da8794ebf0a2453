package kiln_test

// Probes beside the dark gaps that overlapping meshes leave.

import (
	"math"
	"testing"
)

// The ground runs through the hut, 10 cm above its floor. The lowest probes lie in that floor, or in the gap.
func TestProbesUnderASunkenHutTakeAfterTheirOwnSideOfItsWalls(t *testing.T) {
	for _, lit := range []bool{true, false} {
		s := probeStage(t, "lightmap")
		s.add(black(), level(vec{}, 16, 16))
		s.add(black(), append(block(vec{-2.05, -0.2, -2.05}, vec{2.05, 2.05, 2.05}), room(vec{-2, -0.1, -2}, vec{2, 2, 2})...)...)
		if lit {
			s.lamp(vec{1, 0, 0}, vec{0, 1, 0})
		}
		s.job.Sky, s.job.Grid, s.job.Samples = "0,1,0", 0.7, 16
		job := s.save()
		for _, job.Bounds = range []string{"-2.8,-0.125,-2.8,2.9,2,2.9", "-2.8,-0.05,-2.8,2.9,1.5,2.9"} {
			for _, job.Inside = range []string{"move", "fill"} {
				for _, probe := range bakeProbes(t, job).Probes {
					light, indoors := probe.light(), max(math.Abs(probe.Position[0]), math.Abs(probe.Position[2])) < 2
					if light[0] > 0 != (indoors && lit) || light[1] > 0 == indoors {
						t.Fatalf("%s, lit: %t: the probe at %v, measured at %v, has %v", job.Inside, lit, probe.Position, probe.MeasuredAt, light)
					}
				}
			}
		}
	}
}

func TestAProbeIsMovedPastADarkGapBetweenSolids(t *testing.T) {
	s := probeStage(t, "lightmap")
	s.add(black(), append(block(vec{-2, -3, -2}, vec{2, 0, 2}), room(vec{-1, -1.5, -1}, vec{1, -0.7, 1})...)...)
	s.sun(grey(4), up)
	s.probesAt([]float64{0, -0.6, 0}, []float64{0, 2, 0})
	p := bakeProbes(t, s.save())
	if p.expect(0, "lightmap", 1e-4, 1, 1, 1); p.Probes[0].MeasuredAt == nil {
		t.Errorf("got %+v", p.Probes[0])
	}
}

func TestTheDarkOfASealedRoomIsNotFilledInBeyondItsCells(t *testing.T) {
	s := probeStage(t, "lightmap")
	s.add(black(), append(block(vec{-3.5, -3.5, -3.5}, grey(3.5)), room(grey(-1.4), grey(1.4))...)...)
	s.job.Sky, s.job.Grid, s.job.Bounds, s.job.Inside, s.job.Samples = "1,1,1", 1, "0,0,0,4,0,0", "fill", 16
	for i, probe := range bakeProbes(t, s.save()).Probes {
		if probe.light()[0] > 0 != (i > 2) {
			t.Errorf("the probe at %v has %v", probe.Position, probe.light())
		}
	}
}
