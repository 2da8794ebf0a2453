package bvh

// A judge that shares nothing with the traversal: no tree, double precision, and Cramer's rule instead of a shear.

import (
	"math"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
)

type exact [3]float64

func between(from, to vec3) exact {
	return exact{float64(to.X) - float64(from.X), float64(to.Y) - float64(from.Y), float64(to.Z) - float64(from.Z)}
}

func determinant(a, b, c exact) float64 {
	return a[0]*(b[1]*c[2]-b[2]*c[1]) + a[1]*(b[2]*c[0]-b[0]*c[2]) + a[2]*(b[0]*c[1]-b[1]*c[0])
}

// bruteForce is unsure of a ray that passes so close to an edge, a limit or a tie that rounding may decide.
func bruteForce(m mesh, ray kernel.Ray) (hit kernel.Hit, sure bool) {
	const doubt = 1e-4
	hit = kernel.Hit{Distance: ray.Far, Face: kernel.None}
	backward := between(ray.Direction, vec3{})
	for i, corners := range m {
		toB, toC, toOrigin := between(corners[0], corners[1]), between(corners[0], corners[2]), between(corners[0], ray.Origin)
		volume := determinant(backward, toB, toC)
		distance := determinant(toOrigin, toB, toC) / volume
		b, c := determinant(backward, toOrigin, toC)/volume, determinant(backward, toB, toOrigin)/volume
		margin := min(b, c, 1-b-c, distance-float64(ray.Near), float64(hit.Distance)-distance)
		switch {
		case uint32(i) == ray.From:
		case math.Abs(margin) < doubt:
			return hit, false
		case margin > 0:
			hit = kernel.Hit{Distance: float32(distance), At: kernel.Vec2{X: float32(b), Y: float32(c)}, Face: 2 * uint32(i)}
			if volume < 0 {
				hit.Face++
			}
		}
	}
	return hit, true
}

// checkAgainstBruteForce traces the rays through all, and expects hits only on its first triangles, sound.
func checkAgainstBruteForce(t *testing.T, all, sound mesh, rays []kernel.Ray) {
	var judged []kernel.Ray
	var wanted []kernel.Hit
	hits := 0
	for _, ray := range rays {
		if hit, sure := bruteForce(sound, ray); sure {
			judged, wanted = append(judged, ray), append(wanted, hit)
			if hit.Face != kernel.None {
				hits++
			}
		}
	}
	if len(judged) < len(rays)*95/100 || hits < len(rays)/5 {
		t.Fatalf("a weak test: %d of %d rays are judged, and %d hit", len(judged), len(rays), hits)
	}
	forEachTracer(t, all, func(t *testing.T, trace tracer) {
		for i, got := range trace(judged) {
			want := wanted[i]
			hit := want.Face != kernel.None
			weightError := max(kernel.Abs(got.At.X-want.At.X), kernel.Abs(got.At.Y-want.At.Y))
			if got.Face != want.Face || got.blocked != hit || hit && !(kernel.Abs(got.Distance-want.Distance) < 1e-4 && weightError < 1e-3) {
				t.Fatalf("ray %+v: got %+v, want %+v", judged[i], got, want)
			}
		}
	})
}

func TestHitsMatchBruteForceInDoublePrecision(t *testing.T) {
	for name, m := range map[string]mesh{"soup": soup(seeded(8), 700), "globe": globe(24, 12), "cube": cube(3).moved(tilt)} {
		t.Run(name, func(t *testing.T) { checkAgainstBruteForce(t, m, m, raysThrough(m, seeded(9), 1100)) })
	}
}
