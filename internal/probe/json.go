package probe

// Writing probes.json.

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"github.com/kiln-bake/kiln/internal/maps"
	"github.com/kiln-bake/kiln/internal/parallel"
	"github.com/kiln-bake/kiln/internal/scene"
)

// Version is that of the format of probes.json.
const Version = 1

// takenKey matches the keys that describe a probe, and those that maps get in their place. A map of such a name gets another.
var takenKey = regexp.MustCompile(`^(position|normal|valid|measuredAt|filled)(-map)*$`)

// entry is one map of each probe.
type entry struct {
	key     []byte
	outputs []maps.Values
}

// WriteJSON writes a line for each probe. Origin is that of the kernel's space.
func (s *Set) WriteJSON(ctx context.Context, w io.Writer, outputs []maps.Values, origin [3]float64, threads int) error {
	entries, names := entriesOf(outputs)
	if err := (File{Version: Version, Grid: s.Grid, Outputs: names}).writeHead(w); err != nil {
		return err
	}
	// Spelling numbers takes longer than writing them, so the threads share it.
	const run = 1024
	texts := make([][]byte, 4*threads)
	for first := 0; first < len(s.Probes); first += run * len(texts) {
		err := parallel.For(ctx, threads, len(texts), func(_, i int) error {
			text := texts[i][:0]
			for probe := first + i*run; probe < min(first+(i+1)*run, len(s.Probes)); probe++ {
				text = s.appendProbe(text, probe, entries, origin)
			}
			texts[i] = text
			return nil
		})
		for i := 0; i < len(texts) && err == nil; i++ {
			_, err = w.Write(texts[i])
		}
		if err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, fileEnd)
	return err
}

// entriesOf also returns the names of the outputs under each key.
func entriesOf(outputs []maps.Values) (entries []entry, names map[string][]string) {
	names = map[string][]string{}
	for i, output := range outputs {
		key := output.Map
		if takenKey.MatchString(key) {
			key += "-map"
		}
		if i == 0 || outputs[i-1].Map != output.Map {
			quoted, _ := json.Marshal(key) // a string cannot fail
			entries = append(entries, entry{key: fmt.Appendf(nil, ",%s:", quoted)})
		}
		last := &entries[len(entries)-1]
		last.outputs, names[key] = append(last.outputs, output), append(names[key], output.Name)
	}
	return entries, names
}

func (s *Set) appendProbe(text []byte, probe int, entries []entry, origin [3]float64) []byte {
	p := &s.Probes[probe]
	if probe > 0 {
		text = append(text, ',')
	}
	text = appendPosition(append(text, "\n{\"position\":"...), p.Position)
	if !p.isRound() {
		text = appendChannels(append(text, `,"normal":`...), []float32{p.Normal.X, p.Normal.Y, p.Normal.Z})
	}
	text = strconv.AppendBool(append(text, `,"valid":`...), p.State == Valid)
	switch p.State {
	case Moved:
		text = appendPosition(append(text, `,"measuredAt":`...), scene.Widen(p.origin).Add(scene.VecOf(origin)))
	case Filled:
		text = append(text, `,"filled":true`...)
	}
	for _, e := range entries {
		text = appendList(append(text, e.key...), len(e.outputs), func(text []byte, i int) []byte {
			output := &e.outputs[i]
			return appendChannels(text, output.Values[probe*output.Channels:][:output.Channels])
		})
	}
	return append(text, '}')
}

// appendList leaves out the brackets around a single item.
func appendList(text []byte, count int, item func(text []byte, i int) []byte) []byte {
	if count == 1 {
		return item(text, 0)
	}
	text = append(text, '[')
	for i := range count {
		text = append(item(text, i), ',')
	}
	text[len(text)-1] = ']'
	return text
}

func appendPosition(text []byte, position scene.Vec) []byte {
	values := [3]float64{position.X, position.Y, position.Z}
	return appendList(text, 3, func(text []byte, i int) []byte { return strconv.AppendFloat(text, values[i], 'f', -1, 64) })
}

func appendChannels(text []byte, values []float32) []byte {
	return appendList(text, len(values), func(text []byte, i int) []byte { return strconv.AppendFloat(text, float64(values[i]), 'g', -1, 32) })
}
