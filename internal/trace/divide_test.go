package trace_test

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/lpe"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

// ceilingShare is the form factor of a cube's ceiling from its middle.
var ceilingShare = 4 / math.Pi / math.Sqrt2 * math.Atan(1/math.Sqrt2)

func furnace(t *testing.T) *studio {
	t.Helper()
	s := &studio{}
	s.add("ceiling", 0, matte(0.5, 1), cube(1)[0])
	s.add("walls", 0, matte(0.5, 1), cube(1)[1:]...)
	return s.build(t)
}

func TestAFurnaceHalvesItsLightAtEachBounce(t *testing.T) {
	got := furnace(t).measure(t, 2, "LI", "L.+I", "L.I", "L..I", "<L'ceiling'>I", "L.*[^'ceiling']I", "Lp.*I")
	expect(t, got, 1e-3, math.Pi, math.Pi, math.Pi/2, math.Pi/4, math.Pi*ceilingShare, math.Pi*(1-ceilingShare), 0)
}

func TestTheCacheKnowsWhereTheFirstReflectionIs(t *testing.T) {
	s := furnace(t)
	s.cache(t)
	expect(t, s.measure(t, 2, "LI", "L.+I", "L.*[^'ceiling']I"), 5e-3, math.Pi, math.Pi, math.Pi*(1-ceilingShare))
}

func TestACacheThatCannotServeAnExpressionIsRefused(t *testing.T) {
	s := furnace(t)
	s.cache(t)
	for _, text := range []string{"L.I", "<L'walls'>.*I"} {
		s.tracer.Divide(s.compile(t, text))
		if s.tracer.Gather(t.Context(), kernel.FromBounce, nil) == nil {
			t.Errorf("%s was measured", text)
		}
	}
}

func TestLightThroughGlassIsDirect(t *testing.T) {
	s, glass := &studio{sky: 1}, matte(0.5, 0)
	glass.Transmission = 1
	s.add("pane", 0, glass, roof(1, 1e3))
	s.Lights = []scene.Light{{Name: "sun", Kind: scene.Sun, Direction: [3]float64{0.6, -0.8, 0}, Intensity: [3]float32{3, 3, 3}}}
	expect(t, s.build(t).measure(t, 2, "LeI", "<L'sun'>I", "L.+I"), 1e-3, math.Pi/2, 1.2, 0)
}

// litRoom has two spots aimed at the ceiling, which make bright cells, and a glowing sign.
func litRoom() *studio {
	s := &studio{}
	s.add("ceiling", 0, matte(0.7, 0), cube(1)[0])
	s.add("walls", 0, matte(0.5, 0), cube(1)[1:]...)
	s.add("sign", 0, matte(0.2, 1), roof(0.5, 0.1))
	for i, name := range []string{"key", "fill"} {
		s.Lights = append(s.Lights, scene.Light{
			Name: name, Kind: scene.Spot, Position: [3]float64{0.5, 0.4, 0.05 * float64(i)}, Direction: [3]float64{0, 1, 0},
			InnerCone: 0.4, OuterCone: 0.6, Intensity: [3]float32{1 + float32(i), 1, 0},
		})
	}
	return s
}

func TestLeavingOutAnObjectsBouncesIsPaintingItBlack(t *testing.T) {
	black := litRoom()
	black.Instances[0].Role = scene.BouncesNothing
	black.Lights[0].Direction, black.Lights[1].Direction = [3]float64{0, -1, 0}, [3]float64{-1, 0, 0}
	s := litRoom()
	s.Lights = black.Lights
	want := means(black.build(t).measure(t, 1, "L.*I"))
	expect(t, s.build(t).measure(t, 2, "L[^'ceiling']*I", "L.*'ceiling'.*I"), 0.01, want...)
	black.cache(t)
	expect(t, black.measure(t, 1, "L.*I", "L.*'ceiling'I"), 0.01, want[0], 0)
}

// sunlitRoom has a patch of sun on a wall, which is only bright beside the room: the ground outside has as much.
func sunlitRoom() *studio {
	s := &studio{sky: 0.05}
	walls := cube(1)
	for i := range walls[0] {
		walls[0][i][0] = max(walls[0][i][0], -0.6)
	}
	ground := roof(-1.01, 3)
	slices.Reverse(ground[:])
	s.add("ceiling", 0, matte(0.5, 0), walls[0])
	s.add("walls", 0, matte(0.3, 0), walls[1:]...)
	s.add("ground", 0, matte(0.5, 0), ground)
	for i, name := range []string{"key", "fill"} {
		s.Lights = append(s.Lights, scene.Light{Name: name, Kind: scene.Sun, Direction: [3]float64{0.96, -0.28, 0}, Intensity: [3]float32{1 + float32(i), 1, 0}})
	}
	return s
}

func TestGroupsThroughTheCacheAgreeWithWholePaths(t *testing.T) {
	for name, s := range map[string]*studio{"spots": litRoom(), "suns": sunlitRoom()} {
		t.Run(name, func(t *testing.T) {
			s.build(t).cache(t)
			plain := s.flat.Cache.Cells
			_, texts := lpe.Groups(&s.Scene, s.flat)
			groups := len(texts)
			texts = append(texts, "<L'fill'>.*[^'ceiling']I")
			s.cache(t, texts...)
			if !s.tracer.Has(kernel.FromBrightCells) || !slices.Equal(plain, s.flat.Cache.Cells) {
				t.Fatal("there are no bright cells, or the channels have changed the whole")
			}
			cached := s.measure(t, groups, texts...)
			scene.DropCache(&s.flat.Scene)
			for i, traced := range s.measure(t, groups, texts...) {
				want, doubt := stattest.Mean(traced)
				if got := means(cached)[i]; math.Abs(got-want) > 3*doubt+0.02*want || doubt > 0.04*want {
					t.Errorf("%s: got %g, want %g ± %g", texts[i], got, want, doubt)
				}
			}
		})
	}
}

func TestDividingAllocatesNothing(t *testing.T) {
	s := furnace(t)
	s.tracer.Divide(s.compile(t, "LI", "L.I"))
	requests := onFloor(3, 5000)
	for _, source := range []kernel.Source{kernel.FromBounce, kernel.FromLamps} {
		if n := testing.AllocsPerRun(2, func() {
			must(t, s.tracer.Gather(t.Context(), source, requests, trace.Hearing(kernel.AllFields, func([]kernel.Sample) {})))
		}); n > 0 {
			t.Errorf("source %d: %g allocations", source, n)
		}
	}
}

func TestEndingLostPathsLosesNoLight(t *testing.T) {
	// A white box with one side open, and a cache that has no cell anywhere. A tenth of the paths get lost in it.
	s := &studio{sky: 1, runLength: 1 << 15}
	s.add("box", 0, matte(1, 0), cube(1)[:5]...)
	s.build(t).flat.Cache = kernel.Cache{Grids: make([]kernel.Grid, 1), CellOfPiece: []uint32{kernel.None}, Cells: make([]kernel.Cell, 1)}
	expect(t, s.measure(t, 1, "L.*I"), 0.002, math.Pi)
}
