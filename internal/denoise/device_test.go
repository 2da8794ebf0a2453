package denoise

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/gputest"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
)

// tangle is a sheet with walls, uneven areas, and some links that lead anywhere.
func tangle(side int, seed uint64) *Graph {
	random := rand.New(rand.NewPCG(seed, 1))
	across, down := 3+random.IntN(side), 3+random.IntN(side)
	g := sheet(side, func(x, y int) int { return x/across + side*((x+y)/down) })
	for i := range g.Links {
		if g.Areas[i] = 0.01 + random.Float32(); random.IntN(10) == 0 {
			g.Links[i][random.IntN(4)] = LinkTo(random.IntN(side*side), random.IntN(4))
		}
	}
	return g
}

// speckled returns a layer for each width, with a step, fireflies, and a black patch that has no noise.
func speckled(side int, seed uint64, brightness float32, widths ...int) (layers []Layer) {
	random := rand.New(rand.NewPCG(seed, 2))
	for nth, width := range widths {
		layer := Layer{Estimates: noisy(side, random.Uint64(), 0.1, func(x, y int) float64 { return float64(1 + (x+2*y)/(2*side)) }), Sharp: nth%2 == 0}
		for i := range layer.Estimates {
			e := &layer.Estimates[i]
			if e.Light.Y += 0.1 * random.Float32(); i%side < side/3 && i/side < side/3 {
				*e = maps.Estimate{}
			} else if random.IntN(100) == 0 {
				*e = maps.Estimate{Light: kernel.Grey(10), Variance: 300}
			}
			e.Light, e.Variance = e.Light.Scale(brightness), min(e.Variance*brightness*brightness, maps.MostVariance)
			for range width {
				layer.Followers = append(layer.Followers, brightness*(2*random.Float32()-1))
			}
		}
		layers = append(layers, layer)
	}
	return layers
}

// agree filters some layers on a graph's device and on the CPU, and compares them.
func agree(t *testing.T, g *Graph, brightness float32, layers []Layer) {
	t.Helper()
	want := slices.Clone(layers)
	for i := range want {
		want[i].Estimates, want[i].Followers = slices.Clone(want[i].Estimates), slices.Clone(want[i].Followers)
	}
	plain := &Graph{Links: g.Links, Areas: g.Areas}
	if err := errors.Join(plain.Filter(t.Context(), 2, want...), g.Filter(t.Context(), 2, layers...)); err != nil {
		t.Fatal(err)
	}
	near := func(a, b, unit float32) bool { return kernel.Abs(a/unit-b/unit) <= 2e-4*max(kernel.Abs(b/unit), 1) }
	for nth, layer := range layers {
		for i, got := range layer.Estimates {
			e := want[nth].Estimates[i]
			if !near(got.Light.X, e.Light.X, brightness) || !near(got.Light.Y, e.Light.Y, brightness) || !near(got.Light.Z, e.Light.Z, brightness) ||
				!near(got.Variance, e.Variance, 0.03*brightness*brightness) || e.Light == (kernel.Vec3{}) && got.Light != e.Light {
				t.Fatalf("layer %d has %v at site %d, and on the CPU %v", nth, got, i, e)
			}
		}
		for i, got := range layer.Followers {
			if !near(got, want[nth].Followers[i], brightness) {
				t.Fatalf("layer %d has %v for follower %d, and on the CPU %v", nth, got, i, want[nth].Followers[i])
			}
		}
	}
}

// A layer takes three passes for its variance, three for links and ten to share, and then ten for any followers.
const leadRuns, followedRuns = 16, 26

func TestDeviceAgreesWithTheCPUInAnyLight(t *testing.T) {
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		driver := share(t, info)
		for seed, brightness := range []float32{1, 1, 1, 1e-9, 1e12, kernel.Brightest} {
			side := 2 + 11*((seed+3)%5)
			g := tangle(side, uint64(seed))
			s := driver.lend(t, info, g)
			agree(t, g, brightness, speckled(side, uint64(seed), brightness, 0, 1+seed, 27))
			s.did(t, leadRuns+2*followedRuns)
		}
	})
}

func TestLightWhoseSquareOverflowsStaysWhereItIs(t *testing.T) {
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		g, layers := tangle(20, 1), speckled(20, 1, 1, 2)
		s := share(t, info).lend(t, info, g)
		layers[0].Estimates[310] = maps.Estimate{Light: kernel.Grey(2e24), Variance: maps.MostVariance}
		agree(t, g, 1, layers)
		if s.did(t, followedRuns); layers[0].Estimates[310].Light != kernel.Grey(2e24) {
			t.Errorf("it became %v", layers[0].Estimates[310])
		}
	})
}

