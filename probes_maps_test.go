package kiln_test

// The closed forms of the maps at probes.

import (
	"math"
	"slices"
	"testing"
)

// threeHarmonics are those of three.js.
func threeHarmonics(d vec) []float64 {
	x, y, z := d[0], d[1], d[2]
	return []float64{0.282095, 0.488603 * y, 0.488603 * z, 0.488603 * x, 1.092548 * x * y, 1.092548 * y * z, 0.315392 * (3*z*z - 1), 1.092548 * x * z, 0.546274 * (x*x - y*y)}
}

func TestAProbeUnderAUniformSkyHasOnlyAConstantTerm(t *testing.T) {
	s, sky := probeStage(t, "sh", "lightmap", "ambient-cube", "rnm", "directional"), vec{1, 2, 3}
	s.add(black(), probeSpeck)
	s.job.Sky, s.job.Samples = "1,2,3", 1024
	s.probesAt([]float64{0, 0, 0})
	p := bakeProbes(t, s.save())
	p.expect(0, "sh", 0.003, tinted(sky, 2*math.Sqrt(math.Pi), 0, 0, 0, 0, 0, 0, 0, 0)...)
	p.expect(0, "lightmap", 0.001, tinted(sky, math.Pi)...)
	p.expect(0, "ambient-cube", 0.005, tinted(sky.scale(math.Pi), 1, 1, 1, 1, 1, 1)...)
	p.expect(0, "rnm", 0.005, tinted(sky.scale(math.Pi), 1, 1, 1)...)
	p.expect(0, "directional", 0.005, 0.5, 0.5, 0.5, 0.5)
}

func TestAProbeProjectsASunOrALampOntoItsDirection(t *testing.T) {
	toward, lux, place := vec{2, 6, -3}.unit(), vec{3, 2, 1}, vec{1, 2, 3}
	for name, add := range map[string]func(*stage){
		"sun":  func(s *stage) { s.sun(lux, toward) },
		"lamp": func(s *stage) { s.lamp(lux.scale(4), place.add(toward.scale(2))) },
	} {
		t.Run(name, func(t *testing.T) {
			s := probeStage(t, "sh", "lightmap", "ambient-cube", "directional")
			s.add(black(), probeSpeck)
			add(s)
			s.job.SHRinging, s.offset = "keep", vec{500_000, 0, -4_000_000}
			at := place.add(s.offset)
			s.probesAt(at[:], append(at[:], 1, 0, 0), append(at[:], 0, -1, 0))
			p := bakeProbes(t, s.save())
			p.expect(0, "sh", 0.002, tinted(lux, threeHarmonics(toward)...)...)
			p.expect(0, "lightmap", 0.002, tinted(lux, 0.25)...)
			p.expect(0, "ambient-cube", 0.002, tinted(lux, toward[0], 0, toward[1], 0, 0, -toward[2])...)
			p.expect(0, "directional", 0.002, 0.5+toward[0]/2, 0.5+toward[1]/2, 0.5+toward[2]/2, 0.5)
			p.expect(1, "lightmap", 0.002, tinted(lux, toward[0])...)
			p.expect(2, "lightmap", 0.002, 0, 0, 0)
		})
	}
}

func TestProbesInAFurnaceGetEveryBounce(t *testing.T) {
	eachMethod(t, func(t *testing.T, method string) {
		s, albedo := probeStage(t, "lightmap"), vec{0.2, 0.5, 0.7}
		s.add(glowing(albedo, grey(1)), room(vec{}, vec{4, 3, 4})...)
		s.job.Method, s.job.Samples = method, map[string]int{"cached": 24, "path": 4096}[method]
		s.probesAt([]float64{1, 1, 2}, []float64{0, 1, 2, 1, 0, 0}, []float64{4, 3, 4})
		p := bakeProbes(t, s.save())
		for i := range p.Probes {
			p.expect(i, "lightmap", map[string]float64{"cached": 0.1, "path": 0.03}[method], math.Pi/(1-albedo[0]), math.Pi/(1-albedo[1]), math.Pi/(1-albedo[2]))
		}
	})
}

func TestProbesMeetTheirNoiseGoal(t *testing.T) {
	// The light is a small patch of sun on the floor of a black room, which few rays find.
	s := probeStage(t, "lightmap")
	s.add(black(), level(vec{0, -0.01, 0}, 6, 6))
	s.add(matte(grey(1)), level(vec{}, 0.7, 0.7))
	s.sun(grey(math.Pi), up)
	s.job.Samples, s.job.Quality = 0, "draft"
	var points [][]float64
	for i := range 200 {
		points = append(points, []float64{float64(i) * 1e-6, 2, 0, 0, -1, 0})
	}
	s.probesAt(points...)
	want, squares := level(vec{0, 2, 0}, 0.7, 0.7).seenFrom(vec{}), 0.0
	var mean float64
	for _, p := range bakeProbes(t, s.save()).Probes {
		mean, squares = mean+p.light()[0]/want/200, squares+math.Pow(p.light()[0]/want-1, 2)/200
	}
	if math.Sqrt(squares) > 0.1 || math.Abs(mean-1) > 0.015 {
		t.Errorf("the error is %.3f, and the mean %.3f of what it should be", math.Sqrt(squares), mean)
	}
}

