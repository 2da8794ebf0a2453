package kiln_test

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
)

var (
	surfaceBase, surfaceGlow = color.NRGBA{200, 100, 50, 102}, color.NRGBA{255, 128, 0, 255}
	surfacePoint             = vec{1, 0, -1}
)

// surfaceOfAllTextures has a floor whose material uses each.
func surfaceOfAllTextures(t *testing.T) (s *stage, base vec) {
	s = newStage(t)
	paint := func(p vec) vec { return vec{0.5 + p[0]/8, 1, 0.5 + p[2]/8} }
	s.addWith("COLOR_0", paint, object{
		"name": "Floor", "alphaMode": "BLEND", "emissiveFactor": vec{1, 0.5, 1}, "emissiveTexture": s.stripes(surfaceGlow),
		"pbrMetallicRoughness": object{
			"baseColorFactor": []float64{1, 0.5, 1, 0.5}, "baseColorTexture": s.stripes(surfaceBase),
			"metallicFactor": 0.5, "roughnessFactor": 0.5, "metallicRoughnessTexture": s.stripes(color.NRGBA{0, 204, 153, 255}),
		},
		"extensions": object{
			"KHR_materials_emissive_strength": object{"emissiveStrength": 40},
			"KHR_materials_ior":               object{"ior": 3},
			"KHR_materials_specular": object{
				"specularFactor": 0.5, "specularTexture": s.stripes(color.NRGBA{A: 204}),
				"specularColorFactor": vec{8, 2, 1}, "specularColorTexture": s.stripes(surfaceGlow),
			},
		},
	}, surfaceTiles(4, ground)...)
	return s, linear(surfaceBase).mul(vec{1, 0.5, 1}).mul(paint(surfacePoint))
}

func TestMapsOfTheMaterialAreItsFactorsTimesItsTextures(t *testing.T) {
	for _, casts := range []bool{true, false} {
		s, base := surfaceOfAllTextures(t)
		s.job.Objects = []kiln.Switches{{Name: "*", Cast: &casts, Bounce: &casts}}
		surfaceTrial(t, s, 0.003, []surfaceClaim{
			{"albedo", surfacePoint, up, base},
			{"opacity", surfacePoint, up, grey(0.2)},
			{"roughness", surfacePoint, up, grey(0.4)},
			{"metallic", surfacePoint, up, grey(0.3)},
			{"emission", surfacePoint, up, linear(surfaceGlow).mul(vec{40, 20, 40})},
			// An index of 3 reflects a quarter, and the tint cannot lift that above 1.
			{"specular", surfacePoint, up, vec{1, linear(surfaceGlow)[1] / 2, 0}.scale(0.4 * 0.7).add(base.scale(0.3))},
		})
	}
}

func TestAFineTextureIsAveragedAsLight(t *testing.T) {
	s := newStage(t)
	stripes := slices.Repeat([]color.NRGBA{{255, 0, 0, 255}, {0, 0, 255, 0}}, 64)
	texture := with(s.stripes(stripes...), "extensions", object{"KHR_texture_transform": object{"scale": []int{24, 4096}}})
	s.add(object{"pbrMetallicRoughness": object{"baseColorTexture": texture}, "alphaMode": "BLEND"}, surfaceTiles(4, ground)...)
	surfaceTrial(t, s, 0.005, []surfaceClaim{{"albedo", surfacePoint, up, vec{0.5, 0, 0.5}}, {"opacity", surfacePoint, up, grey(0.5)}}, "texels", "vertices")
}

func TestACoarseTextureIsBlendedAndItsCutOutIsSharp(t *testing.T) {
	s := newStage(t)
	texture := s.stripes(color.NRGBA{}, color.NRGBA{255, 255, 255, 255})
	delete(s.At("samplers", 0), "magFilter")
	s.add(object{"pbrMetallicRoughness": object{"baseColorTexture": texture}, "alphaMode": "MASK"}, ground)
	surfaceTrial(t, s, 0.003, []surfaceClaim{
		{"albedo", ground.at(0.4, 0.3), up, grey(0.3)}, {"opacity", ground.at(0.45, 0.3), up, grey(0)}, {"opacity", ground.at(0.55, 0.3), up, grey(1)},
	}, "texels", "probes")
}

func TestPositionsAreInTheWorld(t *testing.T) {
	s := newStage(t)
	s.offset = vec{5000, -300, 20}
	s.add(black(), surfaceTiles(4, ground)...)
	at := surfacePoint.add(s.offset)
	surfaceTrial(t, s, 1e-6, []surfaceClaim{{"position", at, up, at}})
}

