package atlas

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

// walledFloor is a floor of unit squares with walls on its edges. Each wall is x0, z0, x1, z1, along an axis.
func walledFloor(side int, walls ...[4]float32) scene.Part {
	part := sheet(side, side, func(u, v float64) scene.Vec {
		return scene.Vec{X: math.Round(u * float64(side)), Y: 0, Z: math.Round(v * float64(side))}
	})
	part.Walled = make([]uint8, len(part.Triangles))
	for i, t := range part.Triangles {
		for k := range t {
			for _, w := range walls {
				on := func(p [3]float32) bool { return p[0] >= w[0] && p[2] >= w[1] && p[0] <= w[2] && p[2] <= w[3] }
				if on(part.Positions[t[k]]) && on(part.Positions[t[(k+1)%3]]) {
					part.Walled[i] |= 1 << k
				}
			}
		}
	}
	return part
}

func loop(x0, z0, x1, z1 float32) [][4]float32 {
	return [][4]float32{{x0, z0, x1, z0}, {x0, z1, x1, z1}, {x0, z0, x0, z1}, {x1, z0, x1, z1}}
}

// chartsIn returns the charts of a walled floor's squares within a rectangle.
func (a *audit) chartsIn(side, x0, z0, x1, z1 int) map[int]bool {
	charts := map[int]bool{}
	for z := z0; z < z1; z++ {
		for n := 2 * (z*side + x0); n < 2*(z*side+x1); n++ {
			charts[a.triangles[n].chart] = true
		}
	}
	return charts
}

func TestSidesOfAWallGetChartsOfTheirOwn(t *testing.T) {
	const side = 40
	room := slices.Concat(loop(10, 10, 30, 30)[1:], [][4]float32{{10, 10, 18, 10}, {22, 10, 30, 10}})
	for _, c := range []struct {
		name         string
		walls        [][4]float32
		size, charts int
		one, other   [4]int
	}{
		{"a free-standing wall", [][4]float32{{20, 10, 20, 30}}, 128, 2, [4]int{14, 10, 20, 30}, [4]int{20, 10, 26, 30}},
		{"a room with a door", room, 128, 2, [4]int{10, 12, 30, 30}, [4]int{0, 0, 10, 40}},
		{"a wall thinner than two texels", loop(20, 10, 21, 30), 64, 3, [4]int{14, 11, 20, 29}, [4]int{21, 11, 26, 29}},
	} {
		t.Run(c.name, func(t *testing.T) {
			a := build(t, sceneOf(walledFloor(side, c.walls...)), Options{Size: c.size})
			one, other := a.chartsIn(side, c.one[0], c.one[1], c.one[2], c.one[3]), a.chartsIn(side, c.other[0], c.other[1], c.other[2], c.other[3])
			if len(one) != 1 || len(other) != 1 || a.charts() != c.charts {
				t.Fatalf("the sides lie in %d and %d charts, of %d", len(one), len(other), a.charts())
			}
			for chart := range one {
				if other[chart] {
					t.Error("the sides share a chart")
				}
			}
		})
	}
}

func TestFloorOfAClosedRoomGoesBackIntoItsHole(t *testing.T) {
	a := build(t, sceneOf(walledFloor(10, loop(3, 2, 8, 6)...)), Options{Size: 256})
	if density := a.medianDensity(); a.charts() != 2 || density < 25 {
		t.Errorf("got %d charts at %g texels a metre", a.charts(), density)
	}
}

func TestBuriedSurfaceYieldsItsTexels(t *testing.T) {
	// The first floor is buried but for a strip along one side, the second wholly, and the third not at all.
	s := add(sceneOf(walledFloor(10)), "slab", []scene.Part{floor(0, 5, 0, 5)}, scene.Identity(), scene.Identity())
	buried := func(instance, _, triangle int) bool { return instance == 1 || (instance == 0 && triangle < 140) }
	visible := func(n int) bool { return n >= 140 && n != 200 && n != 201 }
	before, after := build(t, s, Options{Size: 128}), buildBuried(t, s, Options{Size: 128}, buried)
	seen, unseen := after.medianDensityOf(visible), after.medianDensityOf(func(n int) bool { return !visible(n) })
	if seen < 1.3*before.medianDensityOf(visible) || unseen > seen/7 {
		t.Errorf("the visible surface went from %g to %g texels a metre, and the rest has %g", before.medianDensityOf(visible), seen, unseen)
	}
}

func BenchmarkSlits(b *testing.B) {
	const side = 300
	part := walledFloor(side)
	for n := 0; n < len(part.Walled); n += 2 {
		if x, z := n/2%side, n/2/side; x%6 == 3 && z%8 < 5 {
			part.Walled[n] = 1
		}
	}
	benchmarkBuild(b, sceneOf(part), New, 2048)
}
