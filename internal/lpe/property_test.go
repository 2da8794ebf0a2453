package lpe

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiln-bake/kiln/internal/kernel"
	"github.com/kiln-bake/kiln/internal/outside/stattest"
)

// model is an expression, written from the site and from the light, with a matcher that tries every way.
type model struct {
	outward, inward string
	matches         func(source int, path []bounce) bool
}

var eventModels = map[string]func(bounce) bool{
	".":              func(bounce) bool { return true },
	"R":              func(b bounce) bool { return b.scatter <= kernel.SpecularReflection },
	"G":              func(b bounce) bool { return b.scatter%3 == 1 },
	"<TS>":           func(b bounce) bool { return b.scatter == kernel.SpecularTransmission },
	"'obj1'":         func(b bounce) bool { return b.object == 0 },
	"[^'stone' S]":   func(b bounce) bool { return b.object == 2 && b.scatter%3 != 2 },
	"<.[^D]'slab'>":  func(b bounce) bool { return b.object < 2 && b.scatter%3 != 0 },
	"<T.[^'obj2']>":  func(b bounce) bool { return b.object != 1 && b.scatter >= kernel.DiffuseTransmission },
	"[<RD>V'board']": func(b bounce) bool { return b.object == 2 || b.scatter == kernel.DiffuseReflection },
}

var lightModels = map[string][]int{
	"L": {0, 1, 2, 3, 4}, "Lp": {0, 1}, "La": {2, 3}, "[^La]": {0, 1, 4}, "<L'light_group1'>": {1, 2},
	"<La[^'sign']>": {2}, "<L[pe]>": {0, 1, 4}, "(Le|<L'fill'>)": {1, 4},
}

func drawKey[V any](t *rapid.T, from map[string]V) string {
	var keys []string
	for key := range from {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return rapid.SampledFrom(keys).Draw(t, "step")
}

func followedBy(a, b model) model {
	return model{a.outward + b.outward, b.inward + a.inward, func(source int, path []bounce) bool {
		for cut := range len(path) + 1 {
			if a.matches(source, path[:cut]) && b.matches(source, path[cut:]) {
				return true
			}
		}
		return false
	}}
}

func drawLogic(t *rapid.T, a, b model) model {
	op := rapid.SampledFrom([]string{"(%s|%s)", "(%s&%s)", "(%s&^%s)", "(^%s|%s)"}).Draw(t, "logic")
	return model{fmt.Sprintf(op, a.outward, b.outward), fmt.Sprintf(op, a.inward, b.inward), func(source int, path []bounce) bool {
		x, y := a.matches(source, path), b.matches(source, path)
		return map[string]bool{"(%s|%s)": x || y, "(%s&%s)": x && y, "(%s&^%s)": x && !y, "(^%s|%s)": !x || y}[op]
	}}
}

const longestPath = 4

func drawEvents(t *rapid.T, depth int) model {
	switch rapid.IntRange(0, 3).Draw(t, "operator") * min(depth, 1) {
	case 0:
		text := drawKey(t, eventModels)
		return model{text, text, func(_ int, path []bounce) bool { return len(path) == 1 && eventModels[text](path[0]) }}
	case 1:
		return followedBy(drawEvents(t, depth-1), drawEvents(t, depth-1))
	case 2:
		return drawLogic(t, drawEvents(t, depth-1), drawEvents(t, depth-1))
	}
	counts := map[string][2]int{"?": {0, 1}, "*": {0, longestPath}, "+": {1, longestPath}, "{2}": {2, 2}, "{1,3}": {1, 3}, "{2,}": {2, longestPath}}
	a, count := drawEvents(t, depth-1), drawKey(t, counts)
	return model{"(" + a.outward + ")" + count, "(" + a.inward + ")" + count, func(source int, path []bounce) bool {
		run := model{matches: func(_ int, path []bounce) bool { return len(path) == 0 }}
		for n := range counts[count][1] + 1 {
			if n >= counts[count][0] && run.matches(source, path) {
				return true
			}
			run = followedBy(a, run)
		}
		return false
	}}
}

func drawWhole(t *rapid.T, depth int) model {
	if depth > 0 && rapid.Bool().Draw(t, "joined") {
		return drawLogic(t, drawWhole(t, depth-1), drawWhole(t, depth-1))
	}
	events, light := drawEvents(t, 3), drawKey(t, lightModels)
	if rapid.Bool().Draw(t, "with a condition") {
		events = followedBy(events, model{"[^'key']", "[^'key']", func(source int, path []bounce) bool { return len(path) == 0 && source != 0 }})
	}
	text := rapid.SampledFrom([]string{"I" + events.outward + light, light + events.inward + "E"}).Draw(t, "direction")
	return model{text, text, func(source int, path []bounce) bool {
		return slices.Contains(lightModels[light], source) && events.matches(source, path)
	}}
}

func TestTheAutomatonTakesWhatTryingEveryWayDoes(t *testing.T) {
	r, taken := newRoom(t), 0
	stattest.ForAll(t, func(t *rapid.T) {
		models := []model{drawWhole(t, 2), drawWhole(t, 1), drawWhole(t, 0)}
		split, err := compile([]string{models[0].outward, models[1].outward, models[2].outward}, r.flat, r.Scene, kernel.SpecularTransmission)
		if errors.Is(err, errTooLarge) {
			t.Skip()
		} else if err != nil {
			t.Fatal(err)
		}
		key := rapid.Uint32().Draw(t, "paths")
		for trial := range uint32(200) {
			source, path := int(trial%5), make([]bounce, trial/5%(longestPath+1))
			for i := range path {
				random := kernel.Hash(kernel.Hash(key, trial), uint32(i))
				path[i] = bounce{random % 3, kernel.Scatter(random / 3 % 6)}
			}
			got := takers(split, source, path...)
			taken += len(got)
			for i, m := range models {
				if slices.Contains(got, i) != m.matches(source, path) {
					t.Fatalf("%s takes %v from %s: %t", m.outward, path, sources[source], slices.Contains(got, i))
				}
			}
		}
	})
	if taken < 1000 {
		t.Errorf("only %d paths were taken", taken)
	}
}
