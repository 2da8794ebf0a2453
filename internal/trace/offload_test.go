package trace_test

// A device must trace the very samples that the CPU does.

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/gpu"
	"github.com/kiln-bake/kiln/internal/gpu/compute"
	"github.com/kiln-bake/kiln/internal/gpu/gputest"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/pixels"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/sky"
	"github.com/kiln-bake/kiln/internal/trace"
)

// jumble is a room without a wall, with one of everything in it. Only a glossy one has veils that reflect, which
// spares the drivers two programs.
func jumble(t *testing.T, seed uint64, isGlossy bool) *studio {
	random, s := rand.New(rand.NewPCG(seed, 0)), litRoom()
	s.Glossy, s.Meshes[1].Parts[0].Triangles = isGlossy, s.Meshes[1].Parts[0].Triangles[2:]
	anywhere := func() [3]float32 {
		return [3]float32{1.6*random.Float32() - 0.8, 1.6*random.Float32() - 0.8, 1.6*random.Float32() - 0.8}
	}
	gauze, twoSided := matte(0.8, 0.2), glossy(0.7, 0, 0.5)
	gauze.AlphaMode, gauze.BaseColor[3], gauze.DoubleSided, twoSided.DoubleSided = scene.Blend, 0.5, true, true
	roles := []scene.Role{0, 0, scene.BouncesNothing, invisible}
	if isGlossy {
		roles[1] = scene.CastsNothing
	}
	for i, material := range slices.Repeat([]scene.Material{gauze, twoSided, glass(0, 0), glass(0.4, 0), glossy(0.9, 1, 0.2), matte(0.6, 0), gauze}, 4) {
		quads := [][4][3]float32{{anywhere(), anywhere(), anywhere()}}
		for k, corner := range quads[0][0] {
			quads[0][3][k] = corner + (quads[0][2][k]-quads[0][1][k])/2
		}
		if a := quads[0]; i%3 == 0 && !material.DoubleSided {
			quads = append(quads, [4][3]float32{a[0], a[3], a[2], a[1]})
		}
		s.add(fmt.Sprint("thing", i), roles[i%len(roles)], material, quads...)
	}
	s.add("block", 0, glass(0, 1), solid(0.2, -0.9, -0.6)...)
	s.add("lump", 0, matte(0.5, 0), solid(0.15, -0.3, 0)...)
	lump := &s.Meshes[len(s.Meshes)-1].Parts[0]
	for _, p := range lump.Positions {
		n := kernel.Vec3{X: p[0], Y: p[1] + 0.15, Z: p[2]}.Unit()
		lump.Normals = append(lump.Normals, [3]float32{n.X, n.Y, n.Z})
	}
	s.Lights[0].Position[1], s.Lights[1].Position[1] = 0.9, 0.9
	s.sun(0.3, -1)
	for _, kind := range []scene.LightKind{scene.Point, scene.Rectangle, scene.Disc, scene.Sphere, scene.Ambient} {
		at := anywhere()
		s.Lights = append(s.Lights, scene.Light{
			Kind: kind, Position: [3]float64{float64(at[0]), float64(at[1]), float64(at[2])}, Direction: [3]float64{0, -1, 0},
			Intensity: [3]float32{0.01, 0.02, 0.03}, Width: 0.3, Height: 0.2, Radius: 0.1,
		})
	}
	image := pixels.New(8, 4, 3)
	for i := range image.Values {
		image.Values[i] = 0.1 * random.Float32() * random.Float32()
	}
	image.Values[80] = 3
	s.build(t).flat.Sky = sky.FromImage(image)
	must(t, s.tracer.FindContacts(t.Context(), 1, func(int) *trace.Tracer { return s.tracer }))
	return s
}

// everywhere has a site on each triangle, and one in the air.
func (s *studio) everywhere(count uint32) []trace.Request {
	requests := []trace.Request{{Point: &kernel.Surface{Triangle: kernel.None, Round: kernel.AllRound}, Count: count}}
	guide := new(kernel.Guide)
	for _, w := range []*kernel.Warp{&guide.Rings, &guide.Sectors[0]} {
		w.Slope[0], w.Offset[0] = 0.5, 0.25
	}
	for i := range uint32(len(s.flat.Triangles)) {
		half := kernel.Patch{Face: 2 * i, EdgeU: kernel.Vec2{X: 0.5}, EdgeV: kernel.Vec2{Y: 0.5}, End: 0.4}
		square := half
		square.Square, square.Start, square.End = 1, 0.4, 1
		request := trace.Request{Patches: []kernel.Patch{half, square}, Key: kernel.Hash(0, i), Count: count * (i % 3), Uneven: i%2 == 0}
		if i%5 == 0 {
			request.Weave, request.Guide = kernel.WeaveAt(1, i, 0), guide
		}
		requests = append(requests, request)
	}
	return requests
}

