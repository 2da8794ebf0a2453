package kernel_test

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
	"github.com/kiln-bake/kiln/internal/scene"
)

// dice draws the parts of a scene.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 0))} }

func (d dice) point(spread float32) kernel.Vec3 {
	return kernel.Vec3{X: float32(d.NormFloat64()), Y: float32(d.NormFloat64()), Z: float32(d.NormFloat64())}.Scale(spread)
}

func (d dice) surface(spread float32) *kernel.Surface {
	normal := d.point(1).Unit()
	return &kernel.Surface{Origin: d.point(spread), Normal: normal, Plane: normal}
}

// lamps scatters points, spots and glowing triangles, of the kinds that have a bit set.
func (d dice) lamps(t rapid.TB, count, kinds int) *kernel.Scene {
	// An unlit triangle through the origin keeps flattening from moving the scene.
	parts := []scene.Part{{Positions: [][3]float32{{-1, -1, -1}, {1, 1, 1}, {1, 0, 0}}, Triangles: [][3]uint32{{0, 1, 2}}, Material: 2}}
	s := scene.Scene{
		Instances: []scene.Instance{{WorldFromObject: scene.Identity()}},
		Materials: []scene.Material{{Emission: [3]float32{9, 6, 3}}, {Emission: [3]float32{2, 2, 2}, DoubleSided: true}, {}},
	}
	wide := func(v kernel.Vec3) [3]float64 { return [3]float64{float64(v.X), float64(v.Y), float64(v.Z)} }
	for len(s.Lights)+len(parts)-1 < count {
		centre, kind := d.point(3), d.IntN(lampKinds)
		light := scene.Light{Position: wide(centre), Direction: wide(d.point(1).Unit()), Intensity: [3]float32{0.1 + d.Float32(), 1, 0}}
		switch {
		case kinds>>kind&1 == 0:
		case kind < 2:
			part := scene.Part{Triangles: [][3]uint32{{0, 1, 2}}, Material: kind}
			for range 3 {
				corner := centre.Add(d.point(0.5))
				part.Positions = append(part.Positions, [3]float32{corner.X, corner.Y, corner.Z})
			}
			parts = append(parts, part)
		case kind == 2:
			light.Kind, light.OuterCone = scene.Spot, 0.1+1.4*d.Float32()
			light.InnerCone = light.OuterCone * d.Float32()
			s.Lights = append(s.Lights, light)
		case kind == 5:
			light.Kind, light.Decay = scene.Rectangle+scene.LightKind(d.IntN(3)), scene.Cubic+scene.Decay(d.IntN(4))
			light.Width, light.Height, light.Radius = 0.1+4*d.Float32(), 0.1+d.Float32(), 0.1+2*d.Float32()
			s.Lights = append(s.Lights, light)
		case kind == 6:
			light.Profile = &scene.Profile{Vertical: []float32{0, 1 + 179*d.Float32()}, Horizontal: []float32{0, 360}, Shares: []float32{0, 1, 0, 1}}
			if light.Radius = d.Float32(); d.IntN(2) == 0 {
				light.Profile.TypeB, light.Profile.Vertical, light.Profile.Horizontal = true, []float32{-20, 90 * d.Float32()}, []float32{-90 * d.Float32(), 30}
			}
			light.Profile.MeasureBeam()
			s.Lights = append(s.Lights, light)
		default:
			light.Range = float32(kind-3) * (1 + 8*d.Float32())
			s.Lights = append(s.Lights, light)
		}
	}
	s.Meshes = []scene.Mesh{{Parts: parts}}
	flat, err := s.Flatten(context.Background(), 1)
	if err != nil {
		t.Fatal(err)
	}
	flat.AddLights()
	return &flat.Scene
}

// lampKinds counts single- and double-sided triangles, spots, points without and with a range, areas, and profiles.
const lampKinds = 7

func TestLampsArePickedByTheirChance(t *testing.T) {
	for name, c := range map[string]struct {
		kinds  int
		spread float32
	}{"among all kinds": {1<<lampKinds - 1, 1}, "among triangles": {0b11, 2}, "far from points": {0b1000, 30}} {
		t.Run(name, func(t *testing.T) {
			d := newDice(4)
			s, surface := d.lamps(t, 60, c.kinds), d.surface(c.spread)
			// The last bin is for a descent that finds no light.
			counts, chances := make([]float64, len(s.Lamps)+1), make([]float64, len(s.Lamps)+1)
			chances[len(s.Lamps)] = 1
			for lamp := range s.Lamps {
				chances[lamp] = float64(kernel.LampChance(s, surface, uint32(lamp)))
				chances[len(s.Lamps)] -= chances[lamp]
			}
			for range 300_000 {
				lamp, chance, rest := kernel.PickLamp(s, surface, &kernel.Descent{Chance: 1, Random: d.Float32()})
				if chance == 0 {
					lamp = uint32(len(s.Lamps))
				} else if math.Abs(float64(chance)/chances[lamp]-1) > 1e-3 || !(rest >= 0 && rest < 1) {
					t.Fatalf("lamp %d came with the chance %g and %g left over, want %g", lamp, chance, rest, chances[lamp])
				}
				counts[lamp]++
			}
			if err := stattest.Fits(counts, chances); err != nil {
				t.Error(err)
			}
		})
	}
}

// shinesOn asks a lamp itself, through a tree of one leaf, which has no choice to make.
func shinesOn(s *kernel.Scene, lamp uint32, surface *kernel.Surface, d dice) bool {
	alone := *s
	alone.LampNodes = []kernel.LampNode{{Lamp: lamp}}
	for range 8 {
		var shadow kernel.Ray
		light, density, _ := alone.SampleLight(kernel.FromLamps, surface, kernel.Vec3{X: d.Float32(), Y: d.Float32()}, &shadow)
		if density != kernel.OnlyAimed {
			light = light.Scale(surface.DirectWeight(shadow.Direction, density))
		}
		if light.Sum() > 1e-7 {
			return true
		}
	}
	return false
}

func TestEveryLampThatGivesLightHasAChance(t *testing.T) {
	stattest.ForAll(t, func(t *rapid.T) {
		d := newDice(rapid.Uint64().Draw(t, "seed"))
		s := d.lamps(t, rapid.IntRange(2, 40).Draw(t, "count"), rapid.IntRange(1, 1<<lampKinds-1).Draw(t, "kinds"))
		for range 20 {
			surface := d.surface(4)
			for lamp := range uint32(len(s.Lamps)) {
				if !(kernel.LampChance(s, surface, lamp) > 0) && shinesOn(s, lamp, surface, d) {
					t.Fatalf("%+v lights %+v, yet is never picked", s.Lamps[lamp], surface)
				}
			}
		}
	})
}
