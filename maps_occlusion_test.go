package kiln_test

import (
	"math"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// withAndWithoutLight checks maps on rays of their own, and on those that they overhear.
func withAndWithoutLight(t *testing.T, build func(s *stage), check func(t *testing.T, got sensed)) {
	for name, more := range map[string][]string{"alone": nil, "beside light": {"lightmap"}} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			build(s)
			if s.job.Maps = append(s.job.Maps, more...); more != nil {
				s.job.Sky = "1"
			}
			atEachSite(t, s, check)
		})
	}
}

func TestWallOccludesHalf(t *testing.T) {
	red := vec{0.9, 0.1, 0.3}
	withAndWithoutLight(t, func(s *stage) {
		s.add(matte(red), farWall)
		s.job.Maps, s.job.AODistance = []string{"ao", "bent-normal", "tinted-occlusion"}, 1e4
	}, func(t *testing.T, got sensed) {
		got.expect(t, "ao", 0.01, 0.5)
		got.expect(t, "bent-normal", 0.015, flat(vec{-1, 0, math.Pi / 2}.unit())...)
		got.expect(t, "tinted-occlusion", 0.01, flat(red.add(grey(1)).scale(0.25))...)
	})
}

func TestCeilingOccludesByDistanceFalloffConeAndAlpha(t *testing.T) {
	// Rays whose cosine is over the ceiling's height, as a share of their reach, are blocked.
	const height = 0.5
	for name, c := range map[string]struct {
		options  kiln.MapOptions
		material object
		open     float64
	}{
		"distance": {kiln.MapOptions{}, black(), height * height},
		"falloff":  {kiln.MapOptions{AOFalloff: 1}, black(), 1 - (1-height)*(1-height)},
		"cone":     {kiln.MapOptions{AOCone: 150}, black(), 1 - (1-height*height)/math.Pow(math.Sin(75*math.Pi/180), 2)},
		"alpha":    {kiln.MapOptions{}, gauze(0.4), 1 - 0.4*(1-height*height)},
	} {
		t.Run(name, func(t *testing.T) {
			withAndWithoutLight(t, func(s *stage) {
				s.add(c.material, level(vec{0, height, 0}, 10, 10).flipped())
				s.job.MapOptions = c.options
				s.job.Maps, s.job.AODistance = []string{"ao"}, 1
			}, func(t *testing.T, got sensed) { got.expect(t, "ao", 0.012, c.open) })
		})
	}
}

func TestThicknessOfASlabLooksPastWhatReachesIntoIt(t *testing.T) {
	const depth = 0.3
	s := newStage(t)
	s.add(black(), level(vec{0, -depth, 0}, 10, 10).flipped(), level(vec{0, -depth / 2, 0}, 10, 10))
	s.job.Maps, s.job.ThicknessDistance = []string{"thickness"}, 1
	atEachSite(t, s, func(t *testing.T, got sensed) { got.expect(t, "thickness", 0.005, 2*depth-depth*depth) })
}

func TestShadowmaskHasAChannelForEachLight(t *testing.T) {
	s := newStage(t)
	s.add(black(), quad{vec{0, 1, -5}, vec{5, 0, 0}, vec{0, 0, 10}})
	s.add(gauze(0.25), level(vec{-1, 1, 1}, 0.5, 0.5))
	s.job.Maps, s.job.ShadowLights = []string{"shadowmask"}, []string{"seen", "h*", "below", "veiled"}
	s.job.Lights = []kiln.Light{
		{Name: "below", Type: "point", Intensity: new(1.0), Position: &[3]float64{0, -1, 0}},
		{Name: "hidden", Type: "point", Intensity: new(1.0), Position: &[3]float64{1, 2, 0}},
		{Name: "half", Type: "point", Intensity: new(1.0), Position: &[3]float64{0, 3, 0}, Radius: new(1.0)},
		{Name: "seen", Type: "point", Intensity: new(1.0), Position: &[3]float64{-1, 2, 0}},
		{Name: "veiled", Type: "point", Intensity: new(1.0), Position: &[3]float64{-2, 2, 2}},
	}
	atEachSite(t, s, func(t *testing.T, got sensed) { got.expect(t, "shadowmask", 0.01, 1, 0, 0.5, 0, 0.75, 0, 0) })
}