func TestGraphIsUploadedAgainOnlyWhenCut(t *testing.T) {
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		const side = 20
		g := tangle(side, 1)
		s := share(t, info).lend(t, info, g)
		for nth, c := range []struct {
			cut            bool
			words, buffers int
		}{{words: 4 + 1 + 4, buffers: 7}, {words: 4}, {cut: true, words: 4 + 4}, {words: 4}} {
			if s.written, s.buffers = 0, 0; c.cut {
				if err := g.Cut(t.Context(), 2, func(a, b int) bool { return a/50 != b/50 }); err != nil {
					t.Fatal(err)
				}
			}
			if agree(t, g, 1, speckled(side, uint64(nth), 1, 0)); s.written != c.words*side*side || s.buffers != c.buffers || s.finishes != nth+1 {
				t.Errorf("filter %d wrote %d words a site and made %d buffers, and there have been %d waits", nth, s.written/side/side, s.buffers, s.finishes)
			}
		}
		s.did(t, 4*leadRuns)
	})
}

func TestSmallDeviceTakesColumnsInGroupsOrLeavesAllToTheCPU(t *testing.T) {
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		const side, sites = 20, 400
		driver := share(t, info)
		for _, c := range []struct{ words, bytes, groups int }{{5, 1000, 3}, {100, 8 * 4 * 7, 2}, {3, 1000, 0}, {100, 150, 0}} {
			info.LargestBuffer, info.Memory = c.words*sites+1, uint64(c.bytes*sites)
			g := tangle(side, 2)
			s := driver.lend(t, info, g)
			agree(t, g, 1, speckled(side, 2, 1, 13))
			if agree(t, g, 1, speckled(side, 3, 1, 2)); c.groups > 0 {
				s.did(t, (c.groups+1)*followedRuns)
			} else if s.runs != 0 || s.held != 0 || len(s.warnings) != 1 || !strings.HasSuffix(s.warnings[0], "the CPU does that part") {
				t.Errorf("%v: %d runs, %d buffers held, and the warnings %q", c, s.runs, s.held, s.warnings)
			}
		}
	})
}

func TestCPUTakesOverAtWhicheverStepTheDeviceFails(t *testing.T) {
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		const side = 8
		driver := share(t, info)
		info.LargestBuffer = 4 * side * side
		for step := 0; ; step++ {
			g := tangle(side, 1)
			s := driver.lend(t, info, g)
			s.stepsLeft = step
			if agree(t, g, 1, speckled(side, 1, 1, 0, 5)); s.stepsLeft >= 0 {
				s.did(t, leadRuns+2*followedRuns)
				return
			}
			if len(s.warnings) != 1 || s.held != 0 {
				t.Fatalf("failing at step %d left %d buffers and the warnings %q", step, s.held, s.warnings)
			}
		}
	})
}

func TestWorkInManySubmissionsSurvivesLosingAny(t *testing.T) {
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		const side = 30
		driver := share(t, info)
		for finishes := 0; ; finishes++ {
			g := tangle(side, 1)
			s := driver.lend(t, info, g, func(info compute.Info) compute.Info { return gputest.Failing(info, finishes) })
			g.device.allowance = 1 << 12
			if agree(t, g, 1, speckled(side, 1, 1, 3, 3)); len(s.warnings) == 0 {
				if s.runs <= 2*followedRuns {
					t.Errorf("no pass was cut up, in %d runs and %d submissions", s.runs, s.finishes)
				}
				return
			}
		}
	})
}

func TestCancellingStopsTheDeviceWithoutAWarning(t *testing.T) {
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		g := tangle(30, 1)
		s := share(t, info).lend(t, info, g)
		ctx, cancel := context.WithCancel(t.Context())
		g.device.allowance, s.onFinish = 1<<16, cancel
		if err := g.Filter(ctx, 2, speckled(30, 1, 1, 3)...); !errors.Is(err, context.Canceled) || s.runs > 1 || s.held != 0 || s.warnings != nil {
			t.Errorf("%v, after %d runs, with %d buffers held and the warnings %q", err, s.runs, s.held, s.warnings)
		}
	})
}

func TestSubmissionsStayShortAtAnySpeed(t *testing.T) {
	for bytesASecond := 2e9; bytesASecond < 1e13; bytesASecond *= 3 {
		allowance, took := firstAllowance, time.Duration(0)
		for range 10 {
			if took = time.Duration(math.Round(4e9 * float64(allowance) / bytesASecond)); took > 70*time.Millisecond {
				t.Errorf("at %g bytes a second, one takes %v", bytesASecond, took)
			}
			allowance = nextAllowance(allowance, took)
		}
		if took > 2*usualWait || took < usualWait/2 && allowance != mostAllowance {
			t.Errorf("at %g bytes a second, they settle at %v", bytesASecond, took)
		}
	}
}