func TestAProbeOverAFloorHasEveryMapOfLightAndOcclusion(t *testing.T) {
	s, albedo := probeStage(t, "direct", "indirect", "combined", "ao", "bent-normal", "tinted-occlusion", "shadowmask", "groups"), vec{0.2, 0.5, 0.8}
	s.add(matte(albedo), level(vec{}, 4000, 4000))
	s.sun(grey(2), up)
	s.job.Samples, s.job.AODistance, s.job.NormalSpace, s.job.Expression = 4096, 2, "world", []string{"valid=L.+I"}
	s.probesAt([]float64{0, 1, 0}, []float64{0, 1, 0, 0, -1, 0})
	p := bakeProbes(t, s.save())
	// The floor fills half of the sphere. Within reach lie a quarter of it, and 3/4 of the cosines that face down.
	p.expect(0, "direct", 0.001, 0.5, 0.5, 0.5)
	p.expect(0, "indirect", 0.01, albedo[:]...)
	p.expect(0, "valid-map", 0.01, albedo[:]...)
	p.expect(0, "combined", 0.01, tinted(albedo.mul(albedo.add(grey(0.5))), 1/math.Pi)...)
	p.expect(0, "ao", 0.01, 0.75)
	p.expect(0, "bent-normal", 0.02, 0, 1, 0)
	p.expect(0, "tinted-occlusion", 0.01, tinted(albedo.scale(0.25).add(grey(0.75)), 0.75)...)
	p.expect(0, "shadowmask", 0.001, 1, 0, 0)
	p.expect(1, "direct", 0.001, 0, 0, 0)
	p.expect(1, "indirect", 0.01, tinted(albedo, 2)...)
	p.expect(1, "ao", 0.02, 0.25)
	var groups vec
	for values := range slices.Chunk(p.Probes[0].maps["groups"], 3) {
		groups = groups.add(vec(values))
	}
	if want := albedo.add(grey(0.5)); groups.sub(want).length() > 0.02 {
		t.Errorf("the groups add up to %v, want %v", groups, want)
	}
}

func TestProbesOnASlabKnowItsThicknessAndItsResponse(t *testing.T) {
	s := probeStage(t, "thickness", "ptm", "curvature", "rnm")
	s.add(black(), block(vec{-50, -0.5, -50}, vec{50, 0, 50})...)
	s.job.Samples, s.job.ThicknessDistance, s.job.Sky = 4096, 1, "1,1,1"
	s.probesAt([]float64{3, 0, 1, 0, 1, 0})
	p := bakeProbes(t, s.save())
	// A ray leaves the slab after 0.5 / cosine, and the cosines have the density 2 cosine.
	p.expect(0, "thickness", 0.01, 0.75)
	// The best quadratic for the cosine over a hemisphere.
	p.expect(0, "ptm", 0.02, -15.0/16, -15.0/16, 0, 0, 0, 9.0/8)
	p.expect(0, "curvature", 0.01, 0.5)
	p.expect(0, "rnm", 0.01, tinted(grey(math.Pi*(1+1/math.Sqrt(3))/2), 1, 1, 1)...)
}

func TestAProbeTakesTheMaterialOfTheNearestSurface(t *testing.T) {
	s := probeStage(t, "albedo", "emission", "roughness", "metallic", "opacity", "specular", "position", "normal", "id", "wireframe")
	s.add(matte(vec{0.1, 0.2, 0.3}), level(vec{}, 8, 8))
	metal := glowing(vec{0.9, 0.8, 0.7}, vec{3, 2, 1})
	with(with(metal["pbrMetallicRoughness"].(object), "roughnessFactor", 0.25), "metallicFactor", 1)
	s.add(metal, block(vec{2, 0, -1}, vec{3, 3, 1})...)
	s.job.NormalSpace, s.job.WireWidth = "world", 0.1
	s.probesAt([]float64{0, 0.9, 2}, []float64{1.2, 0.9, 0.3, 0, 0, 1}, []float64{0, 0.1, 0}, []float64{2.9, 1, 0})
	p := bakeProbes(t, s.save())
	p.expect(0, "albedo", 0.001, 0.1, 0.2, 0.3)
	p.expect(0, "position-map", 0.001, 0, 0.9, 2)
	p.expect(0, "wireframe", 0.001, 0)
	p.expect(2, "wireframe", 0.001, 1)
	p.expect(2, "id", 0, p.Probes[0].maps["id"]...)
	p.expect(1, "normal-map", 0.001, 0, 0, 1)
	for _, probe := range []int{1, 3} {
		p.expect(probe, "albedo", 0.001, 0.9, 0.8, 0.7)
		p.expect(probe, "specular", 0.001, 0.9, 0.8, 0.7)
		p.expect(probe, "emission", 0.001, 3, 2, 1)
		p.expect(probe, "roughness", 0.001, 0.25)
		p.expect(probe, "metallic", 0.001, 1)
		p.expect(probe, "opacity", 0.001, 1)
	}
}
