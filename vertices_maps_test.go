package kiln_test

// Each kind of map at vertices, and the attributes that hold them.

import (
	"fmt"
	"image/color"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
)

func TestDirectionalMapsAtVerticesUnderASun(t *testing.T) {
	s, toward := vertexStage(t, 8, "lightmap", "rnm", "sh", "ambient-cube"), vec{1, 3, 2}.unit()
	s.job.SHRinging = "keep"
	s.vertexGrid("floor", black(), ground, 2)
	s.sun(grey(2), toward)
	corners := bake(t, s.save()).vertexCorners("floor")
	for i, basis := range []vec{{math.Sqrt(2.0 / 3), 0, 1}, {-math.Sqrt(1.0 / 6), math.Sqrt(0.5), 1}, {-math.Sqrt(1.0 / 6), -math.Sqrt(0.5), 1}} {
		vertexExpect(t, corners, fmt.Sprint("_RNM", i), 1e-3, func(c *vertexCorner) vec {
			tangent := c.get("TANGENT")
			bitangent := up.cross(tangent).scale(float64(c.attributes["TANGENT"][3]))
			return grey(2 * max(tangent.scale(basis[0]).add(bitangent.scale(basis[1])).add(up.scale(math.Sqrt(1.0/3))).dot(toward), 0))
		})
	}
	const linear = 0.48860251
	vertexExpect(t, corners, "_SH2", 1e-3, vertexEvenly(grey(2*linear*toward[2])))
	vertexExpect(t, corners, "_SH3", 1e-3, vertexEvenly(grey(2*linear*toward[0])))
}

func TestMapsAtVerticesKeepTheirSumsBesideShadows(t *testing.T) {
	s := vertexStage(t, 32, "lightmap", "direct", "indirect", "sh", "rnm")
	s.job.Denoise, s.job.RNMScale = "off", "mean"
	s.vertexGrid("floor", matte(grey(0.5)), level(vec{-1, 0, 0}, 2, 4), 6)
	// The same shape with its UVs turned, so that the tangents jump where they meet.
	s.vertexGrid("floor", matte(grey(0.5)), quad{vec{2, 0, -2}, vec{-2, 0, 0}, vec{0, 0, 4}}, 6)
	s.add(matte(vec{0.3, 0.6, 0.8}), block(vec{-0.6, 0, -0.7}, vec{0.5, 1, 0.4})...)
	s.sun(vec{3, 2, 1}, vec{1, 1, 0.5})
	corners := bake(t, s.save()).vertexCorners("floor")
	vertexExpect(t, corners, "_LIGHTMAP", 1e-3, func(c *vertexCorner) vec { return c.get("_DIRECT").add(c.get("_INDIRECT")) })
	vertexExpect(t, corners, "_LIGHTMAP", 1e-3, func(c *vertexCorner) vec {
		return c.get("_RNM0").add(c.get("_RNM1")).add(c.get("_RNM2")).scale(1.0 / 3)
	})
	vertexExpect(t, corners, "_LIGHTMAP", 1e-3, func(c *vertexCorner) vec {
		return c.get("_SH0").scale(math.Pi * 0.28209479).add(c.get("_SH1").scale(2 * math.Pi / 3 * 0.48860251))
	})
	if !slices.ContainsFunc(corners, func(c vertexCorner) bool { return c.get("_DIRECT")[0] < 0.01 }) {
		t.Error("no vertex lies in the shadow")
	}
}

func TestOcclusionAtVerticesUnderARoof(t *testing.T) {
	s, roof := vertexStage(t, 512, "ao"), level(vec{0.5, 1.5, 0}, 2, 3).flipped()
	s.job.AODistance, s.job.Targets = 100, []string{"floor"}
	s.vertexGrid("floor", black(), ground, 10)
	s.add(black(), roof)
	vertexExpect(t, bake(t, s.save()).vertexCorners("floor"), "_AO", 0.05, func(c *vertexCorner) vec { return grey(1 - roof.seenFrom(c.place)/math.Pi) })
}

