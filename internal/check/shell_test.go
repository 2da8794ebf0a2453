package check

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/scene"
)

// torus faces out, and shares no vertex between its triangles.
func torus(around, across int) (part scene.Part) {
	add := func(corners ...[2]int) {
		first := uint32(len(part.Positions))
		part.Triangles = append(part.Triangles, [3]uint32{first, first + 1, first + 2})
		for _, at := range corners {
			y, x := math.Sincos(2 * math.Pi * float64(at[0]%around) / float64(around))
			z, out := math.Sincos(2 * math.Pi * float64(at[1]%across) / float64(across))
			part.Positions = append(part.Positions, [3]float32{float32(x * (3 + out)), float32(y * (3 + out)), float32(z)})
		}
	}
	for i := range around {
		for j := range across {
			add([2]int{i, j}, [2]int{i + 1, j}, [2]int{i + 1, j + 1})
			add([2]int{i, j}, [2]int{i + 1, j + 1}, [2]int{i, j + 1})
		}
	}
	return part
}

func TestAnyFlippedFacesOfAClosedSurfaceAreFound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		part := torus(rapid.IntRange(3, 8).Draw(t, "around"), rapid.IntRange(3, 8).Draw(t, "across"))
		flipped := slices.Repeat([]bool{rapid.Bool().Draw(t, "all")}, len(part.Triangles))
		for _, i := range rapid.SliceOf(rapid.IntRange(0, len(flipped)-1)).Draw(t, "but") {
			flipped[i] = !flipped[i]
		}
		for i := range flipped {
			if flipped[i] {
				slices.Reverse(part.Triangles[i][:])
			}
		}
		mesh := &scene.Mesh{Parts: []scene.Part{part}}
		if found := shellsOf(mesh); len(found.list) != 1 || !found.list[0].closed || !slices.Equal(found.inward, flipped) {
			t.Fatalf("got %+v, want %v to face in", found, flipped)
		}
		if got := seemsInsideOut(mesh, new([]corner)); got != slices.Contains(flipped, true) {
			t.Fatalf("the quick test says %v", got)
		}
		mesh.Parts[0].Triangles = part.Triangles[1:]
		if shellsOf(mesh).list[0].closed || seemsInsideOut(mesh, new([]corner)) {
			t.Fatal("with a hole it still counts as closed")
		}
	})
}
