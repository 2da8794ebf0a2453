package atlas

import (
	"math"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

func (a *audit) checkDensity(t *testing.T, want float64) {
	t.Helper()
	if got := a.medianDensity(); math.Abs(got/want-1) > 0.02 || len(a.Warnings) > 0 {
		t.Errorf("got %g texels a metre, want %g; warnings %q", got, want, a.Warnings)
	}
}

func TestInstancesStayWholeOnWellFilledPages(t *testing.T) {
	a := build(t, crowd(300), Options{Size: 128, Density: 12})
	a.checkDensity(t, 12)
	if a.Pages < 30 || a.fill() < 0.72 {
		t.Errorf("%d pages are %.2f full", a.Pages, a.fill())
	}
	for i := range a.Instances {
		if a.Instances[i].Pages != nil {
			t.Fatalf("instance %d spans pages", i)
		}
	}
}

func TestLargeTerrainIsCutIntoPages(t *testing.T) {
	terrain := smoothed(sheet(60, 60, func(u, v float64) scene.Vec {
		return scene.Vec{X: 100 * u, Y: math.Sin(9*u) * math.Sin(7*v), Z: 100 * v}
	}))
	a := build(t, sceneOf(terrain), Options{Size: 128, Density: 5.5})
	a.checkDensity(t, 5.5)
	if a.Instances[0].Pages == nil || a.fill() < 0.7 {
		t.Errorf("%d pages are %.2f full", a.Pages, a.fill())
	}
}

func TestStretchedInstanceIsCutToFitToo(t *testing.T) {
	s := add(&scene.Scene{}, "tiles", []scene.Part{walledFloor(20)}, scaling(1, 1, 1), scaling(1, 1, 1), scaling(5, 1, 0.2))
	a := build(t, s, Options{Size: 64, Density: 4})
	a.checkDensity(t, 4)
	a.checkStretch(t, 1.07)
}

func TestPageIsChosenForTheDensity(t *testing.T) {
	for _, c := range []struct {
		density     float64
		size, pages int
	}{{1, 64, 1}, {10, 512, 1}, {35, 1024, 2}, {50, 2048, 1}, {200, 4096, 4}} {
		layout, err := Build(t.Context(), crowd(100), Options{Density: c.density})
		if err != nil {
			t.Fatal(err)
		}
		if layout.Size != c.size || layout.Pages != c.pages {
			t.Errorf("density %g takes %d pages of %d", c.density, layout.Pages, layout.Size)
		}
	}
}

func TestOnlyTrianglesThatAreTooLongAreToBeDivided(t *testing.T) {
	beam := add(crowd(20), "beam", []scene.Part{floor(0, 100, 0, 0.2)})
	for _, c := range []struct {
		name    string
		scene   *scene.Scene
		options Options
		divided bool
	}{
		{"a floor that fills the page", sceneOf(floor(0, 9, 0, 4)), Options{Size: 64}, false},
		{"a floor whose diagonal alone is too long", sceneOf(floor(0, 9, 0, 9)), Options{Size: 64, Density: 7}, false},
		{"a floor larger than a page", sceneOf(floor(0, 9, 0, 9)), Options{Size: 64, Density: 8}, true},
		{"the same by its scale", sceneOf(floor(0, 9, 0, 9)), Options{Size: 64, Density: 4, Scales: []float64{2}}, true},
		{"a beam among boxes", beam, Options{Size: 256}, true},
	} {
		plan, err := NewPlan(t.Context(), c.scene, c.options)
		if err != nil {
			t.Fatal(err)
		}
		last := len(c.scene.Instances) - 1
		if texels := plan.Longest(last) / plan.Texel(last); c.divided != (texels < float64(c.options.Size)) || (!c.divided && !math.IsInf(texels, 1)) {
			t.Errorf("%s: edges may be %g texels long", c.name, texels)
		}
		if last > 0 && !math.IsInf(plan.Longest(0), 1) {
			t.Errorf("%s: a box is to be divided", c.name)
		}
	}
}

func TestWhatCannotFitAPageIsWarnedOf(t *testing.T) {
	a := build(t, sceneOf(floor(0, 9, 0, 9)), Options{Size: 64, Density: 14})
	if len(a.Warnings) != 1 || !strings.Contains(a.Warnings[0], `"thing" has triangles too long`) || a.medianDensity() < 6.9 {
		t.Errorf("got %g texels a metre and %q", a.medianDensity(), a.Warnings)
	}
	apart := []scene.Part{withUVs(floor(0, 5, 0, 5), 0, 0.45, 0, 1), withUVs(floor(6, 11, 0, 5), 0.55, 1, 0, 1)}
	a = build(t, sceneOf(apart...), Options{Size: 64, Density: 10})
	if len(a.Warnings) != 1 || !strings.Contains(a.Warnings[0], "gets new lightmap UVs") || a.Instances[0].Kept {
		t.Errorf("got %q", a.Warnings)
	}
}

func TestTooManyPagesAreRefused(t *testing.T) {
	for _, options := range []Options{{Density: 1e6}, {Size: 16, Density: 20}, {Size: 16, Density: 7}} {
		if _, err := Build(t.Context(), crowd(400), options); err == nil || !strings.Contains(err.Error(), "lower the density") {
			t.Errorf("%+v: got %v", options, err)
		}
	}
}

func TestScalesMultiplyTheDensity(t *testing.T) {
	tile := withUVs(floor(0, 4, 0, 4), 0.05, 0.95, 0.05, 0.95)
	s := add(sceneOf(tile), "bare", []scene.Part{floor(0, 4, 0, 4)}, scene.Identity(), scene.Identity())
	for _, density := range []float64{0, 20} {
		a := build(t, s, Options{Size: 256, Density: density, Scales: []float64{2, 1, 0.5}})
		of := func(instance int) float64 { return a.medianDensityOf(func(n int) bool { return n/2 == instance }) }
		if math.Abs(of(0)/of(1)-2) > 0.05 || math.Abs(of(2)/of(1)-0.5) > 0.02 || !a.Instances[0].Kept {
			t.Errorf("got %g, %g and %g texels a metre", of(0), of(1), of(2))
		}
	}
}

func TestMipsCostNoDensityAndRejectNarrowGaps(t *testing.T) {
	for mips := 1; mips <= 6; mips++ {
		build(t, crowd(3), Options{Size: 256, Density: 20, Mips: mips}).checkDensity(t, 20)
	}
	near := sceneOf(withUVs(floor(0, 1, 0, 2), 0.1, 0.48, 0.1, 0.9), withUVs(floor(2, 3, 0, 2), 0.52, 0.95, 0.1, 0.95))
	for mips, kept := range map[int]bool{2: true, 4: false} {
		if build(t, near, Options{Size: 256, Mips: mips}).Instances[0].Kept != kept {
			t.Errorf("with %d mips, Kept is not %v", mips, kept)
		}
	}
}