func TestNormalsInEachSpace(t *testing.T) {
	// The floor's U runs along +Z and its V along +X, so green points along -X. Its node turns it a quarter about Y.
	bump := vec{0.6 * 0.5, -0.2 * 0.5, 1}.unit()
	own := vec{-bump[1], bump[2], bump[0]}
	for space, want := range map[string]vec{"tangent": bump, "object": own, "world": {own[2], own[1], -own[0]}} {
		s := newStage(t)
		material := object{"normalTexture": with(s.stripes(color.NRGBA{204, 102, 255, 255}), "scale", 0.5)}
		s.addWith("NORMAL", evenly(up), material, surfaceTiles(4, ground)...)["rotation"] = []float64{0, math.Sqrt(0.5), 0, math.Sqrt(0.5)}
		s.job.NormalSpace = space
		surfaceTrial(t, s, 0.002, []surfaceClaim{{"normal", surfacePoint, up, want}}, "texels", "vertices")

		job := s.job
		job.At, job.Size, job.Format, job.Surface = "", 0, "", 1
		if probes := bakeProbes(t, job); vec(probes.Probes[0].maps["normal-map"]).sub(want).length() > 0.002 {
			t.Errorf("a probe on the surface has %v in %s space, want %v", probes.Probes[0].maps["normal-map"], space, want)
		}
	}
}

func TestAListedPointKeepsItsOwnNormalAndPosition(t *testing.T) {
	s := probeStage(t, "normal", "position")
	s.add(black(), ground)
	s.job.NormalSpace = "world"
	s.probesAt([]float64{1, 2, 3, 0.6, 0, 0.8})
	p := bakeProbes(t, s.save())
	p.expect(0, "normal-map", 1e-5, 0.6, 0, 0.8)
	p.expect(0, "position-map", 1e-4, 1, 2, 3)
}

func TestCurvatureFallsOffEvenlyFromAHardEdge(t *testing.T) {
	s := newStage(t)
	// Two blocks make one on the floor, and beside them lies a thin board.
	s.add(black(), surfaceTiles(32, level(vec{}, 8, 8))...)
	s.add(black(), surfaceTiles(4, block(vec{-1, 0, -1}, vec{0, 1, 1})...)...)
	s.add(black(), surfaceTiles(4, block(vec{0, 0, -1}, vec{1, 1, 1})...)...)
	s.add(black(), surfaceTiles(8, block(vec{-4, 2, 2}, vec{-2, 2.03, 4})...)...)
	s.job.CurvatureRadius, s.job.Size = 0.5, 256
	surfaceTrial(t, s, 0.035, []surfaceClaim{
		{"curvature", vec{0.75, 1, 0}, up, grey(0.75)},
		{"curvature", vec{-1.25, 0, 0}, up, grey(0.25)},
		{"curvature", vec{1, 0.25, 0}, vec{1, 0, 0}, grey(0.25)},
		{"curvature", vec{-2.25, 2.03, 3}, up, grey(0.75)},
		{"curvature", vec{0.25, 1, 0}, up, grey(0.5)},
		{"curvature", vec{3.75, 0, 0}, up, grey(0.5)},
	})
}

func TestCurvatureUnderABevelIsOneConcaveBand(t *testing.T) {
	s := newStage(t)
	s.add(black(), level(vec{}, 8, 8))
	// A wall at x = 0, whose foot is cut back by less than the radius.
	s.add(black(), quad{vec{0, 0.35, -4}, vec{0, 2, 0}, vec{0, 0, 8}}, quad{vec{-0.35, 0, -4}, vec{0.35, 0.35, 0}, vec{0, 0, 8}})
	s.job.CurvatureRadius = 0.5
	var claims []surfaceClaim
	for _, x := range []float64{-0.3, -0.2, -0.1, -0.02} {
		claims = append(claims, surfaceClaim{"curvature", vec{x, 0, 0}, up, grey(0)})
	}
	// Beyond the overhang, each direction that meets the wall or the bevel adds -2 sin(elevation) to the mean.
	for _, x := range []float64{0.05, 0.2, 0.3, 0.45} {
		var mean float64
		for i := range 1000 {
			toward := math.Cos(math.Pi * (float64(i) + 0.5) / 1000)
			for elevation := math.Pi / 2; elevation > 0; elevation -= 0.002 {
				if height := 0.5 * math.Sin(elevation); x-0.5*toward*math.Cos(elevation) < min(0, height-0.35) {
					mean -= 2 * math.Sin(elevation) / 1000
					break
				}
			}
		}
		claims = append(claims, surfaceClaim{"curvature", vec{x, 0, 0}, up, grey(0.5 + mean/2)})
	}
	surfaceTrial(t, s, 0.035, claims, "probes")
}

