package kernel_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/scene"
)

// whiteTile is one white triangle that faces +Z.
func whiteTile(t *testing.T, metallic, roughness float32) *kernel.Scene {
	t.Helper()
	s := scene.Scene{
		Meshes:    []scene.Mesh{{Parts: []scene.Part{{Positions: [][3]float32{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, Triangles: [][3]uint32{{0, 1, 2}}}}}},
		Instances: []scene.Instance{{WorldFromObject: scene.Identity()}},
		Materials: []scene.Material{{BaseColor: [4]float32{1, 1, 1, 1}, Metallic: metallic, Roughness: roughness, Specular: 1, SpecularColor: [3]float32{1, 1, 1}, IOR: 1.5}},
		Glossy:    true,
	}
	flat, err := s.Flatten(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	return &flat.Scene
}

func towardZ(cosine, turn float64) kernel.Vec3 {
	sine := math.Sqrt(1 - cosine*cosine)
	return kernel.Vec3{X: float32(sine * math.Cos(2*math.Pi*turn)), Y: float32(sine * math.Sin(2*math.Pi*turn)), Z: float32(cosine)}
}

func lobeFrom(s *kernel.Scene, view kernel.Vec3) *kernel.Lobe {
	var l kernel.Lobe
	s.LobeAt(0, kernel.Vec2{}, view.Scale(-1), &l)
	return &l
}

func eachFinish(t *testing.T, test func(t *testing.T, s *kernel.Scene)) {
	for _, metallic := range []float32{0, 0.5, 1} {
		for _, roughness := range []float32{0, 0.1, 0.25, 0.45, 0.7, 1} {
			t.Run(fmt.Sprint("metallic ", metallic, " roughness ", roughness), func(t *testing.T) { test(t, whiteTile(t, metallic, roughness)) })
		}
	}
}

func TestAWhiteSurfaceSendsOnAllOfARay(t *testing.T) {
	eachFinish(t, func(t *testing.T, s *kernel.Scene) {
		for _, cosine := range []float64{0.05, 0.2, 0.55, 1} {
			const count = 1 << 14
			l, points, total := lobeFrom(s, towardZ(cosine, 0)), kernel.NewLattice(1, count), 0.0
			for i := range uint32(count) {
				_, weight := l.Sample(points.Point(i), kernel.Vec2{})
				total += float64(l.Body+(1-l.Body)*weight.X) / count
			}
			if !(math.Abs(total-1) < 0.004) {
				t.Errorf("at a cosine of %g it sends on %.4f", cosine, total)
			}
		}
	})
}

func TestAWhiteSurfaceGivesBackAllOfASun(t *testing.T) {
	eachFinish(t, func(t *testing.T, s *kernel.Scene) {
		for _, cosine := range []float64{0.1, 0.3, 0.6, 0.95} {
			const count = 1 << 13
			sun, points := towardZ(cosine, 0), kernel.NewLattice(1, count)
			entering := s.Entering(&kernel.Surface{Normal: kernel.Vec3{Z: 1}}, sun)
			for _, blur := range []float32{0.05, 0.15} {
				var total float64
				for i := range uint32(count) {
					p := points.Point(i)
					l := lobeFrom(s, towardZ(float64(p.X), float64(p.Y)))
					total += float64((l.Reflectance(sun, blur, s.Spreading(l, sun)).X+l.Body*entering/kernel.Pi)*p.X) * 2 * math.Pi / count
				}
				// Some of the blur of a very low sun falls below the horizon.
				if !(total < 1.015 && total > 0.6 && (total > 0.97 || cosine < 4*float64(blur))) {
					t.Errorf("at a cosine of %g and a blur of %g it gives back %.4f", cosine, blur, total)
				}
			}
		}
	})
}

// Kept as often as their weights say, the samples must fall as the reflectance does.
func TestLobeSamplesFollowItsReflectance(t *testing.T) {
	const rings, sectors, fine, mostWeight = 8, 12, 24, 4
	for _, c := range []struct{ metallic, roughness, cosine float32 }{{1, 0.45, 0.9}, {1, 0.6, 0.3}, {1, 1, 0.6}, {0.5, 0.7, 0.5}, {0, 0.5, 0.35}} {
		s, random := whiteTile(t, c.metallic, c.roughness), rand.New(rand.NewPCG(1, 2))
		l := lobeFrom(s, towardZ(float64(c.cosine), 0))
		counts, chances := make([]float64, rings*sectors+1), make([]float64, rings*sectors+1)
		chances[rings*sectors] = 1
		for i := range rings * sectors * fine * fine {
			ring, sector := i/(sectors*fine), i%(sectors*fine)
			direction := towardZ((float64(ring)+0.5)/(rings*fine), (float64(sector)+0.5)/(sectors*fine))
			chance := float64(l.Reflectance(direction, 0, 1).X*direction.Z/(1-l.Body)) / mostWeight * 2 * math.Pi / (rings * sectors * fine * fine)
			chances[ring/fine*sectors+sector/fine] += chance
			chances[rings*sectors] -= chance
		}
		for range 1 << 19 {
			bin := rings * sectors
			d, weight := l.Sample(kernel.Vec3{X: random.Float32(), Y: random.Float32(), Z: random.Float32()}, kernel.Vec2{X: random.Float32(), Y: random.Float32()})
			if random.Float32()*mostWeight < weight.X {
				turn := math.Mod(math.Atan2(float64(d.Y), float64(d.X))/(2*math.Pi)+1, 1)
				bin = min(int(d.Z*rings), rings-1)*sectors + int(turn*sectors)
			}
			counts[bin]++
		}
		if err := stattest.Fits(counts, chances); err != nil {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
