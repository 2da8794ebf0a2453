package denoise

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/site"
)

// sheet joins a grid of sites, except where they are in different rooms.
func sheet(side int, room func(x, y int) int) *Graph {
	g := &Graph{Links: make([][4]Link, side*side), Areas: slices.Repeat([]float32{1}, side*side)}
	for i := range g.Links {
		for way := range 4 {
			x, y := i%side+site.Neighbours[way][0], i/side+site.Neighbours[way][1]
			if g.Links[i][way] = LinkTo(i, way^1); uint(x) < uint(side) && uint(y) < uint(side) && room(x, y) == room(i%side, i/side) {
				g.Links[i][way] = LinkTo(y*side+x, way)
			}
		}
	}
	return g
}

func oneRoom(int, int) int { return 0 }

func noisy(side int, seed uint64, deviation float64, light func(x, y int) float64) []maps.Estimate {
	random := rand.New(rand.NewPCG(seed, 0))
	estimates := make([]maps.Estimate, side*side)
	for i := range estimates {
		estimates[i] = maps.Estimate{Light: kernel.Grey(float32(light(i%side, i/side) + deviation*random.NormFloat64())), Variance: float32(3 * deviation * deviation)}
	}
	return estimates
}

func filtered(t *testing.T, g *Graph, layer Layer) {
	t.Helper()
	if err := g.Filter(t.Context(), 2, layer); err != nil {
		t.Fatal(err)
	}
}

func TestSlopesAndStepsSurviveAndNoiseDoesNot(t *testing.T) {
	const side, deviation = 64, 0.05
	for name, light := range map[string]func(x, y int) float64{
		"even":  func(int, int) float64 { return 1 },
		"slope": func(x, y int) float64 { return 1 + 0.02*float64(x) + 0.01*float64(y) },
		"step":  func(x, y int) float64 { return float64(1 + (2*x+y)/100) },
	} {
		estimates := noisy(side, 1, deviation, light)
		filtered(t, sheet(side, oneRoom), Layer{Estimates: estimates})
		var squares float64
		for i, e := range estimates {
			squares += math.Pow(float64(e.Light.X)-light(i%side, i/side), 2)
		}
		if left := math.Sqrt(squares) / side; left > deviation/2.8 {
			t.Errorf("%s: an error of %v became %.4f", name, deviation, left)
		}
	}
}

func TestDetailWithoutVarianceIsUntouched(t *testing.T) {
	estimates := noisy(16, 1, 0.3, func(int, int) float64 { return 1 })
	for i := 1; i < len(estimates); i++ {
		estimates[i].Variance = 0
	}
	want := slices.Clone(estimates)
	filtered(t, sheet(16, oneRoom), Layer{Estimates: estimates})
	if !slices.Equal(estimates[3*16:], want[3*16:]) {
		t.Error("light that was measured exactly has changed")
	}
}

func TestEachRoomKeepsItsOwnEnergy(t *testing.T) {
	stattest.ForAll(t, func(r *rapid.T) {
		const side = 40
		slope, offset := rapid.IntRange(-3, 3).Draw(r, "slope"), rapid.IntRange(12, 28).Draw(r, "offset")
		room := func(x, y int) int { return min(max(x+slope*(y-side/2)/4-offset, 0), 1) }
		levels := [2]float64{rapid.Float64Range(1, 3).Draw(r, "first"), rapid.Float64Range(1, 3).Draw(r, "second")}
		g := sheet(side, room)
		estimates := noisy(side, rapid.Uint64().Draw(r, "seed"), 0.3, func(x, y int) float64 { return levels[room(x, y)] })
		for i := range g.Areas {
			g.Areas[i] = 0.2 + float32(i%5)/5
		}
		energy := func() (total [2]float64) {
			for i, e := range estimates {
				total[room(i%side, i/side)] += float64(e.Light.X * g.Areas[i])
			}
			return total
		}
		before := energy()
		filtered(t, g, Layer{Estimates: estimates, Sharp: rapid.Bool().Draw(r, "sharp")})
		for i, after := range energy() {
			if math.Abs(after/before[i]-1) > 0.003 {
				r.Errorf("room %d went from %.2f to %.2f", i, before[i], after)
			}
		}
	})
}

func TestFollowersStillAddUpToTheLight(t *testing.T) {
	const side = 24
	estimates := noisy(side, 1, 0.2, func(x, _ int) float64 { return float64(1 + 3*(x/10)) })
	var parts []float32
	for i, e := range estimates {
		parts = append(parts, e.Light.X*float32(i%3)/2, e.Light.X*float32(2-i%3)/2)
	}
	filtered(t, sheet(side, oneRoom), Layer{Estimates: estimates, Followers: parts})
	for i, e := range estimates {
		if kernel.Abs(parts[2*i]+parts[2*i+1]-e.Light.X) > 1e-4 || parts[2*i] == 0 {
			t.Fatalf("site %d has %v, and its parts %v and %v", i, e.Light, parts[2*i], parts[2*i+1])
		}
	}
}

func TestFireflyIsDimmedOnlyWhereItCannotBeSpread(t *testing.T) {
	const side, small, large = 40, 0, 20*40 + 20
	g := sheet(side, func(x, y int) int { return min(max(x, y)/2, 1) })
	firefly := maps.Estimate{Light: kernel.Grey(50), Variance: 3 * 50 * 50}
	sure := maps.Estimate{Light: kernel.Grey(50), Variance: 30}
	for _, c := range []struct {
		number   int
		estimate maps.Estimate
		dimmed   bool
	}{{small, firefly, true}, {large, firefly, false}, {small, sure, false}} {
		got := c.estimate
		if g.Tame(c.number, &got, 8, 3); (got.Light.X < 5) != c.dimmed || !c.dimmed && got != c.estimate {
			t.Errorf("at site %d, %v became %v", c.number, c.estimate, got)
		}
	}
}