func TestCurvatureOfASmoothBallIsOneOverItsRadius(t *testing.T) {
	const across, ball = 8, 2.0
	for _, radius := range []float64{0.05, 0.6} {
		for _, inward := range []float64{1, -1} {
			s := newStage(t)
			var positions, normals []float32
			for _, q := range surfaceTiles(across, block(grey(-1), grey(1))...) {
				if inward < 0 {
					q = q.flipped()
				}
				for _, k := range []int{0, 1, 2, 0, 2, 3} {
					out := q.corners()[k].unit()
					positions, normals = append(positions, out.scale(ball).float32s()...), append(normals, out.scale(inward).float32s()...)
				}
			}
			s.Show(object{"attributes": object{"POSITION": s.Floats(3, positions...), "NORMAL": s.Floats(3, normals...)}})
			s.job.CurvatureRadius, s.job.Size = radius, 64
			at, want := vec{0.25, 1, 0.5}.unit(), 0.5+inward*radius/ball/2
			surfaceTrial(t, s, 0.04*radius/ball, []surfaceClaim{{"curvature", at.scale(ball), at.scale(inward), grey(want)}}, "vertices", "probes")

			s.job = kiln.Job{Scene: s.job.Scene, Maps: []string{"curvature"}, Format: "exr", Size: 64, MapOptions: s.job.MapOptions}
			if values := bake(t, s.job).showing("curvature").pages[0].Values; max(float64(slices.Max(values))-want, want-float64(slices.Min(values))) > 0.06*radius/ball {
				t.Errorf("texels run from %v to %v, want %v", slices.Min(values), slices.Max(values), want)
			}
		}
	}
}

func TestWiresFollowTheTrianglesThatWereLoaded(t *testing.T) {
	s := newStage(t)
	s.add(black(), ground)
	s.add(black(), block(vec{0.8, -1, -3}, vec{0.9, 1, 3})...) // at which the floor is divided
	s.job.WireWidth, s.job.Size, s.job.Sky = 0.4, 256, "1,1,1"
	surfaceTrial(t, s, 1e-3, []surfaceClaim{
		{"wireframe", vec{-1, 0, -0.9}, up, grey(1)}, {"wireframe", vec{-1.9, 0, 0}, up, grey(1)},
		{"wireframe", vec{-1, 0, 1}, up, grey(0)}, {"wireframe", vec{0.75, 0, -1}, up, grey(0)}, {"wireframe", vec{0, 0, -1}, up, grey(0)},
	}, "texels", "probes")

	s = newStage(t)
	s.add(black(), ground)
	surfaceTrial(t, s, 0, []surfaceClaim{{"wireframe", ground.corner, up, grey(1)}}, "vertices")
}

func TestWiresThinnerThanATexelKeepTheirArea(t *testing.T) {
	s := newStage(t)
	s.job = kiln.Job{Maps: []string{"wireframe"}, MapOptions: kiln.MapOptions{WireWidth: 0.01}, UV: "keep", Size: keptSize, Format: "exr"}
	s.add(black(), ground)
	page, total := bake(t, s.save()).showing("wireframe").pages[0], 0.0
	for i := range quadTexels * quadTexels {
		total += float64(page.At(2+i%quadTexels, 2+i/quadTexels)[0]) / (quadTexels * quadTexels)
	}
	// What the lines leave of a triangle is one like it, whose incircle is smaller by half their width.
	const left = 1 - 0.005/(4-2*math.Sqrt2)
	if want := 1 - left*left; math.Abs(total/want-1) > 0.002 {
		t.Errorf("they cover %v, want %v", total, want)
	}
}

