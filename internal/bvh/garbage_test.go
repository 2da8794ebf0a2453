package bvh

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
)

var oddFloats = []float32{
	nan, math.Float32frombits(0xffffffff), infinity, -infinity, 0, math.Float32frombits(1 << 31),
	math.MaxFloat32, -math.MaxFloat32, math.SmallestNonzeroFloat32, 1e-30, -1,
}

// oddRays has each odd value in each field, in whole vectors and in random mixtures.
func oddRays() (rays []kernel.Ray) {
	random := seeded(11)
	fieldsOf := func(r *kernel.Ray) []*float32 {
		return []*float32{&r.Origin.X, &r.Origin.Y, &r.Origin.Z, &r.Direction.X, &r.Direction.Y, &r.Direction.Z, &r.Near, &r.Far}
	}
	for _, odd := range oddFloats {
		all := kernel.Grey(odd)
		rays = append(rays, endless(all, xyz(1, 1, 1)), endless(vec3{}, all), kernel.Ray{Origin: all, Direction: all, Near: odd, Far: odd})
		for field := range 8 {
			for _, mixed := range []bool{false, true} {
				ray := endless(inCube(random), inCube(random))
				if mixed {
					*fieldsOf(&ray)[random.IntN(8)] = oddFloats[random.IntN(len(oddFloats))]
				}
				*fieldsOf(&ray)[field] = odd
				rays = append(rays, ray)
			}
		}
	}
	return rays
}

// nestedTriangles grow exponentially, so the builder peels off a few at a time and the tree is deep.
func nestedTriangles() (m mesh) {
	for size := float32(1e-8); size < 4; size *= 1.02 {
		m = append(m, [3]vec3{{X: size}, {Y: size}, {Z: size}})
	}
	return m
}

func garbageMeshes() map[string]mesh {
	random := seeded(12)
	var points, lines, odd, spaced mesh
	for range 100 {
		a, b := inCube(random), inCube(random)
		points, lines = append(points, [3]vec3{a, a, a}), append(lines, [3]vec3{a, b, b}, [3]vec3{a, b, a.Add(b).Scale(0.5)})
		pick := func() float32 { return oddFloats[random.IntN(len(oddFloats))] }
		odd = append(odd, [3]vec3{a, xyz(pick(), b.Y, b.Z), xyz(pick(), pick(), pick())})
	}
	for z := float32(1e-37); z < 1e38; z *= 2 {
		spaced = append(spaced, floorAt(z), floorAt(-z))
	}
	return map[string]mesh{
		"empty": nil, "one triangle": {floorAt(0)}, "one point": make(mesh, 50), "points": points, "lines": lines,
		"identical": slices.Repeat(mesh{floorAt(0)}, 2000), "nested": nestedTriangles(), "exponentially spaced": spaced,
		"not finite": odd, "all NaN": {{kernel.Grey(nan), kernel.Grey(nan), kernel.Grey(nan)}}, "sound": soup(random, 500),
	}
}

func TestGarbageRaysEndInGarbageMeshes(t *testing.T) {
	rays := append(oddRays(), raysThrough(nil, seeded(13), 64)...)
	for name, m := range garbageMeshes() {
		t.Run(name, func(t *testing.T) {
			forEachKernel(t, func(t *testing.T, k Kernel) { checkStructure(t, m.tree(t, k), len(m)) })
			forEachTracer(t, m, func(t *testing.T, trace tracer) {
				for i, got := range trace(rays) {
					ray := rays[i]
					if got.Face != kernel.None && (int(got.Face/2) >= len(m) || !(ray.Near < got.Distance && got.Distance < ray.Far)) {
						t.Fatalf("ray %+v has the impossible hit %+v", ray, got)
					}
				}
			})
		})
	}
}

func TestGarbageRaysLeaveTheirNeighboursAlone(t *testing.T) {
	forEachKernel(t, func(t *testing.T, k Kernel) {
		tree, odd := soup(seeded(14), 500).tree(t, k), oddRays()
		sound := raysThrough(nil, seeded(15), len(odd))
		var mixed []kernel.Ray
		for i := range odd {
			mixed = append(mixed, sound[i], odd[i])
		}
		got := traceAll(tree, mixed)
		for i, want := range traceAll(tree, sound) {
			if got := got[2*i]; got.Face != want.Face || got.Distance != want.Distance || got.blocked != want.blocked {
				t.Fatalf("ray %d: got %+v beside garbage, %+v without", i, got, want)
			}
		}
	})
}

func TestCoincidentAndNestedTrianglesGiveTheTwinsDistances(t *testing.T) {
	meshes := garbageMeshes()
	forEachKernel(t, func(t *testing.T, k Kernel) {
		for _, name := range []string{"empty", "one triangle", "identical", "nested"} {
			checkAgainstTwin(t, meshes[name].tree(t, k), raysThrough(nil, seeded(16), 200))
		}
	})
}

func TestOneBadVertexDoesNotHideTheRestOfTheScene(t *testing.T) {
	sound := soup(seeded(17), 200)
	for name, bad := range map[string]float32{"NaN": nan, "infinite": infinity, "minus infinite": -infinity} {
		t.Run(name, func(t *testing.T) {
			all := append(slices.Clone(sound), [3]vec3{{X: bad}, {Y: 1}, {Z: 1}})
			checkAgainstBruteForce(t, all, sound, raysThrough(sound, seeded(18), 200))
		})
	}
	t.Run("farther apart than the largest float", func(t *testing.T) {
		all := append(slices.Clone(sound), [3]vec3{{X: 3e38}, {X: 3e38}, {X: 3e38}}, [3]vec3{{X: -3e38}, {X: -3e38}, {X: -3e38}})
		checkAgainstBruteForce(t, all, sound, raysThrough(sound, seeded(18), 200))
	})
}
