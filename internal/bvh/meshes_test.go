package bvh

// The meshes and rays that the tests share.

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
)

type vec3 = kernel.Vec3

var (
	nan      = float32(math.NaN())
	infinity = float32(math.Inf(1))
)

func xyz(x, y, z float32) vec3 { return vec3{X: x, Y: y, Z: z} }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// inCube returns a point between -1 and 1 on each axis.
func inCube(random *rand.Rand) vec3 {
	return xyz(random.Float32(), random.Float32(), random.Float32()).Scale(2).Sub(kernel.Grey(1))
}

type mesh [][3]vec3

func (m mesh) moved(move func(vec3) vec3) mesh {
	moved := make(mesh, len(m))
	for i, corners := range m {
		moved[i] = [3]vec3{move(corners[0]), move(corners[1]), move(corners[2])}
	}
	return moved
}

func (m mesh) scene() (scene *kernel.Scene, triangles []uint32) {
	scene = &kernel.Scene{}
	for i := range uint32(len(m)) {
		for _, corner := range m[i] {
			scene.Vertices = append(scene.Vertices, kernel.Vertex{Position: corner})
		}
		scene.Triangles = append(scene.Triangles, kernel.Triangle{A: 3 * i, B: 3*i + 1, C: 3*i + 2})
		triangles = append(triangles, i)
	}
	return scene, triangles
}

func (m mesh) tree(t testing.TB, k Kernel) *Tree {
	t.Helper()
	scene, triangles := m.scene()
	tree, err := Build(t.Context(), scene, triangles, k, 1)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

// soup scatters triangles of mixed sizes, so that about half the rays through it hit one.
func soup(random *rand.Rand, count int) mesh {
	m := make(mesh, count)
	for i := range m {
		centre, size := inCube(random), 6*random.Float32()/kernel.Sqrt(float32(count))
		for corner := range m[i] {
			m[i][corner] = centre.AddScaled(inCube(random), size)
		}
	}
	return m
}

// sheet is a grid of quads between the points that at returns.
func sheet(across, down int, at func(i, j int) vec3) (m mesh) {
	for i := range across {
		for j := range down {
			m = append(m, [3]vec3{at(i, j), at(i+1, j), at(i+1, j+1)}, [3]vec3{at(i, j), at(i+1, j+1), at(i, j+1)})
		}
	}
	return m
}

// globe is a closed unit sphere. Many meridians over few parallels make slivers.
func globe(meridians, parallels int) mesh {
	return sheet(meridians, parallels, func(i, j int) vec3 {
		east, north := math.Sincos(2 * math.Pi * float64(i%meridians) / float64(meridians))
		radius, height := math.Sincos(math.Pi * float64(j) / float64(parallels))
		if j == parallels {
			radius = 0
		}
		return xyz(float32(radius*east), float32(height), float32(radius*north))
	})
}

// cube is closed, reaches from -1 to 1 and has cells quads along each edge.
func cube(cells int) (m mesh) {
	for face := range 6 {
		m = append(m, sheet(cells, cells, func(i, j int) vec3 {
			p := [3]float32{float32(2*i-cells) / float32(cells), float32(2*j-cells) / float32(cells), float32(face%2*2 - 1)}
			return xyz(p[face/2], p[(face/2+1)%3], p[(face/2+2)%3])
		})...)
	}
	return m
}

func endless(origin, direction vec3) kernel.Ray {
	return kernel.Ray{Origin: origin, Direction: direction, Far: kernel.Unbounded, From: kernel.None}
}

// raysThrough mixes endless rays with ones that are cut short, run along an axis or leave a triangle.
func raysThrough(m mesh, random *rand.Rand, count int) []kernel.Ray {
	rays := make([]kernel.Ray, count)
	for i := range rays {
		ray := endless(inCube(random), inCube(random).Unit())
		switch random.IntN(6) {
		case 0:
			ray.Near, ray.Far = random.Float32()/2, 2*random.Float32()
		case 1:
			ray.Direction = ray.Direction.Mul([]vec3{{X: 1}, {Y: 1}, {Z: 1}, {X: 1, Z: 1}}[random.IntN(4)])
		case 2:
			if len(m) > 0 {
				ray.From = random.Uint32N(uint32(len(m)))
				ray.Origin = kernel.Blend(m[ray.From][0], m[ray.From][1], m[ray.From][2], kernel.Vec2{X: 0.3, Y: 0.4})
			}
		}
		rays[i] = ray
	}
	return rays
}

func forEachKernel(t *testing.T, test func(t *testing.T, k Kernel)) {
	for _, k := range Kernels() {
		t.Run(k.Name, func(t *testing.T) { test(t, k) })
	}
}

func (m mesh) compact(t testing.TB) *kernel.CompactTree {
	t.Helper()
	scene, triangles := m.scene()
	tree, err := BuildCompact(t.Context(), scene, triangles, 1)
	if err != nil {
		t.Fatal(err)
	}
	return &tree
}

// tracer says what both queries find for some rays.
type tracer func(rays []kernel.Ray) []result

// forEachTracer runs a test on a mesh in each kernel's tree, and in a GPU's.
func forEachTracer(t *testing.T, m mesh, test func(t *testing.T, trace tracer)) {
	forEachKernel(t, func(t *testing.T, k Kernel) {
		tree := m.tree(t, k)
		test(t, func(rays []kernel.Ray) []result { return traceAll(tree, rays) })
	})
	if scene, _ := m.scene(); gridOver(scene.Vertices).reach <= kernel.CompactReach {
		t.Run("compact", func(t *testing.T) {
			tree := m.compact(t)
			test(t, func(rays []kernel.Ray) []result { return traceCompact(tree, rays) })
		})
	}
}

func traceCompact(tree *kernel.CompactTree, rays []kernel.Ray) []result {
	results := make([]result, len(rays))
	for i, ray := range rays {
		results[i] = result{tree.Trace(ray, false), tree.Trace(ray, true).Face != kernel.None}
	}
	return results
}

func (b *Batch) fill(rays []kernel.Ray) {
	b.Resize(len(rays))
	for i := range rays {
		b.Set(i, &rays[i])
	}
}

// result is what both queries say of a ray.
type result struct {
	kernel.Hit
	blocked bool
}

// sharedBatch serves every test, so each finds it full of what another tree left there.
var sharedBatch = new(Batch)

func traceAll(tree *Tree, rays []kernel.Ray) []result {
	results := make([]result, len(rays))
	for first := 0; first == 0 || first < len(rays); first += BatchSize {
		some := rays[first:min(first+BatchSize, len(rays))]
		sharedBatch.fill(some)
		sharedBatch.Any(tree)
		for i := range some {
			results[first+i].blocked = sharedBatch.Blocked(i)
		}
		sharedBatch.Closest(tree) // Any must have left the rays as they were
		for i := range some {
			results[first+i].Hit = sharedBatch.Hit(i)
		}
	}
	return results
}
