package atlas

import (
	"fmt"
	"testing"

	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/outside"
	"github.com/kiln-bake/kiln/internal/scene"
)

// realScenes come with the median texels a metre that xatlas reaches on them.
var realScenes = []struct {
	name   string
	size   int
	xatlas float64
}{{"level", 512, 2.06}, {"staircase", 1024, 30.9}}

func loadScene(tb testing.TB, name string) *scene.Scene {
	tb.Helper()
	file, err := load.File(outside.Shared(tb, "bench/"+name+".glb"))
	if err != nil {
		tb.Fatal(err)
	}
	return file.Scene
}

func TestRealScenesAreSoundAndDenserThanXatlas(t *testing.T) {
	for _, c := range realScenes {
		t.Run(c.name, func(t *testing.T) {
			a := build(t, loadScene(t, c.name), Options{Mode: New, Size: c.size, Threads: 2})
			density := a.medianDensity()
			t.Logf("%d charts, %.2f texels a metre", a.charts(), density)
			if density < 1.15*c.xatlas {
				t.Errorf("that is not 1.15 times %g", c.xatlas)
			}
		})
	}
}

func benchmarkBuild(b *testing.B, s *scene.Scene, mode Mode, size int) {
	b.Helper()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Build(b.Context(), s, Options{Mode: mode, Size: size, Threads: 2}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkNew(b *testing.B) {
	for _, c := range realScenes {
		b.Run(c.name, func(b *testing.B) { benchmarkBuild(b, loadScene(b, c.name), New, c.size) })
	}
}

func BenchmarkKeep(b *testing.B) { benchmarkBuild(b, loadScene(b, "level"), Keep, 512) }

func BenchmarkScan(b *testing.B) {
	for _, steps := range []int{224, 708} {
		b.Run(fmt.Sprint(4*steps*steps, "-triangles"), func(b *testing.B) { benchmarkBuild(b, sceneOf(lumpyBall(steps, 0.2)), New, 2048) })
	}
}

func BenchmarkInstances(b *testing.B) {
	for _, count := range []int{10000, 100000} {
		b.Run(fmt.Sprint(count, "-boxes"), func(b *testing.B) { benchmarkBuild(b, crowd(count), New, 0) })
	}
}

func BenchmarkPages(b *testing.B) {
	for _, count := range []int{10000, 100000} {
		b.Run(fmt.Sprint(count, "-boxes"), func(b *testing.B) {
			s := crowd(count)
			for b.Loop() {
				layout, err := Build(b.Context(), s, Options{Size: 512, Density: 8, Threads: 2})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(layout.Pages), "pages")
			}
		})
	}
}
