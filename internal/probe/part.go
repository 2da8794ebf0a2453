package probe

// Baking some probes of a set again.

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"sort"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/scene"
)

// File is an earlier probes.json, with each probe's text as it was.
type File struct {
	Version int                 `json:"version"`
	Grid    *Grid               `json:"grid,omitempty"`
	Outputs map[string][]string `json:"outputs"`
	Probes  []json.RawMessage   `json:"probes,omitempty"`
}

// ReadFile reads what WriteJSON wrote.
func ReadFile(data []byte) (*File, error) {
	var f File
	if err := json.Unmarshal(data, &f); err != nil {
		return nil, err
	}
	if f.Version != Version {
		return nil, fmt.Errorf("it is of version %d, not %d", f.Version, Version)
	}
	if g := f.Grid; g != nil && (slices.Min(g.Counts[:]) < 1 || slices.Max(g.Counts[:]) > Most/2 || g.Counts[0]*g.Counts[1] > Most ||
		g.Counts[0]*g.Counts[1]*g.Counts[2] != len(f.Probes) || g.Spacing <= 0) {
		return nil, errors.New("its grid does not match its probes")
	}
	return &f, nil
}

// Count returns how many of its probes are in each state.
func (f *File) Count() (counts [Kept + 1]int) {
	for _, text := range f.Probes {
		switch {
		case bytes.Contains(text, []byte(`"measuredAt"`)):
			counts[Moved]++
		case bytes.Contains(text, []byte(`"filled"`)):
			counts[Filled]++
		case bytes.Contains(text, []byte("false")):
			counts[Kept]++
		}
	}
	return counts
}

// Differs reports whether a probe of a set with as many stands elsewhere than it did.
func (f *File) Differs(s *Set, probe int) bool {
	var was struct{ Position [3]float64 }
	return json.Unmarshal(f.Probes[probe], &was) != nil || scene.VecOf(was.Position) != s.Probes[probe].Position
}

// Near marks the probes in some boxes, or within a number of spacings of them.
func (s *Set) Near(boxes []Box, spacings float64) []bool {
	order, marked := make([]int, len(s.Probes)), make([]bool, len(s.Probes))
	for i := range order {
		order[i], s.Probes[i].origin = i, s.Probes[i].Position.Sub(s.Probes[0].Position).Narrow()
	}
	if s.Spacing == 0 {
		s.Spacing = float64(usualSpacing(s.Probes))
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(s.Probes[a].Position.X, s.Probes[b].Position.X) })
	reach := (spacings + 1e-6) * s.Spacing
	for _, box := range boxes {
		for _, i := range order[sort.Search(len(order), func(k int) bool { return s.Probes[order[k]].Position.X >= box.Low[0]-reach }):] {
			p := s.Probes[i].Position
			if p.X > box.High[0]+reach {
				break
			}
			marked[i] = marked[i] || max(box.Low[1]-p.Y, p.Y-box.High[1], box.Low[2]-p.Z, p.Z-box.High[2]) <= reach
		}
	}
	return marked
}

// Part is some probes of a set, along with those that they may be filled from.
type Part struct {
	*Set
	own     []bool // by probe of the whole set
	numbers []int  // the place there of each probe here
}

// Part follows a call of Near.
func (s *Set) Part(own []bool) *Part {
	wanted, all := slices.Clone(own), neighbourhoodOf(s.Probes, func(*Probe) bool { return true })
	var memory [2 * mostDonors]neighbour
	for i := range s.Probes {
		if own[i] {
			for _, near := range all.nearest(s.Probes[i].origin, memory[:]) {
				wanted[near.probe] = true
			}
		}
	}
	p := &Part{Set: &Set{Grid: s.Grid, Spacing: s.Spacing}, own: own}
	for i := range s.Probes {
		if wanted[i] {
			p.Probes, p.numbers = append(p.Probes, s.Probes[i]), append(p.numbers, i)
		}
	}
	return p
}

// Scatter returns some outputs of the part for the whole set, with NaN at each probe that is not its own.
func (p *Part) Scatter(outputs []maps.Values) []maps.Values {
	outputs = slices.Clone(outputs)
	for i, output := range outputs {
		outputs[i].Values = slices.Repeat([]float32{float32(math.NaN())}, len(p.own)*output.Channels)
		for k, number := range p.numbers {
			if p.own[number] {
				copy(outputs[i].Values[number*output.Channels:], output.Values[k*output.Channels:][:output.Channels])
			}
		}
	}
	return outputs
}

// Holds reports whether the file has these very outputs.
func (f *File) Holds(outputs []maps.Values) bool {
	_, names := entriesOf(outputs)
	for key, own := range names {
		if !slices.Equal(f.Outputs[key], own) {
			return false
		}
	}
	return len(names) == len(f.Outputs)
}

// Paste replaces the part's own probes. Origin is that of the kernel's space.
func (f *File) Paste(p *Part, outputs []maps.Values, origin [3]float64) {
	entries, _ := entriesOf(outputs)
	for k, number := range p.numbers {
		if p.own[number] {
			f.Probes[number] = bytes.TrimLeft(p.appendProbe(nil, k, entries, origin), ",\n")
		}
	}
}

// Write lays the file out as WriteJSON does.
func (f *File) Write(w io.Writer) error {
	err := f.writeHead(w)
	for i, before := 0, "\n"; i < len(f.Probes) && err == nil; i, before = i+1, ",\n" {
		_, err = fmt.Fprintf(w, "%s%s", before, []byte(f.Probes[i]))
	}
	if err == nil {
		_, err = io.WriteString(w, fileEnd)
	}
	return err
}

const fileEnd = "\n]}\n"

func (f File) writeHead(w io.Writer) error {
	f.Probes = nil
	head, err := json.Marshal(f)
	if err == nil {
		_, err = fmt.Fprintf(w, `%s,"probes":[`, head[:len(head)-1])
	}
	return err
}