// digest is, for each site, a sum of all that is defined in its samples.
type digest [][8]float64

func (d digest) listener(tracer *trace.Tracer, isPath, isLit, isSplit bool) trace.Listener {
	reads := kernel.BearingField | kernel.SightField
	if isLit {
		reads = kernel.AllFields
	}
	return trace.Hearing(reads, func(samples []kernel.Sample) {
		for i, s := range samples {
			if isLit && !isPath && s.Light.Sum() == 0 {
				continue
			}
			terms := [8]float32{1, s.Toward.Luminance() + s.Cosine}
			if isLit {
				terms[2] = s.Light.Luminance()
			}
			if isPath || !isLit {
				terms[3], terms[4] = min(s.Sight.Distance, 3)+s.Began, float32(s.Sight.Face>>31)
			}
			if isPath {
				terms[5], terms[6] = float32(s.Sector+s.Buried*32), float32(s.Cell%7)+min(s.Weight.Sum(), 100)
			}
			for k := 0; isSplit && k < len(tracer.Parts(i)); k++ {
				terms[7] += float32(k+1) * tracer.Parts(i)[k].Sum()
			}
			for k, term := range terms {
				d[s.Site][k] += float64(term)
			}
		}
	})
}

// errands runs all there are, and returns their digests by name.
func (s *studio) errands(t *testing.T, requests []trace.Request, texts ...string) map[string]digest {
	ctx, tracer, digests := t.Context(), s.tracer, map[string]digest{}
	hear := func(name string, isPath, isLit, isSplit bool) trace.Listener {
		digests[name] = make(digest, len(requests))
		return digests[name].listener(tracer, isPath, isLit, isSplit)
	}
	must(t, tracer.Device.For(ctx, 1, 1, func(_, _ int) error {
		tracer.Divide(s.compile(t, texts...))
		for source := range kernel.Sources {
			if tracer.Has(source) {
				must(t, tracer.Gather(ctx, source, requests, hear(fmt.Sprint("source ", source), source == kernel.FromBounce, true, true)))
			}
		}
		tracer.Divide(nil)
		for _, sweep := range []trace.Sweep{{Reach: 0.7, Cone: 90}, {Reach: 2, Cone: 180, Nearest: true}, {Reach: 1, Cone: 180, Inward: true}} {
			listener := hear(fmt.Sprintf("%+v", sweep), false, false, false)
			if hear := listener.Hear; !sweep.Nearest && !sweep.Inward {
				listener.Hear = func(samples []kernel.Sample) {
					for i := range samples {
						samples[i].Sight.Distance = 0 // it means nothing
					}
					hear(samples)
				}
			}
			must(t, tracer.Sweep(ctx, sweep, requests, listener))
		}
		for light := range uint32(len(s.Lights)) {
			must(t, tracer.Visibility(ctx, light, requests, hear(fmt.Sprint("light ", light), false, true, false)))
		}
		return nil
	}))
	return digests
}

// agree allows for the few sites at which rounding has sent a sample another way.
func agree(t *testing.T, got, want map[string]digest) {
	t.Helper()
	for name, sites := range want {
		var wrong []int
		for site := range sites {
			for k, value := range sites[site] {
				if difference := got[name][site][k] - value; !(difference*difference <= 1e-6*value*value+1e-8) {
					wrong = append(wrong, site)
					break
				}
			}
		}
		if len(wrong) > len(sites)/20 {
			t.Errorf("%s: %d of %d sites differ; site %d has %.5g, want %.5g", name, len(wrong), len(sites), wrong[0], got[name][wrong[0]], sites[wrong[0]])
		}
	}
}

