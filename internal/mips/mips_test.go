package mips

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/atlas"
	"github.com/kiln-bake/kiln/internal/load"
	"github.com/kiln-bake/kiln/internal/outside"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// shapesInCells draws a polygon in each cell of a grid, a margin clear of the cell's sides.
func shapesInCells(r *rapid.T, across int, cell, margin float64) (shapes []shape) {
	for i := range across * across {
		room := cell/2 - margin
		radius := room * rapid.Float64Range(0.001, 1).Draw(r, "radius")
		shift := rapid.Float64Range(radius-room, room-radius)
		x, y := (float64(i%across)+0.5)*cell+shift.Draw(r, "x"), (float64(i/across)+0.5)*cell+shift.Draw(r, "y")
		corners, turn := rapid.IntRange(3, 6).Draw(r, "corners"), rapid.Float64Range(0, 1).Draw(r, "turn")
		var s shape
		for k := range corners {
			sin, cos := math.Sincos(2 * math.Pi * (turn + float64(k)/float64(corners)))
			s = append(s, [2]float32{float32(x + radius*cos), float32(y + radius*sin)})
		}
		shapes = append(shapes, s)
	}
	return shapes
}

func TestChartsWithJustEnoughRoomNeverMix(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		levels := rapid.IntRange(1, 3).Draw(r, "levels")
		cell := rapid.IntRange(2, 5).Draw(r, "cell") << levels
		shapes := shapesInCells(r, 3, float64(cell), float64(int(1)<<levels)/2+0.01)
		if mix := paint(t, keptLayout(t, 3*cell, shapes...), levels, constant).mixOfEitherChain(t); mix != nil {
			r.Fatal(mix...)
		}
	})
}

func TestOddSizesRoundDownAndKeepChartsApart(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		size := rapid.IntRange(100, 140).Draw(r, "size")
		f := paint(t, keptLayout(t, size, shapesInCells(r, 3, float64(size)/3, 13)...), 3, constant)
		chains := f.build(t)
		for level, image := range chains[0] {
			if image.Width != size>>level || image.Height != size>>level {
				r.Fatalf("level %d is %d by %d", level, image.Width, image.Height)
			}
		}
		if mix := f.firstMix(chains); mix != nil {
			r.Fatal(mix...)
		}
	})
}

func TestCrowdedChartsLeaveOneChartInEachTexel(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		size := 6 * rapid.IntRange(3, 11).Draw(r, "cell")
		f := paint(t, keptLayout(t, size, shapesInCells(r, 6, float64(size/6), 0.01)...), 6, constant)
		chain := f.build(t)[0]
		if last := chain[len(chain)-1]; last.Width != 1 || chain[len(chain)-2].Width == 1 {
			r.Fatalf("%d levels end at a side of %d", len(chain), last.Width)
		}
		pure := map[float32]bool{stale: true}
		for _, c := range f.charts {
			pure[constant(c, 0, 0)] = true
		}
		for level, image := range chain {
			for i := 0; i < len(image.Values); i += 3 {
				if rgb := image.Values[i:][:3]; !pure[rgb[0]] || rgb[0] != stale && (rgb[1] != 2*rgb[0] || rgb[2] != 4*rgb[0]) {
					r.Fatalf("texel %d of level %d holds %v", i/3, level, rgb)
				}
			}
		}
	})
}

func TestChartThatReadsATexelMostWinsIt(t *testing.T) {
	// The narrow chart alone lies in the third texel of the third level, but the wide one reads that more.
	f := paint(t, keptLayout(t, 32, rectangle(0, 0, 16, 32), rectangle(18, 0, 18.5, 32)), 3, constant)
	chain, wide, narrow := f.build(t)[0], constant(f.charts[0], 0, 0), constant(f.charts[1], 0, 0)
	if got := chain[3].At(2, 1)[0]; got != wide {
		t.Errorf("the third level holds %g, not the wide chart's %g", got, wide)
	}
	if got := chain[1].At(9, 4)[0]; got != narrow {
		t.Errorf("the first level holds %g, not the narrow chart's %g", got, narrow)
	}
}

func TestTexelSharedAtFullSizeIsLeftOut(t *testing.T) {
	f := paint(t, keptLayout(t, 16, rectangle(0, 0, 6.7, 16), rectangle(6.7, 0, 16, 16)), 2, constant)
	for y := range 16 {
		f.pages[0].At(6, y)[0] = 5000
	}
	if got, want := f.build(t)[0][2].At(1, 1)[0], constant(f.charts[0], 0, 0); math.Abs(float64(got-want)) > 0.01 {
		t.Errorf("got %g, want %g", got, want)
	}
}

