package walls

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

func TestGroundIsCutOnlyWhereItMustBe(t *testing.T) {
	screen := func(y *yard) { y.add(doubleSided, boxFaces(xyz{2, 0, -6}, xyz{3, 2, -1})[0]) }
	for name, c := range map[string]struct {
		build    func(*yard)
		anyLight bool
		want     float64
	}{
		"along the lit face of a thin wall": {build: func(y *yard) { y.addHut(singleSided, 0.05) }, want: 4 * 4.1},
		"likewise if it is double-sided":    {build: func(y *yard) { y.addHut(doubleSided, 0.05) }, want: 4 * 4.1},
		"along one face for any light":      {build: func(y *yard) { y.addHut(singleSided, 0.05) }, anyLight: true, want: 4 * 4.1},
		"not at a thick wall":               {build: func(y *yard) { y.addHut(singleSided, 0.5) }},
		"not at glass":                      {build: func(y *yard) { y.addHut(glass, 0.05) }, anyLight: true},
		"not round a solid":                 {build: func(y *yard) { y.add(singleSided, boxFaces(xyz{2, 0, -3}, xyz{3, 1, -2})...) }},
		"round a double-sided crate":        {build: func(y *yard) { y.add(doubleSided, boxFaces(xyz{2, 0, -3}, xyz{3, 1, -2})...) }, want: 4},
		"not round a leg":                   {build: func(y *yard) { y.add(doubleSided, boxFaces(xyz{2, 0, -3}, xyz{2.1, 1, -2.9})...) }, anyLight: true},
		"not where both sides are as light": {build: screen},
		"there too for any light":           {build: screen, anyLight: true, want: 5},
		"under a wall that just hovers":     {build: func(y *yard) { y.add(doubleSided, boxFaces(xyz{2, 0.003, -6}, xyz{3, 2, -1})[0]) }, anyLight: true, want: 5},
		"not under one that is clear":       {build: func(y *yard) { y.add(doubleSided, boxFaces(xyz{2, 0.05, -6}, xyz{3, 2, -1})[0]) }, anyLight: true},
	} {
		t.Run(name, func(t *testing.T) {
			y := newYard(singleSided)
			y.anyLight = c.anyLight
			c.build(y)
			if cut, _ := y.inspect(t).measure(0); math.Abs(cut-c.want) > 1e-4 {
				t.Errorf("%g metres are cut, want %g", cut, c.want)
			}
		})
	}
}

func TestWallLeavesVerticesOnlyAtItsCorners(t *testing.T) {
	y := newYard(singleSided)
	y.addHut(singleSided, 0.05)
	if f := y.inspect(t); len(f.Scene.Meshes[f.Scene.Instances[0].Mesh].Parts[0].Added) > 5 {
		t.Errorf("the ground gained %v", f.Scene.Meshes[f.Scene.Instances[0].Mesh].Parts[0].Positions[4:])
	}
}

func TestCreasesAreNotWalls(t *testing.T) {
	y := newYard(singleSided)
	y.anyLight = true
	y.add(doubleSided, turnedOver(boxFaces(xyz{1, 1, 1}, xyz{5, 4, 5})...)...)
	if y.inspect(t).Scene != &y.Scene {
		t.Error("a plain room was divided")
	}
}

func TestWhatIsBuried(t *testing.T) {
	crate, cube := boxFaces(xyz{2, 0, -3}, xyz{3, 1, -2}), boxFaces(xyz{1, 1, 1}, xyz{5, 4, 5})
	mat := func(at xyz) [4]xyz { return boxFaces(at, xyz{at[0] + 0.5, at[1], at[2] + 0.2})[top] }
	lamp := func(y *yard, at [3]float64) {
		y.Lights = append(y.Lights, scene.Light{Position: at, Intensity: xyz{1, 1, 1}})
	}
	for name, c := range map[string]struct {
		build func(y *yard, material int) (instance int)
		want  float64
	}{
		"a crate's bottom":    {func(y *yard, m int) int { return y.add(m, crate...) }, 1},
		"what is in a crate":  {func(y *yard, m int) int { y.add(m, crate...); return y.add(m, mat(xyz{2.2, 0.3, -2.8})) }, 0.1},
		"not what sticks out": {func(y *yard, m int) int { y.add(m, crate...); return y.add(m, mat(xyz{2.55, 0.3, -2.8})) }, 0},
		"sides pressed together": {func(y *yard, m int) int {
			y.add(m, crate...)
			return y.add(m, boxFaces(xyz{3, 0, -3}, xyz{4, 1, -2})...)
		}, 2},
		"not a dark room": {func(y *yard, m int) int { return y.add(m, turnedOver(slices.Clone(cube)...)...) }, 0},
		"not a mat in a dark double-sided cube": {func(y *yard, m int) int {
			y.add(doubleSided, cube...)
			return y.add(m, mat(xyz{1.1, 1.1, 1.1}))
		}, 0},
		"not a mat in a lit double-sided crate": {func(y *yard, m int) int {
			y.add(doubleSided, crate...)
			lamp(y, [3]float64{2.5, 0.8, -2.5})
			return y.add(m, mat(xyz{2.2, 0.3, -2.8}))
		}, 0},
		"not a mat in a lit single-sided cube": {func(y *yard, m int) int {
			y.add(singleSided, cube...)
			lamp(y, [3]float64{3, 3, 3})
			return y.add(m, mat(xyz{2, 1.1, 2}))
		}, 0},
		"not a mat behind a single face": {func(y *yard, m int) int {
			y.add(singleSided, cube[0])
			return y.add(m, mat(xyz{1.01, 1.1, 2}))
		}, 0},
		"not a wall that another object lines": {func(y *yard, m int) int {
			y.add(m, turnedOver(slices.Clone(cube)...)...)
			return y.add(m, cube...)
		}, 0},
		"not a wall of two faces back to back": {func(y *yard, m int) int {
			return y.add(m, slices.Concat(cube, turnedOver(slices.Clone(cube)...))...)
		}, 0},
	} {
		for material, sides := range []string{singleSided: "single-sided", doubleSided: "double-sided"} {
			t.Run(name+", "+sides, func(t *testing.T) {
				y := newYard(material)
				instance := c.build(y, material)
				if _, buried := y.inspect(t).measure(instance); math.Abs(buried-c.want) > 1e-4 {
					t.Errorf("%g square metres are buried, want %g", buried, c.want)
				}
			})
		}
	}
}

