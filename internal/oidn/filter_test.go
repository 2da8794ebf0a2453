package oidn

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiln-bake/kiln/internal/native"
	"github.com/kiln-bake/kiln/internal/outside"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func open(t *testing.T, threads int) *Filter {
	t.Helper()
	needLoader(t)
	f, err := Open(threads)
	if errors.Is(err, ErrMissing) {
		outside.Missing(t, "Open Image Denoise")
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(f.Close)
	return f
}

func needLoader(t *testing.T) {
	t.Helper()
	if !native.CanLoad {
		t.Skip(native.ErrNoLoader)
	}
}

// noisy returns a page whose light is off by up to a half.
func noisy(width, height int, light func(x, y int) float64) *pixels.Image {
	page, random := pixels.New(width, height, 3), rand.New(rand.NewPCG(1, 2))
	for y := range height {
		for x := range width {
			value := float32(light(x, y) * (0.5 + random.Float64()))
			copy(page.At(x, y), []float32{value, value, value})
		}
	}
	return page
}

func ramp(scale float64) func(x, y int) float64 {
	return func(x, y int) float64 { return scale * (1 + float64(x+2*y)/100) }
}

func relativeError(page *pixels.Image, light func(x, y int) float64) (rms, bias float64) {
	for i, value := range page.Values {
		off := float64(value)/light(i/3%page.Width, i/3/page.Width) - 1
		rms, bias = rms+off*off, bias+off
	}
	return math.Sqrt(rms / float64(len(page.Values))), bias / float64(len(page.Values))
}

func TestNoiseGoesAndLightStaysAtAnyBrightness(t *testing.T) {
	f := open(t, 2)
	for _, scale := range []float64{1e-6, 1e-3, 1, 1e4, 1e9} {
		page := noisy(90, 61, ramp(scale))
		if err := f.Denoise(t.Context(), page); err != nil {
			t.Fatal(err)
		}
		if rms, bias := relativeError(page, ramp(scale)); !(rms < 0.05 && math.Abs(bias) < 0.02) {
			t.Errorf("at %g the error went from 0.29 to %.3f, with a bias of %.3f", scale, rms, bias)
		}
	}
}

func TestDarkChartGainsNoLightFromABrightOne(t *testing.T) {
	f := open(t, 2)
	for _, sides := range [][2]float64{{0, 1}, {1, 1e3}, {1, 1e6}, {1e-6, 1e9}} {
		light := func(x, _ int) float64 { return sides[x/64] }
		page := noisy(128, 32, light)
		if err := f.Denoise(t.Context(), page); err != nil {
			t.Fatal(err)
		}
		for i, value := range page.Values {
			x := i / 3 % page.Width
			if want := light(x, 0); (x < 62 || x >= 66) && !(math.Abs(float64(value)-want) <= 0.501*want) {
				t.Fatalf("with sides of %g, column %d has %g", sides, x, value)
			}
		}
	}
}

func TestBlackPageStaysBlack(t *testing.T) {
	page := pixels.New(32, 32, 3)
	if err := open(t, 1).Denoise(t.Context(), page); err != nil || slices.Max(page.Values) != 0 {
		t.Errorf("the brightest value is %g, with error %v", slices.Max(page.Values), err)
	}
}

func TestThreadsDoNotChangeTheResult(t *testing.T) {
	one, three := noisy(100, 100, ramp(1)), noisy(100, 100, ramp(1))
	if err := errors.Join(open(t, 1).Denoise(t.Context(), one), open(t, 3).Denoise(t.Context(), three)); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(one.Values, three.Values) {
		t.Error("one thread and three differ")
	}
}

func TestCancellingStopsALargePageAndSparesTheFilter(t *testing.T) {
	f, page := open(t, 2), noisy(2048, 2048, ramp(1))
	before := slices.Clone(page.Values)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if err := f.Denoise(ctx, page); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("got %v", err)
	}
	if !slices.Equal(before, page.Values) {
		t.Error("the page changed")
	}
	if _, err := f.run(ctx, page); err == nil || !strings.Contains(err.Error(), "cancel") {
		t.Errorf("the library itself did not stop: %v", err)
	}
	if err := f.Denoise(t.Context(), noisy(8, 8, ramp(1))); err != nil {
		t.Errorf("the next page: %v", err)
	}
}

func TestLibraryErrorIsReported(t *testing.T) {
	err := open(t, 1).Denoise(t.Context(), noisy(1<<17, 1, ramp(1)))
	if err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("a page wider than the library takes gave %v", err)
	}
}

func TestWrongFileIsNamedInOneLine(t *testing.T) {
	needLoader(t)
	text := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(text, []byte("no library"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{text, text + ".absent", filepath.Dir(text)} {
		t.Setenv(Variable, path)
		if _, err := Open(1); err == nil || !strings.Contains(err.Error(), Variable) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s gave %q", path, err)
		}
	}
}

func TestCurrentFolderIsNotSearched(t *testing.T) {
	for _, name := range []string{"PATH", "DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH", "CONDA_PREFIX"} {
		t.Setenv(name, ".")
	}
	for _, path := range candidates() {
		if forLoader := strings.Contains(path, ".so") && path == filepath.Base(path); !forLoader && !filepath.IsAbs(path) {
			t.Errorf("%s depends on the current folder", path)
		}
	}
}