// onDevice returns the digests that a device gives, the rays that were left to the CPU, and the warnings.
func (s *studio) onDevice(t *testing.T, info compute.Info, requests []trace.Request, texts ...string) (_ map[string]digest, onCPU int64, warnings []string) {
	device, err := gpu.Open(info, func(warning string) { warnings = append(warnings, warning) })
	must(t, err)
	defer device.Close()
	own, world := *s, *s.tracer.World
	world.UseDevice(t.Context(), device, s.flat.Kinds(), 1)
	own.tracer = world.NewTracer()
	digests := own.errands(t, requests, texts...)
	return digests, own.tracer.Rays, warnings
}

func TestADeviceTracesTheSamplesThatTheCPUDoes(t *testing.T) {
	for seed := range uint64(8) {
		isGlossy, isCached := seed&1 != 0, seed&2 != 0
		s, texts := jumble(t, seed, isGlossy), []string{"L.*'ceiling'I", "<L'key'>.*I", "Le.*I", "L.*[GS].*I", "L.{2}I"}
		if isCached {
			texts = texts[:3]
			s.cache(t, texts...)
			if !s.tracer.Has(kernel.FromBrightCells) {
				t.Error("the scene has no bright cells")
			}
		}
		requests := s.everywhere(12)
		want := s.errands(t, requests, texts...)
		t.Run(fmt.Sprintf("glossy %t, cached %t", isGlossy, isCached), func(t *testing.T) {
			gputest.Each(t, func(t *testing.T, info compute.Info) {
				got, onCPU, warnings := s.onDevice(t, info, requests, texts...)
				if agree(t, got, want); onCPU > 0 || warnings != nil {
					t.Errorf("the CPU traced %d rays: %q", onCPU, warnings)
				}
			})
		})
	}
}

func TestTheCPUGoesOnFromTheSampleAtWhichADeviceWasLost(t *testing.T) {
	s := jumble(t, 0, false)
	requests := s.everywhere(300)[:8]
	want := s.errands(t, requests, "L.*I")
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		info.Memory = 1 << 22 // so that a site's samples take several gathers
		for _, finishes := range []int{2, 3, 10, 25, 70} {
			got, onCPU, warnings := s.onDevice(t, gputest.Failing(info, finishes), requests, "L.*I")
			if onCPU == 0 || len(warnings) != 1 {
				t.Errorf("the CPU traced %d rays: %q", onCPU, warnings)
			}
			for name, sites := range want {
				for site := range sites {
					// Those that are counted, and their directions.
					if a, b := got[name][site], sites[site]; max(a[0]-b[0], b[0]-a[0], a[1]-b[1], b[1]-a[1]) > 2 {
						t.Errorf("lost after %d: %s at site %d has %.5g, want %.5g", finishes, name, site, a, b)
					}
				}
			}
		}
	})
}

func TestAWorldThatNoBufferHoldsIsSpreadOverSeveral(t *testing.T) {
	s := sunlitRoom().build(t)
	// Unused texels, after which the first bank ends among the trees.
	s.flat.Texels = make([]uint32, 1<<16-500)
	requests := s.everywhere(4)
	want := s.errands(t, requests, "L.*I")
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		info.LargestBuffer = 1 << 16
		got, onCPU, warnings := s.onDevice(t, info, requests, "L.*I")
		if agree(t, got, want); onCPU > 0 || warnings != nil {
			t.Errorf("the CPU traced %d rays: %q", onCPU, warnings)
		}
	})
}

func TestARayThroughThousandsOfLayersOutlastsNoDevicesLoops(t *testing.T) {
	s := &studio{sky: 1}
	pane := matte(1, 0)
	pane.Transmission = 1
	var panes [][4][3]float32
	for i := range 3000 {
		panes = append(panes, roof(1+float32(i)/100, 100))
	}
	s.add("panes", 0, pane, panes...)
	// These lie on one another, so that one ray must test them all.
	s.add("pile", 0, matte(0, 0), slices.Repeat([][4][3]float32{roof(-1, 0.5)}, 100_000)...)
	s.sun(0, 1)
	up := s.build(t).site()
	down := up
	down.Normal.Y, down.Plane.Y = -1, -1
	requests := []trace.Request{{Point: &up, Count: 4}, {Point: &down, Count: 8}}
	want := s.errands(t, requests, "L.*I")
	gputest.Each(t, func(t *testing.T, info compute.Info) {
		got, onCPU, warnings := s.onDevice(t, info, requests, "L.*I")
		if agree(t, got, want); (onCPU > 0) != (len(warnings) == 1) {
			t.Errorf("the CPU traced %d rays: %q", onCPU, warnings)
		}
		t.Log(warnings)
	})
}
