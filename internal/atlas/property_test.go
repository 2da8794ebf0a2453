package atlas

import (
	"context"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/scene"
)

// TestMain fixes the seed, so that a run fails only for a change in the code. The -rapid flags still override it.
func TestMain(m *testing.M) {
	for _, setting := range [][2]string{{"rapid.seed", "1"}, {"rapid.checks", "40"}, {"rapid.nofailfile", "true"}} {
		if err := flag.Set(setting[0], setting[1]); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func drawPart(t *rapid.T) scene.Part {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	steps, amount := rapid.IntRange(3, 10).Draw(t, "steps"), random.Float64()
	terrain := func(roughness float64) scene.Part {
		return sheet(steps, steps, func(u, v float64) scene.Vec { return scene.Vec{X: 3 * u, Y: roughness * random.Float64(), Z: 2 * v} })
	}
	shapes := []func() scene.Part{
		cube,
		func() scene.Part { return floor(0, 4*amount, 0, math.Pow(10, -3*random.Float64())) },
		func() scene.Part { return lumpyBall(steps, amount/3) },
		func() scene.Part { return torus(steps, amount) },
		func() scene.Part { return ramp(2*steps, 2, math.Floor(3*amount)) },
		func() scene.Part { return soup(random, 4*steps) },
		func() scene.Part { return smoothed(soup(random, 4*steps)) },
		func() scene.Part { return terrain(amount * amount) },
		func() scene.Part { return smoothed(terrain(amount)) },
	}
	part := shapes[rapid.IntRange(0, len(shapes)-1).Draw(t, "shape")]()
	if rapid.Bool().Draw(t, "holes") {
		random.Shuffle(len(part.Triangles), reflect.Swapper(part.Triangles))
		part.Triangles = part.Triangles[len(part.Triangles)/5:]
	}
	if rapid.Bool().Draw(t, "slivers") {
		part = splintered(random, part)
	}
	switch rapid.IntRange(0, 4).Draw(t, "damage") {
	case 1:
		part = unindexed(part)
	case 2:
		part = shaken(random, part, 1e-5)
	case 3:
		part = miswound(random, part)
	case 4:
		part.Walled = make([]uint8, len(part.Triangles))
		for range 3 {
			part.Walled[random.IntN(len(part.Walled))] = uint8(random.IntN(8))
		}
	}
	return part
}

// drawOwnCharts returns two floors whose UVs may be far apart, close or overlapping.
func drawOwnCharts(t *rapid.T) []scene.Part {
	gap := rapid.Float32Range(-0.05, 0.3).Draw(t, "gap")
	return []scene.Part{withUVs(floor(0, 1, 0, 2), 0, 0.5-gap, 0, 1), withUVs(floor(2, 3, 0, 2), 0.5, 1, 0.1, 0.9)}
}

func drawTransform(t *rapid.T, uniform bool) scene.Transform {
	scale := func() float64 {
		return rapid.SampledFrom([]float64{1, -1, 0.5, 2.3, -3, 0.01}).Draw(t, "scale")
	}
	k := scale()
	stretch := scaling(k, k, k)
	if !uniform {
		stretch = scaling(k, scale(), scale())
	}
	c, s := turn(rapid.Float64Range(0, 1).Draw(t, "turn"))
	placed := scene.Transform{{c, -s, 0, 1e6}, {s, c, 0, 0}, {0, 0, 1, -1e6}}
	return placed.Mul(&stretch)
}

// drawScene returns a scene that, if plain, has neither UVs of its own nor non-uniform scale.
func drawScene(t *rapid.T, plain bool) *scene.Scene {
	s := &scene.Scene{}
	for range rapid.IntRange(1, 3).Draw(t, "meshes") {
		parts := rapid.SliceOfN(rapid.Custom(drawPart), 1, 2).Draw(t, "parts")
		switch kind := rapid.IntRange(0, 4).Draw(t, "kind"); {
		case kind == 3:
			parts = append(parts, back(parts[0]))
		case kind == 4 && !plain:
			parts = drawOwnCharts(t)
		}
		transforms := make([]scene.Transform, rapid.IntRange(1, 3).Draw(t, "instances"))
		for i := range transforms {
			transforms[i] = drawTransform(t, plain || rapid.Bool().Draw(t, "uniform"))
		}
		add(s, "thing", parts, transforms...)
	}
	return s
}

func TestNoTexelIsReadByTwoChartsAndNothingOverlaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		build(t, drawScene(t, false), Options{Size: rapid.SampledFrom([]int{128, 171, 256}).Draw(t, "size")})
	})
}

func drawOptions(t *rapid.T, s *scene.Scene) Options {
	options := Options{Size: rapid.SampledFrom([]int{64, 96, 128}).Draw(t, "size"), Mips: rapid.IntRange(0, 4).Draw(t, "mips")}
	if options.Density = rapid.SampledFrom([]float64{0, 0.7, 3, 8}).Draw(t, "density"); options.Density == 0 {
		options.Mips = min(options.Mips, 2)
		options.Size *= 2 << min(options.Mips, 1)
	} else if options.Mips == 4 {
		options.Size *= 2
	}
	if rapid.Bool().Draw(t, "scaled") {
		options.Scales = rapid.SliceOfN(rapid.SampledFrom([]float64{1, 0.1, 0.5, 2}), len(s.Instances), len(s.Instances)).Draw(t, "scales")
	}
	return options
}

func TestChartsStayApartAtEveryLevelOnEveryPage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, buriedRun := drawScene(t, false), rapid.SampledFrom([]int{0, 7, 1000}).Draw(t, "buried")
		buildBuried(t, s, drawOptions(t, s), func(instance, _, triangle int) bool { return instance%2 == 0 && triangle < buriedRun })
	})
}

func TestStretchIsBounded(t *testing.T) {
	const snapping = 1.07
	rapid.Check(t, func(t *rapid.T) {
		build(t, drawScene(t, true), Options{Size: 256}).checkStretch(t, worstStretch*snapping)
	})
}

func TestThreadsDoNotChangeTheLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawScene(t, false)
		checkThreadsAgree(t, s, drawOptions(t, s))
	})
	checkThreadsAgree(t, sceneOf(lumpyBall(80, 0.2)), Options{Size: 128}) // large enough to be shared between threads
}

func checkThreadsAgree(t failer, s *scene.Scene, options Options) {
	t.Helper()
	options.Threads = 1
	one, errOne := Build(context.Background(), s, options)
	options.Threads = 5
	many, errMany := Build(context.Background(), s, options)
	if errOne != nil || errMany != nil || !reflect.DeepEqual(one, many) {
		t.Fatalf("one thread and five disagree (errors: %v, %v)", errOne, errMany)
	}
}
