package kiln_test

// Judging bakes against closed forms.

import (
	"math"
	"slices"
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

// read returns the light where each claim is.
func (s *trial) read(b *baked) (lights []vec) {
	for _, c := range s.claims {
		lights = append(lights, b.over(quad{c.corner.scale(s.scale).add(s.offset), c.u.scale(s.scale), c.v.scale(s.scale)}))
	}
	return lights
}

// takeFirstFrom puts a device's readings in the place of the first seed's. It has traced the same paths, so one
// bake is enough: they must be closer than the noise.
func (s *trial) takeFirstFrom(t *testing.T, b *baked, readings [][3][]float64) {
	t.Helper()
	if b.Device.Rays == 0 {
		t.Errorf("the device has traced nothing: %q", b.Warnings)
	}
	for i, light := range s.read(b) {
		for channel, value := range light {
			seeds := readings[i][channel]
			if spread := slices.Max(seeds) - slices.Min(seeds); !(math.Abs(value-seeds[0]) <= spread/2+1e-3*seeds[0]+1e-7) {
				t.Errorf("around %.3g, %c is %g, and on the CPU %g", s.claims[i].at(0.5, 0.5), "RGB"[channel], value, seeds)
			}
			seeds[0] = value
		}
	}
}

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
		job.Device = "cpu"
		for job.Seed = range s.seeds {
			for i, light := range s.read(bake(t, job)) {
				for channel, value := range light {
					readings[i][channel] = append(readings[i][channel], value)
				}
			}
		}
		if job.Device, job.Seed = chosenDevice(t), 0; job.Device != "" {
			s.takeFirstFrom(t, bake(t, job), readings)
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
