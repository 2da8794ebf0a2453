package trace_test

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

const invisible = scene.CastsNothing | scene.BouncesNothing

func TestARoofBlocksAndReflectsAsItsRoleSays(t *testing.T) {
	// The roof glows, and is lit from below by the sky alone.
	for role, want := range map[scene.Role]struct{ sun, sky, bounce float64 }{
		0:                         {0, 0, math.Pi / 2},
		scene.CastsNothing:        {3, math.Pi, math.Pi / 2},
		scene.BouncesNothing:      {0, 0, 0},
		invisible:                 {3, math.Pi, 0},
		invisible | scene.Unbaked: {3, math.Pi, 0},
	} {
		s := &studio{sky: 1}
		s.add("roof", role, matte(0.5, 2), roof(1, 1e4))
		s.Lights = []scene.Light{{Kind: scene.Sun, Direction: [3]float64{0, -1, 0}, Intensity: [3]float32{3, 3, 3}}}
		got := s.build(t).measure(t, 4, "LpI", "LeI", "L.+I", "LaI")
		expect(t, got, 1e-3, want.sun, want.sky, want.bounce, 2*math.Pi)
		if s.tracer.SightBlocks() != (role != scene.CastsNothing) || s.flat.OriginalMaterial(1) != 0 {
			t.Errorf("role %d: sight blocks %t, material %d", role, s.tracer.SightBlocks(), s.flat.OriginalMaterial(1))
		}
	}
}

func TestOfManyVeilsOnlyTheNearestReflects(t *testing.T) {
	s := &studio{sky: 1}
	for layer := range 8 {
		s.add("leaf", scene.CastsNothing, matte(0.6, 0), roof(1+float32(layer), 1e4))
	}
	expect(t, s.build(t).measure(t, 2, "LI", "L.+I"), 1e-3, math.Pi, 0.6*math.Pi)
}

func TestAVeilTakesThePlaceOfAsMuchAsItReflects(t *testing.T) {
	s := &studio{sky: 1}
	s.add("shade", scene.CastsNothing, matte(0.5, 0), roof(1, 1e4))
	s.add("ceiling", 0, matte(0.8, 0), roof(2, 1e4))
	expect(t, s.build(t).measure(t, 2, "L.*'shade'I", "L.*'ceiling'I"), 1e-3, 0.5*math.Pi, 0.5*0.8*math.Pi)
	s.cache(t)
	expect(t, s.measure(t, 1, "L.+I"), 5e-3, 0.9*math.Pi)
}

func TestAVeilHidesAsMuchOfABrightCellAsOfAnyOther(t *testing.T) {
	s := litRoom()
	lace := matte(0.8, 0)
	lace.AlphaMode, lace.BaseColor[3] = scene.Blend, 0.5
	s.add("shade", scene.CastsNothing, lace, roof(0.2, 0.9), roof(0.3, 0.9))
	want, doubt := stattest.Mean(s.build(t).measure(t, 2, "Lp.*I", "La.*I")[0])
	s.cache(t, "Lp.*I", "La.*I")
	got := means(s.measure(t, 2, "Lp.*I", "La.*I"))[0]
	if !s.tracer.Has(kernel.FromBrightCells) || math.Abs(got-want) > 3*doubt+0.02*want || doubt > 0.04*want {
		t.Errorf("got %g, want %g ± %g", got, want, doubt)
	}
}

func TestWhatCastsNothingBuriesNothingButIsFoundIfItIsBaked(t *testing.T) {
	for role, want := range map[scene.Role]struct {
		burial trace.Burial
		found  bool
	}{
		scene.BouncesNothing: {trace.Buried, true}, scene.CastsNothing: {trace.Open, true},
		invisible: {trace.Open, true}, invisible | scene.Unbaked: {trace.Open, false},
	} {
		s, crate := &studio{}, cube(1)
		for i := range crate {
			slices.Reverse(crate[i][:])
		}
		s.add("crate", role, matte(0.5, 0), crate...)
		lookouts, found := []trace.Lookout{{Surface: s.build(t).site(), Gap: 0.01}}, false
		s.tracer.LookAround(lookouts)
		s.tracer.Hits([]kernel.Ray{{Direction: kernel.Vec3{Y: 1}, Far: 2, From: kernel.None}}, func(int, kernel.Hit) { found = true })
		if lookouts[0].Burial != want.burial || found != want.found {
			t.Errorf("role %d: burial %d, found %t", role, lookouts[0].Burial, found)
		}
	}
}

func TestASiteAloneGetsEveryLightAndNoBounce(t *testing.T) {
	s := &studio{sky: 1}
	s.add("room", 0, matte(0.5, 0), cube(0.5)...)
	s.add("near", 0, matte(0.5, 1), roof(1, 1))
	s.add("far", 0, matte(0.5, 2), roof(2, 2))
	s.Lights = []scene.Light{{Position: [3]float64{0, 0.45, 0}, Intensity: [3]float32{1, 1, 1}}}
	s.build(t).cache(t)
	whole := s.tracer
	alone, err := whole.Alone(t.Context(), 1)
	must(t, err)
	s.tracer = alone.NewTracer()
	expect(t, s.measure(t, 3, "LpI", "LaI", "LeI", "L.I"), 1e-3, 1/(0.45*0.45), 3*math.Pi*ceilingShare, math.Pi, 0)
	s.tracer = whole
	expect(t, s.measure(t, 2, "L.+I", "LpI", "[LaLe]I")[2:], 0, 0)
}
