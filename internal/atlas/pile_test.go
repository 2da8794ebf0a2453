package atlas

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

func TestKeptUVsThatLieTooDeepAreRefused(t *testing.T) {
	stack := func(layers int, u0, u1, v0, v1 float32) []scene.Part {
		part := withUVs(floor(0, 1, 0, 1), u0, u1, v0, v1)
		part.Triangles = slices.Repeat(part.Triangles, layers)
		return []scene.Part{part}
	}
	for _, c := range []struct {
		name             string
		parts            []scene.Part
		instances, pages int
		refused          bool
	}{
		{"a few layers", stack(14, 0, 1, 0, 1), 1, 1, false},
		{"many layers", stack(17, 0, 1, 0, 1), 1, 1, true},
		{"as many over two pages", stack(17, 0, 1, 0, 1), 1, 2, false},
		{"many instances", stack(1, 0, 1, 0, 1), 17, 1, true},
		{"long slivers", stack(3000, 0, 1, 0.5, 0.5), 1, 1, true},
		{"a million specks", stack(500000, 0.5, 0.505, 0.5, 0.505), 1, 1, false},
		{"vast triangles", stack(1, -3e38, 3e38, -100, 100), 1, 1, false},
		{"many vast triangles", stack(17, -50, 100, -100, 100), 1, 1, true},
		{"many off the page", stack(100, 1.5, 3, 0, 1), 1, 1, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := add(sceneOf(stack(1, 0, 0.5, 0, 0.5)...), "pile", c.parts, slices.Repeat([]scene.Transform{scene.Identity()}, c.instances)...)
			_, err := Build(t.Context(), s, Options{Mode: Keep, Size: 256, OwnPages: [][]uint16{{0}, {uint16(c.pages - 1)}}})
			if _, piled := errors.AsType[*PileError](err); piled != c.refused || !piled && err != nil {
				t.Fatalf("got %v", err)
			}
			if c.refused && (!strings.Contains(err.Error(), `"pile"`) || !strings.Contains(err.Error(), "--uv auto")) {
				t.Errorf("%q lacks the object or the cure", err)
			}
		})
	}
}
