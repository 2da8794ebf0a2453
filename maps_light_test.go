package kiln_test

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/pixels"
)

// halfLife is the basis of an RNM, as Valve gives it.
var halfLife = []vec{{0.8165, 0, 0.5774}, {-0.4082, 0.7071, 0.5774}, {-0.4082, -0.7071, 0.5774}}

// threeJS returns the harmonics of a direction.
func threeJS(d vec) []float64 {
	x, y, z := d[0], d[1], d[2]
	return []float64{0.282095, 0.488603 * y, 0.488603 * z, 0.488603 * x, 1.092548 * x * y, 1.092548 * y * z, 0.315392 * (3*z*z - 1), 1.092548 * x * z, 0.546274 * (x*x - y*y)}
}

// irradianceOfSH decodes one channel of some RGB coefficients.
func irradianceOfSH(sh []float64, channel int, normal vec) (irradiance float64) {
	lobe := []float64{math.Pi, 2 * math.Pi / 3, math.Pi / 4}
	for i, harmonic := range threeJS(normal)[:len(sh)/3] {
		irradiance += sh[3*i+channel] * harmonic * lobe[int(math.Sqrt(float64(i)))]
	}
	return irradiance
}

// arriving is all the light that reaches the sensor, as directions with the irradiance across each.
type arriving func(visit func(toward, across vec))

func (light arriving) on(normal vec) (irradiance vec) {
	light(func(toward, across vec) { irradiance = irradiance.add(across.scale(max(toward.dot(normal), 0))) })
	return irradiance
}

func checkDirectionalMaps(t *testing.T, s *stage, tolerance float64, light arriving) {
	s.job.Maps, s.job.SHBands, s.job.SHRinging = []string{"lightmap", "rnm", "directional", "sh", "ambient-cube"}, 3, "keep"
	whole := light.on(up)
	var dominant vec
	sh, luminance := make([]float64, 27), vec{0.2126, 0.7152, 0.0722}
	light(func(toward, across vec) {
		dominant = dominant.add(toward.scale(toward[1] * across.dot(luminance) / whole.dot(luminance)))
		for i := range sh {
			sh[i] += threeJS(toward)[i/3] * across[i%3]
		}
	})
	atEachSite(t, s, func(t *testing.T, got sensed) {
		got.expect(t, "lightmap", tolerance, whole[:]...)
		got.expect(t, "rnm", tolerance, flat(light.on(inSensorSpace(halfLife[0])), light.on(inSensorSpace(halfLife[1])), light.on(inSensorSpace(halfLife[2])))...)
		got.expect(t, "ambient-cube", tolerance, flat(light.on(vec{1}), light.on(vec{-1}), whole, vec{}, light.on(vec{0, 0, 1}), light.on(vec{0, 0, -1}))...)
		got.expect(t, "directional", tolerance/2, 0.5+dominant[0]/2, 0.5+dominant[1]/2, 0.5+dominant[2]/2, 0.5+dominant[1]/2)
		// Matching the irradiance moves only the harmonics that the normal reads.
		for _, i := range []int{2, 3, 4, 5, 7} {
			sensed{"sh": got["sh"][3*i:][:3]}.expect(t, "sh", tolerance, sh[3*i:][:3]...)
		}
		sensed{"sh, decoded": {irradianceOfSH(got["sh"], 0, up), irradianceOfSH(got["sh"], 1, up), irradianceOfSH(got["sh"], 2, up)}}.
			expect(t, "sh, decoded", 1e-3, got["lightmap"]...)
	})
}

func TestDirectionalMapsOfASun(t *testing.T) {
	s, toward, lux := newStage(t), vec{0.3, 0.6, -0.7}.unit(), vec{3, 2, 1}
	s.sun(lux, toward)
	checkDirectionalMaps(t, s, 2e-3, func(visit func(toward, across vec)) { visit(toward, lux) })
}

