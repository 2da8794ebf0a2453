package trace_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln/internal/scene"
)

func glossy(albedo, metallic, roughness float32) scene.Material {
	m := matte(albedo, 0)
	m.Metallic, m.Roughness, m.Specular, m.SpecularColor, m.IOR = metallic, roughness, 1, [3]float32{1, 1, 1}, 1.5
	return m
}

func glass(roughness, thickness float32) scene.Material {
	m := glossy(1, 0, roughness)
	m.Transmission, m.Thickness = 1, thickness
	return m
}

func glossyStudio(sky float32) *studio { return &studio{Scene: scene.Scene{Glossy: true}, sky: sky} }

// solid is a box that faces out, over the origin.
func solid(half, low, high float32) [][4][3]float32 {
	quads := cube(1)
	for i := range quads {
		slices.Reverse(quads[i][:])
		for j, p := range quads[i] {
			quads[i][j] = [3]float32{p[0] * half, low + (high-low)*(p[1]+1)/2, p[2] * half}
		}
	}
	return quads
}

func (s *studio) sun(x, y float64) {
	length := math.Hypot(x, y)
	s.Lights = append(s.Lights, scene.Light{Kind: scene.Sun, Direction: [3]float64{-x / length, -y / length, 0}, Intensity: [3]float32{1, 1, 1}})
}

func schlick(cosine float64) float64 { return 0.04 + 0.96*math.Pow(1-cosine, 5) }

// eachWay checks the light of all paths without the cache, and then with it.
func (s *studio) eachWay(t *testing.T, slack, want float64) {
	t.Helper()
	t.Run("path", func(t *testing.T) { expect(t, s.build(t).measure(t, 1, "L.*I"), slack, want) })
	t.Run("cached", func(t *testing.T) {
		s.build(t).cache(t, "L.*I")
		expect(t, s.measure(t, 1, "L.*I"), slack+0.005, want)
	})
}

func TestGlossyFurnace(t *testing.T) {
	materials := map[string]scene.Material{"thin glass": glass(0, 0), "frosted thin glass": glass(0.6, 0), "glass": glass(0, 1), "frosted glass": glass(0.6, 1)}
	for _, finish := range [][2]float32{{0, 0}, {0, 1}, {0.5, 0.4}, {1, 0}, {1, 0.2}, {1, 1}} {
		materials[fmt.Sprint("metallic and roughness ", finish)] = glossy(1, finish[0], finish[1])
	}
	for name, material := range materials {
		t.Run(name+" under the sky", func(t *testing.T) {
			s := glossyStudio(1)
			s.add("Above", 0, material, solid(1, 0.3, 1.5)...)
			s.add("Below", 0, material, solid(1, -1, -0.2)...)
			s.eachWay(t, 0.003, math.Pi)
		})
		t.Run(name+" among glowing walls", func(t *testing.T) {
			s := glossyStudio(0)
			s.add("Walls", 0, matte(0, 1), cube(2)...)
			s.add("Above", 0, material, solid(1, 0.3, 1.5)...)
			s.eachWay(t, 0.003, math.Pi)
		})
	}
}

func TestLightInsideGlassGoesWithTheSquareOfItsIndex(t *testing.T) {
	s := glossyStudio(1)
	s.add("Block", 0, glass(0, 1), solid(1, -1, 1)...)
	// Paths that are shut in a cube never reach the sky, and a white floor under the site frees them.
	s.add("Floor", 0, matte(1, 0), solid(0.9, -0.9, -0.1)...)
	s.eachWay(t, 0.01, math.Pi*1.5*1.5)
}

func TestSunOffAMirror(t *testing.T) {
	const cosine = 0.8
	for name, c := range map[string]struct {
		material scene.Material
		want     float64
	}{"metal": {glossy(0.7, 1, 0), 0.7}, "black gloss": {glossy(0, 0, 0), schlick(cosine)}, "thin glass": {glass(0, 0), schlick(cosine)}} {
		t.Run(name, func(t *testing.T) {
			s := glossyStudio(0)
			s.add("Mirror", 0, c.material, roof(1, 4))
			s.sun(0.6, -cosine)
			s.eachWay(t, 0.01, c.want*cosine)
			expect(t, s.build(t).measure(t, 2, "L<RS>I", "L[DGT].*I|LI"), 0.01, c.want*cosine, 0)
		})
	}
}

func TestLampOffAMirror(t *testing.T) {
	s := glossyStudio(0)
	s.add("Mirror", 0, glossy(1, 1, 0), roof(1, 4))
	s.Lights = []scene.Light{{Kind: scene.Point, Position: [3]float64{1, -0.5, 0}, Intensity: [3]float32{1, 1, 1}}}
	s.eachWay(t, 0.01, 2.5/math.Pow(1+2.5*2.5, 1.5))
}

// underSquare is the irradiance from a square of unit radiance, whose half side is so many times its height.
func underSquare(half float64) float64 {
	sine := half / math.Hypot(1, half)
	return 4 * sine * math.Atan(sine)
}

func TestGlowOffAMirror(t *testing.T) {
	for _, half := range []float32{0.15, 0.3, 1} {
		s := glossyStudio(0)
		s.add("Mirror", 0, glossy(0.8, 1, 0), roof(1, 4))
		floor := roof(-0.01, half)
		slices.Reverse(floor[:])
		s.add("Glow", 0, matte(0, 1), floor)
		s.runLength = 1 << 14
		s.eachWay(t, 0.003, 0.8*underSquare(float64(half)/2.01))
	}
}

