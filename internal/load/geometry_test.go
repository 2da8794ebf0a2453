package load

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
)

func worldVertex(source *Source, instance, vertex int) [3]float64 {
	placed := &source.Scene.Instances[instance]
	return placed.WorldFromObject.Point(source.Scene.Meshes[placed.Mesh].Parts[0].Positions[vertex])
}

func TestPrimitiveModes(t *testing.T) {
	b := gltftest.New()
	attributes := object{"POSITION": b.Floats(3, make([]float32, 15)...)}
	var primitives []object
	for mode := range 7 {
		primitives = append(primitives, object{"attributes": attributes, "mode": mode})
	}
	joined := gltftest.Accessor[uint8](b, gltftest.Packed, 1, 0, 1, 2, 2, 1, 1, 3, 4)
	b.Show(append(primitives, object{"attributes": attributes, "mode": 5, "indices": joined})...)
	b.Show(primitives[:4]...)
	source := build(t, b)
	if len(source.Scene.Instances) != 1 || !slices.Equal(source.Primitives[0], []int{4, 5, 6, 7}) {
		t.Fatalf("instances %v, primitives %v", source.Scene.Instances, source.Primitives)
	}
	parts := source.Scene.Meshes[0].Parts
	for i, want := range [][][3]uint32{
		{{0, 1, 2}},
		{{0, 1, 2}, {1, 3, 2}, {2, 3, 4}},
		{{1, 2, 0}, {2, 3, 0}, {3, 4, 0}},
		{{0, 1, 2}, {1, 4, 3}},
	} {
		if !slices.Equal(parts[i].Triangles, want) {
			t.Errorf("part %d has %v, want %v", i, parts[i].Triangles, want)
		}
	}
}

func TestAttributesAreDecodedOnceAndOnlyIfRead(t *testing.T) {
	b := gltftest.New()
	primitive := b.Quad(3)
	attributes := primitive["attributes"].(object)
	attributes["COLOR_0"] = b.Floats(3, slices.Repeat([]float32{2, 0.5, -1}, 4)...)
	attributes["NORMAL"] = gltftest.Accessor(b, gltftest.Strided, 3, slices.Repeat([]float32{0, float32(math.NaN()), 1}, 4)...)
	b.Show(primitive, primitive)
	source := build(t, b)
	parts := source.Scene.Meshes[0].Parts
	if parts[0].UVSet(0) != nil || parts[0].UVSet(1) == nil || parts[0].UVSet(2) != nil {
		t.Errorf("the UV sets are %v", parts[0].UVs)
	}
	if parts[0].Colors[3] != [4]float32{1, 0.5, 0, 1} || parts[0].Normals[3] != [3]float32{0, 0, 1} || len(source.Warnings) != 1 {
		t.Errorf("colour %v, normal %v, warnings %q", parts[0].Colors[3], parts[0].Normals[3], source.Warnings)
	}
	if &parts[0].Normals[0] != &parts[1].Normals[0] || &parts[0].Triangles[0] != &parts[1].Triangles[0] {
		t.Error("a shared accessor was decoded twice")
	}
}

func TestWhichSceneIsBaked(t *testing.T) {
	b := quad()
	b.Add("nodes", object{"mesh": 0})
	check := func(want ...int) {
		t.Helper()
		if source := build(t, b); !slices.Equal(source.Nodes, want) || len(source.Scene.Meshes) != 1 {
			t.Errorf("nodes %v over %d meshes, want %v over 1", source.Nodes, len(source.Scene.Meshes), want)
		}
	}
	check(0, 1)
	b.Add("scenes", object{"nodes": []int{1, 1}})
	b.Add("scenes", object{"nodes": []int{0}})
	check(1)
	b.Root["scene"] = 1
	check(0)
}

func TestADeepHierarchyKeepsDoublePrecision(t *testing.T) {
	const depth = 20000
	b := quad()
	for child := range depth {
		b.Add("nodes", object{"children": []int{child}, "translation": []float64{100.001, 0, 0}})
	}
	if got := worldVertex(build(t, b), 0, 0); !near(got, [3]float64{100.001 * depth, 0, 0}, 1e-5) {
		t.Errorf("got %v", got)
	}
}

