package kiln_test

// Surfaces and lamps that lie exactly on one another, as snapping in an editor leaves them.

import (
	"math"
	"strings"
	"testing"
)

func TestClearDecalOpensNoHoleInItsWall(t *testing.T) {
	s := newLeakStage(t)
	s.blindingDay()
	walls, yard := room(vec{-2, 0, -1.5}, vec{2, 2.5, 1.5}), level(vec{0, -0.5, 0}, 10, 10)
	s.add(pale(), append(walls, yard)...)
	s.add(gauze(0), walls[topFace].inset(0.1), walls[lowXFace])
	s.checkDark(t, yard, walls...)
}

func TestTwoLayersInOnePlaneBothCount(t *testing.T) {
	try(t, func(s *trial) {
		s.add(gauze(0.3), awning)
		s.add(gauze(0.5), awning)
		s.expectUnderAwning(grey(0.35), grey(0.35))
	})
}

func TestGauzeAndItsFlippedCopyAreOneLayer(t *testing.T) {
	try(t, func(s *trial) {
		s.add(gauze(0.3), awning, awning.flipped())
		s.expectUnderAwning(grey(0.7), grey(0.7))
	})
}

func TestWallsBackToBackReflectOnBothSides(t *testing.T) {
	try(t, func(s *trial) {
		walls := each(room(vec{-2, 0, -1.5}, vec{2, 2.5, 1.5}), func(q quad) quad { return q.turned(0.4) })
		s.add(black(), each(walls, quad.flipped)...)
		s.add(glowing(grey(0.5), grey(1)), walls...)
		s.expect(evenly(grey(2*math.Pi)), walls[bottomFace], walls[highXFace])
	})
}

func TestLampInACeilingDoesNotLightTheStoreyAbove(t *testing.T) {
	s := newLeakStage(t)
	walls, above := room(vec{-2, 0, -1.5}, vec{2, 2.5, 1.5}), level(vec{0, 5, 0}, 4, 4).flipped()
	s.add(pale(), append(walls, above)...)
	s.lamp(grey(blinding), vec{0.3, 2.5, 0.2})
	s.checkDark(t, walls[bottomFace], above)
}

func TestStrayObjectSpoilsOnlyItself(t *testing.T) {
	s := newStage(t)
	walls := room(vec{8, 0, -1.5}, vec{12, 2.5, 1.5})
	s.add(glowing(grey(0.5), grey(1)), walls...)
	s.add(pale(), level(vec{}, 1, 1))["translation"] = vec{3e6, 0, 0}
	b := bake(t, s.save())
	if got := b.over(walls[lowXFace]); !within(got, grey(2*math.Pi), 0.02) {
		t.Errorf("the wall has %.4g, want 2 pi", got)
	}
	if len(b.Warnings) != 1 || !strings.Contains(b.Warnings[0], "too small for its distance") {
		t.Errorf("the warnings are %q", b.Warnings)
	}
}

func TestAPanelFlushWithItsCeilingGivesAllItsLight(t *testing.T) {
	// Broad, so that bounce rays bring most of its light. The ceiling is in one piece, and then in many.
	flush := level(vec{0.2, 0.5, 0}, 3, 3).flipped()
	for _, tiles := range []int{1, 9} {
		try(t, func(s *trial) {
			var ceiling []quad
			for i, side := 0, 6/float64(tiles); i < tiles*tiles; i++ {
				ceiling = append(ceiling, level(vec{side*(float64(i%tiles)+0.5) - 3, 0.5, side*(float64(i/tiles)+0.5) - 3}, side, side).flipped())
			}
			s.add(black(), ceiling...)
			s.add(glowing(vec{}, warm), flush)
			s.expectOnGround(shining(flush, warm))
		})
	}
}

func TestBlackLightmapGetsAWarning(t *testing.T) {
	s := newStage(t)
	s.add(glowing(grey(0.5), grey(1)), ground)
	if b := bake(t, s.save()); len(b.Warnings) != 1 || !strings.Contains(b.Warnings[0], "the lightmap is black") {
		t.Errorf("the warnings are %q", b.Warnings)
	}
}