func TestSunThroughGlass(t *testing.T) {
	for _, cosine := range []float64{0.95, 0.6, 0.25} {
		f, sine := schlick(cosine), math.Sqrt(1-cosine*cosine)
		tinted := glass(0, 1)
		tinted.AttenuationColor, tinted.AttenuationDistance = [3]float32{0.5, 0.5, 0.5}, 0.1
		faint := glass(0, 1)
		faint.AlphaMode, faint.BaseColor = scene.Blend, [4]float32{0.5, 0.5, 0.5, 0.4}
		inside := 0.2 / math.Sqrt(1-sine*sine/2.25)
		for name, c := range map[string]struct {
			material scene.Material
			quads    [][4][3]float32
			want     float64
		}{
			"sheet":       {glass(0, 0), [][4][3]float32{roof(1, 50)}, 1 - f},
			"slab":        {glass(0, 1), solid(50, 1, 1.2), (1 - f) / (1 + f)},
			"faint slab":  {faint, solid(50, 1, 1.2), 0.6 + 0.4*0.25*(1-f)/(1+f)},
			"tinted slab": {tinted, solid(50, 1, 1.2), (1 - f) / (1 + f) * math.Pow(0.5, inside/0.1)},
		} {
			t.Run(fmt.Sprint(name, " at ", cosine), func(t *testing.T) {
				s := glossyStudio(0)
				s.add("Pane", 0, c.material, c.quads...)
				s.sun(sine, cosine)
				expect(t, s.build(t).measure(t, 2, "LI", "L.+I"), 0.003, c.want*cosine, 0)
			})
		}
	}
}

// throughSlab is the light under a slab that leaves a share head on, from a square of unit radiance.
func throughSlab(half, left float64) (light float64) {
	const steps = 200
	for i := range steps * steps {
		// Evenly in angle, which serves a square of any size.
		reach := math.Atan(half)
		x, z := math.Tan((float64(i%steps)+0.5)/steps*reach), math.Tan((float64(i/steps)+0.5)/steps*reach)
		cosine := 1 / math.Sqrt(1+x*x+z*z)
		f, a := schlick(cosine), math.Pow(left, 1/math.Sqrt(1-(1-cosine*cosine)/2.25))
		light += (1 - f) * (1 - f) * a / (1 - f*f*a*a) * math.Pow(cosine, 4) * (1 + x*x) * (1 + z*z) * 4 * reach * reach / (steps * steps)
	}
	return light
}

func TestGlowAndSkyThroughASlab(t *testing.T) {
	tinted := glass(0, 1)
	tinted.AttenuationColor, tinted.AttenuationDistance = [3]float32{0.6, 0.6, 0.6}, 0.01
	for _, half := range []float32{0.02, 0.25, 0.5, 2, 1e3} {
		for _, veiled := range []bool{false, true} {
			t.Run(fmt.Sprint("half ", half, " veiled ", veiled), func(t *testing.T) {
				s := glossyStudio(0)
				s.add("Pane", 0, tinted, solid(100, 1, 1.01)...)
				if half == 0.25 {
					s.runLength = 1 << 14
				}
				if veiled {
					s.add("Veil", scene.CastsNothing, matte(0.001, 0), roof(0.5, 100))
				}
				if half < 1e3 {
					s.add("Glow", 0, matte(0, 1), roof(2, half))
				} else {
					s.sky = 1
					s.add("Ground", 0, matte(0, 0), roof(-0.01, 1e3))
				}
				expect(t, s.build(t).measure(t, 2, "LI", "L.+I", "L.*I")[2:], 0.008, throughSlab(float64(half)/2, 0.6))
			})
		}
	}
}

func TestExpressionsSeeGlassAndGloss(t *testing.T) {
	for roughness, mode := range map[float32]string{0: "S", 0.5: "G"} {
		s := glossyStudio(1)
		s.add("Pane", 0, glass(roughness, 1), solid(1e3, 1, 1.1)...)
		light := means(s.build(t).measure(t, 3, "LI", "L<R"+mode+">I", "L<T"+mode+">"+mode+"*<T"+mode+">I", "L.*D.*I"))
		if light[0] > 1e-3 || light[1] < 0.04*math.Pi || light[1] > 0.1*math.Pi || light[2] < 0.9*math.Pi || light[3] != 0 {
			t.Errorf("mode %s: got %.3g", mode, light)
		}
	}
}

// A patch of light on a polished floor makes bright cells, and each kind of surface passes it on.
func TestGlossyCacheAgreesWithPaths(t *testing.T) {
	s, walls := glossyStudio(0), cube(2)
	s.add("Ceiling", 0, glossy(0.7, 0, 0.6), walls[0])
	s.add("Floor", 0, glossy(0.8, 0, 0.15), walls[1])
	s.add("Gold", 0, glossy(0.9, 1, 0.4), walls[2])
	s.add("Mirror", 0, glossy(0.9, 1, 0), walls[3])
	s.add("Walls", 0, glossy(0.6, 0.3, 1), walls[4:]...)
	s.add("Pane", 0, glass(0, 1), solid(0.7, 1, 1.1)...)
	s.add("Glow", 0, matte(0, 1), roof(1.9, 0.2))
	s.Lights = []scene.Light{{Name: "Lamp", Kind: scene.Point, Position: [3]float64{1, -1.7, 0.5}, Intensity: [3]float32{1, 1, 1}}}
	texts := []string{"Lp.*I", "La.*I", "L.*DI", "L.*[GS]I"}
	s.runLength = 1 << 15
	want := means(s.build(t).measure(t, 2, texts...))
	s.runLength = 1 << 13
	s.build(t).cache(t, texts...)
	if len(s.flat.LampOfCell) == 0 {
		t.Error("no cell is bright")
	}
	for i, got := range means(s.measure(t, 2, texts...)) {
		if !(math.Abs(got/want[i]-1) < 0.025) { // both are noisy
			t.Errorf("%s is %.4g with the cache and %.4g without", texts[i], got, want[i])
		}
	}
}
