package kiln_test

// How the cache and the planning of samples bear on the result.

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

func TestSamplesIsTheMeanPathsATexel(t *testing.T) {
	job := porch(t)
	job.Method = "path"
	for _, job.Samples = range []int{1, 2, 7, 100} {
		b := bake(t, job)
		if mean := float64(b.Paths) / float64(b.Texels); math.Abs(mean/float64(job.Samples)-1) > 0.02 {
			t.Errorf("asked for %d paths a texel, got %.2f", job.Samples, mean)
		}
	}
}

func TestFinerQualityHasLessNoise(t *testing.T) {
	job := porch(t)
	job.Samples, job.Size, job.Method = 0, 32, "path"
	coarser := math.Inf(1)
	for _, job.Quality = range []string{"draft", "good", "final"} {
		job.Seed = 1
		first := bake(t, job)
		job.Seed = 2
		second := bake(t, job)
		squares := meanOver(ground, func(p vec) vec {
			difference := first.at(p, up).sub(second.at(p, up))
			return difference.mul(difference)
		})
		noise := math.Sqrt(squares.sum())
		if !(noise > 0 && noise < 0.7*coarser) {
			t.Errorf("%s has a noise of %.3g, and the quality before it %.3g", job.Quality, noise, coarser)
		}
		coarser = noise
	}
}

// Most paths here are black and a few are bright. A sampler that trusted its own first few would come out dark.
func TestTwoSamplesHaveNoBias(t *testing.T) {
	try(t, func(s *trial) {
		s.add(matte(grey(0.7)), screen)
		s.expectFromScreen(grey(0.7))
		s.job.Samples, s.seeds = 2, 24
	})
}

func TestCacheDoesNotDependOnLightmapSize(t *testing.T) {
	s := newStage(t)
	walls := room(vec{-2, 0, -2}, vec{2, 2.5, 2})
	s.add(pale(), walls...)
	s.light("spot", warm, vec{0.5, 1.5, 0}, down)["spot"] = object{"outerConeAngle": 0.6}
	job := s.save()
	job.Samples = 64
	// The ceiling has only bounced light.
	ceiling := func(size int) (readings []float64) {
		job.Size = size
		for job.Seed = range 4 {
			readings = append(readings, bake(t, job).over(walls[topFace])[0])
		}
		return readings
	}
	want, _ := stattest.Mean(ceiling(160))
	if err := stattest.Agrees(ceiling(32), want, 0.01); err != nil {
		t.Error(err)
	}
}

func TestCacheAgreesWithPathsOnTheCourtyard(t *testing.T) {
	job := kiln.Job{Scene: "examples/courtyard.glb", Size: 256, Samples: 32}
	cached := bake(t, job)
	job.Method = "path"
	traced := bake(t, job)
	if got, want := cached.overall(), traced.overall(); !within(got, want, 0.01) {
		t.Errorf("the mean is %.5g, and by paths %.5g", got, want)
	}

	// Sunlight swamps that mean, so look at the darker half too. A third bake picks it: either of these two would
	// pick the texels where its own noise fell low.
	job.Method, job.Seed = "cached", 1
	ranks := bake(t, job).lightmap().Values
	median := slices.Sorted(slices.Values(ranks))[len(ranks)/2]
	var got, want float64
	for i, rank := range ranks {
		if rank <= median {
			got, want = got+float64(cached.lightmap().Values[i]), want+float64(traced.lightmap().Values[i])
		}
	}
	if t.Logf("in the shade, the cache gives %.4f of the light", got/want); !(math.Abs(got/want-1) < 0.02) {
		t.Fail()
	}
}

// A plain room's few triangles are too large to be ruled any finer, yet its cache must still get better.
func TestCacheTakesMoreRaysForMoreSamples(t *testing.T) {
	s := newStage(t)
	s.add(pale(), room(vec{-20, 0, -1}, vec{20, 2.5, 1})...)
	s.lamp(warm, vec{0, 2, 0})
	job := s.save()
	job.Size = 16 // so that the texels' own rays hardly count
	rays := func(samples int) int64 {
		job.Samples = samples
		return bake(t, job).Rays
	}
	if few, many := rays(16), rays(128); many < 4*few {
		t.Errorf("%d rays at 16 samples, and only %d at 128", few, many)
	}
}
