package kiln_test

// Checks and bakes of an atlas at the ends of its range.

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
)

// stacked has one object whose squares all take the whole of a page.
func stacked(t *testing.T, layers int) kiln.Job {
	s := newStage(t)
	s.job = kiln.Job{UV: "keep", Size: 256, Sky: "1", Samples: 1}
	var quads []quad
	for i := range layers {
		quads = append(quads, level(vec{float64(2 * i), 0, 0}, 1, 1))
	}
	primitive := s.primitive(black(), quads...)
	primitive["attributes"].(object)["TEXCOORD_1"] = s.Floats(2, slices.Repeat([]float32{0, 0, 1, 0, 1, 1, 0, 1}, layers)...)
	s.Show(primitive)["name"] = "tiles"
	return s.save()
}

func TestOverlapCountsEachTexelOnce(t *testing.T) {
	for _, layers := range []int{2, 10} {
		findings := check(t, stacked(t, layers)).Findings
		if len(findings) != 1 || !strings.Contains(findings[0].Problem, "about 66000 texels, 100%") {
			t.Errorf("%d layers give %q", layers, findings)
		}
	}
}

func TestAPileOfUVsStopsABakeButNotACheck(t *testing.T) {
	job := stacked(t, 500)
	if got := gist(check(t, job)); got != "serious uv-overlap tiles; serious uv-pile tiles" {
		t.Errorf("the check finds %q", got)
	}
	if _, err := kiln.Bake(t.Context(), job, nil); !strings.Contains(fmt.Sprint(err), `"tiles"`) {
		t.Errorf("the bake gives %v", err)
	}
}

func TestCheckDrawsThePagesOfADensity(t *testing.T) {
	s := newStage(t)
	s.job = kiln.Job{Size: 32, Density: 10, Sky: "1", Samples: 1}
	s.named("crate", black(), block(vec{}, vec{1, 1, 1})...)
	job := s.save()
	few := len(check(t, job).Pictures)
	job.TexelScale = []string{"crate=2.5"}
	if many, pages := len(check(t, job).Pictures), bake(t, job).Pages; many != pages || many <= few {
		t.Errorf("%d pictures became %d, for %d pages", few, many, pages)
	}
}

func TestCollapsedSurfaceDoesNotMakeTheDensityZero(t *testing.T) {
	s := newStage(t)
	s.job = kiln.Job{Size: 64, Sky: "1", Samples: 1, TexelScale: []string{"ground=0.001"}}
	s.named("ground", black(), level(vec{}, 10, 10))
	s.named("table", black(), level(up, 1, 1))
	job := s.save()
	if density := bake(t, job).Density; density < 50 || density > 64 {
		t.Errorf("the table has %g texels a metre", density)
	}
	job.Density = 0.01
	if density := bake(t, job).Density; density != job.Density {
		t.Errorf("with all collapsed, the density is %g", density)
	}
}
