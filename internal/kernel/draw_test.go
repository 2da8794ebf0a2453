package kernel_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

func TestPairingNeedsNoMoreThan32Bits(t *testing.T) {
	stattest.ForAll(t, func(t *rapid.T) {
		most := uint32(1) << rapid.IntRange(0, 24).Draw(t, "bits")
		draw := kernel.Draw{Key: rapid.Uint32().Draw(t, "key"), Count: most - rapid.Uint32Range(0, most/2).Draw(t, "fewer")}
		pairing, point := draw.Pairing(), draw.Count-1-rapid.Uint32Range(0, draw.Count-1).Draw(t, "from the last")
		if got, want := pairing.Of(point), (uint64(point)*2654435761+uint64(draw.Key))%uint64(draw.Count); uint64(got) != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}