// The reference scales, turns by Rodrigues' formula and shifts, one node at a time.
func TestNestedTransformsMatchStepByStepOnes(t *testing.T) {
	vector := rapid.SliceOfN(rapid.Float64Range(-3, 3), 3, 3)
	rapid.Check(t, func(t *rapid.T) {
		b, want := quad(), [3]float64{1, 1, 0}
		for child := range rapid.IntRange(1, 4).Draw(t, "depth") {
			scale, shift := vector.Draw(t, "scale"), vector.Draw(t, "shift")
			direction := vector.Draw(t, "axis")
			k, _ := unit([3]float64{direction[0] + 4, direction[1], direction[2]})
			angle, length := rapid.Float64Range(-7, 7).Draw(t, "angle"), rapid.Float64Range(0.5, 2).Draw(t, "length")
			s, c := length*math.Sin(angle/2), length*math.Cos(angle/2)
			b.Add("nodes", object{"children": []int{child}, "scale": scale, "translation": shift, "rotation": []float64{s * k[0], s * k[1], s * k[2], c}})

			v := [3]float64{want[0] * scale[0], want[1] * scale[1], want[2] * scale[2]}
			along := (k[0]*v[0] + k[1]*v[1] + k[2]*v[2]) * (1 - math.Cos(angle))
			for i := range want {
				across := k[(i+1)%3]*v[(i+2)%3] - k[(i+2)%3]*v[(i+1)%3]
				want[i] = v[i]*math.Cos(angle) + across*math.Sin(angle) + k[i]*along + shift[i]
			}
		}
		if got := worldVertex(build(t, b), 0, 2); !near(got, want, 1e-9) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAMatrixIsReadByColumns(t *testing.T) {
	b := quad()
	b.At("nodes", 0)["matrix"] = []int{0, 2, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 10, 20, 30, 1}
	if got := worldVertex(build(t, b), 0, 1); got != [3]float64{10, 22, 30} {
		t.Errorf("got %v", got)
	}
}

func TestDefaultMorphWeightsShapeEachInstance(t *testing.T) {
	b := gltftest.New()
	primitive := b.Quad(0)
	primitive["targets"] = []object{{"POSITION": b.Floats(3, slices.Repeat([]float32{0, 0, 4}, 4)...)}}
	b.Show(primitive)
	b.At("meshes", 0)["weights"] = []float64{0.5}
	for _, weight := range []float64{0, 0.25, 0.5} {
		b.Add("nodes", object{"mesh": 0, "weights": []float64{weight}})
	}
	source := build(t, b)
	for instance, want := range []float64{2, 0, 1, 2} {
		if got := worldVertex(source, instance, 0)[2]; got != want {
			t.Errorf("instance %d is at %v, want %v", instance, got, want)
		}
	}
	if len(source.Scene.Meshes) != 3 {
		t.Errorf("%d meshes for 3 shapes", len(source.Scene.Meshes))
	}
}

func TestJointsAlonePlaceASkinnedMesh(t *testing.T) {
	const far = 1e7
	for _, side := range []float64{1, -1} {
		b := gltftest.New()
		primitive := b.Quad(0)
		attributes := primitive["attributes"].(object)
		attributes["NORMAL"] = b.Floats(3, slices.Repeat([]float32{0, 0, 1}, 4)...)
		attributes["JOINTS_0"] = gltftest.Accessor(b, gltftest.Packed, 4, slices.Repeat([]uint8{0, 1, 0, 0}, 4)...)
		attributes["WEIGHTS_0"] = b.Floats(4, 1, 0, 0, 0, 0.5, 0.5, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0)
		node := b.Show(primitive)
		node["skin"], node["translation"] = 0, []int{99, 99, 99}
		b.Add("nodes", object{"translation": []float64{0.125, 0, 0}})
		b.Add("nodes", object{"rotation": []float64{1, 0, 0, 1}}) // a quarter turn, from Y to Z
		b.Add("nodes", object{"children": []int{0, 1, 2}, "translation": []float64{far, 0, 0}, "scale": []float64{side, 1, 1}})
		b.Add("skins", object{"joints": []int{1, 2}, "inverseBindMatrices": b.Floats(16,
			1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1,
			1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 2, 0, 1)})
		source := build(t, b)
		for vertex, want := range [][3]float64{{0.125, 0, 0}, {1.0625, 0, 1}, {1, 0, 3}, {0.125, 1, 0}} {
			want[0] = far + side*want[0]
			if got := worldVertex(source, 0, vertex); !near(got, want, 1e-6) {
				t.Errorf("side %v: vertex %d is at %v, want %v", side, vertex, got, want)
			}
		}
		placed := source.Scene.Instances[0].WorldFromObject
		normal := placed.Vector(source.Scene.Meshes[0].Parts[0].Normals[2])
		if !near(normal, [3]float64{0, -1, 0}, 1e-6) || placed.Mirrors() != (side < 0) {
			t.Errorf("side %v: normal %v, mirrored %v", side, normal, placed.Mirrors())
		}
	}
}
