package bvh

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/kernel"
)

func checkCompactAgainstTree(t *testing.T, report interface{ Fatalf(string, ...any) }, m mesh, rays []kernel.Ray) {
	checkResults(report, traceCompact(m.compact(t), rays), m.tree(t, Kernel{Width: 8}), rays)
}

// levelsOf walks a tree, which must hold every triangle and use every node, and returns its longest path.
func levelsOf(t *testing.T, tree *kernel.CompactTree, triangles int) int {
	t.Helper()
	found, nodes := make([]bool, triangles), 0
	var walk func(node kernel.CompactNode) int
	walk = func(node kernel.CompactNode) (below int) {
		nodes++
		for bit := range 32 {
			switch {
			case node.Contents>>bit&1 == 0:
			case 1<<(bit%4) == kernel.NodeBit:
				below = max(below, walk(tree.Nodes[node.FirstNode]))
				node.FirstNode++
			default:
				found[tree.Triangles[node.FirstRow].Triangle] = true
				node.FirstRow += 3
			}
		}
		return below + 1
	}
	levels := walk(tree.Nodes[0])
	if lost := slices.Index(found, false); lost >= 0 {
		t.Errorf("triangle %d is in no leaf", lost)
	}
	if nodes != len(tree.Nodes) {
		t.Errorf("%d of %d nodes can be reached", nodes, len(tree.Nodes))
	}
	return levels
}

func TestCompactTreeGivesTheSameBitsAtAnySizeAndPlace(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		random := seeded(rapid.Uint64().Draw(r, "seed"))
		size := float32(math.Pow(10, rapid.Float64Range(-6, 7).Draw(r, "size")))
		length := float32(math.Pow(10, rapid.Float64Range(-7, 7).Draw(r, "length of direction")))
		middle := inCube(random).Scale(size * rapid.SampledFrom([]float32{0, 1, 1e4}).Draw(r, "sizes off the origin"))
		place := func(p vec3) vec3 { return middle.AddScaled(p, size) }
		m := soup(random, rapid.IntRange(0, 400).Draw(r, "triangles"))
		rays := raysThrough(m, random, 200)
		for i := range rays {
			ray := &rays[i]
			ray.Origin, ray.Direction, ray.Near = place(ray.Origin), ray.Direction.Scale(length), ray.Near*size/length
			if ray.Far < kernel.Unbounded {
				ray.Far *= size / length
			}
		}
		checkCompactAgainstTree(t, r, m.moved(place), rays)
	})
}

func TestRaysFromTheSidesOfCompactBoxesGiveTheSameBits(t *testing.T) {
	m, random := cube(8), seeded(22)
	nodes := m.compact(t).Nodes
	rays := raysThrough(nil, random, 3000)
	for i := range rays {
		node := &nodes[i%len(nodes)]
		line := float32([]uint32{node.X.Low[0], node.X.High[0]}[random.IntN(2)] & 0xff)
		rays[i].Origin.X = node.Corner.X + line*math.Float32frombits(node.StepsXY<<16)
	}
	checkCompactAgainstTree(t, t, m, rays)
}

func TestGarbageMeshesFitTheCompactStackAndGiveTheSameBits(t *testing.T) {
	for name, m := range garbageMeshes() {
		t.Run(name, func(t *testing.T) {
			m = slices.DeleteFunc(m, func(corners [3]vec3) bool {
				return slices.ContainsFunc(corners[:], func(p vec3) bool { return finite(p) && p.Abs().Largest() > kernel.CompactReach })
			})
			if levels := levelsOf(t, m.compact(t), len(m)); levels > kernel.CompactLevels {
				t.Errorf("the tree has %d levels", levels)
			}
			// From millions of times its size away, rounding decides whether a triangle is hit.
			rays := raysThrough(nil, seeded(23), 300)
			for i := range rays {
				rays[i].Far = min(rays[i].Far, 1000)
			}
			checkCompactAgainstTree(t, t, m, rays)
		})
	}
}

func TestTreeThatWouldOverflowItsStackIsMadeShallower(t *testing.T) {
	m := nestedTriangles()
	scene, triangles := m.scene()
	rays, twin := raysThrough(nil, seeded(24), 300), m.tree(t, Kernel{Width: 8})
	const fewest = 4 // that can hold these triangles
	unforced := levelsOf(t, m.compact(t), len(m))
	if unforced < fewest+3 {
		t.Fatalf("a weak test: the tree has only %d levels", unforced)
	}
	for allowed := fewest; allowed < unforced; allowed++ {
		b := &builder{scene: scene, shape: compactShape, grid: gridOver(scene.Vertices)}
		b.mostLevels = levelsInNode * allowed
		tree, err := b.compact(t.Context(), triangles, 1)
		if err != nil {
			t.Fatal(err)
		}
		if levels := levelsOf(t, &tree, len(m)); levels > allowed {
			t.Errorf("the tree has %d levels, and may have %d", levels, allowed)
		}
		checkResults(t, traceCompact(&tree, rays), twin, rays)
	}
}

func TestAnyThreadCountBuildsTheSameCompactTree(t *testing.T) {
	m := slices.Concat(needle(), soup(seeded(19), parallelBinning+1000), needle())
	scene, triangles := m.scene()
	want := m.compact(t)
	levelsOf(t, want, len(m))
	for _, threads := range []int{0, 2, 7} {
		got, err := BuildCompact(t.Context(), scene, triangles, threads)
		if err != nil || !slices.Equal(got.Nodes, want.Nodes) || !slices.Equal(got.Triangles, want.Triangles) {
			t.Errorf("%d threads build another tree (error: %v)", threads, err)
		}
	}
}

func TestCompactTreeOverSomeTrianglesKeepsTheirIndices(t *testing.T) {
	scene, _ := mesh{floorAt(1), floorAt(2), floorAt(3)}.scene()
	for face, triangles := range map[uint32][]uint32{5: {2}, kernel.None: nil} {
		tree, err := BuildCompact(t.Context(), scene, triangles, 1)
		if err != nil {
			t.Fatal(err)
		}
		if got := tree.Trace(endless(xyz(1, 1, 0), xyz(0, 0, 1)), false); got.Face != face {
			t.Errorf("over %v: got %+v, want face %d", triangles, got, face)
		}
	}
}

func TestSceneBeyondTheCompactReachIsRefused(t *testing.T) {
	scene, triangles := mesh{floorAt(1), floorAt(-2 * kernel.CompactReach)}.scene()
	if _, err := BuildCompact(t.Context(), scene, triangles, 1); err == nil || !strings.Contains(err.Error(), "2e+15 m") {
		t.Errorf("got %v", err)
	}
}
