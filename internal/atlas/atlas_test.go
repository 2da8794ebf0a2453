package atlas

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

func TestChartCounts(t *testing.T) {
	arch := sheet(24, 3, func(u, v float64) scene.Vec {
		x, y := turn(u / 2)
		return scene.Vec{X: x, Y: y, Z: 2 * v}
	})
	roof := sheet(2, 1, func(u, v float64) scene.Vec { return scene.Vec{X: u, Y: 0.15 * min(u, 1-u), Z: v} })
	wall := sheet(1, 1, func(u, v float64) scene.Vec { return scene.Vec{X: 1, Y: u, Z: v} })
	tiles := sheet(4, 4, func(u, v float64) scene.Vec { return scene.Vec{X: u, Y: 0, Z: v} })
	dome := smoothed(sheet(12, 12, func(u, v float64) scene.Vec { return scene.Vec{X: u, Y: 0.5 * (u*(1-u) + v*(1-v)), Z: v} }))
	for _, c := range []struct {
		name   string
		parts  []scene.Part
		charts int
	}{
		{"a cube has one for each side", []scene.Part{cube()}, 6},
		{"parts that meet in a plane share one", []scene.Part{floor(0, 1, 0, 1), floor(1, 2, 0, 1)}, 1},
		{"unindexed triangles are welded", []scene.Part{unindexed(tiles)}, 1},
		{"an arch unrolls whole", []scene.Part{smoothed(arch)}, 1},
		{"a shallow dome lies flat whole", []scene.Part{dome}, 1},
		{"a gentle ridge with hard normals is a border", []scene.Part{roof}, 2},
		{"the same ridge with smooth normals is not", []scene.Part{smoothed(roof)}, 1},
		{"the sides of a two-sided sheet have one each", []scene.Part{tiles, back(tiles)}, 2},
		{"a wall on an edge divides the floor", []scene.Part{floor(0, 1, 0, 1), floor(1, 2, 0, 1), wall}, 3},
	} {
		t.Run(c.name, func(t *testing.T) {
			a := build(t, sceneOf(c.parts...), Options{Size: 128})
			if a.charts() != c.charts {
				t.Errorf("got %d charts, want %d", a.charts(), c.charts)
			}
			a.checkStretch(t, 1.25)
		})
	}
}

func TestSmoothBallTakesFewCharts(t *testing.T) {
	if a := build(t, sceneOf(lumpyBall(24, 0)), Options{Size: 128}); a.charts() > 16 {
		t.Errorf("got %d charts", a.charts())
	}
}

func TestFlatSpiralThatCoversItselfExactlyIsSplit(t *testing.T) {
	part := ramp(12, 2, 1e-6) // the rise keeps the laps from being welded
	if a := build(t, sceneOf(part), Options{Size: 128}); a.charts() < 2 {
		t.Error("the laps share a chart")
	}
}

func TestTJunctionDoesNotSplitAFloor(t *testing.T) {
	part := scene.Part{
		Positions: [][3]float32{{0, 0, 0}, {4, 0, 0}, {1, 0, 0}, {3, 0, 0}, {2, 0, 2}, {2, 0, -2}, {-2, 0, 0}},
		Triangles: [][3]uint32{{0, 4, 1}, {0, 2, 5}, {2, 3, 5}, {3, 1, 5}, {6, 4, 0}, {6, 0, 5}},
	}
	if a := build(t, sceneOf(part), Options{Size: 64}); a.charts() != 1 {
		t.Errorf("got %d charts", a.charts())
	}
}

func TestRectangleBordersFallOnTexelCentres(t *testing.T) {
	c, s := turn(0.1)
	slanted := sheet(3, 2, func(u, v float64) scene.Vec { return scene.Vec{X: 3*u*c - v*s, Y: 0, Z: 3*u*s + v*c} })
	a := build(t, sceneOf(slanted, floor(5, 6.3, 0, 0.7)), Options{Size: 48})
	for _, b := range a.bounds {
		for _, side := range []float64{b.left, b.top, b.right, b.bottom} {
			if math.Abs(side-math.Round(side)) > 2*inset {
				t.Errorf("a border is at %g", side)
			}
		}
	}
	a.checkStretch(t, 1.05)
}

func TestSliversBesideAFloorCollapseAndCostItLittle(t *testing.T) {
	a := build(t, sceneOf(floor(-2, 2, -2, 2), floor(3, 3.002, -1, 1), floor(4, 4.001, 0, 0.001)), Options{Size: 64})
	strip, speck := a.bounds[a.triangles[2].chart], a.bounds[a.triangles[4].chart]
	if min(strip.width(), strip.height()) != 0 || max(strip.width(), strip.height()) < 30 || speck.width()+speck.height() != 0 {
		t.Errorf("the strip lies on %v and the speck on %v", strip, speck)
	}
	if density := a.medianDensity(); density < 15.4 {
		t.Errorf("the floor has %g texels a metre", density)
	}
}

