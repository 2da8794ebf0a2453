package bvh

import (
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
)

// tilt is a rotation that leaves no axis in place. The conversions forbid fusing, so that a vertex moves alike
// wherever the call is inlined.
func tilt(p vec3) vec3 {
	row := func(x, y, z float32) float32 { return float32(x*p.X) + float32(y*p.Y) + float32(z*p.Z) }
	return xyz(row(2, -1, 2), row(2, 2, -1), row(-1, 2, 2)).Scale(1.0 / 3)
}

var placements = map[string]func(vec3) vec3{
	"at the origin":       func(p vec3) vec3 { return p },
	"rotated":             tilt,
	"a millimetre wide":   func(p vec3) vec3 { return tilt(p).Scale(1e-3) },
	"kilometres wide":     func(p vec3) vec3 { return p.Scale(3e3) },
	"a micron wide":       func(p vec3) vec3 { return tilt(p).Scale(1e-6) },
	"as wide as a planet": func(p vec3) vec3 { return tilt(p).Scale(1e7) },
	"off the origin":      func(p vec3) vec3 { return p.Add(xyz(1000, -300, 70)) },
	"rotated far away":    func(p vec3) vec3 { return tilt(p).Add(xyz(-2000, 500, 9000)) },
	"drawn to a needle":   func(p vec3) vec3 { return tilt(p.Mul(xyz(100, 0.1, 0.1))) },
}

func checkNoneEscapes(t *testing.T, m mesh, rays []kernel.Ray) {
	forEachTracer(t, m, func(t *testing.T, trace tracer) {
		for i, got := range trace(rays) {
			if got.Face == kernel.None || !got.blocked {
				t.Fatalf("ray %+v escaped: %+v", rays[i], got)
			}
		}
	})
}

func TestRaysAtVerticesAndEdgesNeverEscape(t *testing.T) {
	for shapeName, shape := range map[string]mesh{"globe": globe(20, 12), "slivers": globe(150, 2), "cube": cube(6)} {
		for placementName, place := range placements {
			t.Run(shapeName+" "+placementName, func(t *testing.T) {
				m, random := shape.moved(place), seeded(10)
				var rays []kernel.Ray
				for i, corners := range m {
					from, to := corners[i%3], corners[(i+1)%3]
					for _, along := range []float32{0, 0.5, random.Float32()} {
						origin := place(inCube(random).Scale(0.3 * float32(random.IntN(2))))
						rays = append(rays, endless(origin, from.AddScaled(to.Sub(from), along).Sub(origin)))
					}
				}
				checkNoneEscapes(t, m, rays)
			})
		}
	}
}

// These rays lie in the planes of the tree's boxes, and have zeros of both signs in their directions.
func TestAxisParallelRaysAlongGridLinesNeverEscape(t *testing.T) {
	for _, name := range []string{"at the origin", "kilometres wide", "off the origin"} {
		t.Run(name, func(t *testing.T) {
			place := placements[name]
			var rays []kernel.Ray
			for i := range 7 * 7 * 7 {
				origin := place(xyz(float32(i%7-3), float32(i/7%7-3), float32(i/49-3)).Scale(0.25))
				for _, axis := range []vec3{{X: 1}, {Y: 1}, {Z: 1}} {
					rays = append(rays, endless(origin, axis), endless(origin, axis.Scale(-1)))
				}
			}
			checkNoneEscapes(t, cube(8).moved(place), rays)
		})
	}
}

// The ground makes the builder's grid coarse, and puts the room far from its corner.
func TestSmallRoomInAVastSceneStaysClosed(t *testing.T) {
	room := globe(16, 8).moved(placements["a millimetre wide"])
	var rays []kernel.Ray
	for i, corners := range room {
		ray := endless(vec3{}, corners[i%3].Unit())
		ray.Far = 2e-3
		rays = append(rays, ray)
	}
	checkNoneEscapes(t, append(room, [3]vec3{xyz(-1e4, -1, -1e4), xyz(1e4, -1, -1e4), xyz(0, -1, 1e4)}), rays)
}

// From afar the box test rounds by more than the room around a triangle, so only its slack keeps the wall closed.
func TestDistantRaysNeverSlipBetweenTheBoxesOfAWall(t *testing.T) {
	const cells = 40
	at := func(i, j int) vec3 { return xyz(float32(i)/cells, float32(j)/cells, 0) }
	random := seeded(21)
	rays := make([]kernel.Ray, 4000)
	for i := range rays {
		origin := inCube(random).Add(xyz(0, 0, 1.5)).Scale(100)
		rays[i] = endless(origin, at(1+random.IntN(cells-1), 1+random.IntN(cells-1)).Sub(origin))
	}
	checkNoneEscapes(t, sheet(cells, cells, at), rays)
}
