package trace_test

import (
	"cmp"
	"testing"

	"github.com/kiln-bake/kiln/internal/bvh"
	"github.com/kiln-bake/kiln/internal/cache"
	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/lpe"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/sky"
	"github.com/kiln-bake/kiln/internal/trace"
)

// studio is a scene of quads, with one site at the origin that faces up.
type studio struct {
	scene.Scene
	sky    float32
	flat   *scene.Flat
	tracer *trace.Tracer
	// runLength is the samples in each estimate, or 0 for the usual number.
	runLength uint32
}

func matte(albedo, glow float32) scene.Material {
	return scene.Material{BaseColor: [4]float32{albedo, albedo, albedo, 1}, Emission: [3]float32{glow, glow, glow}}
}

// add places an object whose quads are counter-clockwise from their fronts.
func (s *studio) add(name string, role scene.Role, material scene.Material, quads ...[4][3]float32) {
	part := scene.Part{Material: len(s.Materials)}
	for _, quad := range quads {
		first := uint32(len(part.Positions))
		part.Positions = append(part.Positions, quad[:]...)
		part.Triangles = append(part.Triangles, [3]uint32{first, first + 1, first + 2}, [3]uint32{first, first + 2, first + 3})
	}
	s.Instances = append(s.Instances, scene.Instance{Name: name, Mesh: len(s.Meshes), WorldFromObject: scene.Identity(), Role: role})
	s.Materials, s.Meshes = append(s.Materials, material), append(s.Meshes, scene.Mesh{Parts: []scene.Part{part}})
}

// roof is a square over the origin that faces down.
func roof(height, half float32) [4][3]float32 {
	return [4][3]float32{{-half, height, -half}, {half, height, -half}, {half, height, half}, {-half, height, half}}
}

// cube faces inward. Its first quad is the ceiling.
func cube(half float32) (quads [][4][3]float32) {
	for axis := range 3 {
		var near, far [4][3]float32
		for i, p := range roof(half, half) {
			for k := range 3 {
				near[i][(k+axis)%3], far[3-i][(k+axis)%3] = p[k], -p[k]
			}
		}
		quads = append(quads, near, far)
	}
	return quads
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (s *studio) build(t *testing.T) *studio {
	t.Helper()
	var err error
	s.flat, err = s.Flatten(t.Context(), 1)
	must(t, err)
	s.flat.AddLights()
	s.flat.Sky, s.flat.Bounces = sky.Uniform(kernel.Grey(s.sky)), kernel.MostBounces
	world, err := trace.NewWorld(t.Context(), s.flat, bvh.Kernels()[0], 1)
	must(t, err)
	s.tracer = world.NewTracer()
	return s
}

func (s *studio) compile(t *testing.T, texts ...string) *lpe.Split {
	t.Helper()
	split, err := lpe.Compile(texts, s.flat, &s.Scene)
	must(t, err)
	return split
}

func (s *studio) cache(t *testing.T, texts ...string) {
	t.Helper()
	must(t, cache.Build(t.Context(), s.tracer.World, cache.Options{
		Split: s.compile(t, texts...), Threads: 1, Tracer: func(int) *trace.Tracer { return s.tracer }, Progress: func(_, _ int64) {},
	}))
}

func (s *studio) site() kernel.Surface {
	origin := scene.VecOf(s.flat.Origin).Narrow().Scale(-1)
	return kernel.Surface{Origin: origin, Normal: kernel.Vec3{Y: 1}, Plane: kernel.Vec3{Y: 1}, Triangle: kernel.None}
}

// measure returns independent estimates of each expression's red light. In each sample, the first few must add up to
// the whole.
func (s *studio) measure(t *testing.T, sharers int, texts ...string) [][]float64 {
	t.Helper()
	const runs = 16
	count := cmp.Or(s.runLength, 4096)
	estimates, site := make([][]float64, len(texts)), s.site()
	for i := range estimates {
		estimates[i] = make([]float64, runs)
	}
	s.tracer.Divide(s.compile(t, texts...))
	for source := range kernel.Sources {
		if !s.tracer.Has(source) {
			continue
		}
		var requests []trace.Request
		for run := range uint32(runs) {
			requests = append(requests, trace.Request{Point: &site, Key: kernel.Hash(uint32(source), run), Count: count})
		}
		must(t, s.tracer.Gather(t.Context(), source, requests, trace.Hearing(kernel.AllFields, func(samples []kernel.Sample) {
			for i, sample := range samples {
				rest := sample.Light
				for k, part := range s.tracer.Parts(i) {
					if estimates[k][sample.Site] += float64(part.X) / float64(count); k < sharers {
						rest = rest.Sub(part)
					}
				}
				if !(rest.Abs().Sum() <= 1e-5*sample.Light.Sum()) {
					t.Fatalf("source %d: %q leave %v of %v", source, texts[:sharers], rest, sample.Light)
				}
			}
		})))
	}
	return estimates
}

// expect checks the light of each expression. A zero must be exact.
func expect(t *testing.T, estimates [][]float64, slack float64, want ...float64) {
	t.Helper()
	for i, value := range want {
		if got, _ := stattest.Mean(estimates[i]); value == 0 && got != 0 {
			t.Errorf("expression %d: got %g, want none", i, got)
		} else if err := stattest.Agrees(estimates[i], value, slack); value != 0 && err != nil {
			t.Errorf("expression %d: %v", i, err)
		}
	}
}

func means(estimates [][]float64) (values []float64) {
	for _, some := range estimates {
		mean, _ := stattest.Mean(some)
		values = append(values, mean)
	}
	return values
}
