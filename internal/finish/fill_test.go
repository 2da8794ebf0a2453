package finish

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/pixels"
)

func TestGutterTakesTheLightOfTheSurfaceThatReadsIt(t *testing.T) {
	const readsLeft, readsRight = 1 << 0, 1 << 1
	for _, c := range []struct {
		left, right uint16
		want        float32
	}{{readsRight, 0, 2}, {readsLeft, readsLeft, 10}, {readsRight, readsLeft, 6}, {0, 0, 6}} {
		page := &pixels.Image{Width: 3, Height: 1, Channels: 1, Values: []float32{2, 0, 10}}
		if err := Fill(t.Context(), page, Coverage{Measured | c.left, 0, Measured | c.right}, 1); err != nil {
			t.Fatal(err)
		}
		if page.Values[1] != c.want {
			t.Errorf("between reaches %b and %b the gutter is %g, want %g", c.left, c.right, page.Values[1], c.want)
		}
	}
}

func TestFillKeepsWhatWasMeasuredAndLeavesNoBlack(t *testing.T) {
	stattest.ForAll(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 150).Draw(t, "size")
		page, coverage := pixels.New(size, size, 1), make(Coverage, size*size)
		for _, texel := range rapid.SliceOfN(rapid.IntRange(0, size*size-1), 1, 30).Draw(t, "measured") {
			page.Values[texel], coverage[texel] = rapid.Float32Range(1, 2).Draw(t, "light"), Measured|uint16(rapid.Byte().Draw(t, "reach"))
		}
		before := slices.Clone(page.Values)
		if err := Fill(t.Context(), page, coverage, 3); err != nil {
			t.Fatal(err)
		}
		for texel, value := range page.Values {
			if !(value >= 1 && value <= 2) || coverage[texel] != 0 && value != before[texel] {
				t.Fatalf("texel %d went from %g to %g", texel, before[texel], value)
			}
		}
	})
}
