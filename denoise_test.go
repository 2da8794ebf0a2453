package kiln_test

// The denoisers must take out noise, and nothing else.

import (
	"errors"
	"math"
	"testing"

	"github.com/kiln-bake/kiln/internal/oidn"
	"github.com/kiln-bake/kiln/internal/outside"
)

func eachDenoiser(t *testing.T, test func(t *testing.T, s *stage)) {
	t.Helper()
	for _, denoiser := range []string{"on", "oidn"} {
		t.Run(denoiser, func(t *testing.T) {
			if denoiser == "oidn" {
				filter, err := oidn.Open(1)
				if errors.Is(err, oidn.ErrMissing) {
					outside.Missing(t, "Open Image Denoise")
				}
				must(t, err)
				filter.Close()
			}
			s := newStage(t)
			s.job.Denoise = denoiser
			test(t, s)
		})
	}
}

// errorUnder returns the relative RMS error and bias of the ground under a board that hides part of a sky of 1.
func (b *baked) errorUnder(board quad) (rms, bias float64) {
	mean := meanOver(ground.inset(0.02), func(p vec) vec {
		off := b.at(p, up)[0]/(math.Pi-board.seenFrom(p)) - 1
		return vec{off * off, off}
	})
	return math.Sqrt(mean[0]), mean[1]
}

func TestDenoiserTakesOutMostNoiseAndKeepsTheLight(t *testing.T) {
	board := level(vec{0.3, 1.5, 0}, 3, 2)
	for name, pieces := range map[string]int{"one floor": 1, "floorboards narrower than two texels": 50} {
		t.Run(name, func(t *testing.T) {
			eachDenoiser(t, func(t *testing.T, s *stage) {
				for i := range pieces {
					s.add(black(), ground.part(0, 1, float64(i)/float64(pieces), float64(i+1)/float64(pieces)))
				}
				s.add(black(), board)
				s.job.Sky, s.job.Samples, s.job.Size = "1", 8, 128
				job := s.save()
				clean, bias := bake(t, job).errorUnder(board)
				job.Denoise = "off"
				if noisy, _ := bake(t, job).errorUnder(board); clean > noisy/3 || math.Abs(bias) > 0.005 {
					t.Errorf("an error of %.4f became %.4f, with a bias of %+.4f", noisy, clean, bias)
				}
			})
		})
	}
}

func TestDenoiserKeepsAShadowsEdgeInNoisyLight(t *testing.T) {
	eachDenoiser(t, func(t *testing.T, s *stage) {
		const angle, texel = 0.3, 4.0 / quadTexels
		board := level(vec{-5, 1, 0}, 10, 20).turned(angle)
		s.job.UV, s.job.Size, s.job.Sky, s.job.Samples = "keep", keptSize, "1", 32
		s.add(black(), ground)
		s.add(black(), board)
		// The sun gives less than the sky does, so a filter that saw only their sum would blur it.
		s.sun(grey(1), up)
		b := bake(t, s.save())
		sun := func(x float64) float64 {
			return meanOver(level(vec{x, 0, 0}, 0.001, 2).turned(angle), func(p vec) vec { return b.at(p, up).sub(grey(math.Pi - board.seenFrom(p))) })[0]
		}
		if shaded, lit := sun(-1.5*texel), sun(1.5*texel); math.Abs(shaded) > 0.06 || math.Abs(lit-1) > 0.06 {
			t.Errorf("either side of the edge the sun gives %.3f and %.3f", shaded, lit)
		}
	})
}

func TestDenoiserDoesNotMixChartsThatOnlyMeetOnThePage(t *testing.T) {
	eachDenoiser(t, func(t *testing.T, s *stage) {
		// Shelves in two towers all face up, and are packed without a gap. Only one tower has a lamp.
		var dark []quad
		for i := range 12 {
			shelf := level(vec{0, float64(i) * 0.3, 0}, 1, 1)
			s.add(pale(), shelf)
			shelf.corner[0] += 3
			s.add(pale(), shelf)
			dark = append(dark, shelf)
		}
		s.add(with(pale(), "doubleSided", true), room(vec{2, -1, -1}, vec{4, 4, 1})...)
		s.job.Sky, s.job.Samples = "1e4", 2
		s.checkDark(t, level(vec{0, 3.3, 0}, 1, 1), dark...)
	})
}