func TestSurfaceMapsAtVertices(t *testing.T) {
	s, green := vertexStage(t, 16, "albedo", "position", "normal", "combined"), color.NRGBA{50, 200, 100, 255}
	s.job.NormalSpace, s.offset = "world", vec{10, 20, 30}
	wall := quad{vec{-1, 0, 0}, vec{2, 0, 0}, vec{0, 2, 1}}
	s.vertexGrid("wall", object{"pbrMetallicRoughness": object{"baseColorTexture": s.stripes(green)}}, wall, 3)
	s.sun(grey(math.Pi), wall.normal())
	corners := bake(t, s.save()).vertexCorners("wall")
	vertexExpect(t, corners, "_ALBEDO", 1e-4, vertexEvenly(linear(green)))
	vertexExpect(t, corners, "_COMBINED", 1e-3, vertexEvenly(linear(green)))
	vertexExpect(t, corners, "_POSITION", 1e-5, func(c *vertexCorner) vec { return c.place })
	vertexExpect(t, corners, "_NORMAL", 1e-5, vertexEvenly(wall.normal()))
}

func TestVertexColoursAreScaledAndDoNotTintTheNextBake(t *testing.T) {
	s := vertexStage(t, 64, "lightmap", "albedo")
	s.job.VertexColor = "lightmap"
	s.vertexGrid("floor", matte(grey(0.5)), ground, 4)
	s.lamp(vec{40, 20, 10}, vec{0, 2, 0})
	job := s.save()
	first := bake(t, job)
	described := first.Layers[0].Attributes[1]
	if described.Name != "COLOR_0" || described.Map != "lightmap" || described.Scale < 5 {
		t.Fatalf("bake.json has %+v", first.Layers[0].Attributes)
	}
	vertexExpect(t, first.vertexCorners("floor"), "COLOR_0", 1e-6, func(c *vertexCorner) vec { return c.get("_LIGHTMAP").scale(1 / float64(described.Scale)) })
	job.Scene = filepath.Join(first.Settings.Output, "scene.glb")
	second := bake(t, job)
	vertexExpect(t, second.vertexCorners("floor"), "_ALBEDO", 1e-5, vertexEvenly(grey(0.5)))
	if before, after := len(first.file("scene.glb")), len(second.file("scene.glb")); after != before {
		t.Errorf("scene.glb went from %d bytes to %d", before, after)
	}
}

func TestAttributesTakeTheirLayersNameOnlyWhereTheyWouldMeet(t *testing.T) {
	s := vertexStage(t, 4, "lightmap")
	s.vertexGrid("left", black(), level(vec{-2, 0, 0}, 2, 2), 1)
	s.vertexGrid("right", black(), level(vec{2, 0, 0}, 2, 2), 1)
	s.job.Sky, s.job.Layers = "1,1,1", []kiln.Job{
		{Name: "a", Targets: []string{"left"}, Maps: []string{"lightmap", "albedo"}},
		{Name: "b", Targets: []string{"right"}},
		{Name: "all-round", Maps: []string{"albedo", "position"}},
	}
	b := bake(t, s.save())
	for name, want := range map[string]string{"left": "_ALL_ROUND_ALBEDO _A_ALBEDO _LIGHTMAP _POSITION", "right": "_ALL_ROUND_ALBEDO _LIGHTMAP _POSITION"} {
		var got []string
		for attribute := range b.vertexCorners(name)[0].attributes {
			if attribute[0] == '_' {
				got = append(got, attribute)
			}
		}
		if slices.Sort(got); strings.Join(got, " ") != want {
			t.Errorf("%s has %v, want %s", name, got, want)
		}
	}
}

func TestAttributesThatCannotBeWrittenAreRefused(t *testing.T) {
	s := vertexStage(t, 4)
	s.vertexGrid("floor", black(), ground, 1)
	plain := s.save()
	for want, change := range map[string]func(j *kiln.Job){
		"add it to --maps":       func(j *kiln.Job) { j.VertexColor = "albedo" },
		"name one, such as rnm0": func(j *kiln.Job) { j.VertexColor, j.Maps = "rnm", []string{"rnm"} },
		"not among the maps":     func(j *kiln.Job) { j.VertexColor = "lihgtmap" },
		"_A_B, which is taken":   func(j *kiln.Job) { j.Expression = []string{"a-b=LI", "a_b=L.+I"} },
		"only one of the two":    func(j *kiln.Job) { j.VertexColor, j.Layers = "lightmap", []kiln.Job{{Name: "a"}, {Name: "b"}} },
	} {
		job := plain
		job.Output = t.TempDir()
		change(&job)
		if _, err := kiln.Bake(t.Context(), job, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
