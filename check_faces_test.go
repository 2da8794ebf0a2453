package kiln_test

// Faces that are turned from the light, beside the many sound ones that also have a dark front.

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/outside"
)

func plaster(doubleSided bool) object { return with(matte(grey(0.5)), "doubleSided", doubleSided) }

// hallWithLid is a lit room under a black sky, whose ceiling is an object of its own.
func hallWithLid(material object, lids func(ceiling quad) []quad) func(*stage) {
	return func(s *stage) {
		walls := room(hallLow, hallHigh)
		s.named("lid", material, lids(walls[topFace])...)
		s.named("hall", plaster(true), slices.Delete(walls, topFace, topFace+1)...)
		s.lamp(grey(1), vec{1, 2, 1})
		s.job.Sky = "0"
	}
}

func turnedOver(q quad) []quad { return []quad{q.flipped()} }

func TestBacklitFacesAreToldFromMerelyDarkOnes(t *testing.T) {
	sound := hallWithLid(plaster(true), func(q quad) []quad { return []quad{q} })
	inHall := func(more func(*stage)) func(*stage) {
		return func(s *stage) { sound(s); more(s) }
	}
	sunlit := func(material object, quads ...quad) func(*stage) {
		return func(s *stage) {
			s.named("sheet", material, quads...)
			s.sun(grey(1), vec{0.2, 1, 0.1})
			s.job.Sky = "0"
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	leaves := make([]quad, 600)
	for i := range leaves {
		leaves[i] = level(vec{4 * random.Float64(), 4 * random.Float64(), 4 * random.Float64()}, 0.2, 0.2).turned(2 * math.Pi * random.Float64())
		if i%2 == 0 {
			leaves[i] = leaves[i].flipped()
		}
	}
	expectFindings(t, "", []planted{
		{"a sound hall", "", sound},
		{"a flipped ceiling", "serious backlit-faces lid", hallWithLid(plaster(true), turnedOver)},
		{"a single-sided one", "serious backlit-faces lid", hallWithLid(plaster(false), turnedOver)},
		{"a ceiling with a back", "", hallWithLid(plaster(true), func(q quad) []quad { return []quad{q, q.flipped()} })},
		{"a rug face down", "serious backlit-faces rug", inHall(func(s *stage) { s.named("rug", plaster(true), level(vec{0, 0.01, 0}, 3, 3).flipped()) })},
		{"a mat face down", "warning backlit-faces mat", inHall(func(s *stage) { s.named("mat", plaster(true), level(vec{0, 0.01, 0}, 0.5, 0.5).flipped()) })},
		{"thick walls", "", inHall(func(s *stage) { s.add(plaster(true), block(vec{-4, -1, -4}, grey(4))...) })},
		{"a dim hall in daylight", "", inHall(func(s *stage) { s.job.Sky = "100" })},
		{"a floor under a slab, with sky below", "", func(s *stage) {
			s.add(plaster(true), yard)
			s.add(plaster(true), block(vec{-3.9, -0.1, -3.9}, vec{3.9, 0.5, 3.9})...)
		}},
		{"ground in the sun", "", sunlit(plaster(true), yard)},
		{"ground face down", "serious backlit-faces sheet", sunlit(plaster(true), yard.flipped())},
		{"a canopy that faces the ground", "", sunlit(black(), level(vec{}, 40, 40), level(up, 8, 8).flipped())},
		{"a card face down", "", sunlit(with(gauze(0.9), "doubleSided", true), yard.flipped())},
		{"leaves that face both ways", "", sunlit(plaster(true), leaves...)},
	})
}

func TestBacklitFacesHaveTheirAreaAndOutcome(t *testing.T) {
	for _, doubleSided := range []bool{true, false} {
		s := newStage(t)
		hallWithLid(plaster(doubleSided), turnedOver)(s)
		f := check(t, s.save()).Findings[0]
		if math.Abs(f.Amount-36) > 1 || strings.Contains(f.Problem, "hole") == doubleSided {
			t.Errorf("the ceiling of 36 square metres gives %q", f)
		}
	}
}

func TestStaircaseHasAWallThatFacesOut(t *testing.T) {
	report := check(t, kiln.Job{Scene: outside.Shared(t, "bench/staircase.glb"), UV: "keep"})
	if !strings.HasPrefix(gist(report), "serious backlit-faces Mesh579.211;") || strings.Count(gist(report), "serious backlit") != report.Count("serious") {
		t.Errorf("got %q", report.Abridged())
	}
}

func TestEveryCopyInAHeapIsNamed(t *testing.T) {
	const copies = 2000
	s := newStage(t)
	s.job.Size = 512
	mesh := s.add(black(), block(crateLow, crateHigh)...)["mesh"]
	for i := 1; i < copies; i++ {
		s.Add("nodes", object{"mesh": mesh, "translation": vec{1e-9 * float64(i), 0, 0}})
	}
	named := map[string]map[int]bool{"heap": {}, "coincident-faces": {}}
	for _, f := range check(t, s.save()).Findings {
		for _, o := range f.Objects {
			if nodes := named[f.Kind]; nodes != nil {
				nodes[o.Node] = true
			}
		}
	}
	if len(named["heap"]) != copies-2 || len(named["coincident-faces"]) != copies {
		t.Errorf("%d are in the heap, and %d coincide", len(named["heap"]), len(named["coincident-faces"]))
	}
}
