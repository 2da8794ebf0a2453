package kiln_test

// Judging bakes against closed forms.

import (
	"testing"

	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

// ground is what most trials measure on.
var ground = level(vec{}, 4, 4)

// trial is a scene along with the light that parts of it should get.
type trial struct {
	*stage
	claims []claim
	seeds  uint32
}

type claim struct {
	quad
	want vec
}

// expect claims the light over some parts of the surfaces.
func (s *trial) expect(light func(p vec) vec, quads ...quad) {
	for _, q := range quads {
		s.claims = append(s.claims, claim{q, meanOver(q, light)})
	}
}

// expectOnGround adds a black ground, and claims the light on three parts of it that no symmetry maps to each other.
func (s *trial) expectOnGround(light func(p vec) vec) {
	s.add(black(), ground)
	s.expect(light, level(vec{0, 0, 0.1}, 1.2, 1.2), level(vec{-1.1, 0, 0.9}, 1.2, 1.4), level(vec{0.9, 0, -1}, 1.6, 1.2))
}

func evenly(light vec) func(vec) vec { return func(vec) vec { return light } }

// try bakes a scene by both methods, each with several seeds, whose spread gives the standard error.
func try(t *testing.T, build func(s *trial)) {
	const (
		// slack is for half floats, and for texels being means that are then filtered.
		slack = 0.005
		dark  = 1e-5
	)
	t.Helper()
	s := &trial{stage: newStage(t), seeds: 6}
	s.job.Denoise = "off" // it trades a little bias for noise
	build(s)
	job := s.save()
	eachMethod(t, func(t *testing.T, method string) {
		if job.Method = method; job.Bounces != nil && method == "cached" {
			job.Method = "" // a limit should choose the method by itself
		}
		readings := make([][3][]float64, len(s.claims))
		for job.Seed = range s.seeds {
			b := bake(t, job)
			for i, c := range s.claims {
				placed := quad{c.corner.scale(s.scale).add(s.offset), c.u.scale(s.scale), c.v.scale(s.scale)}
				for channel, value := range b.over(placed) {
					readings[i][channel] = append(readings[i][channel], value)
				}
			}
		}
		for i, c := range s.claims {
			for channel, want := range c.want {
				if want == 0 {
					if mean, _ := stattest.Mean(readings[i][channel]); !(mean < dark) {
						t.Errorf("around %.3g, %c is %g, want black", c.at(0.5, 0.5), "RGB"[channel], mean)
					}
				} else if err := stattest.Agrees(readings[i][channel], want, slack); err != nil {
					t.Errorf("around %.3g, %c is %v", c.at(0.5, 0.5), "RGB"[channel], err)
				}
			}
		}
	})
}
