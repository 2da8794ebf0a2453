package bvh

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
)

func TestABoxFindsJustTheTrianglesWhoseBoundsItMeets(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	point := func(size float32) kernel.Vec3 {
		return kernel.Vec3{X: random.Float32() - 0.5, Y: random.Float32() - 0.5, Z: random.Float32() - 0.5}.Scale(size)
	}
	var s kernel.Scene
	var all []uint32
	for i := range uint32(1000) {
		at := point(8)
		s.Vertices = append(s.Vertices, kernel.Vertex{Position: at}, kernel.Vertex{Position: at.Add(point(1))}, kernel.Vertex{Position: at.Add(point(1))})
		s.Triangles, all = append(s.Triangles, kernel.Triangle{A: 3 * i, B: 3*i + 1, C: 3*i + 2}), append(all, i)
	}
	for _, k := range Kernels() {
		tree, err := Build(t.Context(), &s, slices.Clone(all), k, 1)
		if err != nil {
			t.Fatal(err)
		}
		for range 50 {
			low := point(6)
			high := low.Add(kernel.Grey(1.5))
			want := slices.DeleteFunc(slices.Clone(all), func(triangle uint32) bool {
				a, b, c := s.Corners(triangle)
				return a.Min(b).Min(c).Max(high) != high || a.Max(b).Max(c).Min(low) != low
			})
			var got []uint32
			tree.AllNear(low, high, func(triangle uint32) bool {
				got = append(got, triangle)
				return true
			})
			if slices.Sort(got); !slices.Equal(got, want) || tree.AllNear(low, high, func(uint32) bool { return false }) != (len(want) == 0) {
				t.Fatalf("%s found %v, want %v", k.Name, got, want)
			}
		}
	}
}
