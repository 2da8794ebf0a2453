package mips

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/scene"
)

// drawTube draws an open cone of a few rings. Sharp ones fall into many charts, and round ones into few.
func drawTube(r *rapid.T) scene.Mesh {
	sides, rings := rapid.Uint32Range(3, 12).Draw(r, "sides"), rapid.Uint32Range(2, 4).Draw(r, "rings")
	length := rapid.Float64Range(0.01, 1)
	var part scene.Part
	for ring, height := uint32(0), 0.0; ring < rings; ring++ {
		radius := length.Draw(r, "radius")
		height += length.Draw(r, "height")
		for side := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(side) / float64(sides))
			part.Positions = append(part.Positions, [3]float32{float32(radius * cos), float32(height), float32(radius * sin)})
			if a, b := ring*sides+side, ring*sides+(side+1)%sides; ring > 0 {
				part.Triangles = append(part.Triangles, [3]uint32{a, b, a - sides}, [3]uint32{b, b - sides, a - sides})
			}
		}
	}
	return scene.Mesh{Parts: []scene.Part{part}}
}

func TestPaddedAtlasNeverMixesCharts(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		levels := rapid.IntRange(1, 3).Draw(r, "levels")
		options := atlas.Options{Mode: atlas.New, Mips: levels, Size: 128}
		if rapid.Bool().Draw(r, "several pages") {
			options.Size, options.Density = 64, 16
		}
		s := sceneOf(rapid.SliceOfN(rapid.Custom(drawTube), 1, 3).Draw(r, "meshes")...)
		s.Instances = append(s.Instances, s.Instances[0])
		if mix := paint(t, layOut(t, s, options), levels, constant).mixOfEitherChain(t); mix != nil {
			r.Fatal(mix...)
		}
	})
}

func TestRealScenesNeverMixCharts(t *testing.T) {
	for _, name := range []string{"level", "staircase"} {
		layout := realLayout(t, name, atlas.Options{Mode: atlas.New, Mips: 2, Size: 1024})
		if mix := paint(t, layout, 2, constant).mixOfEitherChain(t); mix != nil {
			t.Error(name, mix)
		}
	}
}

func TestCollapsedChartClaimsOnlyWhatItReads(t *testing.T) {
	// The line lies on the centres of the second level's second row. The sliver barely reads the third.
	layout := keptLayout(t, 32, rectangle(4, 6, 28, 7), rectangle(4, 13.99, 28, 14.01))
	for _, uvs := range layout.Instances[0].UVs {
		for v := range 3 {
			uvs[v][1] = 6.0 / 32
		}
	}
	if mix := paint(t, layout, 2, constant).mixOfEitherChain(t); mix != nil {
		t.Error(mix...)
	}
}
