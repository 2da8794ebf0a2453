package bvh

import (
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// needle is closed, and lies aslant across the unit cube.
func needle() mesh {
	return globe(12, 2).moved(func(p vec3) vec3 { return tilt(p.Mul(xyz(0.004, 1, 0.004))) })
}

// amongDust adds so many specks that the mean triangle is tiny, and makes sure that the mesh is then cut.
func amongDust(t *testing.T, m mesh) mesh {
	t.Helper()
	all := append(slices.Clone(m), slices.Repeat(mesh{{m[0][0], m[0][0], m[0][0]}}, 3000)...)
	if added := len(all.compact(t).Triangles)/3 - len(all); added < len(m) || added > len(all)/leastSaving {
		t.Fatalf("%d pieces were added to %d triangles", added, len(all))
	}
	return all
}

func TestRaysAtTheEdgesOfCutSliversNeverEscape(t *testing.T) {
	for _, name := range []string{"at the origin", "a micron wide", "as wide as a planet", "off the origin"} {
		t.Run(name, func(t *testing.T) {
			place, random := placements[name], seeded(25)
			m := needle().moved(place)
			var rays []kernel.Ray
			for _, corners := range m {
				// The cuts fall at the halves, the quarters and so on.
				for i := range 3 * 32 {
					from, to := corners[i%3], corners[(i+1)%3]
					origin := place(tilt(xyz(0, random.Float32()-0.5, 0)))
					rays = append(rays, endless(origin, from.AddScaled(to.Sub(from), float32(i/3)/32).Sub(origin)))
				}
			}
			checkNoneEscapes(t, amongDust(t, m), rays)
		})
	}
}

func TestCutSliversGiveTheSameBits(t *testing.T) {
	random, m := seeded(26), needle()
	rays := make([]kernel.Ray, 3000)
	for i := range rays {
		corners, origin := m[i%len(m)], inCube(random)
		at := kernel.Vec2{X: random.Float32(), Y: random.Float32()}
		rays[i] = endless(origin, kernel.Blend(corners[0], corners[1], corners[2], at).Sub(origin))
	}
	checkCompactAgainstTree(t, t, amongDust(t, m), rays)
}
