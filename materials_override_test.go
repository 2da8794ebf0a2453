package kiln_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
)

func TestAnOverrideReplacesJustWhatItNames(t *testing.T) {
	glow := linear(surfaceGlow).mul(vec{1, 0.5, 1})
	for _, c := range []struct {
		entry   kiln.Material
		changed map[string]vec
	}{
		{kiln.Material{Color: &[3]float64{0.1, 0.2, 0.3}, Metallic: new(1.0)}, map[string]vec{"albedo": {0.1, 0.2, 0.3}, "metallic": grey(1), "specular": {0.1, 0.2, 0.3}}},
		{kiln.Material{Opacity: new(0.7), Roughness: new(0.9), EmissionScale: new(2.0)}, map[string]vec{"opacity": grey(0.7), "roughness": grey(0.9), "emission": glow.scale(80)}},
		{kiln.Material{Emission: &[3]float64{1, 2, 4}, EmissionStrength: new(8.0)}, map[string]vec{"emission": {2, 4, 8}}},
		{kiln.Material{EmissionStrength: new(3.0), IOR: new(1.0), Metallic: new(0.0)}, map[string]vec{"emission": glow.scale(3), "metallic": {}, "specular": {}}},
	} {
		s, base := surfaceOfAllTextures(t)
		c.entry.Name = "Fl*"
		s.job.Overrides = []kiln.Material{c.entry}
		var claims []surfaceClaim
		for name, want := range map[string]vec{"albedo": base, "opacity": grey(0.2), "roughness": grey(0.4), "metallic": grey(0.3), "emission": glow.scale(40)} {
			if _, changed := c.changed[name]; !changed {
				claims = append(claims, surfaceClaim{name, surfacePoint, up, want})
			}
		}
		for name, want := range c.changed {
			claims = append(claims, surfaceClaim{name, surfacePoint, up, want})
		}
		surfaceTrial(t, s, 0.003, claims, "probes")
	}
}

func TestAnOverrideOnOneObjectLightsTheBakeAndLeavesTheFile(t *testing.T) {
	panel := level(vec{0, 1, 0}, 1, 1)
	try(t, func(s *trial) {
		mesh := s.Mesh(s.primitive(with(black(), "name", "Panel"), panel))
		s.Add("nodes", object{"name": "On", "mesh": mesh})
		s.Add("nodes", object{"name": "Off", "mesh": mesh, "translation": vec{0, -0.5, 0}})
		s.job.Overrides = []kiln.Material{
			{Name: "Panel", Color: &[3]float64{0.5, 0.25, 1}, Transmission: new(1.0)},
			{Name: "Panel", Objects: []string{"On"}, Emission: &[3]float64{2, 2, 2}, DoubleSided: new(true), Color: &[3]float64{}, Transmission: new(0.0)},
		}
		s.seeds, s.job.Size = 4, 64
		s.add(black(), ground)
		s.expect(func(p vec) vec { return vec{1, 0.5, 2}.scale(panel.seenFrom(p)) }, level(vec{}, 0.4, 0.4))
	})

	s, _ := surfaceOfAllTextures(t)
	s.job.Maps, s.job.Samples = []string{"metallic"}, 0
	job := s.save()
	plain := bake(t, job)
	job.Overrides = []kiln.Material{{Name: "*", Objects: []string{"*"}, Metallic: new(1.0), DoubleSided: new(true)}}
	if changed := bake(t, job); !bytes.Equal(plain.file("scene.glb"), changed.file("scene.glb")) || bytes.Equal(plain.file("metallic_0.png"), changed.file("metallic_0.png")) {
		t.Error("the override should change the map, and not scene.glb")
	}
}

func TestOverridesThatDoNothingAreRefused(t *testing.T) {
	s := newStage(t)
	s.add(with(black(), "name", "Plaster"), ground)["name"] = "Wall"
	s.add(with(black(), "name", "Oak"), level(up, 1, 1))["name"] = "Table"
	job := s.save()
	for want, entry := range map[string]kiln.Material{
		`[0].name: it is missing`:           {Opacity: new(0.5)},
		`"Plaster"`:                         {Name: "Plasterr", Opacity: new(0.5)},
		`[0]: it changes nothing`:           {Name: "Oak", Objects: []string{"Table"}},
		`[0].objects: no object is named`:   {Name: "Oak", Objects: []string{"Chair"}, Opacity: new(0.5)},
		`[0].objects: none of them`:         {Name: "Oak", Objects: []string{"Wall"}, Opacity: new(0.5)},
		`[0].emission-scale: "Oak" gives`:   {Name: "Oak", EmissionScale: new(2.0)},
		`[0].color`:                         {Name: "Oak", Color: &[3]float64{255, 0, 0}},
		`[0].roughness: nothing in the job`: {Name: "Oak", Roughness: new(0.5)},
	} {
		job.Overrides, job.Output = []kiln.Material{entry}, t.TempDir()
		_, err := kiln.Bake(t.Context(), job, nil)
		if _, ok := errors.AsType[*kiln.OptionError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
