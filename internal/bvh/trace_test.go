package bvh

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// checkAgainstTwin demands the same bits as the portable traversal, but lets a tie go to either triangle.
func checkAgainstTwin(t interface{ Fatalf(string, ...any) }, tree *Tree, rays []kernel.Ray) {
	checkResults(t, traceAll(tree, rays), tree, rays)
}

func checkResults(t interface{ Fatalf(string, ...any) }, results []result, tree *Tree, rays []kernel.Ray) {
	var stack kernel.Stack
	for i, got := range results {
		want := tree.Trace(rays[i], false, &stack)
		hit := want.Face != kernel.None
		if math.Float32bits(got.Distance) != math.Float32bits(want.Distance) || (got.Face != kernel.None) != hit ||
			got.blocked != hit || hit && got.Face/2 == want.Face/2 && got.Hit != want {
			t.Fatalf("ray %d, %+v: got %+v, the twin %+v", i, rays[i], got, want)
		}
	}
}

func TestRandomSoupsGiveTheTwinsBits(t *testing.T) {
	forEachKernel(t, func(t *testing.T, k Kernel) {
		rapid.Check(t, func(r *rapid.T) {
			random := seeded(rapid.Uint64().Draw(r, "seed"))
			m := soup(random, rapid.IntRange(0, 400).Draw(r, "triangles"))
			checkAgainstTwin(r, m.tree(t, k), raysThrough(m, random, rapid.IntRange(0, 200).Draw(r, "rays")))
		})
	})
}

func TestWithoutTiesEveryKernelFindsTheSameHitInItsOwnTree(t *testing.T) {
	m := soup(seeded(1), 10000)
	rays := raysThrough(m, seeded(2), 4000)
	kernels := Kernels()
	want := traceAll(m.tree(t, kernels[len(kernels)-1]), rays)
	for _, k := range kernels[:len(kernels)-1] {
		for i, got := range traceAll(m.tree(t, k), rays) {
			if got.Face == kernel.None {
				got.At = want[i].At
			}
			if got != want[i] {
				t.Fatalf("%s, ray %+v: got %+v, want %+v", k.Name, rays[i], got, want[i])
			}
		}
	}
}

func TestBatchesOfAwkwardSizesTakeTurnsOnDeepAndShallowTrees(t *testing.T) {
	forEachKernel(t, func(t *testing.T, k Kernel) {
		random := seeded(3)
		trees := []*Tree{soup(random, 3000).tree(t, k), soup(random, 3).tree(t, k), nestedTriangles().tree(t, k)}
		for _, size := range []int{1024, 0, 1, 63, 64, 65, 1023, 7, 17} {
			for _, tree := range trees {
				checkAgainstTwin(t, tree, raysThrough(nil, random, size))
			}
		}
	})
}

// floorAt faces up, and has its first corner on the Z axis.
func floorAt(z float32) [3]vec3 { return [3]vec3{xyz(0, 0, z), xyz(4, 0, z), xyz(0, 4, z)} }

func TestLimitsAreExclusiveAndARaySkipsItsOwnTriangle(t *testing.T) {
	below := func(x float32) float32 { return math.Nextafter32(x, 0) }
	const none = kernel.None
	cases := []struct {
		name       string
		near, far  float32
		from, want uint32
	}{
		{"no limits", 0, infinity, none, 0},
		{"ending on the first", 0, 1, none, none},
		{"ending just past the first", 0, math.Nextafter32(1, 2), none, 0},
		{"starting just before the first", below(1), 9, none, 0},
		{"starting on the first", 1, 9, none, 1},
		{"starting beyond the second", 2.001, 9, none, 2},
		{"between two", 1, 2, none, none},
		{"past them all", 3, 9, none, none},
		{"ending before it starts", 2.5, 0.5, none, none},
		{"of no length", 0, 0, none, none},
		{"leaving the first", 0, 9, 0, 1},
		{"leaving the only one in reach", 0, 1.5, 0, none},
		{"leaving another", 0, 9, 1, 0},
	}
	forEachTracer(t, mesh{floorAt(1), floorAt(2), floorAt(3)}, func(t *testing.T, trace tracer) {
		for _, c := range cases {
			got := trace([]kernel.Ray{{Origin: xyz(1, 1, 0), Direction: xyz(0, 0, 1), Near: c.near, Far: c.far, From: c.from}})[0]
			face, distance := uint32(none), c.far
			if c.want != none {
				face, distance = 2*c.want+1, float32(c.want+1)
			}
			if got.Face != face || got.Distance != distance || got.blocked != (c.want != none) {
				t.Errorf("%s: got %+v, want face %d at %g", c.name, got, face, distance)
			}
		}
	})
}

func TestFacingAndWeightsHoldAlongEveryAxis(t *testing.T) {
	m := mesh{floorAt(0)}
	rays := []kernel.Ray{endless(xyz(1, 2, 4), xyz(0, 0, -2)), endless(xyz(1, 2, -4), xyz(0, 0, 2))}
	turn := func(p vec3) vec3 { return xyz(p.Z, p.X, p.Y) }
	for range 3 {
		at := kernel.Vec2{X: 0.25, Y: 0.5}
		want := []result{{kernel.Hit{Distance: 2, At: at, Face: 0}, true}, {kernel.Hit{Distance: 2, At: at, Face: 1}, true}}
		forEachTracer(t, m, func(t *testing.T, trace tracer) {
			if got := trace(rays); !slices.Equal(got, want) {
				t.Errorf("along %v: got %+v, want %+v", rays[0].Direction, got, want)
			}
		})
		m = m.moved(turn)
		for i, ray := range rays {
			rays[i] = endless(turn(ray.Origin), turn(ray.Direction))
		}
	}
}

func TestOpennessIsOneOnlyForRaysThatGetThrough(t *testing.T) {
	forEachKernel(t, func(t *testing.T, k Kernel) {
		sharedBatch.fill(raysThrough(nil, seeded(4), BatchSize))
		sharedBatch.Any(soup(seeded(5), 300).tree(t, k))
		for i := range BatchSize {
			if want := map[bool]float32{false: 1, true: 0}[sharedBatch.Blocked(i)]; sharedBatch.Openness(i) != want {
				t.Fatalf("ray %d has openness %g, want %g", i, sharedBatch.Openness(i), want)
			}
		}
	})
}

func TestTracingAllocatesNothing(t *testing.T) {
	forEachKernel(t, func(t *testing.T, k Kernel) {
		tree, rays := soup(seeded(6), 300).tree(t, k), raysThrough(nil, seeded(7), 200)
		allocations := testing.AllocsPerRun(5, func() {
			sharedBatch.fill(rays)
			sharedBatch.Any(tree)
			sharedBatch.Closest(tree)
		})
		if allocations != 0 {
			t.Errorf("%g allocations a batch", allocations)
		}
	})
}