func TestDirectionalMapsOfAnEvenSkyHaveNoNoise(t *testing.T) {
	s := newStage(t)
	s.job.Sky = "1,0.5,0.25"
	checkDirectionalMaps(t, s, 2e-3, func(visit func(toward, across vec)) {
		overHemisphere(func(toward vec, solidAngle float64) { visit(toward, vec{1, 0.5, 0.25}.scale(solidAngle)) })
	})
}

// farWall hides all the directions toward +X from the sensor, and none other.
var farWall = quad{vec{0.1, -1, -300}, vec{0, 0, 600}, vec{0, 300, 0}}

func TestDirectionalMapsOfAGlowingWallAgainstTheSky(t *testing.T) {
	s := newStage(t)
	s.job.Sky = "0,0.2,1"
	s.add(glowing(vec{}, vec{1, 0.5, 0}), farWall)
	checkDirectionalMaps(t, s, 0.03, func(visit func(toward, across vec)) {
		overHemisphere(func(toward vec, solidAngle float64) {
			if toward[0] > 0 {
				visit(toward, vec{1, 0.5, 0}.scale(solidAngle))
			} else {
				visit(toward, vec{0, 0.2, 1}.scale(solidAngle))
			}
		})
	})
}

func TestFurnaceDividesIntoItsBounces(t *testing.T) {
	for name, expressions := range map[string][]string{"cached": {"all=L.*I"}, "traced": {"all=L.*I", "once=L.I"}} {
		t.Run(name, func(t *testing.T) {
			s, albedo := newStage(t), vec{0.5, 0.25, 0}
			s.add(glowing(albedo, grey(1/math.Pi)), room(grey(-1), grey(1))...)
			s.job.Maps, s.job.Expression, s.job.RNMLight = []string{"direct", "indirect", "groups", "combined", "rnm"}, expressions, "indirect"
			whole := vec{2, 4.0 / 3, 1}
			atEachSite(t, s, func(t *testing.T, got sensed) {
				got.expect(t, "direct", 0.02, 1, 1, 1)
				got.expect(t, "indirect", 0.03, 1, 1.0/3, 0)
				got.expect(t, "all", 0.04, whole[:]...)
				got.expect(t, "groups", 1e-4, got["all"]...)
				got.expect(t, "combined", 0.01, flat(whole.mul(vec{0.8, 0.4, 0.2}).scale(1/math.Pi))...)
				got.expect(t, "rnm", 0.03, slices.Repeat(flat(vec{1, 1.0 / 3, 0}.scale((1+0.5774)/2)), 3)...)
				if len(expressions) > 1 {
					got.expect(t, "once", 0.02, albedo[:]...)
				}
			})
		})
	}
}

// sameEverywhere compares two functions of the texel and channel, relative to the lightmap.
func sameEverywhere(t *testing.T, what string, lightmap *pixels.Image, got func(i int) float32) {
	t.Helper()
	for i, want := range lightmap.Values {
		if math.Abs(float64(got(i)-want)) > 1e-3*float64(want)+1e-5 {
			t.Errorf("%s is %g at texel %d, where the lightmap is %g", what, got(i), i/3, want)
			return
		}
	}
}

func TestFinishedPartsStillAddUpToTheLightmap(t *testing.T) {
	eachMethod(t, func(t *testing.T, method string) {
		job := porch(t)
		job.Method, job.Format, job.Mips, job.Samples = method, "exr-float", 1, 4
		job.Maps, job.Expression = []string{"lightmap", "direct", "indirect", "groups"}, []string{"first=LI", "rest=L.+I", "all=L.*I"}
		b := bake(t, job)
		got := b.outputs()
		sameEverywhere(t, "direct plus indirect", got["lightmap"], func(i int) float32 { return got["direct"].Values[i] + got["indirect"].Values[i] })
		sameEverywhere(t, "LI plus L.+I", got["all"], func(i int) float32 { return got["first"].Values[i] + got["rest"].Values[i] })
		sameEverywhere(t, "the sum of the groups", got["lightmap"], func(i int) (total float32) {
			for _, file := range b.Files {
				if file.Image != nil && file.Map == "groups" && file.Level == 0 {
					total += got[file.Output].Values[i]
				}
			}
			return total
		})
	})
}

