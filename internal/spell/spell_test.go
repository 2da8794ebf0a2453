package spell

import "testing"

func TestSlipsFindTheNameMeantAndOtherWordsNone(t *testing.T) {
	names := []string{"ao", "ao-distance", "size", "seed", "lightmap", "Floor.001", "Fußboden"}
	for word, want := range map[string]string{
		"szie": "size", "sizes": "size", "lihgtmp": "lightmap", "oa": "ao", "AO": "ao", "distance": "ao-distance",
		"floor": "Floor.001", "Fussboden": "Fußboden", "sed": "seed", "banana": "", "": "", "x": "",
	} {
		if got := Nearest(word, names); got != want {
			t.Errorf("%q gave %q, want %q", word, got, want)
		}
	}
	if got := HintOrList("banana", names[:2]); got != "; choose from ao, ao-distance" {
		t.Errorf("with nothing near, the hint is %q", got)
	}
}
