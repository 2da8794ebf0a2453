package ies

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const downlight = `IESNA:LM-63-2002
[MANUFAC] Lumière
TILT=NONE
1 -1 2 3 1 1 2 0.1 0.1 0
0.5 1.0 20
0 45 90
0
100 50.5 0
`

func decoded(t *testing.T, text string) *Web {
	t.Helper()
	web, err := Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return web
}

func TestAFileAsPeopleSaveIt(t *testing.T) {
	want := &Web{Vertical: []float32{0, 45, 90}, Horizontal: []float32{0, 360}, Candela: []float32{100, 50.5, 0, 100, 50.5, 0}}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(downlight)
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(downlight) }
	for name, text := range map[string]string{
		"clean": downlight, "with a BOM": "\ufeff" + downlight, "in UTF-16": wide, "in Latin-1": edit("è", "\xe8"),
		"from DOS": edit("\n", "\r\n") + "\x1a", "from an old Mac": edit("\n", "\r"), "with commas and tabs": edit("0 45 90", "0,45,\t90"),
		"with a remark at the end": downlight + "END\n", "with a loose TILT": edit("TILT=NONE", " Tilt = none "),
		"with rated lumens": edit("-1 2", "3000 2"), "with a generation type": edit("2002", "2019", "IESNA", "IES", "1.0 20", "1.11100 20"),
		"of 1991, with its second factor": edit("IESNA:LM-63-2002", "IESNA91", "0.5 1.0", "1 0.5"), "with noise below zero": edit("50.5 0", "50.5 -0.01"),
	} {
		if got := decoded(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestTilt(t *testing.T) {
	web := decoded(t, strings.Replace(downlight, "NONE", "INCLUDE\n1\n3\n0 90 180\n1 0.8 0.9", 1))
	if !slices.Equal(web.Tilts, []float32{0, 90, 180}) || !slices.Equal(web.TiltFactors, []float32{1, 0.8, 0.9}) || web.Candela[0] != 100 {
		t.Errorf("got %+v", web)
	}
	if web := decoded(t, strings.Replace(downlight, "NONE", "halide.tlt", 1)); web.TiltFile != "halide.tlt" || web.Candela[0] != 100 {
		t.Errorf("got %+v", web)
	}
}

// numbered gives each horizontal angle its number from 1 as candela, at two vertical ones.
func numbered(kind int, vertical, horizontal string) string {
	count, candela := len(strings.Fields(horizontal)), ""
	for i := range count {
		candela += fmt.Sprintln(i+1, 10*(i+1))
	}
	return fmt.Sprintf("TILT=NONE\n1 -1 1 2 %d %d 2 0 0 0 1 1 0\n%s\n%s\n%s", count, kind, vertical, horizontal, candela)
}

func TestSymmetriesUnfold(t *testing.T) {
	for horizontal, want := range map[string]string{
		"0 30 90":     "0:1 30:2 90:3 150:2 180:1 210:2 270:3 330:2 360:1",
		"0 90 180":    "0:1 90:2 180:3 270:2 360:1",
		"90 180 270":  "0:2 90:1 180:2 270:3 360:2",
		"90 150 270":  "0:2.25 30:2 90:1 150:2 270:3 360:2.25",
		"-90 0 90":    "0:2 90:3 180:2 270:1 360:2",
		"0 120 360":   "0:1 120:2 360:3",
		"0 120 240":   "0:1 120:2 240:3 360:1",
		"-180 90 180": "0:1.67 90:2 180:1 360:1.67",
	} {
		web := decoded(t, numbered(1, "0 90", horizontal))
		var got []string
		for i, angle := range web.Horizontal {
			got = append(got, fmt.Sprintf("%g:%.3g", angle, web.Candela[2*i]))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %s, want %s", horizontal, got, want)
		}
	}
	want := &Web{TypeB: true, Vertical: []float32{-90, 0, 90}, Horizontal: []float32{-40, 0, 40}, Candela: []float32{20, 2, 20, 10, 1, 10, 20, 2, 20}}
	if got := decoded(t, numbered(2, "0 90", "0 40")); !reflect.DeepEqual(got, want) {
		t.Errorf("type B gives %+v", got)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for want, text := range map[string]string{
		"not an IES file": "EULUMDAT",
		"line 8: the file ends where one of the 3 x 1": strings.TrimSuffix(downlight, " 0\n"),
		"line 8: there are more numbers":               strings.Replace(downlight, "50.5", "50,5", 1),
		`line 6: "4S" stands where a vertical angle`:   strings.Replace(downlight, "45", "4S", 1),
		"line 6: a vertical angle of 90 follows":       strings.Replace(downlight, "45", "95", 1),
		"line 2: the photometry is of type A":          numbered(3, "0 90", "0 90"),
		"run from 0 to 60":                             numbered(1, "0 90", "0 60"),
		"the count of vertical angles is 1e+09":        strings.Replace(downlight, "2 3 1", "2 1e9 1", 1),
	} {
		if _, err := Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, text := range []string{downlight, numbered(1, "0 90", "90 150 270"), numbered(1, "90 180", "-180 5 170"), numbered(2, "0 90", "0 40")} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		web, err := Decode(data)
		if err != nil {
			return
		}
		for _, angles := range [][]float32{web.Vertical, web.Horizontal} {
			if len(angles) < 2 || !slices.IsSorted(angles) || len(slices.Compact(slices.Clone(angles))) != len(angles) {
				t.Fatalf("the angles are %v", angles)
			}
		}
		if len(web.Candela) != len(web.Vertical)*len(web.Horizontal) || !(slices.Min(web.Candela) >= 0) {
			t.Fatalf("got %+v", web)
		}
	})
}
