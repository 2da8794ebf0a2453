package load

import (
	"path/filepath"
	"testing"

	"github.com/kiln-bake/kiln/internal/outside"
)

func TestMakersProfilesGiveTheirLumens(t *testing.T) {
	type span struct{ least, most float64 }
	stated := func(lumens float64) span { return span{0.999 * lumens, 1.001 * lumens} }
	// A luminaire lets out only a part of what its lamps give.
	ofLamps := func(lumens float64) span { return span{lumens / 4, lumens} }
	for name, want := range map[string]span{
		"Type B - 01.ies": ofLamps(15_400), "Type B - 02.ies": ofLamps(110_000),
		"Type C - 01.ies": stated(13_032), "Type C - 02.ies": ofLamps(2 * 150), // 2 watts of LED
		"Type C - 03.ies": ofLamps(3 * 3000), "Type C - 04.ies": ofLamps(9000),
		"Type C - 05.IES": stated(7387), "Type C - 06.ies": stated(2649.9),
	} {
		profile, warnings, err := Profile(outside.Shared(t, filepath.Join("data", "ies", name)))
		if err != nil || warnings != nil {
			t.Fatal(err, warnings)
		}
		if lumens := profile.Beam.Steradians * float64(profile.Peak); lumens < want.least || lumens > want.most {
			t.Errorf("%s gives %.0f lumens, want %.0f to %.0f", name, lumens, want.least, want.most)
		}
	}
}