func ptmTerms(d vec) []float64 {
	return []float64{d[0] * d[0], d[1] * d[1], d[0] * d[1], d[0], d[1], 1}
}

// bestPolynomial fits a response over the hemisphere, by Gauss and Seidel on the normal equations.
func bestPolynomial(response func(toward vec) float64) []float64 {
	var products [6][7]float64
	overHemisphere(func(toward vec, _ float64) {
		terms := append(ptmTerms(inSensorSpace(toward)), response(toward))
		for i := range 6 * 7 {
			products[i/7][i%7] += terms[i/7] * terms[i%7]
		}
	})
	fit := make([]float64, 6)
	for step := range 6 * 500 {
		row, miss := &products[step%6], 0.0
		for j := range fit {
			miss += row[j] * fit[j]
		}
		fit[step%6] += (row[6] - miss) / row[step%6]
	}
	return fit
}

func TestPTMIsTheBestFitToAShadowedResponse(t *testing.T) {
	withAndWithoutLight(t, func(s *stage) {
		s.add(black(), farWall.turned(0.5))
		s.job.Maps = []string{"ptm"}
	}, func(t *testing.T, got sensed) {
		away := farWall.turned(0.5).normal()
		got.expect(t, "ptm", 0.02, bestPolynomial(func(toward vec) float64 { return toward[1] * (0.5 + math.Copysign(0.5, toward.dot(away))) })...)
	})
}

func TestPTMWithBouncesTakesInTheLitWall(t *testing.T) {
	const albedo = 0.6
	s := newStage(t)
	s.add(matte(grey(albedo)), farWall)
	s.job.Maps, s.job.PTMBounces = []string{"ptm"}, 1
	atEachSite(t, s, func(t *testing.T, got sensed) {
		got.expect(t, "ptm", 0.05, bestPolynomial(func(toward vec) float64 {
			if toward[0] > 0 {
				return 0
			}
			return toward[1] - albedo*toward[0]/2
		})...)
	})
}

func TestPTMGainKeepsThePeakAndGivesTheNormal(t *testing.T) {
	s := newStage(t)
	s.job.Maps, s.job.PTMGain, s.job.PTMNormals = []string{"ptm"}, 2, true
	atEachSite(t, s, func(t *testing.T, got sensed) { got.expect(t, "ptm", 1e-3, -1.875, -1.875, 0, 0, 0, 1.125, 0, 0, 1) })
}

func TestPTMRelightsRidgesAsATraceDoes(t *testing.T) {
	s := newStage(t)
	const ridges, rise = 6, 0.25
	var slopes []quad
	for i := range ridges {
		x := float64(i)
		slopes = append(slopes, quad{vec{x, 0, 3}, vec{0.5, rise, 0}, vec{0, 0, -6}}, quad{vec{x + 0.5, rise, 3}, vec{0.5, -rise, 0}, vec{0, 0, -6}})
	}
	s.add(black(), slopes...)
	s.job.Maps, s.job.Samples = []string{"lightmap", "ptm"}, 64
	job := s.save()
	var squares, count float64
	for _, toward := range []vec{{0, 1, 0}, {1, 1, 0}, {-1, 0.6, 0.5}, {0.2, 0.7, -1}, {1, 0.35, 0}} {
		toward = toward.unit()
		job.Lights = []kiln.Light{{Name: "sun", Type: "sun", Direction: new([3]float64(toward.scale(-1))), Intensity: new(1.0)}}
		b := bake(t, job)
		images := b.outputs()
		for _, slope := range slopes {
			read := func(name string, p vec) vec { b.pages = []*pixels.Image{images[name]}; return b.at(p, slope.normal()) }
			local := vec{toward.dot(slope.u.unit()), -toward.dot(slope.v.unit()), toward.dot(slope.normal())}
			for u := 0.1; u < 1; u += 0.2 {
				p, terms := slope.at(u, 0.5), ptmTerms(local)
				relit := max(read("ptm0", p).dot(vec(terms[:3]))+read("ptm1", p).dot(vec(terms[3:])), 0) * min(max(5*local[2], 0), 1)
				squares, count = squares+math.Pow(relit-read("lightmap", p)[0], 2), count+1
			}
		}
	}
	if rms := math.Sqrt(squares / count); rms > 0.1 {
		t.Errorf("the relit ridges are off by %.3f of the light", rms)
	}
}
