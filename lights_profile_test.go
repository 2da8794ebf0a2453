package kiln_test

// IES profiles, and the lights of glTF's extensions.

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
)

// Both tables are linear in each angle, so that their closed forms are short.
const (
	lightTypeC = "IESNA:LM-63-2002\nTILT=NONE\n1 -1 2 2 3 1 2 0 0 0\n1 1 9\n0 90\n0 90 180\n10 10\n10 1\n10 28\n"
	lightTypeB = "IESNA:LM-63-1995\nTILT=INCLUDE\n1 2 0 90 1 0.1\n1 900 1 2 2 2 2 0 0 0\n1 1 9\n-90 90\n-90 90\n0 18\n36 54\n"
)

// lightOfTypeC takes a unit direction in the lamp's frame.
func lightOfTypeC(d vec) float64 {
	around := math.Abs(math.Atan2(d[1], d[0])) / (math.Pi / 2)
	level := 10 - 9*around
	if around > 1 {
		level = 1 + 27*(around-1)
	}
	return 2 * (10 + (level-10)*math.Acos(-d[2])/(math.Pi/2))
}

func lightOfTypeB(d vec) float64 {
	return 27 + 18*math.Atan2(d[0], -d[2])/math.Pi + 36*math.Asin(-d[1])/math.Pi
}

func TestProfileOfAJob(t *testing.T) {
	position, axis := vec{0, 2, 0}, vec{0, -math.Sqrt(3) / 2, 0.5}
	upright := vec{0, 0.5, math.Sqrt(3) / 2}
	s := lightStage(t, kiln.Light{Type: "point", Position: lightAt(position), Target: lightAt(position.add(axis)), IES: gltftest.Save(t, t.TempDir(), "b.ies", []byte(lightTypeB))})
	s.add(black(), ground)
	const tilted = 0.7
	lightMatches(t, bake(t, s.save()), func(p vec) vec {
		d := p.sub(position).unit()
		return grey(tilted * lightOfTypeB(vec{d.dot(upright), d.dot(upright.cross(axis)), -d.dot(axis)}) * fromLamp(position, p))
	})
}

// lightExtensions saves a scene with a profiled lamp, a rectangle and a disc, which all point down with their +X at -Z.
func lightExtensions(s *stage, uri string) kiln.Job {
	s.add(black(), ground)
	rotation := []float64{-0.5, 0.5, 0.5, 0.5}
	s.Add("nodes", object{"translation": vec{0, 2, 0}, "rotation": rotation, "extensions": object{"EXT_lights_ies": object{"light": 0, "multiplier": 0.5, "color": vec{1, 0, 0}}}})
	s.Add("nodes", object{"translation": vec{1, 1, 0}, "rotation": rotation, "scale": vec{1, 2, 1}, "extensions": object{"EXT_lights_area": object{"light": 0}}})
	s.Add("nodes", object{"translation": vec{0, 50, 0}, "rotation": rotation, "extensions": object{"EXT_lights_area": object{"light": 1}}})
	s.Root["extensions"] = object{
		"EXT_lights_ies": object{"lights": []object{{"uri": uri}}},
		"EXT_lights_area": object{"lights": []object{
			{"type": "rect", "color": vec{0, 1, 0}, "intensity": 5, "size": 0.25, "rect": object{"aspect": 4}}, {"type": "disk", "color": vec{0, 0, 1}},
		}},
	}
	s.Root["extensionsRequired"] = []string{"EXT_lights_ies", "EXT_lights_area"}
	return s.save()
}

func TestLightExtensionsShineAndSurvive(t *testing.T) {
	job := lightExtensions(lightStage(t), "my%20lamp.ies")
	profile := gltftest.Save(t, filepath.Dir(job.Scene), "my lamp.ies", []byte(lightTypeC))
	job.Units = "blender" // which is not for these
	want := func(p vec) vec {
		d := p.sub(vec{0, 2, 0}).unit()
		return vec{0.5 * lightOfTypeC(vec{-d[2], -d[0], d[1]}) * fromLamp(vec{0, 2, 0}, p), 5 * level(vec{1, 1, 0}, 0.5, 2).seenFrom(p), 1000 * math.Pi / 4 * fromLamp(vec{0, 50, 0}, p)}
	}
	first := bake(t, job)
	lightMatches(t, first, want)

	must(t, os.Remove(profile))
	if _, err := kiln.Bake(t.Context(), job, nil); err == nil || !strings.Contains(err.Error(), `IES profile 0 ("my%20lamp.ies"): file does not exist`) {
		t.Errorf("without the file, the error is %v", err)
	}
	job.Scene = filepath.Join(first.Settings.Output, "scene.glb")
	lightMatches(t, bake(t, job), want)
}

func TestProfileIsLocalAndAnInput(t *testing.T) {
	job := lightExtensions(lightStage(t), "scheme://lamp.ies")
	if _, err := kiln.Check(t.Context(), kiln.Job{Scene: job.Scene, Output: t.TempDir()}, nil); err == nil || !strings.Contains(err.Error(), "only paths of local files") {
		t.Errorf("the error is %v", err)
	}
	folder := t.TempDir()
	path := gltftest.Save(t, folder, "bake.json", []byte(lightTypeC))
	ofJob := lightStage(t, kiln.Light{Type: "spot", Position: lightAt(up), IES: path})
	ofJob.add(black(), ground)
	for _, job := range []kiln.Job{ofJob.save(), lightExtensions(lightStage(t), path)} {
		job.Output = folder
		_, err := kiln.Bake(t.Context(), job, nil)
		if kept, _ := os.ReadFile(path); err == nil || string(kept) != lightTypeC {
			t.Errorf("the error is %v, and the profile has %d bytes", err, len(kept))
		}
	}
}
