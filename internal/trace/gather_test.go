package trace_test

import (
	"context"
	"errors"
	"testing"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/cache"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/sky"
	"github.com/kiln-bake/kiln/internal/trace"
)

// underGauze returns a tracer for a floor, which is face 0, beneath a half-clear sheet and every source of light.
func underGauze(t *testing.T) *trace.Tracer {
	t.Helper()
	sheet := func(y float32, material int) scene.Part {
		return scene.Part{Positions: [][3]float32{{-2, y, -2}, {-2, y, 4}, {4, y, -2}}, Triangles: [][3]uint32{{0, 1, 2}}, Material: material}
	}
	half := [4]float32{0.5, 0.5, 0.5, 0.5}
	s := scene.Scene{
		Meshes:    []scene.Mesh{{Parts: []scene.Part{sheet(0, 0), sheet(1, 1)}}},
		Instances: []scene.Instance{{WorldFromObject: scene.Identity()}},
		Materials: []scene.Material{{BaseColor: half}, {BaseColor: half, AlphaMode: scene.Blend, DoubleSided: true, Emission: [3]float32{1, 1, 1}}},
		Lights:    []scene.Light{{Kind: scene.Sun, Direction: [3]float64{0, -1, 0}, Intensity: [3]float32{1, 1, 1}}},
	}
	flat, err := s.Flatten(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	flat.AddLights()
	image := pixels.New(8, 4, 3)
	image.At(2, 0)[0] = 50
	flat.Sky, flat.Bounces = sky.FromImage(image), kernel.MostBounces
	world, err := trace.NewWorld(t.Context(), flat, bvh.Kernels()[0], 1)
	if err != nil {
		t.Fatal(err)
	}
	return world.NewTracer()
}

func onFloor(counts ...uint32) (requests []trace.Request) {
	for i, count := range counts {
		patches := []kernel.Patch{{EdgeU: kernel.Vec2{X: 1}, EdgeV: kernel.Vec2{Y: 1}, End: 1}}
		requests = append(requests, trace.Request{Patches: patches, Key: kernel.Hash(1, uint32(i)), Count: count})
	}
	return requests
}

func TestGatherAllocatesNothing(t *testing.T) {
	plain, cached := underGauze(t), underGauze(t)
	options := cache.Options{Threads: 1, Tracer: func(int) *trace.Tracer { return cached }, Progress: func(_, _ int64) {}}
	if err := cache.Build(t.Context(), cached.World, options); err != nil {
		t.Fatal(err)
	}
	requests := onFloor(3, 5000, 40)
	for name, tracer := range map[string]*trace.Tracer{"path": plain, "cached": cached} {
		for source := range kernel.Sources {
			if source == kernel.FromBrightCells {
				continue // this scene has none
			}
			before := tracer.Rays
			var err error
			allocations := testing.AllocsPerRun(3, func() {
				err = tracer.Gather(t.Context(), source, requests, trace.Hearing(kernel.AllFields, func([]kernel.Sample) {}))
			})
			if rays := tracer.Rays - before; err != nil || allocations > 0 || rays == 0 {
				t.Errorf("%s, source %d: %g allocations for %d rays, and the error %v", name, source, allocations, rays, err)
			}
		}
	}
}

func TestNoSiteGetsMorePathsThanItAskedFor(t *testing.T) {
	want := []uint32{0, 1, bvh.BatchSize, 0, 3*bvh.BatchSize + 7, 2, 0}
	got := make([]uint32, len(want))
	err := underGauze(t).Gather(t.Context(), kernel.FromBounce, onFloor(want...), trace.Hearing(kernel.AllFields, func(samples []kernel.Sample) {
		for _, sample := range samples {
			got[sample.Site]++
		}
	}))
	for site := range want {
		// Only black samples may be left out, and most here are lit.
		if err != nil || got[site] > want[site] || got[site] < want[site]/4 {
			t.Fatalf("got %v and the error %v, want %v", got, err, want)
		}
	}
}

func TestGatherStopsWithinASite(t *testing.T) {
	tracer := underGauze(t)
	for source := range kernel.Sources {
		ctx, cancel := context.WithCancel(t.Context())
		runs := 0
		err := tracer.Gather(ctx, source, onFloor(1<<20), trace.Hearing(kernel.AllFields, func([]kernel.Sample) {
			runs++
			cancel()
		}))
		if cancel(); !errors.Is(err, context.Canceled) || runs != 1 {
			t.Errorf("source %d gave %d runs and the error %v", source, runs, err)
		}
	}
}

func TestLightThroughAnEdgeOfGlassIsTintedOnce(t *testing.T) {
	pane, s := matte(0.5, 0), &studio{}
	pane.Transmission = 1
	s.add("Pane", 0, pane, roof(1, 2))
	s.sun(0, 1) // through the diagonal
	expect(t, s.build(t).measure(t, 1, "LI"), 0.001, 0.5)
}
