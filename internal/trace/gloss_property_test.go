package trace_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/scene"
	"github.com/kiln-bake/kiln/internal/trace"
)

func anyMaterial(r *rapid.T) scene.Material {
	pick := func(values ...float32) float32 { return rapid.SampledFrom(values).Draw(r, "value") }
	m := glossy(pick(1, 0, 0.5), pick(0, 0.5, 1), pick(0, 0.05, 0.3, 1))
	m.Transmission, m.Thickness, m.IOR, m.Specular = pick(1, 0, 0.5), pick(1, 0), pick(1.5, 0, 1, 2.4, 1e12), pick(1, 0, 0.5)
	m.SpecularColor[0], m.AttenuationColor[0], m.AttenuationDistance = pick(1, 0, 1e12), pick(1, 0, 0.5), pick(0, 1e-30, 1)
	m.AlphaMode, m.BaseColor[3], m.DoubleSided = scene.Blend, pick(1, 0.5), pick(0, 1) == 1
	return m
}

// The boxes overlap, and their smooth normals lean far from their faces.
func TestNoMaterialsGainLightOrSpoilIt(t *testing.T) {
	stattest.ForAll(t, func(r *rapid.T) {
		s := glossyStudio(1)
		s.add("First", rapid.SampledFrom([]scene.Role{0, scene.BouncesNothing}).Draw(r, "role"), anyMaterial(r), solid(1, 0.2, 1)...)
		s.add("Second", 0, anyMaterial(r), solid(0.7, 0.6, 1.5)...)
		if part := &s.Meshes[0].Parts[0]; rapid.Bool().Draw(r, "smooth") {
			for _, p := range part.Positions {
				part.Normals = append(part.Normals, [3]float32{p[0], p[1] - 0.6, p[2]})
			}
		}
		s.Lights = []scene.Light{{Kind: scene.Point, Position: [3]float64{0.1, 0.8, 0}, Intensity: [3]float32{1e-4, 1e-4, 1e-4}}}
		s.runLength = 128
		mean, noise := stattest.Mean(s.build(t).measure(t, 1, "L.*I")[0])
		if !(mean >= 0 && mean < 1.003*math.Pi+4*noise && noise < 0.2) {
			r.Fatalf("got %.4g with a standard error of %.2g", mean, noise)
		}
	})
}

func TestAmbientLightOffAMirror(t *testing.T) {
	s := glossyStudio(0)
	s.add("Mirror", 0, glossy(1, 1, 0), roof(1, 1e3))
	s.Lights = []scene.Light{{Kind: scene.Ambient, Intensity: [3]float32{1, 1, 1}}}
	s.runLength = 64
	expect(t, s.build(t).measure(t, 2, "LI", "LSI"), 0.003, 1, 1)
}

func TestGlossyPathsAllocateNothing(t *testing.T) {
	s := glossyStudio(1)
	s.add("Pane", 0, glass(0.2, 1), solid(1, 1, 1.1)...)
	s.sun(1, -1)
	site := s.build(t).site()
	requests := []trace.Request{{Point: &site, Count: 3000}}
	if allocations := testing.AllocsPerRun(3, func() {
		must(t, s.tracer.Gather(t.Context(), kernel.FromBounce, requests, trace.Hearing(kernel.AllFields, func([]kernel.Sample) {})))
	}); allocations > 0 {
		t.Errorf("got %g allocations", allocations)
	}
}
