// What CAD exports, scans and splitting do to meshes, and how the charts take it.

package atlas

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

// shaken gives each corner a vertex of its own, a little out of place.
func shaken(random *rand.Rand, part scene.Part, by float32) scene.Part {
	part = unindexed(part)
	for v := range part.Positions {
		for axis := range 3 {
			part.Positions[v][axis] += by * (random.Float32() - 0.5)
		}
	}
	return part
}

// miswound turns some triangles over and doubles others.
func miswound(random *rand.Rand, part scene.Part) scene.Part {
	part.Triangles = slices.Clone(part.Triangles)
	for i, t := range part.Triangles {
		switch random.IntN(8) {
		case 0:
			part.Triangles[i] = [3]uint32{t[0], t[2], t[1]}
		case 1:
			part.Triangles = append(part.Triangles, t)
		}
	}
	return part
}

// splintered splits each triangle in three at a point on its first edge, or next to it.
func splintered(random *rand.Rand, part scene.Part) scene.Part {
	whole := part.Triangles
	part.Triangles = nil
	for _, t := range whole {
		along, off := 0.1+0.7*random.Float32(), [...]float32{0, 1e-7, 1e-6, 1e-5}[random.IntN(4)]
		mix := func(values [][3]float32) [][3]float32 {
			var mixed [3]float32
			for axis := range mixed {
				origin := values[t[0]][axis]
				mixed[axis] = origin + along*(values[t[1]][axis]-origin) + off*(values[t[2]][axis]-origin)
			}
			return append(values, mixed)
		}
		v := uint32(len(part.Positions))
		if part.Positions = mix(part.Positions); part.Normals != nil {
			part.Normals = mix(part.Normals)
		}
		part.Triangles = append(part.Triangles, [3]uint32{t[0], t[1], v}, [3]uint32{t[1], t[2], v}, [3]uint32{t[2], t[0], v})
	}
	return part
}

// slantedSheet is a plane that no axis lies in, away from the origin, so that all its coordinates are rounded.
func slantedSheet(columns, rows int, u0, u1 float64) scene.Part {
	return sheet(columns, rows, func(u, v float64) scene.Vec {
		u = u0 + u*(u1-u0)
		return scene.Vec{X: 20 + 7*u + v, Y: 11 + 2*u + 3*v, Z: -30 - u + 6*v}
	})
}

func TestDamagedSurfacesStayWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	dome := func() scene.Part {
		return smoothed(sheet(8, 8, func(u, v float64) scene.Vec { return scene.Vec{X: u, Y: 0.5 * (u*(1-u) + v*(1-v)), Z: v} }))
	}
	for name, parts := range map[string][]scene.Part{
		"a plane whose vertices nearly meet": {shaken(random, slantedSheet(9, 9, 0, 1), 1e-4)},
		"a dome whose vertices nearly meet":  {shaken(random, dome(), 2e-5)},
		"a plane full of slivers":            {splintered(random, slantedSheet(9, 9, 0, 1))},
		"a dome full of slivers":             {splintered(random, dome())},
		"planes that meet at T-junctions":    {slantedSheet(1, 1, 0, 0.5), slantedSheet(3, 7, 0.5, 1)},
	} {
		t.Run(name, func(t *testing.T) {
			a := build(t, sceneOf(parts...), Options{Size: 128})
			visible := map[int]bool{}
			for i := range a.triangles {
				if laid := &a.triangles[i]; laid.worldArea() > 1e-4 {
					visible[laid.chart] = true
				}
			}
			if len(visible) != 1 || a.charts() > 2 {
				t.Errorf("got %d charts, %d of them visible", a.charts(), len(visible))
			}
			a.checkStretch(t, 1.25)
		})
	}
}

func TestWeldingLeavesRealDetailAlone(t *testing.T) {
	const gap = 1e-5
	tiny := []scene.Part{floor(0, 1, 0, 1), floor(2, 2+gap, 0, 1), floor(2+2*gap, 2+3*gap, 0, 1)}
	s, err := newSurface(t.Context(), &scene.Mesh{Parts: tiny}, new(scene.Identity()), forecast{texel: 0.1})
	if err != nil {
		t.Fatal(err)
	}
	if pieces := s.connect(func(_, _ int32) bool { return true }); pieces.count() != 3 || len(s.degenerate) > 0 {
		t.Errorf("got %d pieces and %d collapsed triangles", pieces.count(), len(s.degenerate))
	}
}

func TestMendedChartsAreKeptWhenTheyComeBack(t *testing.T) {
	part := shaken(rand.New(rand.NewPCG(1, 2)), slantedSheet(4, 4, 0, 1), 1e-4)
	a := build(t, sceneOf(part), Options{Size: 64})
	uvs := make([][2]float32, len(part.Positions))
	for v, source := range a.Meshes[0][0].Sources {
		uvs[source] = a.Instances[0].UVs[0][v]
	}
	part.UVs = [][][2]float32{scene.LightmapSet: uvs}
	if !build(t, sceneOf(part), Options{Size: 64}).Instances[0].Kept {
		t.Error("they were made anew")
	}
}
