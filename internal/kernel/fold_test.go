package kernel

import (
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

// folding is a fold of any kind, with a scene and some samples of its second site.
type folding struct {
	Fold
	*rand.Rand
	scene   Scene
	samples []Sample
}

func drawFolding(r *rapid.T) *folding {
	widths := [FoldKinds][]uint32{
		FoldLight: {1}, FoldVisibility: {1}, FoldThickness: {1},
		FoldFacings: {FirstWeighted + 3, FirstWeighted + MostFacings}, FoldDirections: {FirstWeighted + 3}, FoldHarmonics: {FirstWeighted + 4, RowSums},
		FoldOcclusion: {OpenShare + 1, OpenDirections + 1, ColoursSeen + 1},
		FoldResponse:  {ResponseWidth}, FoldBouncedResponse: {BouncedResponseWidth},
	}
	f := &folding{Rand: rand.New(rand.NewPCG(rapid.Uint64().Draw(r, "seed"), 0))}
	f.Kind = FoldKind(f.Uint32N(uint32(FoldKinds)))
	f.Width, f.Part = widths[f.Kind][f.IntN(len(widths[f.Kind]))], []uint32{None, 0, 3}[f.IntN(3)]
	f.OfPaths, f.InTangentSpace, f.Reach, f.Falloff = f.Uint32N(2), f.Uint32N(2), 0.5+f.Float32(), float32(f.IntN(3))*0.8
	for i := range f.Facings {
		f.Facings[i] = f.direction()
	}
	normal := f.direction()
	tangent := normal.Cross(f.direction()).Unit()
	f.Stances = []Stance{1: {Axes{normal, tangent, normal.Cross(tangent)}, []Vec3{{Z: 1}, f.direction()}[f.IntN(2)], 8, 64}}
	for i := range uint32(2) {
		f.scene.Triangles = append(f.scene.Triangles, Triangle{Material: i})
		f.scene.Materials = append(f.scene.Materials, Material{Base: Color{f.direction().Abs(), 1}, BaseTexture: None})
	}
	for range 64 {
		f.samples = append(f.samples, f.sample())
	}
	return f
}

func (f *folding) direction() Vec3 {
	return Vec3{float32(f.NormFloat64()), float32(f.NormFloat64()), float32(f.NormFloat64())}.Unit()
}

func (f *folding) sample() Sample {
	s := Sample{
		Site: f.Uint32(), Light: f.direction().Abs().Scale(float32(f.IntN(4))), Buried: f.Uint32N(2), Sector: f.Uint32(), Cell: f.Uint32(), Tally: f.Uint32(),
		Weight: f.direction(), Bearing: Bearing{f.direction(), f.Float32()}, Began: 1 + f.Float32(),
		Sight: Hit{2 * f.Float32(), Vec2{f.Float32() / 2, f.Float32() / 2}, f.Uint32N(4)},
	}
	if f.IntN(3) == 0 {
		s.Sight.Face, s.Sight.Distance = None, Unbounded
	}
	return s
}

// sum scrambles all but some fields of the samples.
func (f *folding) sum(r *rapid.T, samples []Sample, kept Fields) (row Row) {
	for _, given := range samples {
		sample, light := f.sample(), f.sample().Light
		if kept&LightField != 0 && f.Part == None || kept&PartsField != 0 && f.Part != None {
			light = given.Light
		}
		if kept&BearingField != 0 {
			sample.Bearing, sample.Began = given.Bearing, given.Began
		}
		if kept&SightField != 0 {
			sample.Sight = given.Sight
		}
		before := sample
		if f.Add(&f.scene, 1, &sample, light, &row); sample != before {
			r.Fatalf("kind %d wrote to its sample", f.Kind)
		}
	}
	return row
}

func TestAFoldReadsJustWhatItSays(t *testing.T) {
	stattest.ForAll(t, func(r *rapid.T) {
		f := drawFolding(r)
		want := f.sum(r, f.samples, AllFields)
		if got := f.sum(r, f.samples, f.Reads()); got != want {
			r.Errorf("kind %d reads more than %06b", f.Kind, f.Reads())
		}
		for field := Fields(1); field < AllFields; field *= 2 {
			if f.Reads()&field != 0 && f.sum(r, f.samples, AllFields&^field) == want {
				r.Errorf("kind %d does not need %06b", f.Kind, field)
			}
		}
	})
}

func TestRunsOfSamplesAddUpToTheWholeWithinTheWidth(t *testing.T) {
	stattest.ForAll(t, func(r *rapid.T) {
		f := drawFolding(r)
		cut := rapid.IntRange(0, len(f.samples)).Draw(r, "cut")
		whole, first, second := f.sum(r, f.samples, AllFields), f.sum(r, f.samples[:cut], AllFields), f.sum(r, f.samples[cut:], AllFields)
		for i, wrong := range whole {
			if uint32(i) >= f.Width && wrong != (Sums{}) {
				r.Errorf("kind %d of width %d touched sums %d", f.Kind, f.Width, i)
			}
			wrong.addWeighted(first[i], -1)
			wrong.addWeighted(second[i], -1)
			if !(wrong.X*wrong.X+wrong.Y*wrong.Y+wrong.Z*wrong.Z+wrong.W*wrong.W < 1e-18) {
				r.Errorf("kind %d: sums %d are off by %v", f.Kind, i, wrong)
			}
		}
	})
}

func TestRaisedMatchesThePowerFunction(t *testing.T) {
	const steps = 1 << 12
	for _, power := range []float32{0.01, 0.5, 1, 1.7, 8, 1000} {
		for step := range steps + 1 {
			even := float32(step) / steps
			for _, share := range []float32{even, even * 1e-6, 1 - even*1e-3} {
				if got, want := raised(share, power), math.Pow(float64(share), float64(power)); !(math.Abs(float64(got)-want) < 1e-5) || got > 1 {
					t.Fatalf("%g to the %g: got %g, want %g", share, power, got, want)
				}
			}
		}
	}
}
