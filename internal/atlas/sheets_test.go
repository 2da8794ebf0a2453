package atlas

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/scene"
)

func mustBuild(t *testing.T, s *scene.Scene, options Options) *Layout {
	t.Helper()
	layout, err := Build(t.Context(), s, options)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

// auditOf takes the instances that are placed.
func auditOf(t failer, l *Layout) *audit {
	a := &audit{Layout: l, bounds: map[int]*box{}}
	for i := range l.Instances {
		if l.Instances[i].Placed() {
			a.addInstance(t, l.Scene, i)
		}
	}
	return a
}

func placed(l *Layout) (all []bool) {
	for i := range l.Instances {
		all = append(all, l.Instances[i].Placed())
	}
	return all
}

func TestTargetsAreLaidOutAsIfTheRestWereNotThere(t *testing.T) {
	for _, options := range []Options{{Size: 64}, {Size: 32, Density: 20}, {Density: 20}} {
		alone := mustBuild(t, add(&scene.Scene{}, "crate", []scene.Part{cube()}, scaling(1, 2, 1)), options)
		s := add(&scene.Scene{}, "crate", []scene.Part{cube()}, scaling(50, 1, 9), scaling(1, 2, 1))
		options.Targets = []bool{false, true, false}
		among := mustBuild(t, add(s, "ground", []scene.Part{floor(-1e4, 1e4, -1e4, 1e4)}), options)
		if !slices.Equal(placed(among), options.Targets) || among.Pages != alone.Pages || among.Size != alone.Size || !reflect.DeepEqual(among.Instances[1], alone.Instances[0]) {
			t.Errorf("with %+v, got %+v, want %+v", options, among.Instances, alone.Instances[0])
		}
		if among.Recipe != nil {
			t.Error("an atlas of some objects has a recipe, so a later bake would take it for the scene's")
		}
	}
}

func TestKeepModeHeedsOnlyItsTargets(t *testing.T) {
	s := add(sceneOf(cube()), "tile", []scene.Part{withUVs(floor(0, 1, 0, 1), 0, 1, 0, 1)}, slices.Repeat([]scene.Transform{scene.Identity()}, 40)...)
	targets := make([]bool, len(s.Instances))
	targets[7] = true
	if l := mustBuild(t, s, Options{Mode: Keep, Size: 256, Targets: targets}); !slices.Equal(placed(l), targets) || l.Warnings != nil {
		t.Errorf("placed %v, with the warnings %q", placed(l), l.Warnings)
	}
	s = add(sceneOf(withUVs(floor(0, 1, 0, 1), 0, 1, 0, 1)), "other", []scene.Part{withUVs(floor(2, 3, 0, 1), 0.5, 1, 0, 1)})
	if l := mustBuild(t, s, Options{Mode: Keep, Targets: []bool{true, true}}); len(l.Warnings) != 1 || !strings.Contains(l.Warnings[0], `"other" overlaps`) {
		t.Errorf("got the warnings %q", l.Warnings)
	}
}

func TestChartsStayApartOnPagesOfTwiceTheSizeOrMore(t *testing.T) {
	s := add(sceneOf(lumpyBall(8, 0.2)), "litter", []scene.Part{soup(rand.New(rand.NewPCG(1, 2)), 30), cube()})
	l := mustBuild(t, s, Options{Size: 64})
	rapid.Check(t, func(t *rapid.T) {
		auditOf(t, l.For(nil, rapid.IntRange(128, 260).Draw(t, "size"))).checkOwners(t, 0)
	})
}

func TestViewOfASheetLeavesItAsItIs(t *testing.T) {
	l := mustBuild(t, crowd(3), Options{Size: 32})
	if l.For(nil, 0) != l || l.For([]bool{true, true, true}, 32) != l {
		t.Error("a view that changes nothing is a copy")
	}
	view := l.For([]bool{true, false, true}, 64)
	if !slices.Equal(placed(view), []bool{true, false, true}) || view.Size != 64 || slices.Contains(placed(l), false) || l.Size != 32 {
		t.Errorf("the view places %v at %d, and the sheet %v at %d", placed(view), view.Size, placed(l), l.Size)
	}
}

func TestMergedSheetsKeepTheirOwnCutsOfAMesh(t *testing.T) {
	s := add(&scene.Scene{}, "ball", []scene.Part{smoothed(lumpyBall(8, 0))}, scaling(1, 1, 1), scaling(1, 9, 1), scaling(1, 1, 1))
	first := mustBuild(t, s, Options{Size: 64, Targets: []bool{true, false, false}})
	second := mustBuild(t, s, Options{Size: 64, Density: 12, Targets: []bool{false, true, false}})
	if second.Instances[1].Pages == nil || reflect.DeepEqual(first.Meshes, second.Meshes) {
		t.Fatal("the second sheet should have other cuts, on several pages")
	}
	merged := Merge(s, []*Layout{first, second})
	want := slices.Concat(auditOf(t, first).triangles, auditOf(t, second).triangles)
	for n, got := range auditOf(t, merged).triangles {
		if got.texels != want[n].texels || got.page != want[n].page+got.instance*first.Pages {
			t.Fatalf("triangle %d is %+v, but %+v on its sheet", n, got, want[n])
		}
	}
	if merged.Pages != first.Pages+second.Pages || merged.Recipe != nil || merged.Instances[2].Placed() || merged.Meshes[merged.Scene.Instances[2].Mesh][0].Sources != nil {
		t.Errorf("got %d pages, the recipe %v, and the bystander at %+v", merged.Pages, merged.Recipe, merged.Instances[2])
	}
	if len(s.Meshes) != 1 || s.Instances[1].Mesh != 0 {
		t.Error("the scene has changed")
	}
}

func TestOnlyTheFirstTileAloneIsWiredThroughTheScenesOwnUVs(t *testing.T) {
	s := tiledScene([4]float32{0, 1, 0, 1}, [4]float32{1, 2, 0, 1}, [4]float32{0, 1, 0, 1})
	only := func(i int, mode Mode) *Layout {
		return mustBuild(t, s, Options{Mode: mode, Set: 2, Size: 16, Targets: []bool{i == 0, i == 1, i == 2}})
	}
	merged := Merge(s, []*Layout{only(2, Given), only(1, Given), only(0, Given), only(2, New)})
	own, shifted, charted := merged.Instances[0], merged.Instances[1], merged.Instances[2]
	if !own.InOwnSet || own.Set != 2 || own.Page != 2 || own.Placed() || shifted.InOwnSet || shifted.Placed() || charted.InOwnSet || charted.Page != 3 {
		t.Errorf("got %+v", merged.Instances)
	}
}

func TestNoSheetsMergeIntoNoPages(t *testing.T) {
	if l := Merge(crowd(2), nil); l.Pages != 0 || !slices.Equal(placed(l), []bool{false, false}) {
		t.Errorf("got %+v", l)
	}
}

func TestKeptSheetFollowsASceneThatIsDividedForAnother(t *testing.T) {
	s := tiledScene([4]float32{0, 2, 0, 1})
	s.Meshes[0].Parts[0].UVs[scene.LightmapSet] = [][2]float32{{0, 0}, {1, 0}, {0, 1}, {1, 1}}
	kept, err := NewPlan(t.Context(), s, Options{Mode: Keep, Size: 8})
	if err != nil {
		t.Fatal(err)
	}
	divided := buildTiled(t, s).Scene
	l, err := kept.Build(t.Context(), divided, nil)
	if err != nil {
		t.Fatal(err)
	}
	area, triangles := 0.0, auditOf(t, l).triangles
	for _, laid := range triangles {
		area += math.Abs(laid.texelArea())
	}
	if len(triangles) <= 2 || math.Abs(area-64) > 1e-4 {
		t.Errorf("%d triangles cover %g texels of 64", len(triangles), area)
	}
}