func TestIDsAreListedDistinctAndKeptWhenOthersLeave(t *testing.T) {
	const objects = 6
	// Pairs of objects share a mesh, and three meshes two materials.
	build := func(by string, first int) *stage {
		s, mesh := newStage(t), 0
		for i := range objects {
			if i%2 == 0 {
				mesh = s.Mesh(with(s.primitive(with(black(), "name", fmt.Sprint("material ", i/2)), surfaceTiles(2, ground)...), "material", i/4))
			}
			if i >= first {
				s.Add("nodes", object{"name": fmt.Sprint("object ", i), "mesh": mesh, "translation": vec{4 * float64(i), 0, 0}})
			}
		}
		s.job.IDBy = by
		return s
	}
	for by, shared := range map[string]int{"object": 1, "mesh": 2, "material": 4} {
		job := build(by, 0).save()
		job.Maps, job.Samples = []string{"id"}, 0
		b, colours := bake(t, job), map[string]vec{}
		labels := b.Files[slices.IndexFunc(b.Files, func(f kiln.File) bool { return f.Image != nil })].Labels
		for _, label := range labels {
			var c color.NRGBA
			_, err := fmt.Sscanf(label, "#%02x%02x%02x", &c.R, &c.G, &c.B)
			if must(t, err); slices.ContainsFunc(labels, func(other string) bool { return other != label && other[:7] == label[:7] }) {
				t.Errorf("%q share a colour", labels)
			}
			colours[label[8:]] = linear(c)
		}
		var claims []surfaceClaim
		for i := range objects {
			claims = append(claims, surfaceClaim{"id", vec{4 * float64(i), 0, 0}, up, colours[fmt.Sprint(by, " ", i/shared)]})
		}
		if got := b.showing("id").at(vec{}, up); len(labels) != (objects+shared-1)/shared || got.sub(claims[0].want).length() > 1e-5 {
			t.Errorf("the first has %v among %q", got, labels)
		}
		surfaceTrial(t, build(by, 1), 1e-3, claims[1:])
	}
}

func TestATexelTakesTheIDThatCoversMostOfIt(t *testing.T) {
	s := newStage(t)
	strip := func(from, to float32) object {
		return object{"material": s.Add("materials", black()), "attributes": object{
			"POSITION":   s.Floats(3, from, 0, 0, from, 0, 1, to, 0, 1, from, 0, 0, to, 0, 1, to, 0, 0),
			"TEXCOORD_1": s.Floats(2, from, 0, from, 1, to, 1, from, 0, to, 1, to, 0),
		}}
	}
	s.Show(strip(0, 0.4), strip(0.4, 1))
	s.job = kiln.Job{Maps: []string{"id"}, MapOptions: kiln.MapOptions{IDBy: "material"}, UV: "keep", Size: 4}
	page := bake(t, s.save()).showing("id").pages[0]
	if !slices.Equal(page.At(1, 1), page.At(0, 1)) || slices.Equal(page.At(1, 1), page.At(2, 1)) {
		t.Errorf("a row is %v", page.Values[:12])
	}
}

func TestAnImageThatNoMapNeedsIsNotDecoded(t *testing.T) {
	s := newStage(t)
	damaged := func(name string) object {
		image := s.Add("images", object{"name": name, "bufferView": s.View(gltftest.PNG(8)[:40]), "mimeType": "image/png"})
		return object{"index": s.Add("textures", object{"source": image})}
	}
	s.add(object{"normalTexture": damaged("bumps"), "pbrMetallicRoughness": object{"metallicRoughnessTexture": damaged("wear")}}, ground)
	s.add(object{"pbrMetallicRoughness": object{"baseColorTexture": damaged("paint")}}, level(up, 1, 1))
	s.job.Size, s.job.Samples = 32, 1
	job := s.save()
	for name, culprit := range map[string]string{"ao": "", "id": "", "lightmap": "paint", "normal": "bumps", "roughness": "wear"} {
		job.Maps, job.Output = []string{name}, t.TempDir()
		if _, err := kiln.Bake(t.Context(), job, nil); (err == nil) != (culprit == "") || !strings.Contains(fmt.Sprint(err), culprit) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestAnUnusableNormalTextureIsOnlyMissedByAMapThatReadsIt(t *testing.T) {
	s := newStage(t)
	image := s.Add("images", object{"bufferView": s.View([]byte("\xabKTX 20\xbb\r\n\x1a\n")), "mimeType": "image/ktx2"})
	s.add(object{"normalTexture": object{"index": s.Add("textures", object{"source": image})}}, ground)
	job := s.save()
	for name, missed := range map[string]bool{"albedo": false, "normal": true} {
		job.Maps = []string{name}
		if warnings := bake(t, job).Warnings; strings.Contains(fmt.Sprint(warnings), "image/ktx2 cannot be decoded") != missed {
			t.Errorf("%s warns %q", name, warnings)
		}
	}
}
