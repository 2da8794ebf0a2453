package kiln_test

import (
	"errors"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
)

func glossFinish(base vec, metallic, roughness float64) object {
	return object{"pbrMetallicRoughness": object{"baseColorFactor": append(base[:], 1), "metallicFactor": metallic, "roughnessFactor": roughness}}
}

// glossSoot reflects nothing at all.
func glossSoot() object {
	return with(glossFinish(vec{}, 0, 1), "extensions", object{"KHR_materials_specular": object{"specularFactor": 0}})
}

func TestAMirrorPutsSunlightOnTheCeiling(t *testing.T) {
	gold, mirror, toward := vec{1, 0.7, 0.3}, level(vec{}, 1, 1), vec{1, 1, 0}.unit()
	ceiling := level(vec{-1.5, 1.5, 0}, 2.8, 2.8).flipped()
	s := newStage(t)
	s.job = kiln.Job{Size: 64}
	s.job.Materials = "full"
	s.add(glossFinish(gold, 1, 0), mirror)
	s.add(glossSoot(), ceiling)
	s.sun(grey(1), toward)
	b, patch := bake(t, s.save()), gold.scale(toward[1])
	if got := b.over(level(vec{-1.5, 1.5, 0}, 0.15, 0.15).flipped()); got.sub(patch).length() > 0.08*patch.length() {
		t.Errorf("the middle of the patch has %.3g, want %.3g", got, patch)
	}
	if got := b.over(ceiling).scale(2.8 * 2.8); got.sub(patch).length() > 0.03*patch.length() {
		t.Errorf("the ceiling gets %.3g lumens, want %.3g", got, patch)
	}
	if got := b.over(level(vec{-1.5, 1.5, 1.2}, 2, 0.3).flipped()); got.sum() > 1e-3 {
		t.Errorf("beside the patch it has %.3g", got)
	}
}

func TestMetalAndPaintInOneTextureBounceTheirOwnColours(t *testing.T) {
	try(t, func(s *trial) {
		// Cells of the cache span both kinds of stripe. Only the white paint has a diffuse part, and no coat.
		s.job.Materials, s.job.Size, s.job.Samples = "full", 48, 64
		fine := object{"KHR_texture_transform": object{"scale": []float64{97, 1}}}
		finish := object{
			"baseColorTexture":         with(s.stripes(color.NRGBA{255, 255, 255, 255}, color.NRGBA{0, 0, 0, 255}), "extensions", fine),
			"metallicRoughnessTexture": with(s.stripes(color.NRGBA{0, 0, 0, 255}, color.NRGBA{0, 0, 255, 255}), "extensions", fine),
		}
		s.add(with(glossSoot(), "pbrMetallicRoughness", finish), screen)
		s.add(glossSoot(), ground)
		s.sun(grey(math.Pi), vec{1, 0, 0})
		s.expect(shining(screen, grey(0.5)), level(vec{-0.5, 0, 0}, 1.8, 3))
	})
}

func TestALampBehindSolidGlassLightsTheGround(t *testing.T) {
	try(t, func(s *trial) {
		s.job.Materials, s.job.Size, s.job.Samples = "full", 128, 4
		lamp, tint := vec{0, 3, 0}, vec{0.9, 0.6, 0.3}
		s.add(with(glossFinish(grey(1), 0, 0), "extensions", object{
			"KHR_materials_transmission": object{"transmissionFactor": 1},
			"KHR_materials_ior":          object{"ior": 2},
			"KHR_materials_volume":       object{"thicknessFactor": 1, "attenuationColor": tint, "attenuationDistance": 0.1},
		}), block(vec{-1, 2, -1}, vec{1, 2.1, 1})...)
		s.add(glossSoot(), ground)
		s.lamp(grey(1), lamp)
		const reflectance = 1.0 / 9
		s.expect(func(p vec) vec { return tint.scale(fromLamp(lamp, p) * (1 - reflectance) / (1 + reflectance)) }, level(vec{}, 0.5, 0.5))
	})
}

func TestFullMaterialsGiveTheSameBytesOnAnyThreads(t *testing.T) {
	job := porch(t)
	job.Materials, job.Size, job.Threads = "full", 48, 1
	one := bake(t, job).file("lightmap_0.exr")
	if job.Threads = 3; !slices.Equal(one, bake(t, job).file("lightmap_0.exr")) {
		t.Error("they differ")
	}
}

func TestFullMaterialsAreRefusedWithoutLight(t *testing.T) {
	job := porch(t)
	job.Materials, job.Maps, job.Output = "full", []string{"ao"}, t.TempDir()
	_, err := kiln.Bake(t.Context(), job, nil)
	if _, refused := errors.AsType[*kiln.OptionError](err); !refused || !strings.Contains(err.Error(), "materials") {
		t.Errorf("got %v", err)
	}
}

func TestAnExpressionThatMatchesNothingIsWarnedOf(t *testing.T) {
	job := porch(t)
	job.Size, job.Samples, job.Method, job.Expression = 32, 1, "path", []string{"shine=L.*SI", "fog=L.*VI", "all=L.*I"}
	for materials, want := range map[string][]string{"matte": {"shine", "--materials full", "fog"}, "full": {"fog"}} {
		job.Materials = materials
		warnings := strings.Join(bake(t, job).Warnings, "\n")
		for _, word := range []string{"shine", "--materials full", "fog", "map all"} {
			if strings.Contains(warnings, word) != slices.Contains(want, word) {
				t.Errorf("%s: the warnings are wrong about %q: %s", materials, word, warnings)
			}
		}
	}
}
