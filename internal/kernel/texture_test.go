package kernel

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

// redAt reads a texture of 4 x 4 texels whose red codes are 10 times the column plus 50 times the row.
func redAt(uv Vec2, wrapU, wrapV, flags uint32) float32 {
	s := Scene{
		Vertices: make([]Vertex, 1), UVs: []Vec2{uv},
		Textures: []Texture{{Width: 4, Height: 4, U: Vec3{X: 1}, V: Vec3{Y: 1}, WrapU: wrapU, WrapV: wrapV, Flags: flags}},
	}
	for i := range uint32(16) {
		s.Texels = append(s.Texels, i%4*10+i/4*50)
	}
	return 255 * s.lookUp(0, &Triangle{}, Vec2{}).RGB.X
}

func TestWrapModes(t *testing.T) {
	for _, c := range []struct {
		at    float32
		flags uint32
		want  [3]float32 // the texel, or a blend of two, by mode
	}{
		{0.3, 0, [3]float32{Repeat: 1, Clamp: 1, Mirror: 1}},
		{1.3, 0, [3]float32{Repeat: 1, Clamp: 3, Mirror: 2}},
		{2.3, 0, [3]float32{Repeat: 1, Clamp: 3, Mirror: 1}},
		{-0.3, 0, [3]float32{Repeat: 2, Clamp: 0, Mirror: 1}},
		{-1.3, 0, [3]float32{Repeat: 2, Clamp: 0, Mirror: 2}},
		{0.4375, Filtered, [3]float32{Repeat: 1.25, Clamp: 1.25, Mirror: 1.25}},
		{0, Filtered, [3]float32{Repeat: 1.5, Clamp: 0, Mirror: 0}},
		{1.0625, Filtered, [3]float32{Repeat: 0.75, Clamp: 3, Mirror: 3}},
	} {
		for mode := range uint32(len(c.want)) {
			column, row := redAt(Vec2{c.at, 0}, mode, Clamp, c.flags)/10, redAt(Vec2{0, c.at}, Clamp, mode, c.flags)/50
			if Abs(column-c.want[mode]) > 1e-4 || Abs(row-c.want[mode]) > 1e-4 {
				t.Errorf("%g in mode %d with flags %d reads column %g and row %g, want %g", c.at, mode, c.flags, column, row, c.want[mode])
			}
		}
	}
}

func TestAnyUVReadsInsideTheTexture(t *testing.T) {
	nan, infinity := float32(math.NaN()), float32(math.Inf(1))
	coordinate := rapid.OneOf(rapid.Float32(), rapid.SampledFrom([]float32{nan, -nan, infinity, -infinity, 1, -1e-30}))
	mode := rapid.Uint32Range(Repeat, Mirror)
	stattest.ForAll(t, func(t *rapid.T) {
		uv := Vec2{coordinate.Draw(t, "u"), coordinate.Draw(t, "v")}
		for _, flags := range []uint32{0, Filtered} {
			if red := redAt(uv, mode.Draw(t, "wrapU"), mode.Draw(t, "wrapV"), flags); !(red >= 0 && red < 180.01) {
				t.Fatalf("read %g", red)
			}
		}
	})
}
