package kiln_test

// Light must not reach a closed space through the cache. The walls are pale, so that any that did would linger.

import (
	"math"
	"slices"
	"testing"
)

const blinding = 1e5

// newLeakStage keeps the UVs, so that a small hut has texels even on a huge floor.
func newLeakStage(t *testing.T) *stage {
	s := newStage(t)
	s.job.UV, s.job.Size = "keep", keptSize
	return s
}

func (s *stage) blindingDay() {
	s.job.Sky = "1e4"
	s.sun(grey(blinding), vec{2, 3, 1})
}

func pale() object { return matte(grey(0.8)) }

// clearOfEdges leaves out the texels that may straddle whatever meets a quad's edges.
func clearOfEdges(q quad) quad { return q.inset(2.5 / quadTexels) }

// checkDark also looks at a lit quad, to be sure that there was light to leak.
func (s *stage) checkDark(t *testing.T, lit quad, dark ...quad) {
	t.Helper()
	job := s.save()
	for job.Seed = range 2 {
		b := bake(t, job)
		if light := b.over(lit); light[0] < blinding/100 {
			t.Fatalf("the lit side has only %g", light)
		}
		for _, q := range dark {
			if light := b.over(q); !(light.sum() < blinding*1e-8) {
				t.Errorf("seed %d: the surface around %.3g has %.3g, want black", job.Seed, q.at(0.5, 0.5), light)
			}
		}
	}
}

func TestSealedRoomWithWallsOfNoThickness(t *testing.T) {
	for name, doubleSided := range map[string]bool{"single-sided": false, "double-sided": true} {
		t.Run(name, func(t *testing.T) {
			s := newLeakStage(t)
			s.blindingDay()
			walls := each(room(vec{-2, 0, -1.5}, vec{2, 2.5, 1.5}), func(q quad) quad { return q.turned(0.4) })
			yard := level(vec{0, -0.5, 0}, 10, 10)
			s.add(with(pale(), "doubleSided", doubleSided), walls...)
			s.add(pale(), yard)
			s.checkDark(t, yard, walls...)
		})
	}
}

func TestHutOnASharedFloor(t *testing.T) {
	for name, hut := range map[string]struct {
		floor, height, sunk, angle float64
		doubleSided                bool
		away                       vec
	}{
		"standing exactly on it":    {floor: 10, height: 2.5},
		"sunk into it":              {floor: 10, height: 2.5, sunk: 0.1},
		"turned":                    {floor: 10, height: 2.5, angle: 0.37},
		"turned along its diagonal": {floor: 10, height: 2.5, angle: math.Pi / 4},
		"turned slightly and sunk":  {floor: 10, height: 2.5, angle: 0.01, sunk: 0.1},
		"turned and double-sided":   {floor: 10, height: 2.5, angle: 1.1, doubleSided: true},
		"on a wide floor":           {floor: 400, height: 2.5, angle: 0.37},
		"sunk into a wide floor":    {floor: 900, height: 2.5, angle: 2, sunk: 0.1},
		// Away from the diagonal, a hut can lie wholly inside one piece of the cache.
		"far out on a wide floor":       {floor: 900, height: 2.5, angle: 0.6, away: vec{131, 0, -58}},
		"sunk, far out on a wide floor": {floor: 900, height: 2.5, sunk: 0.1, away: vec{-47, 0, 203}},
		"crawl space":                   {floor: 10, height: 0.08, angle: 0.37},
		"crawl space on a wider floor":  {floor: 100, height: 0.2, angle: 0.9},
	} {
		t.Run(name, func(t *testing.T) {
			const half, thickness = 2.0, 0.02
			s := newLeakStage(t)
			s.blindingDay()
			place := func(q quad) quad {
				q = q.turned(hut.angle)
				q.corner = q.corner.add(vec{0.7, 0, -0.45}).add(hut.away)
				return q
			}
			low, high := vec{-half, -hut.sunk, -half}, vec{half, hut.height, half}
			inside := each(room(low, high)[topFace:], place)
			outside := each(block(low.sub(vec{thickness, 0, thickness}), high.add(grey(thickness)))[topFace:], place)
			floor := level(vec{}, hut.floor, hut.floor)
			s.add(with(pale(), "doubleSided", hut.doubleSided), slices.Concat(inside, outside, []quad{floor})...)

			dark := each(inside, func(q quad) quad { return clearOfEdges(q.inset(hut.sunk / hut.height)) })
			if side := 2 * (half - 2.2*hut.floor/quadTexels); side > 0 {
				dark = append(dark, place(level(vec{}, side, side)))
			}
			s.checkDark(t, outside[0], dark...)
		})
	}
}

func TestDarkRoomBehindAThinPartition(t *testing.T) {
	for name, thickness := range map[string]float64{"two centimetres": 0.02, "no thickness": 0} {
		t.Run(name, func(t *testing.T) {
			s := newLeakStage(t)
			s.lamp(grey(blinding), vec{-1, 1.5, 0.3})
			hall := room(vec{-4, 0, -2}, vec{4, 3, 2})
			s.add(pale(), hall...)
			// It runs askew, from floor to ceiling, and out through the side walls.
			darkSide := quad{vec{0.1, 0, 2.1}, vec{0.5, 0, -4.2}, vec{0, 3, 0}}
			litSide := darkSide.flipped()
			litSide.corner[0] -= thickness
			if thickness > 0 {
				s.add(pale(), darkSide, litSide)
			} else {
				s.add(with(pale(), "doubleSided", true), darkSide)
			}
			s.checkDark(t, hall[lowXFace], hall[highXFace], clearOfEdges(darkSide.inset(0.03)),
				level(vec{2.65, 0, 0}, 2.7, 4), level(vec{2.65, 3, 0}, 2.7, 4).flipped())
		})
	}
}