func gradient(_ chart, x, y int) float32 { return float32(1 + x + y*y) }

func TestEnergyIsKeptOnAGradient(t *testing.T) {
	overlap := func(low, high float32, i, count, size int) float64 {
		side := float64(size) / float64(count)
		return max(min(float64(high), float64(i+1)*side)-max(float64(low), float64(i)*side), 0)
	}
	for size, s := range map[int]shape{64: rectangle(3.25, 9.5, 50.125, 41.75), 77: rectangle(0, 0, 77, 77)} {
		var energies []float64
		for _, image := range paint(t, keptLayout(t, size, s), 5, gradient).build(t)[0] {
			energy, side := 0.0, image.Width
			for i := range side * side {
				energy += float64(image.Values[3*i]) * overlap(s[0][0], s[2][0], i%side, side, size) * overlap(s[0][1], s[2][1], i/side, side, size)
			}
			energies = append(energies, energy)
		}
		if !(slices.Max(energies) < 1.0001*slices.Min(energies)) {
			t.Errorf("at size %d the levels hold %.0f", size, energies)
		}
	}
}

func TestPaddingComesFromTheNearestSurface(t *testing.T) {
	f := paint(t, keptLayout(t, 128, rectangle(32, 32, 96, 96)), 4, func(_ chart, x, y int) float32 { return float32(x + y) })
	page := f.build(t)[0][0]
	for y := 16; y < 112; y++ {
		for x := 16; x < 112; x++ {
			nearX, nearY := min(max(x, 32), 95), min(max(y, 32), 95)
			distance := max(x-nearX, nearX-x, y-nearY, nearY-y)
			if got := page.At(x, y)[0]; math.Abs(float64(got)-float64(nearX+nearY)) > 2*float64(distance) {
				t.Fatalf("texel %d, %d holds %g, and the surface %d away %d", x, y, got, distance, nearX+nearY)
			}
		}
	}
}

func TestOneLevelStillFillsWholeBlocks(t *testing.T) {
	f := paint(t, keptLayout(t, 16, rectangle(4.2, 4.2, 7.8, 7.8)), 1, constant)
	page := f.build(t)[0][0]
	for i := range 16 * 16 {
		if x, y := i%16, i/16; (page.At(x, y)[0] != stale) != (max(x, y) < 12) {
			t.Fatalf("texel %d, %d holds %g", x, y, page.At(x, y)[0])
		}
	}
}

func TestChartsJoinAcrossPartsButNotAcrossSpace(t *testing.T) {
	f := paint(t, keptLayout(t, 16, rectangle(0, 0, 8, 8), rectangle(8, 0, 16, 8)), 1, constant)
	if want := []chart{1, 2, 1, 2}; !slices.Equal(f.charts, want) {
		t.Errorf("got %v, want %v", f.charts, want)
	}
}

func TestWrongPagesAndCancellingAreErrors(t *testing.T) {
	f := paint(t, keptLayout(t, 16, rectangle(0, 0, 8, 8)), 1, constant)
	for _, pages := range [][]*pixels.Image{nil, {pixels.New(8, 8, 3)}} {
		if _, err := Build(t.Context(), f.Options, pages); err == nil {
			t.Error("pages that do not fit the layout were taken")
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Build(ctx, f.Options, f.pages); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func realLayout(t testing.TB, name string, options atlas.Options) *atlas.Layout {
	t.Helper()
	file, err := load.File(outside.Shared(t, "bench/"+name+".glb"))
	if err != nil {
		t.Fatal(err)
	}
	return layOut(t, file.Scene, options)
}

func TestThreadsDoNotChangeTheLevels(t *testing.T) {
	var shapes []shape
	for i := range 400 {
		x, y := float32(i%20)*7.3, float32(i/20)*7.4
		shapes = append(shapes, rectangle(x, y, x+float32(1+i%9), y+float32(1+i%7)))
	}
	layout := keptLayout(t, 150, shapes...)
	one, five := paint(t, layout, 6, gradient), paint(t, layout, 6, gradient)
	one.Threads, five.Threads = 1, 5
	if !reflect.DeepEqual(one.build(t), five.build(t)) {
		t.Error("one thread and five differ")
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, name := range []string{"level", "staircase"} {
		b.Run(name, func(b *testing.B) {
			f := paint(b, realLayout(b, name, atlas.Options{Mode: atlas.Keep, Size: 1024}), 4, constant)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Build(b.Context(), f.Options, f.pages); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