// tiledFloor is a floor of four objects, which are stitched, under a lamp and beside a wall.
func tiledFloor(t *testing.T) kiln.Job {
	s := newStage(t)
	for _, middle := range []vec{{-1, 0, -1}, {1, 0, -1}, {-1, 0, 1}, {1, 0, 1}} {
		s.add(matte(grey(0.5)), level(middle, 2, 2))["name"] = "floor"
	}
	s.add(matte(vec{0.8, 0.2, 0.2}), block(vec{0.5, -0.1, -1}, vec{0.8, 1, 1})...)
	s.lamp(vec{3, 2, 1}, vec{-1, 1, 0.3})
	s.job.Sky, s.job.Targets, s.job.Format, s.job.Samples = "0.2", []string{"floor"}, "exr-float", 8
	return s.save()
}

func TestFinishedDirectionalMapsDecodeToTheLightmap(t *testing.T) {
	job := tiledFloor(t)
	job.Maps, job.RNMScale = []string{"lightmap", "rnm", "sh", "ambient-cube", "directional"}, "mean"
	got := bake(t, job).outputs()
	light := got["lightmap"]
	sameEverywhere(t, "the rnm's mean", light, func(i int) float32 {
		return (got["rnm0"].Values[i] + got["rnm1"].Values[i] + got["rnm2"].Values[i]) / 3
	})
	sameEverywhere(t, "the cube's top", light, func(i int) float32 { return got["ambient-cube2"].Values[i] })
	sameEverywhere(t, "sh", light, func(i int) float32 { return got["sh0"].Values[i]*0.886227 + got["sh1"].Values[i]*1.023328 })
	sameEverywhere(t, "directional", light, func(i int) float32 {
		packed := got["directional"].Values[i/3*4:]
		return light.Values[i] * packed[1] / packed[3]
	})
}

func TestDenoisingAndStitchingReachEveryNoisyMap(t *testing.T) {
	job := tiledFloor(t)
	job.Maps, job.AODistance = []string{"indirect", "rnm", "sh", "ao", "tinted-occlusion", "bent-normal", "ptm"}, 3
	job.Lights = []kiln.Light{{Name: "*", Radius: new(0.3)}}
	truth := job
	truth.Samples, truth.Denoise = 256, "off"
	want, smooth := bake(t, truth).outputs(), bake(t, job).outputs()
	job.Denoise = "off"
	for name, noisy := range bake(t, job).outputs() {
		errorOf := func(image *pixels.Image) (total float64) {
			for i, value := range image.Values {
				total += math.Abs(float64(value - want[name].Values[i]))
			}
			return total
		}
		if before, after := errorOf(noisy), errorOf(smooth[name]); after > 0.7*before {
			t.Errorf("the denoiser takes the error of %s from %.1f to %.1f", name, before, after)
		}
	}

	job.Maps, job.Samples = []string{"indirect", "tinted-occlusion"}, 4
	b := bake(t, job)
	for name, image := range b.outputs() {
		b.pages = []*pixels.Image{image}
		var across, beside float64
		for x := -1.9; x < 0.4; x += 0.01 {
			read := func(z float64) vec { return b.at(vec{x, 0, z}, up) }
			across, beside = across+read(0.001).sub(read(-0.001)).length(), beside+read(0.5).sub(read(0.7)).length()
		}
		if across > beside/4 {
			t.Errorf("%s steps by %.2f across a seam, and its noise is %.2f", name, across, beside)
		}
	}
}