func TestInstancesGetTheirOwnSizeAndShape(t *testing.T) {
	sheared := scene.Transform{{1, 1, 0, 0}, {0, 2, 0, 0}, {0, 0, 1, 0}}
	s := add(&scene.Scene{}, "box", []scene.Part{cube()}, scaling(1, 1, 1), scaling(3, 3, 3), scaling(4, 1, 2), scaling(-2, 1, 1), sheared)
	a := build(t, s, Options{Size: 512})
	a.checkStretch(t, 1.03)
	for i := range a.triangles {
		laid := &a.triangles[i]
		if (laid.texelArea() > 0) != s.Instances[laid.instance].WorldFromObject.Mirrors() {
			t.Fatalf("instance %d shows its back on the page", laid.instance)
		}
	}
}

func TestUnitsAndDistanceFromTheOriginDoNotMatter(t *testing.T) {
	want := build(t, sceneOf(torus(8, 0.3)), Options{Size: 128}).medianDensity()
	for _, scale := range []float64{1e-6, 1e-3, 1e3, 1e6} {
		far := scaling(scale, scale, scale)
		far[0][3] = 1e6
		got := build(t, add(&scene.Scene{}, "ring", []scene.Part{torus(8, 0.3)}, far), Options{Size: 128}).medianDensity() * scale
		if math.Abs(got/want-1) > 0.05 {
			t.Errorf("at scale %g the density is %g, not %g", scale, got, want)
		}
	}
}

func TestDegenerateInputGetsValidUVs(t *testing.T) {
	line := scene.Part{Positions: [][3]float32{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}, Triangles: [][3]uint32{{0, 1, 2}, {1, 1, 1}}}
	build(t, sceneOf(line), Options{Size: 16})
	s := add(sceneOf(line, floor(0, 1, 0, 1), scene.Part{}), "squashed", []scene.Part{cube()}, scaling(1, 0, 1), scaling(0, 0, 0), scaling(1, 1, 1))
	add(s, "empty", []scene.Part{{}})
	s.Meshes = append(s.Meshes, scene.Mesh{Name: "unused", Parts: []scene.Part{cube()}})
	build(t, s, Options{Size: 64}).checkStretch(t, 1.1)
}

func TestLongRoadIsCutToFillThePage(t *testing.T) {
	road := sheet(200, 1, func(u, v float64) scene.Vec { return scene.Vec{X: 400 * u, Y: 0, Z: 4 * v} })
	if density := build(t, sceneOf(road), Options{Size: 128}).medianDensity(); density < 2 {
		t.Errorf("got %g texels a metre", density)
	}
}

func TestSmallChartsFillAHole(t *testing.T) {
	yard := sheet(3, 3, func(u, v float64) scene.Vec { return scene.Vec{X: 9 * u, Y: 0, Z: 9 * v} })
	yard.Triangles = slices.Delete(yard.Triangles, 8, 10)
	if density := build(t, sceneOf(yard, floor(20, 22, 0, 2)), Options{Size: 128}).medianDensity(); density < 14 {
		t.Errorf("got %g texels a metre", density)
	}
}

func crowd(count int) *scene.Scene {
	transforms := make([]scene.Transform, count)
	for i := range transforms {
		transforms[i] = scaling(1+float64(i%7)/7, 1+float64(i%11)/11, 1+float64(i%13)/13)
	}
	return add(&scene.Scene{}, "box", []scene.Part{cube()}, transforms...)
}

func TestTooSmallAPageNamesOneThatDoes(t *testing.T) {
	_, err := Build(t.Context(), crowd(100), Options{Size: 16})
	if err == nil || !strings.Contains(err.Error(), "--size 64") {
		t.Fatalf("got %v", err)
	}
	if a := build(t, crowd(100), Options{Size: 64}); len(a.Warnings) > 0 {
		t.Error(a.Warnings)
	}
	if a := build(t, crowd(100), Options{Size: 32}); len(a.Warnings) != 1 {
		t.Errorf("a cramped page gave the warnings %q", a.Warnings)
	}
}

func TestChosenSizeGrowsWithTheCharts(t *testing.T) {
	for _, c := range [][2]int{{1, 1024}, {12000, 2048}} {
		layout, err := Build(t.Context(), crowd(c[0]), Options{})
		if err != nil {
			t.Fatal(err)
		}
		if layout.Size != c[1] {
			t.Errorf("%d boxes got a page of %d, want %d", c[0], layout.Size, c[1])
		}
	}
}

func TestCancelledContextStopsTheBuild(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Build(ctx, crowd(10), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
