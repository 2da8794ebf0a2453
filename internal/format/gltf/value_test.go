package gltf

import (
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a default, which the command line overrides
	os.Exit(m.Run())
}

func anyJSON(depth int) *rapid.Generator[any] {
	text := rapid.StringOf(rapid.SampledFrom([]rune("a1 \n\"\\{}[],:❤")))
	kinds := []*rapid.Generator[any]{text.AsAny(), rapid.Float64().AsAny(), rapid.Bool().AsAny(), rapid.Just[any](nil)}
	if depth > 0 {
		kinds = append(kinds, rapid.SliceOfN(anyJSON(depth-1), 1, 4).AsAny(), rapid.MapOfN(text, anyJSON(depth-1), 0, 4).AsAny())
	}
	return rapid.OneOf(kinds...)
}

// rebuild takes a value apart and puts it together again.
func rebuild(v Value) Value {
	if object := v.Object(); object != nil {
		for i := range object {
			object[i].Value = rebuild(object[i].Value)
		}
		return object.Value()
	}
	elements := v.Elements()
	for i := range elements {
		elements[i] = rebuild(elements[i])
	}
	if elements == nil {
		return v
	}
	return Array(elements...)
}

func TestAnyJSONSurvivesBeingTakenApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := anyJSON(3).Draw(t, "value")
		text, err := json.MarshalIndent(want, "", rapid.SampledFrom([]string{"", "\t", " \r"}).Draw(t, "indent"))
		if err != nil {
			t.Fatal(err)
		}
		var got any
		if err := json.Unmarshal([]byte(rebuild(Value(text))), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s became %s (%v)", text, rebuild(Value(text)), err)
		}
	})
}

func TestWithEditsOnePropertyAndKeepsTheRest(t *testing.T) {
	const original Value = `{"z":1.000000000000000000001,"a":{"b":2}}`
	for _, c := range []struct{ got, want Value }{
		{original.With("3", "a", "b"), `{"z":1.000000000000000000001,"a":{"b":3}}`},
		{original.With("3", "c", "d"), `{"z":1.000000000000000000001,"a":{"b":2},"c":{"d":3}}`},
		{original.With("", "a", "b"), `{"z":1.000000000000000000001}`},
		{original.With("", "c", "d"), original},
	} {
		if c.got != c.want {
			t.Errorf("got %s, want %s", c.got, c.want)
		}
	}
}

func TestWholeNumbersInEverySpelling(t *testing.T) {
	for text, want := range map[Value]bool{"30": true, "30.0": true, "3e1": true, "30.5": false, "-30": false, `"30"`: false, "1e999": false} {
		if n, ok := text.Whole(); ok != want || ok && n != 30 {
			t.Errorf("%s gives %d, %v", text, n, ok)
		}
	}
}

func TestNumbersSkipsDigitsInStrings(t *testing.T) {
	got := slices.Collect(Value(`{"a1":[2,{"b":-3e2}],"c":"4\"5","d":6}`).Numbers())
	if want := []Value{"2", "-3e2", "6"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