func TestAskingForMoreMapsLeavesTheLightmapAsItIs(t *testing.T) {
	job := porch(t)
	job.Maps = []string{"lightmap", "ao"}
	alone := bake(t, job).outputs()["lightmap"]
	job.Maps = []string{"sh", "ao", "lightmap", "albedo", "ambient-cube", "indirect"}
	if !slices.Equal(bake(t, job).outputs()["lightmap"].Values, alone.Values) {
		t.Error("the lightmap changed")
	}
}

func TestClampLimitsOnlyLight(t *testing.T) {
	s := newStage(t)
	s.job.Sky, s.job.Clamp, s.job.Maps = "1,0.2,0.1", 0.9, []string{"lightmap", "ao"}
	atEachSite(t, s, func(t *testing.T, got sensed) {
		got.expect(t, "lightmap", 1e-3, 0.9, 0.2*math.Pi, 0.1*math.Pi)
		got.expect(t, "ao", 1e-4, 1)
	})
}

func TestGroupKeepsShadowsThatTheWholeLightDoesNotShow(t *testing.T) {
	s := newStage(t)
	s.add(black(), level(vec{}, 4, 4))["name"] = "floor"
	for x := -3.75; x < 4; x++ {
		s.add(black(), level(vec{x, 1, 0}, 0.5, 8))
	}
	// Each sun lights just the stripes that the other leaves dark.
	s.job.Lights = []kiln.Light{
		{Name: "east", Type: "sun", Direction: &[3]float64{-0.25, -1, 0}, Intensity: new(1.0)},
		{Name: "west", Type: "sun", Direction: &[3]float64{0.25, -1, 0}, Intensity: new(1.0)},
	}
	s.job.Maps, s.job.Targets, s.job.Samples = []string{"groups"}, []string{"floor"}, 0
	b := bake(t, s.save())
	b.pages = []*pixels.Image{b.outputs()["group_east"]}
	if dark, lit := b.at(vec{}, up)[0], b.at(vec{0.5, 0, 0}, up)[0]; dark > 0.02 || math.Abs(lit-0.97) > 0.03 {
		t.Errorf("the stripes read %.3f and %.3f, want 0 and 0.97", dark, lit)
	}
}

func TestDenoiserKeepsDirectionsOnACurve(t *testing.T) {
	s := newStage(t)
	var sides []quad
	for i := range 48 {
		sides = append(sides, quad{vec{-math.Tan(math.Pi / 48), 0, 1}, vec{2 * math.Tan(math.Pi/48), 0, 0}, up}.turned(float64(i)*math.Pi/24))
	}
	s.addWith("NORMAL", func(p vec) vec { return vec{p[0], 0, p[2]}.unit() }, black(), sides[:20]...)
	s.job.Sky, s.job.Size, s.job.Format, s.job.NormalSpace = "1", 48, "exr-float", "world"
	s.job.Maps = []string{"directional", "bent-normal"}
	b := bake(t, s.save())
	for name, image := range b.outputs() {
		b.pages = []*pixels.Image{image}
		for _, side := range sides[1:19] {
			toward := b.at(side.at(0.5, 0.5), side.normal())
			if name == "directional" {
				toward = toward.sub(grey(0.5))
			}
			if degrees := math.Acos(min(toward.unit().dot(side.normal()), 1)) * 180 / math.Pi; degrees > 1 {
				t.Fatalf("%s is %.1f° off the normal of an open surface", name, degrees)
			}
		}
	}
}

func TestWhatReceivesNothingGetsNoLightFromABrightPatch(t *testing.T) {
	s := newStage(t)
	s.add(matte(grey(0.7)), room(vec{-2, -0.5, -2}, vec{2, 2, 2})...)
	s.light("spot", grey(1000), vec{1, 1, 0}, vec{1, 0, 0})["spot"] = object{"outerConeAngle": 0.2}
	s.job.Maps, s.job.Objects = []string{"lightmap", "groups"}, []kiln.Switches{{Name: "sensor", Receive: new(false)}}
	atEachSite(t, s, func(t *testing.T, got sensed) { got.expect(t, "lightmap", 0, 0, 0, 0) })
}