func TestGroundUnderADoubleSidedCrateIsBuriedOnceItIsCutOut(t *testing.T) {
	y := newYard(doubleSided)
	crate := y.add(doubleSided, boxFaces(xyz{2, 0, -3}, xyz{3, 0.8, -2})...)
	y.Instances[0].WorldFromObject[0][0] = -1
	f := y.inspect(t)
	if _, buried := f.measure(0); math.Abs(buried-1) > 1e-4 || !f.buried(crate, 0, 2*bottom) {
		t.Errorf("%g square metres of ground are buried, want 1, and the crate's bottom", buried)
	}
}

func (y *yard) addHeap(count int) {
	random := rand.New(rand.NewPCG(1, 2))
	faces := make([][4]xyz, count)
	for i := range 4 * count {
		faces[i/4][i%4] = xyz{4 * random.Float32(), 4*random.Float32() - 1, 4 * random.Float32()}
	}
	y.add(doubleSided, faces...)
}

func TestHeapIsCutTheSameOnAnyThreads(t *testing.T) {
	y := newYard(singleSided)
	y.addHeap(20)
	y.threads = 1
	one := y.inspect(t)
	y.threads = 3
	if three := y.inspect(t); !one.Split || !reflect.DeepEqual(one.Scene, three.Scene) {
		t.Error("the heap is whole, or is divided differently")
	}
}

func TestHugeHeapIsGivenUpWithAWarning(t *testing.T) {
	for _, count := range []int{120, 600, 6000} {
		y := newYard(singleSided)
		y.addHeap(count)
		y.texel = 0.01 * math.Sqrt(float64(count))
		f := y.inspect(t)
		if triangles, _ := f.Scene.CountTriangles(); len(f.warnings) != 1 || triangles > 400_000 {
			t.Errorf("a heap of %d gave %d triangles and the warnings %q", count, triangles, f.warnings)
		}
	}
}

func TestStackOfCopiesIsSetAsideWithAWarning(t *testing.T) {
	y := newYard(singleSided)
	y.addHut(singleSided, 0.05)
	for range 3000 {
		y.add(singleSided, boxFaces(xyz{-5, 0, 3}, xyz{-4, 1, 4})...)
	}
	f := y.inspect(t)
	if cut, _ := f.measure(0); math.Abs(cut-4*4.1) > 1e-4 || len(f.warnings) != 1 {
		t.Errorf("%g metres are cut, want the hut's 16.4, and the warnings are %q", cut, f.warnings)
	}
}

func TestGridOfLongWallsIsCutInFull(t *testing.T) {
	const walls, width = 60, 18
	y := newYard(singleSided)
	y.anyLight, y.texel = true, 0.06
	for i := range walls {
		at := (float32(i)+0.5)*width/walls - width/2
		y.add(doubleSided, boxFaces(xyz{at, 0, -9}, xyz{at, 0.3, 9})[0], boxFaces(xyz{-9, 0, at}, xyz{9, 0.3, at})[4])
	}
	f := y.inspect(t)
	if cut, _ := f.measure(0); math.Abs(cut-2*walls*width) > 0.01 || len(f.warnings) > 0 {
		t.Errorf("%g metres are cut, want %d, and the warnings are %q", cut, 2*walls*width, f.warnings)
	}
}

func TestWhatCastsNothingNeitherCutsNorBuries(t *testing.T) {
	for _, material := range []int{singleSided, doubleSided} {
		y := newYard(material)
		y.anyLight = true
		y.addHut(material, 0.05)
		inner := y.add(material, boxFaces(xyz{-3, 1, 2}, xyz{-2.8, 1.2, 2.2})...)
		crate := y.add(material, boxFaces(xyz{-3.3, 0, 1.7}, xyz{-2.5, 1.3, 2.5})...)
		y.Instances[1].Role, y.Instances[crate].Role = scene.CastsNothing, scene.CastsNothing
		f := y.inspect(t)
		for _, instance := range []int{0, inner} {
			if cut, buried := f.measure(instance); cut != 0 || buried != 0 {
				t.Errorf("instance %d has %g metres cut, and %g square metres buried", instance, cut, buried)
			}
		}
	}
}
