package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"runtime"
	"time"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/bake"
	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/effort"
	"github.com/kiln-bake/kiln/internal/finish"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/sky"
)

type methods struct {
	Scenes    []string `arg:"" help:"glTF or GLB files, or the built-in window and foliage."`
	Sky       string   `help:"A sky image. Without one, a scene with no light gets daylight."`
	Size      int      `default:"512" help:"The side of the lightmap."`
	Samples   int      `default:"32" help:"Paths a texel with the cache."`
	Reference int      `default:"256" help:"Paths a texel in each of the two reference bakes."`
}

// trial is one bake, timed from the loaded scene to the finished page.
type trial struct {
	*bake.Pages
	seconds float64
}

// Run compares the methods on each scene.
func (m *methods) Run() error {
	for _, name := range m.Scenes {
		s, err := sceneNamed(name)
		if err == nil {
			err = m.compare(name, s)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *methods) compare(name string, s *scene.Scene) error {
	// The references come first, then the cache, then two budgets from which path tracing's curve is drawn.
	var trials [5]trial
	for i, samples := range [len(trials)]int{m.Reference, m.Reference, m.Samples, m.Samples, 4 * m.Samples} {
		var err error
		if trials[i], err = m.bake(s, i == 2, samples, uint32(i)); err != nil {
			return err
		}
	}
	cached, bias := errorOf(trials[2], trials[0], trials[1])
	few, _ := errorOf(trials[3], trials[0], trials[1])
	many, _ := errorOf(trials[4], trials[0], trials[1])
	seconds := trials[3].seconds * math.Pow(trials[4].seconds/trials[3].seconds, math.Log(few/cached)/math.Log(few/many))
	_, err := fmt.Printf("%s: cached %.2f s to an error of %.4f, bias %+.4f; path %.2f s to %.4f, and %.2f s to the same: %.1f times\n",
		name, trials[2].seconds, cached, bias, trials[3].seconds, few, seconds, seconds/trials[2].seconds)
	return err
}

func (m *methods) bake(s *scene.Scene, cached bool, samples int, seed uint32) (trial, error) {
	ctx, threads := context.Background(), runtime.GOMAXPROCS(0)
	settings := bake.Settings{
		Atlases: []atlas.Options{{Mode: atlas.Auto, Size: m.Size, Threads: threads}}, Kernel: bvh.Kernels()[0],
		Cached: cached, Bounces: -1, Seed: seed, Threads: threads,
		Progress: func(string, int64, int64) {},
	}
	if m.Sky != "" {
		data, err := os.ReadFile(m.Sky)
		if err != nil {
			return trial{}, err
		}
		settings.Sky = new(kernel.Sky)
		if *settings.Sky, _, err = sky.Decode(data); err != nil {
			return trial{}, err
		}
	}
	start := time.Now()
	prepared, err := bake.Prepare(ctx, s, settings)
	if err != nil {
		return trial{}, err
	}
	pages, err := lightmapOf(ctx, prepared, samples)
	return trial{pages, time.Since(start).Seconds()}, err
}

func lightmapOf(ctx context.Context, prepared *bake.Bake, samples int) (_ *bake.Pages, err error) {
	layer := &bake.Layer{Effort: effort.Goal{Samples: samples}, View: prepared.Sheets[0]}
	if layer.Maps, err = maps.NewPlan(prepared.Scene, []string{maps.Lightmap}, maps.Options{}); err == nil {
		err = prepared.Bind(layer)
	}
	if err == nil {
		err = prepared.Enter(ctx, layer)
	}
	if err != nil {
		return nil, err
	}
	return prepared.Texels(ctx, true)
}

// errorOf returns the relative RMS error and bias over the texels inside charts. Multiplying the differences from
// two independent references cancels their own noise. Each is relative to the light around the texel, plus a
// twentieth of the mean.
func errorOf(x, a, b trial) (rms, bias float64) {
	size, coverage := x.Pictures[0].Pages[0].Width, x.Coverage[0]
	grey := func(t trial, i int) float64 {
		rgb := t.Pictures[0].Pages[0].Values[3*i:]
		return float64(rgb[0]+rgb[1]+rgb[2]) / 3
	}
	var inside []int
	var mean float64
	for i := size + 1; i < len(coverage)-size-1; i++ {
		if coverage[i] == finish.Measured|0xff {
			inside, mean = append(inside, i), mean+grey(a, i)
		}
	}
	count := float64(len(inside))
	for _, i := range inside {
		around := 0.05 * mean / count
		for n := range 9 {
			neighbour := i + (n/3-1)*size + n%3 - 1
			around += (grey(a, neighbour) + grey(b, neighbour)) / 18
		}
		fromA, fromB := (grey(x, i)-grey(a, i))/around, (grey(x, i)-grey(b, i))/around
		rms, bias = rms+fromA*fromB/count, bias+(fromA+fromB)/2/count
	}
	return math.Sqrt(max(rms, 0)), bias
}
