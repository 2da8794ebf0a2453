package lpe

// One deterministic automaton for all the expressions, and what it says about the cache.

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/kiln-bake/kiln/internal/kernel"
)

const (
	mostStates = 8192
	// mostClasses is what half of a kernel.TriangleClass can count.
	mostClasses = 1 << 16
	// mostWork is some tenths of a second. It counts the derivatives asked for, and lookUpWork for what is new.
	mostWork   = 1 << 23
	lookUpWork = 8
)

var errTooLarge = fmt.Errorf("the light path expressions are too involved: together they may have %d states; "+
	"spread them over layers, or use fewer names and smaller counts", mostStates)

// verdict has a bit for each expression that accepts a path.
type verdict uint64

type automaton struct {
	// next goes by state and event, and verdicts by state and class of light.
	next     []uint32
	events   int
	verdicts [][]verdict
}

// track is an expression as it reads for the paths from some lights. Only conditions make more than one.
type track struct {
	expression int
	lights     []int
}

var scatterSymbols = [...]symbol{
	kernel.DiffuseReflection: {kind: "R", mode: "D"}, kernel.DiffuseTransmission: {kind: "T", mode: "D"},
	kernel.GlossyReflection: {kind: "R", mode: "G"}, kernel.GlossyTransmission: {kind: "T", mode: "G"},
	kernel.SpecularReflection: {kind: "R", mode: "S"}, kernel.SpecularTransmission: {kind: "T", mode: "S"},
}

func newAutomaton(trees []*node, k *classes, last kernel.Scatter) (*automaton, error) {
	var events, lights []symbol
	for _, object := range k.objects {
		for _, s := range scatterSymbols[:last+1] {
			events = append(events, symbol{s.kind, s.mode, object.symbol().names})
		}
	}
	for _, l := range k.lights {
		lights = append(lights, l.symbol())
	}
	a, m := newAlgebra(events, lights), &automaton{events: len(events)}
	tracks, start := a.tracks(trees, lights)

	// A state is a term for each track.
	states, numbers := [][]term{start}, map[string]uint32{keyOf(start): 0}
	after := make([]term, len(tracks))
	for state := 0; state < len(states); state++ {
		row := make([]verdict, len(lights))
		for i, t := range tracks {
			for _, l := range t.lights {
				if a.complete(a.derive(states[state][i], a.firstLight+l)) {
					row[l] |= 1 << t.expression
				}
			}
		}
		m.verdicts = append(m.verdicts, row)
		for event := 0; event < len(events) && a.work <= mostWork; event++ {
			for i, t := range states[state] {
				after[i] = a.derive(t, event)
			}
			key := keyOf(after)
			if _, known := numbers[key]; !known {
				numbers[key], states = uint32(len(states)), append(states, slices.Clone(after))
			}
			m.next = append(m.next, numbers[key])
		}
		if len(states) > mostStates || a.work > mostWork || max(len(k.objects), len(lights)) > mostClasses {
			return nil, errTooLarge
		}
	}
	return m, nil
}

func (a *algebra) tracks(trees []*node, lights []symbol) (tracks []track, start []term) {
	for expression, tree := range trees {
		numbers, first := map[term]uint32{}, len(tracks)
		var terms []term
		for l := 0; l < len(lights) && a.work <= mostWork; l++ {
			number := first + int(enrol(numbers, &terms, a.of(tree, lights[l])))
			if number == len(tracks) {
				tracks = append(tracks, track{expression: expression})
			}
			tracks[number].lights = append(tracks[number].lights, l)
		}
		start = append(start, terms...)
	}
	return tracks, start
}

func keyOf[T ~uint32 | ~uint64](values []T) string {
	key := make([]byte, 0, 2*len(values))
	for _, value := range values {
		key = binary.AppendUvarint(key, uint64(value))
	}
	return string(key)
}

// mergeLights leaves one class for the lights that get the same verdicts, and returns the new class of each.
func (m *automaton) mergeLights() (merged []uint32) {
	numbers, column := map[string]uint32{}, make([]verdict, len(m.verdicts))
	var columns []string
	for l := range m.verdicts[0] {
		for state, row := range m.verdicts {
			column[state] = row[l]
		}
		merged = append(merged, enrol(numbers, &columns, keyOf(column)))
	}
	for state, row := range m.verdicts {
		m.verdicts[state] = make([]verdict, len(columns))
		for l, v := range row {
			m.verdicts[state][merged[l]] = v
		}
	}
	return merged
}

// pastFirstReflection says what a verdict still depends on once a path has an event.
func (m *automaton) pastFirstReflection() (byLight, byHistory bool) {
	reached := make([]bool, len(m.verdicts))
	for _, state := range m.next {
		reached[state] = true
	}
	numbers, rowOf := map[string]uint32{}, make([]uint32, len(m.verdicts))
	var rows []string
	for state, row := range m.verdicts {
		rowOf[state] = enrol(numbers, &rows, keyOf(row))
		byLight = byLight || reached[state] && slices.Min(row) != slices.Max(row)
	}
	for i, next := range m.next {
		state := i / m.events
		byHistory = byHistory || reached[state] && rowOf[state] != rowOf[next]
	}
	return byLight, byHistory
}

func (m *automaton) barren(expressions int) (barren []int) {
	var accepted verdict
	for _, v := range slices.Concat(m.verdicts...) {
		accepted |= v
	}
	for expression := range expressions {
		if accepted>>expression&1 == 0 {
			barren = append(barren, expression)
		}
	}
	return barren
}
