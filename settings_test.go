package kiln

import (
	"errors"
	"strings"
	"testing"

	"github.com/kiln-bake/kiln/internal/kernel"
)

func FuzzSkyText(f *testing.F) {
	for _, text := range []string{"", "1", " 0.5, 1 ,2e3", "1,2", "1,2,3,4", "-1", "-0", "1e99", ",", "e", "NaN", "Sun", "dusk.exr", "1.hdr"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		settings, file, err := (&Job{Device: "cpu", Sky: text}).settings()
		meanings := 0
		for _, meant := range []bool{text == "", err != nil, file != "", settings.Daylight, settings.Sky != nil} {
			if meant {
				meanings++
			}
		}
		if meanings != 1 || file != "" && file != text {
			t.Fatalf("got the sky %v, daylight %v, the file %q and the error %v", settings.Sky, settings.Daylight, file, err)
		}
		if wrong, ok := errors.AsType[*OptionError](err); err != nil && (!ok || wrong.Option != "sky" || strings.Contains(err.Error(), "\n")) {
			t.Fatalf("the error is %#v", err)
		}
		for channel := uint32(0); settings.Sky != nil && channel < 3; channel++ {
			if value := settings.Sky.Pixels[0].Radiance.Axis(channel); !(value >= 0 && value <= kernel.Brightest) {
				t.Fatalf("the sky has a radiance of %g", value)
			}
		}
	})
}
