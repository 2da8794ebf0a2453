package kiln_test

// Reading back a bake at probes.

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln"
	"github.com/kiln-bake/kiln/internal/format/gltf/gltftest"
)

type probed struct {
	*baked `json:"-"`
	Grid   *struct {
		Origin  vec
		Spacing float64
		Counts  [3]int
	}
	Probes []probeRead
}

type probeRead struct {
	Position, Normal vec
	Valid, Filled    bool
	MeasuredAt       *vec
	// maps holds the numbers under every key, without their brackets.
	maps map[string][]float64
}

func (p *probeRead) UnmarshalJSON(data []byte) error {
	type fields probeRead
	var all map[string]json.RawMessage
	if err := json.Unmarshal(data, &all); err != nil {
		return err
	}
	p.maps = map[string][]float64{}
	for key, text := range all {
		var numbers []float64
		if json.Unmarshal([]byte("["+strings.NewReplacer("[", "", "]", "").Replace(string(text))+"]"), &numbers) == nil {
			p.maps[key] = numbers
		}
	}
	return json.Unmarshal(data, (*fields)(p))
}

func (p *probeRead) light() vec { return vec(p.maps["lightmap"]) }

// probeStage traces plain paths, since a cache costs more than a few probes do.
func probeStage(tb testing.TB, maps ...string) *stage {
	s := newStage(tb)
	s.job = kiln.Job{Maps: maps, Samples: 64, Method: "path"}
	return s
}

// probesAt lists points of three numbers, or of six with a normal.
func (s *stage) probesAt(points ...[]float64) {
	var text strings.Builder
	for _, point := range points {
		fmt.Fprintln(&text, strings.Trim(fmt.Sprint(point), "[]"))
	}
	s.job.Points = gltftest.Save(s.tb, s.tb.TempDir(), "points.txt", []byte(text.String()))
}

func bakeProbes(tb testing.TB, job kiln.Job) *probed {
	tb.Helper()
	if job.Output == "" {
		job.Output = tb.TempDir()
	}
	result, err := kiln.Probes(tb.Context(), job, nil)
	must(tb, err)
	p := &probed{baked: &baked{Result: result, tb: tb}}
	must(tb, json.Unmarshal(p.file("probes.json"), p))
	return p
}

// expect allows an error of some share of the largest value.
func (p *probed) expect(probe int, key string, slack float64, want ...float64) {
	p.tb.Helper()
	got, largest := p.Probes[probe].maps[key], 1e-3
	for _, value := range want {
		largest = max(largest, math.Abs(value))
	}
	for i := range want {
		if len(got) != len(want) || !(math.Abs(got[i]-want[i]) <= slack*largest) {
			p.tb.Errorf("%s of probe %d at %.4g is %.4g, want %.4g", key, probe, p.Probes[probe].Position, got, want)
			return
		}
	}
}

// tinted returns a colour times each of some numbers.
func tinted(colour vec, numbers ...float64) (values []float64) {
	for _, number := range numbers {
		values = append(values, number*colour[0], number*colour[1], number*colour[2])
	}
	return values
}

// probeSpeck is geometry too small and far to matter.
var probeSpeck = level(vec{50, -50, 0}, 0.01, 0.01)
