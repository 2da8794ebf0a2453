package atlas

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/divide"
	"github.com/kiln-bake/kiln/internal/scene"
)

// tiledScene has a square for each rectangle of TEXCOORD_2, which is given as the least and most U and then V.
func tiledScene(rectangles ...[4]float32) *scene.Scene {
	s := &scene.Scene{}
	for i, r := range rectangles {
		part := floor(0, 1, 0, 1)
		part.UVs = [][][2]float32{2: {{r[0], r[2]}, {r[1], r[2]}, {r[0], r[3]}, {r[1], r[3]}}}
		add(s, fmt.Sprint("square", i), []scene.Part{part})
	}
	return s
}

// buildTiled divides the scene at the tiles' borders, as a bake does.
func buildTiled(t failer, s *scene.Scene) *Layout {
	t.Helper()
	ctx := context.Background()
	plan, err := NewPlan(ctx, s, Options{Mode: Given, Set: 2, Size: 64})
	if err != nil {
		t.Fatalf("NewPlan: %v", err)
	}
	options := divide.Options{Longest: plan.Longest}
	for i := range s.Instances {
		options.Cuts = append(options.Cuts, plan.Borders(i))
	}
	divided, err := divide.Scene(ctx, s, options)
	if err != nil || divided.Tangled != nil {
		t.Fatalf("divide: %v, %v", divided, err)
	}
	layout, err := plan.Build(ctx, divided.Scene, nil)
	if err != nil {
		t.Fatalf("Build: %v", err)
	}
	return layout
}

func TestTilesInUseAreNamedAndOddUVsWarnedOf(t *testing.T) {
	for name, c := range map[string]struct {
		rectangles     [][4]float32
		names, warning string
	}{
		"the unit square":         {[][4]float32{{0, 1, 0, 1}}, "1001", ""},
		"an exporter's rounding":  {[][4]float32{{-1e-6, 1.000001, -1e-6, 1.000001}}, "1001", ""},
		"rows as Blender has it":  {[][4]float32{{0, 1, -1, 0}, {9, 10, 0, 1}, {2.1, 2.9, -2.9, -2.1}}, "1010 1011 1033", ""},
		"rows that go down":       {[][4]float32{{1, 2, 1, 2}, {0, 1, 0, 1}}, "1001 1012", "counted downward"},
		"a little over the edge":  {[][4]float32{{-0.01, 1.01, 0, 1}}, "1001", `"square0" strays`},
		"over four tiles":         {[][4]float32{{0.5, 1.5, -0.5, 0.5}}, "1001 1002 1011 1012", "cross from one UDIM tile"},
		"a collapsed one far off": {[][4]float32{{0, 1, 0, 1}, {5.5, 5.5, 0.5, 0.5}}, "1001", ""},
		"two on the same texels":  {[][4]float32{{0, 0.6, 0, 1}, {0.5, 1, 0, 1}}, "1001", `"square1" overlaps`},
		"two that touch":          {[][4]float32{{0, 0.5, 0, 1}, {0.5, 1, 0, 1}}, "1001", ""},
	} {
		l := buildTiled(t, tiledScene(c.rectangles...))
		var names []string
		for page := range l.Pages {
			names = append(names, l.PageName(page))
		}
		warnings := strings.Join(l.Warnings, "\n")
		if strings.Join(names, " ") != c.names || len(l.Warnings) != min(len(c.warning), 1) || !strings.Contains(warnings, c.warning) {
			t.Errorf("%s: got %v, with the warnings %q", name, names, warnings)
		}
	}
}

func TestUVsThatCannotBeUDIMsAreRefused(t *testing.T) {
	var many [][4]float32
	for i := range 101 {
		u, v := float32(i%10), -float32(i/10)
		many = append(many, [4]float32{u, u + 1, v, v + 1})
	}
	for want, s := range map[string]*scene.Scene{
		`"square1" has a triangle 50 tiles long`: tiledScene([4]float32{0, 1, 0, 1}, [4]float32{0, 50, -49, 1}),
		"has U from -0.5 to 0.5":                 tiledScene([4]float32{-0.5, 0.5, 0, 1}),
		"has U from 10 to 11":                    tiledScene([4]float32{10, 11, 0, 1}),
		"has V from 1e+30 to 1e+30":              tiledScene([4]float32{0, 1, 1e30, 1e30}),
		"both below 0 and above 1":               tiledScene([4]float32{0, 1, -1, 0}, [4]float32{0, 1, 1, 2}),
		"tiles in use to more than 100":          tiledScene(many...),
		"TEXCOORD_2 lie about 40 triangles deep": tiledScene(slices.Repeat([][4]float32{{0, 1, 0, 1}}, 40)...),
		"TEXCOORD_2 of the targets has no area":  tiledScene([4]float32{}),
		`object "thing" has no TEXCOORD_2`:       sceneOf(cube()),
	} {
		if _, err := NewPlan(t.Context(), s, Options{Mode: Given, Set: 2}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTargetWithoutTheSetIsNamed(t *testing.T) {
	l := buildTiled(t, add(tiledScene([4]float32{0, 1, 0, 1}), "bare", []scene.Part{cube()}))
	if !slices.Equal(placed(l), []bool{true, false}) || len(l.Warnings) != 1 || !strings.Contains(l.Warnings[0], `missing from some or all of object "bare"`) {
		t.Errorf("placed %v, with the warnings %q", placed(l), l.Warnings)
	}
}

func TestEachTileGetsExactlyItsShareOfTheTriangles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Eighths often put corners on borders, and diagonals through the corners of tiles.
		eighths := func(label string, least, most int) float32 {
			return float32(rapid.IntRange(least, most).Draw(t, label)) / 8
		}
		u, v := eighths("u", 0, 40), eighths("v", -40, -24)
		r := [4]float32{u, u + eighths("width", 1, 32), v, v + eighths("height", 1, 32)}
		l := buildTiled(t, tiledScene(r))
		areas, total := make([]float64, l.Pages), 0.0
		for _, laid := range auditOf(t, l).triangles {
			areas[laid.page] += math.Abs(laid.texelArea()) / (64 * 64)
			if b := boundsOf(laid.texels); min(b.left, b.top) < -0.501 || max(b.right, b.bottom) > 63.501 {
				t.Fatalf("a triangle leaves tile %s: %v", l.PageName(laid.page), laid.texels)
			}
		}
		for page, number := range l.Tiles {
			left, top := float32((number-1001)%10), -float32((number-1001)/10)
			want := float64((min(r[1], left+1) - max(r[0], left)) * (min(r[3], top+1) - max(r[2], top)))
			if total += areas[page]; !(want > 0) || math.Abs(areas[page]-want) > 1e-4 {
				t.Fatalf("tile %d has %g, want %g", number, areas[page], want)
			}
		}
		if want := float64((r[1] - r[0]) * (r[3] - r[2])); math.Abs(total-want) > 1e-3 {
			t.Fatalf("the tiles have %g of %g", total, want)
		}
	})
}

func BenchmarkTerrainOnSixteenTiles(b *testing.B) {
	part := sheet(999, 999, func(u, v float64) scene.Vec { return scene.Vec{X: u, Z: v} })
	part.UVs = make([][][2]float32, 3)
	for _, p := range part.Positions {
		part.UVs[2] = append(part.UVs[2], [2]float32{4 * p[0], 1 - 4*p[2]})
	}
	for b.Loop() {
		if l := buildTiled(b, sceneOf(part)); l.Pages != 16 {
			b.Fatalf("got %d pages", l.Pages)
		}
	}
}
